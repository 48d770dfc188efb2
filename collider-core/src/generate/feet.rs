//! Finds the point that `origin = feet` stands for. It is the same for all frames, so they are all seen first.
//!
//! The frames are lined up by the middles of their bottom edges. The feet are at the bottom middle of the standing box
//! that best matches what most frames share. That box leaves out thin limbs, so a spear does not pull them aside.

use alloc::vec;

use super::builder::{FrameInfo, PictureUse, SpriteBuilder};
use super::{Combine, Error, Fit, Image, Options, Origin, Shape};

/// Takes a sprite's frames one by one.
pub struct FeetFinder {
    builder: SpriteBuilder,
    options: Options,
}

impl FeetFinder {
    /// Of these options it takes the ones that say which pixels are solid.
    pub fn new(sprite: &Options) -> Result<Self, Error> {
        let &Options { solid, clear_color, threshold, lighting, scale, min_area, .. } = sprite;
        let options = Options {
            shapes: vec![Shape::Box],
            combine: Combine::Majority,
            standing: true,
            fit: Fit::Inner,
            origin: Origin::Point(0.5, 1.0),
            solid,
            clear_color,
            threshold,
            lighting,
            scale,
            min_area,
            ..Options::default()
        };
        Ok(Self { builder: SpriteBuilder::new(&options)?, options })
    }

    /// Adds the next frame.
    pub fn push(&mut self, image: Image<'_>) -> Result<(), Error> {
        self.builder.push(image, FrameInfo::default(), &self.options, PictureUse::Art { group: 0 })
    }

    /// The value of [`FrameInfo::feet`]. It is zero if most frames share nothing.
    pub fn finish(self) -> Result<[f64; 2], Error> {
        let (sprite, _) = self.builder.finish()?;
        let body = sprite.as_sprite().frame(0).rect();
        Ok(body
            .map_or([0.0; 2], |body| [(body.min.x + body.max.x) / 2.0, body.max.y].map(f64::from)))
    }
}
