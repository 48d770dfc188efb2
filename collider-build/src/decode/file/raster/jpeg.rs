//! JPEG, turned the way that its EXIF orientation says.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::metadata::Orientation::{self, Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
use image::{DynamicImage, ImageDecoder, RgbaImage};

use super::still;
use crate::decode::file::format::Format;
use crate::decode::frames::picture::Picture;
use crate::decode::frames::reel::Reel;

const START_OF_SCAN: u8 = 0xDA;
const END_OF_IMAGE: u8 = 0xD9;

pub fn open(bytes: &[u8]) -> Result<Reel<'_>, String> {
    let rejected = |error| Format::Jpeg.rejected(&error);
    let mut decoder = JpegDecoder::new(Cursor::new(bytes)).map_err(rejected)?;
    let [width, height] = still::size(&decoder)?;
    if !is_whole(bytes) {
        return Err(Format::Jpeg.damaged("it ends before the picture does"));
    }
    let orientation = decoder.orientation().map_err(rejected)?;
    let is_on_its_side =
        matches!(orientation, Rotate90 | Rotate90FlipH | Rotate270 | Rotate270FlipH);
    let size = if is_on_its_side { [height, width] } else { [width, height] };
    Ok(Reel::still(size, move || Ok(upright(still::decode(Format::Jpeg, decoder)?, orientation))))
}

fn upright(stored: Picture, orientation: Orientation) -> Picture {
    let stored = RgbaImage::from_raw(stored.width as u32, stored.height as u32, stored.rgba);
    let mut photo = DynamicImage::ImageRgba8(stored.expect("four bytes for each pixel"));
    photo.apply_orientation(orientation);
    let (width, height) = (photo.width() as usize, photo.height() as usize);
    Picture { rgba: photo.into_bytes(), width, height }
}

/// Whether the picture has its end marker. The decoder would fill what is missing with grey.
fn is_whole(mut bytes: &[u8]) -> bool {
    // Segments are skipped whole, because one may hold a thumbnail with an end marker of its own.
    loop {
        bytes = match *bytes {
            [0xFF, START_OF_SCAN, ..] => {
                return bytes.windows(2).rev().any(|pair| pair == [0xFF, END_OF_IMAGE]);
            }
            [0xFF, 0xC0..=0xCF | 0xDB..=0xFE, high, low, ..] => {
                bytes.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ref rest @ ..] => rest,
            [] => return false,
        };
    }
}
