//! Image files of any format: a still is cut into cells, and an animation is composited.

use super::canvas::{Canvas, Patch};
use super::format::Format;
use super::picture::Picture;
use super::{Each, Layout, SourceFrame, Summary, grid};

/// An opened image file.
pub enum Raster<'a> {
    Still(Picture),
    Animation(Animation<'a>),
}

/// An animation that is within the limits, and not yet decoded.
pub struct Animation<'a> {
    pub width: usize,
    pub height: usize,
    pub frames: usize,
    /// Decodes the next patch. It is called `frames` times.
    pub next: Box<dyn FnMut() -> Result<Patch, String> + 'a>,
}

/// Opens a file by its content. An animation of one frame is a still.
pub fn open(format: Format, bytes: &[u8]) -> Result<Raster<'_>, String> {
    format.guard(|| match open_as(format, bytes)? {
        Raster::Animation(Animation { width, height, frames: 1, mut next }) => {
            let patch = next()?;
            Ok(Raster::Still(Canvas::new(width, height).show(&patch)))
        }
        other => Ok(other),
    })
}

fn open_as(format: Format, bytes: &[u8]) -> Result<Raster<'_>, String> {
    match format {
        Format::Png => super::png::open(bytes),
        #[cfg(feature = "gif")]
        Format::Gif => super::gif::open(bytes).map(Raster::Animation),
        #[cfg(feature = "webp")]
        Format::WebP => super::webp::open(bytes),
        #[cfg(feature = "jpeg")]
        Format::Jpeg => super::jpeg::open(bytes).map(Raster::Still),
        _ => Err(format.switched_off()),
    }
}

pub fn read(
    format: Format,
    bytes: &[u8],
    layout: &Layout,
    each: Each<'_>,
) -> Result<Summary, String> {
    let warning = match open(format, bytes)? {
        Raster::Still(picture) => {
            grid::cut(picture.image(), layout, &mut |cell| each(SourceFrame::plain(cell)))?
        }
        Raster::Animation(Animation { width, height, frames, mut next }) => {
            let mut canvas = Canvas::new(width, height);
            for _ in 0..frames {
                let patch = format.guard(&mut next)?;
                let frame = canvas.show(&patch);
                let milliseconds = Some(patch.milliseconds);
                each(SourceFrame { milliseconds, ..SourceFrame::plain(frame.image()) })?;
            }
            grid::unused(layout, width, height)
        }
    };
    Ok(Summary { tags: Vec::new(), warnings: Vec::from_iter(warning) })
}
