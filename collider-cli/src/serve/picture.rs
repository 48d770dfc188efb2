//! Pixels on their way in and out.

use base64::prelude::{BASE64_STANDARD, Engine};
use collider_core::generate::Image;
use image::{ImageFormat, RgbaImage};

use super::limits;

/// Refuses too many pixels by the file's header, before any is decoded. Damage is left to the decoder.
pub fn check_size(bytes: &[u8]) -> Result<(), String> {
    match imagesize::blob_size(bytes) {
        Ok(imagesize::ImageSize { width, height })
            if (width as u64).saturating_mul(height as u64) > limits::PIXELS =>
        {
            Err(format!(
                "is {width}x{height} px, over the server's limit of {} pixels; scale it down",
                limits::PIXELS
            ))
        }
        _ => Ok(()),
    }
}

pub fn borrow(picture: &RgbaImage) -> Image<'_> {
    Image::new(picture, picture.width() as usize, picture.height() as usize)
        .expect("four bytes for each pixel")
}

pub fn png(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).expect("the picture has pixels");
    bytes.into_inner()
}

pub fn base64_png(picture: &RgbaImage) -> String {
    BASE64_STANDARD.encode(png(picture))
}
