//! Which pixels are solid.

use alloc::vec::Vec;

use crate::generate::Image;
use crate::model::bitmap::Bitmap;

/// The pixels whose alpha is at or above the threshold.
pub(crate) fn opaque(image: Image<'_>, threshold: u8) -> Bitmap {
    // A plain loop is ten times as fast as iterators in an unoptimised build script.
    by_word(image, |pixels| {
        let (mut bits, mut x) = (0, pixels.len());
        while x > 0 {
            x -= 1;
            bits = bits << 1 | (pixels[x][3] >= threshold) as u64;
        }
        bits
    })
}

/// The pixels whose brightness over black is at or above the threshold. Brightness is Rec. 601's luma.
pub(crate) fn light(image: Image<'_>, threshold: u8) -> Bitmap {
    let least = threshold as u32 * 1000 * 255;
    by_word(image, |pixels| {
        let (mut bits, mut x) = (0, pixels.len());
        while x > 0 {
            x -= 1;
            let [red, green, blue, alpha] = pixels[x];
            let luma = 299 * red as u32 + 587 * green as u32 + 114 * blue as u32;
            bits = bits << 1 | (luma * alpha as u32 >= least) as u64;
        }
        bits
    })
}

/// Whether any pixel is that light.
pub fn has_light(image: Image<'_>, threshold: u8) -> bool {
    !light(image, threshold).is_blank()
}

fn by_word(image: Image<'_>, bits: impl Fn(&[[u8; 4]]) -> u64) -> Bitmap {
    let mut bitmap = Bitmap::new(image.width(), image.height());
    for y in 0..image.height() {
        for (word, pixels) in bitmap.row_mut(y).iter_mut().zip(image.row(y).chunks(64)) {
            *word = bits(pixels);
        }
    }
    bitmap
}

/// A copy of the pixels, in which those of exactly this colour are clear.
pub fn without_color(image: Image<'_>, [red, green, blue]: [u8; 3]) -> Vec<[u8; 4]> {
    let mut copy = Vec::with_capacity(image.width() * image.height());
    (0..image.height()).for_each(|y| copy.extend_from_slice(image.row(y)));
    let (pixels, mut at) = (&mut copy[..], 0);
    while at < pixels.len() {
        if pixels[at][0] == red && pixels[at][1] == green && pixels[at][2] == blue {
            pixels[at] = [0; 4];
        }
        at += 1;
    }
    copy
}

/// The greatest alpha of any pixel.
pub(crate) fn greatest_alpha(image: Image<'_>) -> u8 {
    let mut greatest = 0;
    for y in 0..image.height() {
        let (row, mut x) = (image.row(y), 0);
        while x < row.len() {
            greatest = if row[x][3] > greatest { row[x][3] } else { greatest };
            x += 1;
        }
    }
    greatest
}
