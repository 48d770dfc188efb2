//! Image files, still or animated.
//!
//! `image` decodes every still. It cannot count an animation's frames before decoding them, which the limits need, and
//! each file here says what else its compositor gets wrong. So an animation is split into its stored subframes, which
//! `canvas` puts together.

mod apng;
pub mod canvas;
#[cfg(feature = "gif")]
mod gif;
#[cfg(feature = "jpeg")]
mod jpeg;
mod still;
#[cfg(feature = "webp")]
mod webp;

use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::{ImageReader, Limits};

use super::format::Format;
use crate::decode::frames::reel::Reel;

/// Reads a file's header.
pub fn open(format: Format, bytes: &[u8]) -> Result<Reel<'_>, String> {
    let Some(codec) = format.codec().filter(|_| format.is_on()) else {
        return Err(format.switched_off());
    };
    format.guard(|| match format {
        Format::Png => png(bytes),
        #[cfg(feature = "gif")]
        Format::Gif => gif::open(bytes),
        #[cfg(feature = "jpeg")]
        Format::Jpeg => jpeg::open(bytes),
        #[cfg(feature = "webp")]
        Format::WebP => webp::open(bytes),
        _ => {
            let decoder = ImageReader::with_format(Cursor::new(bytes), codec).into_decoder();
            still::open(format, decoder.map_err(|error| format.rejected(&error))?)
        }
    })
}

fn png(bytes: &[u8]) -> Result<Reel<'_>, String> {
    // The limits are for its colour profile and text, which are compressed and so can hold far more than the file.
    let decoder = PngDecoder::with_limits(Cursor::new(bytes), Limits::default());
    let decoder = decoder.map_err(|error| Format::Png.rejected(&error))?;
    match decoder.is_apng() {
        Ok(true) => apng::open(bytes),
        _ => still::open(Format::Png, decoder),
    }
}
