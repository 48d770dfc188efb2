//! A picture beside the Aseprite file that it was exported from. The export gives the pixels, since
//! the game draws it, and the original gives the frames' size, durations, tags and slices.

use collider_core::generate::Image;

use super::arrangement::Arrangement;
use super::extra::extent;
use crate::decode::file::{File, Opened};
use crate::decode::frames::frame::{Each, Place, SourceFrame, SourceTag, Summary};
use crate::decode::frames::reel::Reel;
use crate::decode::frames::timeline::Timeline;
use crate::decode::sheet;
use crate::decode::sheet::layout::Layout;

/// Reads an export. Whatever is wrong with its original, the picture is still read as it would be alone.
pub fn read(
    mut reel: Reel<'_>,
    original: File<'_>,
    layout: &Layout,
    each: Each<'_>,
) -> Result<Summary, String> {
    let opened = Opened::new(original.bytes).and_then(|opened| Ok((opened.reel(None)?, opened)));
    let doubt = match opened {
        Ok((mut frames, opened)) => match opened.timeline() {
            Some(timeline) => match fit(&mut reel, timeline, &mut frames)? {
                Some(arrangement) => {
                    return read_fitted(reel, &arrangement, timeline, layout, each);
                }
                None => format!(
                    "is {}, which does not fit {}, {}, so it is baked without that file's frames, tags and pivots; \
                     export it again, or leave one of the two out with `exclude`",
                    extent(reel.frames, reel.size),
                    original.name(),
                    extent(frames.frames, frames.size)
                ),
            },
            None => format!(
                "{} beside it is no Aseprite file; leave that out with `exclude`",
                original.name()
            ),
        },
        Err(why) => original.passed_over(why),
    };
    let is_settled = reel.frames == 1 && layout.states_grid();
    let mut summary = sheet::read_image(reel, layout, each)?;
    summary.warnings.extend((!is_settled).then_some(doubt));
    Ok(summary)
}

fn fit(
    export: &mut Reel<'_>,
    timeline: &Timeline,
    original: &mut Reel<'_>,
) -> Result<Option<Arrangement>, String> {
    if export.frames == 1 {
        return Ok(Arrangement::find(export.show(0)?.0, timeline, original));
    }
    let (size, scale) = (export.size, export.size[0] / timeline.size[0]);
    let fits = export.frames == original.frames && size == timeline.size.map(|side| side * scale);
    let frames = (0..export.frames).map(Some).collect();
    Ok(fits.then_some(Arrangement { scale, size, grid: [export.frames, 1], frames }))
}

fn read_fitted(
    mut reel: Reel<'_>,
    arrangement: &Arrangement,
    timeline: &Timeline,
    layout: &Layout,
    each: Each<'_>,
) -> Result<Summary, String> {
    let count = timeline.milliseconds.len();
    let (is_still, is_stated) = (reel.frames == 1, layout.states_grid());
    let slices = timeline.slices.scaled(arrangement.scale as f64);
    let mut is_followed = false;
    let mut follow = |frame: SourceFrame<'_>, place: Place<'_>| {
        let size = [frame.image.width(), frame.image.height()];
        is_followed = size == arrangement.size && place.count == arrangement.frames.len();
        let Some(cell) = place.index.filter(|_| is_followed) else { return each(frame, place) };
        let place = Place { index: arrangement.frames[cell], count, ..place };
        let Some(index) = place.index else { return each(frame, place) };
        // Options that state a grid say all there is to say, but slices show only when they are asked for.
        let own = (is_still && count > 1 && !is_stated).then(|| timeline.milliseconds[index]);
        let pivot = slices.pivot(index, size).filter(|_| !is_stated);
        let milliseconds = frame.milliseconds.or(own);
        each(SourceFrame { milliseconds, pivot, slices: &slices.on(index), ..frame }, place)
    };
    // A single frame may be a strip that was drawn as one picture, so it is left to the guess.
    let mut summary = if is_still && count > 1 && !is_stated {
        send_cells(reel.show(0)?.0, arrangement, &mut follow)?
    } else {
        sheet::read_image(reel, layout, &mut follow)?
    };
    if is_followed {
        summary.slices = slices.names();
    }
    if is_followed && !is_stated {
        let cells = arrangement.cells(count);
        let on_sheet = |tag: &SourceTag| {
            let frames =
                tag.frames.iter().map(|&frame| cells[frame as usize].map(|cell| cell as u32));
            Some(SourceTag {
                name: tag.name.clone(),
                direction: tag.direction,
                frames: frames.collect::<Option<_>>()?,
            })
        };
        summary.tags = timeline.tags.iter().filter_map(on_sheet).collect();
        summary.warnings.extend(timeline.warning.clone());
    }
    Ok(summary)
}

/// The cells up to the last that holds a frame.
fn send_cells(
    image: Image<'_>,
    arrangement: &Arrangement,
    each: Each<'_>,
) -> Result<Summary, String> {
    let used = arrangement.frames.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    (0..used).try_for_each(|index| sheet::send_cell(image, arrangement.cell(index), each))?;
    Ok(Summary::default())
}
