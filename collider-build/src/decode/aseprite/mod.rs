//! Aseprite's own files.
//!
//! `ah-asefile` composites each frame, but is never given the file itself. It holds every frame at
//! once, allocates whatever a header claims, draws reference layers, ignores flipped tiles and
//! refuses ping-pong-reverse tags. So the outline is read here, and each frame goes to it as a
//! small file that holds only the cels to draw.

mod cel;
mod document;
mod fields;
mod flatten;
mod layers;

use super::format::Format;
use super::{Each, Layout, SourceFrame, Summary, grid};
use document::Document;

pub fn read(bytes: &[u8], layout: &Layout, each: Each<'_>) -> Result<Summary, String> {
    let document = Document::parse(bytes)?;
    let opacities = layers::opacities(&document.layers, layout.chosen_layer())?;
    flatten::check_work(&document, &opacities)?;

    // A tile set drawn in Aseprite is one frame, which is cut only on request.
    if let [only] = &document.frames[..]
        && grid::unused(layout, document.size[0], document.size[1]).is_some()
    {
        let picture = flatten::frame(&document, only, &opacities)?;
        grid::cut(picture.image(), layout, &mut |cell| each(SourceFrame::plain(cell)))?;
        return Ok(Summary::default());
    }
    for (index, frame) in document.frames.iter().enumerate() {
        let picture = flatten::frame(&document, frame, &opacities)?;
        each(SourceFrame {
            milliseconds: Some(frame.milliseconds),
            pivot: document.pivots.as_ref().and_then(|keys| keys.at(index, document.size)),
            ..SourceFrame::plain(picture.image())
        })?;
    }
    let warnings = Vec::from_iter(grid::unused(layout, document.size[0], document.size[1]));
    Ok(Summary { tags: document.tags.into_list(), warnings })
}

fn damaged(cause: impl std::fmt::Display) -> String {
    Format::Aseprite.damaged(cause)
}
