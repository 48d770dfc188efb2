//! Image files, still or animated, one format a file.

pub mod canvas;
#[cfg(feature = "gif")]
mod gif;
#[cfg(feature = "jpeg")]
mod jpeg;
mod png;
#[cfg(feature = "webp")]
mod webp;

use crate::decode::file::format::Format;
use crate::decode::frames::reel::Reel;

/// Reads a file's header.
pub fn open(format: Format, bytes: &[u8]) -> Result<Reel<'_>, String> {
    format.guard(|| match format {
        Format::Png => png::open(bytes),
        #[cfg(feature = "gif")]
        Format::Gif => gif::open(bytes),
        #[cfg(feature = "webp")]
        Format::WebP => webp::open(bytes),
        #[cfg(feature = "jpeg")]
        Format::Jpeg => jpeg::open(bytes),
        _ => Err(format.switched_off()),
    })
}
