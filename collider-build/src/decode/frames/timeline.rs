//! What Aseprite knows about an animation besides its pixels.

use collider_core::generate::Image;

use super::frame::{Each, Place, SourceFrame, SourceTag, Summary};
use super::slices::Slices;

pub struct Timeline {
    /// Of the canvas.
    pub size: [usize; 2],
    /// Of each frame.
    pub milliseconds: Vec<u32>,
    pub tags: Vec<SourceTag>,
    pub slices: Slices,
    /// A doubt about the tags.
    pub warning: Option<String>,
}

impl Timeline {
    /// Hands on the picture of the frame at `place`, with all that is known about it.
    pub fn send(&self, image: Image<'_>, place: Place<'_>, each: Each<'_>) -> Result<(), String> {
        let Some(index) = place.index else { return each(SourceFrame::plain(image), place) };
        let frame = SourceFrame {
            milliseconds: Some(self.milliseconds[index]),
            pivot: self.slices.pivot(index, self.size),
            slices: &self.slices.on(index),
            ..SourceFrame::plain(image)
        };
        each(frame, place)
    }

    pub fn summary(&self) -> Summary {
        Summary {
            tags: self.tags.clone(),
            slices: self.slices.names(),
            warnings: Vec::from_iter(self.warning.clone()),
            ..Summary::default()
        }
    }
}
