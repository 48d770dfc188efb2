//! Turns a picture into regions while the game runs.

use std::error::Error;
use std::io::Cursor;
use std::path::PathBuf;

use collider_core::generate::{self, Image, Lighting, Options, Origin, Shape, SpriteBuf};
use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};

/// Every picture is fitted into this many units, so that a jump is the same share of any level.
const BOARD: [f64; 2] = [1280.0, 720.0];
/// A larger photo is scaled down to this many pixels for each unit, which still keeps a pen's line.
const MOST_DETAIL: f64 = 1.5;

/// The picture that the command line names, if it names one. Exits if it cannot be used.
#[must_use]
pub fn from_arguments() -> Option<SpriteBuf> {
    let path = PathBuf::from(std::env::args_os().nth(1)?);
    let drawing = std::fs::read(&path).map_err(Box::from).and_then(|bytes| read(&bytes));
    Some(drawing.unwrap_or_else(|error| {
        eprintln!("{}: {error}\nGive a PNG or JPEG of a drawing, or nothing.", path.display());
        std::process::exit(1)
    }))
}

/// Reads a PNG or a JPEG, the way up that the camera was held.
///
/// # Errors
/// If it is neither, or shows no ink.
pub fn read(file: &[u8]) -> Result<SpriteBuf, Box<dyn Error>> {
    let mut decoder = ImageReader::new(Cursor::new(file)).with_guessed_format()?.into_decoder()?;
    let orientation = decoder.orientation()?;
    image::Limits::default().reserve(decoder.total_bytes())?;
    let mut photo = DynamicImage::from_decoder(decoder)?;
    photo.apply_orientation(orientation);
    regions(&photo.into_rgba8())
}

fn regions(photo: &RgbaImage) -> Result<SpriteBuf, Box<dyn Error>> {
    let (width, height) = photo.dimensions();
    let pixels_per_unit = f64::max(f64::from(width) / BOARD[0], f64::from(height) / BOARD[1]);

    let mut options = Options::default();
    options.shapes = vec![Shape::Regions];
    options.lighting = Lighting::Photo;
    options.origin = Origin::TopLeft;
    options.scale = (MOST_DETAIL / pixels_per_unit).min(1.0);
    options.pixels_per_unit = pixels_per_unit * options.scale;

    let image = Image::new(photo, width as usize, height as usize).ok_or("it is cut short")?;
    let drawing = generate::sprite([image], &options)?;
    if drawing.as_sprite().frame(0).regions().is_none_or(|regions| regions.len() == 0) {
        return Err("no ink stands out from the paper".into());
    }
    Ok(drawing)
}

#[cfg(test)]
mod tests {
    use collider_core::{Color, Vec2};
    use image::codecs::jpeg::JpegEncoder;
    use image::{ImageEncoder, Rgb, RgbImage};

    use super::*;

    #[test]
    fn a_photo_taken_sideways_is_turned_upright_and_fitted_to_the_board() {
        let left_is_red = |x, y| (10..40).contains(&x) && (30..50).contains(&y);
        let photo = RgbImage::from_fn(160, 80, |x, y| {
            Rgb(if left_is_red(x, y) { [150, 40, 30] } else { [170, 160, 130] })
        });
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut file, 90);
        // One entry: orientation 6, a quarter turn clockwise.
        let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        encoder.set_exif_metadata(exif.to_vec()).unwrap();
        photo.write_with_encoder(encoder).unwrap();

        let drawing = read(&file).unwrap();
        let frame = drawing.as_sprite().frame(0);
        assert!((frame.picture().size() - Vec2::new(360.0, 720.0)).length() < 0.01);
        let regions: Vec<_> = frame.regions().unwrap().collect();
        assert_eq!(regions.iter().map(|region| region.color()).collect::<Vec<_>>(), [Color::Red]);
        assert!(regions[0].at(Vec2::ZERO).contains([180.0, 110.0]));
    }

    #[test]
    fn a_blank_page_is_refused() {
        let error = regions(&RgbaImage::from_pixel(40, 40, [200; 4].into())).err().unwrap();
        assert_eq!(error.to_string(), "no ink stands out from the paper");
    }
}
