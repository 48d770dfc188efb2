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
mod destructible;
pub(crate) mod doubts;
mod error;
pub(crate) mod feet;
mod fitted;
mod hitboxes;
mod hull;
mod lattice;
pub(crate) mod level;
pub(crate) mod limits;
pub(crate) mod options;
mod origin;
pub(crate) mod pixels;
#[cfg(test)]
mod samples;
mod shapes;
pub(crate) mod terrain;
pub(crate) mod typed;

pub use crate::model::SpriteBuf;
pub use destructible::{Change, Destructible, Source};
pub use error::Error;
pub use level::LevelBuf;
pub use options::{Combine, Effort, Fit, Lighting, Options, Origin, Shape, Solid};
pub use pixels::image::Image;
pub use typed::Typed;

/// Makes a sprite with one frame for each image.
///
/// # Errors
/// If there is no image, as when [`Image::new`] refused its buffer; an option is out of range; the input is past a
/// limit; a typed shape is not valid; or `min_edge` or `max_parts` cannot be met.
pub fn sprite<'a>(
    frames: impl IntoIterator<Item = Image<'a>>,
    options: &Options,
) -> Result<SpriteBuf, Error> {
    let mut builder = builder::SpriteBuilder::new(options)?;
    let frames = alloc::vec::Vec::from_iter(frames);
    if frames.is_empty() {
        return Err(Error::new(
            "no image was given, as happens when `Image::new` gets a buffer of the wrong size; \
             pass at least one, of exactly width * height * 4 bytes",
        ));
    }
    let mut info = builder::FrameInfo::default();
    if options.origin == Origin::Feet {
        let mut finder = feet::FeetFinder::new(options)?;
        frames.iter().try_for_each(|&image| finder.push(image))?;
        info.feet = finder.finish()?;
    }
    for image in frames {
        builder.push(image, info, options, builder::PictureUse::Art { group: 0 })?;
    }
    Ok(builder.finish()?.0)
}
