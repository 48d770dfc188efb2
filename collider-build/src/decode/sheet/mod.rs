//! The frames of one file: a still is cut into cells, and an animation has its own.

mod axis;
pub mod color_key;
pub mod grid;
pub mod layout;
pub mod notice;

use collider_core::generate::Image;

use crate::decode::frames::frame::{Cutter, Each, Place, SourceFrame, Summary};
use crate::decode::frames::picture::Picture;
use crate::decode::frames::reel::Reel;
use crate::decode::frames::timeline::Timeline;
use grid::Cell;
use layout::Layout;

/// Reads an image file.
pub fn read_image(mut reel: Reel<'_>, layout: &Layout, each: Each<'_>) -> Result<Summary, String> {
    if reel.frames == 1 {
        return cut(reel.show(0)?.0, layout, each);
    }
    let count = reel.frames;
    for index in 0..count {
        let (image, milliseconds) = reel.show(index)?;
        let frame = SourceFrame { milliseconds, ..SourceFrame::plain(image) };
        each(frame, Place { index: Some(index), count, sheet: None })?;
    }
    let warnings = Vec::from_iter(grid::unused(layout, reel.size[0], reel.size[1]));
    Ok(Summary { warnings, ..Summary::default() })
}

/// Reads an Aseprite file.
pub fn read_timeline(
    mut reel: Reel<'_>,
    timeline: &Timeline,
    layout: &Layout,
    each: Each<'_>,
) -> Result<Summary, String> {
    let (count, unused) = (reel.frames, grid::unused(layout, reel.size[0], reel.size[1]));
    // A tile set or a strip that is drawn in Aseprite is one frame, which is cut only on request.
    if count == 1 && (unused.is_some() || layout.is_named_strip()) {
        return cut(reel.show(0)?.0, layout, each);
    }
    for index in 0..count {
        timeline.send(
            reel.show(index)?.0,
            Place { index: Some(index), count, sheet: None },
            each,
        )?;
    }
    let mut summary = timeline.summary();
    summary.warnings.extend(unused);
    Ok(summary)
}

fn cut(image: Image<'_>, layout: &Layout, each: Each<'_>) -> Result<Summary, String> {
    let sighting = grid::cut(image, layout, &mut |cell| send_cell(image, cell, each))?;
    let is_keyed = color_key::is_unstated(image, layout);
    let warnings = Vec::from_iter(is_keyed.then(|| color_key::WARNING.to_owned()));
    Ok(Summary { sighting, is_keyed, warnings, ..Summary::default() })
}

pub fn send_cell(image: Image<'_>, cell: Cell, each: Each<'_>) -> Result<(), String> {
    let cut = |other: Image<'_>| Picture::from(cell.of(other));
    let sheet = Some(Cutter { size: [image.width(), image.height()], cut: &cut });
    each(
        SourceFrame { corner: Some(cell.corner), ..SourceFrame::plain(cell.of(image)) },
        Place { index: Some(cell.index), count: cell.count, sheet },
    )
}
