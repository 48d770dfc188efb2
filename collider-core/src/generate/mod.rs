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

pub(crate) mod builder;
pub(crate) mod colour;
mod concave;
mod error;
mod hull;
pub(crate) mod level;
pub(crate) mod limits;
pub(crate) mod options;
mod origin;
pub(crate) mod pixels;
#[cfg(test)]
mod samples;
mod shapes;
pub(crate) mod terrain;

pub use crate::model::SpriteBuf;
pub use error::Error;
pub use level::LevelBuf;
pub use options::{Combine, Fit, Lighting, Options, Origin, Shape, Solid};
pub use pixels::image::Image;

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
