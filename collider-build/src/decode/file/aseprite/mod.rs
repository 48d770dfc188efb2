//! Aseprite's own files.
//!
//! They are read here, not by a crate. `ah-asefile` holds every frame at once, allocates whatever a header claims,
//! draws reference layers and ignores flipped tiles, and what it depends on was over a quarter of a game's cold compile.
//! The tests compare our blending with its.

mod blend;
mod cel;
mod document;
mod fields;
mod flatten;
mod layers;

use std::rc::Rc;

use crate::decode::file::format::Format;
use crate::decode::frames::picture::Picture;
use crate::decode::frames::reel::Reel;
use crate::decode::frames::timeline::Timeline;
use document::Document;

/// A file that is parsed once, however many of its layers are drawn.
pub struct Aseprite<'a>(Rc<Document<'a>>);

impl<'a> Aseprite<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, String> {
        Ok(Self(Rc::new(Document::parse(bytes)?)))
    }

    pub fn timeline(&self) -> &Timeline {
        &self.0.timeline
    }

    /// The frames of the visible layers, or of one layer or group.
    pub fn reel(&self, layer: Option<&str>) -> Result<Reel<'a>, String> {
        let document = Rc::clone(&self.0);
        let opacities = layers::opacities(&document.layers, layer)?;
        let cels = flatten::check_work(&document, &opacities)?;
        // A chosen layer is drawn in full.
        let choice = flatten::Choice { opacities, fades_cels: layer.is_none() };
        let mut reel =
            Reel::new(document.timeline.size, document.frames.len(), move |index, picture| {
                // The last frame is freed before the next is made.
                *picture = Picture::default();
                *picture = flatten::frame(&document, &document.frames[index], &choice)?;
                Ok(Some(document.timeline.milliseconds[index]))
            });
        reel.pixels = reel.pixels.max(cels);
        Ok(reel)
    }
}

fn damaged(cause: impl std::fmt::Display) -> String {
    Format::Aseprite.damaged(cause)
}
