//! Makes shapes from RGBA bytes at run time, exactly as a bake does. Needs the `generate` feature.
//!
//! ```
//! use collider_core::generate::{self, Image, Options, Shape};
//!
//! let rgba = [255; 8 * 4 * 4];
//! let mut options = Options::default();
//! options.shapes = vec![Shape::Parts];
//!
//! let plank = generate::sprite(Image::new(&rgba, 8, 4), &options)?;
//! let frame = plank.as_sprite().frame(0);
//! assert_eq!(frame.hull().len(), 4);
//! assert_eq!(frame.parts().map(|parts| parts.len()), Some(1));
//! # Ok::<(), generate::Error>(())
//! ```

mod bitmap;
pub(crate) mod builder;
mod combine;
pub(crate) mod components;
mod concave;
mod dilate;
mod error;
mod extent;
mod fit;
mod hull;
mod image;
mod invert;
mod islands;
mod lighting;
pub(crate) mod limits;
pub(crate) mod options;
pub(crate) mod palette;
mod place;
mod regions;
#[cfg(test)]
mod samples;
mod scale;
mod shapes;
mod silhouette;
mod writer;

use alloc::{string::String, vec::Vec};

pub use error::Error;
pub use image::Image;
pub use options::{Combine, Fit, Lighting, Options, Origin, Shape, Solid};

use crate::Sprite;

/// Makes a sprite with one frame for each image.
///
/// # Errors
/// If there is no image, an option is out of range, the input is past a limit, or `min_edge` or `max_parts` cannot be
/// met.
pub fn sprite<'a>(
    frames: impl IntoIterator<Item = Image<'a>>,
    options: &Options,
) -> Result<SpriteBuf, Error> {
    let mut builder = builder::SpriteBuilder::new(options)?;
    for image in frames {
        builder.push(image, builder::FrameInfo::default())?;
    }
    builder.finish()
}

/// Owns the shapes of a sprite that was made at run time.
#[derive(Clone, PartialEq, Eq)]
pub struct SpriteBuf {
    pub(crate) words: Vec<u32>,
    pub(crate) text: String,
}

impl SpriteBuf {
    /// The same view that baked sprites have.
    #[must_use]
    pub fn as_sprite(&self) -> Sprite<'_> {
        Sprite::new(&self.words, &self.text)
    }
}

impl core::fmt::Debug for SpriteBuf {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.as_sprite().fmt(f)
    }
}
