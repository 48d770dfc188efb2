//! One picture from any of `image`'s decoders.

use image::ImageDecoder;

use crate::decode::file::format::Format;
use crate::decode::frames::picture::Picture;
use crate::decode::frames::reel::Reel;
use crate::decode::limits;

pub fn open<'a>(format: Format, decoder: impl ImageDecoder + 'a) -> Result<Reel<'a>, String> {
    Ok(Reel::still(size(&decoder)?, move || decode(format, decoder)))
}

/// The width and height, if they are within the limits.
pub fn size(decoder: &impl ImageDecoder) -> Result<[usize; 2], String> {
    let [width, height] = <[u32; 2]>::from(decoder.dimensions()).map(|side| side as usize);
    limits::check_frames(width, height, 1)?;
    Ok([width, height])
}

/// The pixels become RGBA in the buffer that they are decoded into. `DynamicImage::into_rgba8` would take a second
/// buffer, which at 16 bits breaks the memory limit, and it sends grey through floats.
pub fn decode(format: Format, decoder: impl ImageDecoder) -> Result<Picture, String> {
    let ([width, height], color) = (size(&decoder)?, decoder.color_type());
    let length = decoder.total_bytes() as usize;
    let mut samples = vec![0; length.max(width * height * 4)];
    format.guard(|| {
        decoder.read_image(&mut samples[..length]).map_err(|why| format.rejected(&why))
    })?;
    if color.bytes_per_pixel() > color.channel_count() {
        keep_high_bytes(&mut samples[..length]);
    }
    Ok(Picture::from_samples(samples, color.channel_count().into(), width, height))
}

/// Packs 16-bit samples into the first half of their buffer. A `while` stays cheap in an unoptimised build script.
fn keep_high_bytes(samples: &mut [u8]) {
    const HIGH: usize = cfg!(target_endian = "little") as usize;
    let (mut index, count) = (0, samples.len() / 2);
    while index < count {
        samples[index] = samples[2 * index + HIGH];
        index += 1;
    }
}
