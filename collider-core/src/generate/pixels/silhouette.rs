//! A frame's solid pixels, cleaned up as the options ask.

use crate::generate::{Image, Options};
use crate::model::bitmap::Bitmap;

/// Solid pixels, and where they lie in their frame.
pub(crate) struct Silhouette {
    pub(crate) bitmap: Bitmap,
    /// The bitmap's top left corner, in the frame's pixels.
    pub(crate) corner: [i64; 2],
}

impl Silhouette {
    /// Applies `dilate`, `min_area` and `fill_holes`.
    pub(crate) fn new(bitmap: Bitmap, corner: [i64; 2], options: &Options) -> Self {
        let (bitmap, padding) = if options.dilate == 0.0 {
            (bitmap, 0)
        } else {
            super::dilate::dilate(&bitmap, options.dilate)
        };
        Self { bitmap, corner: corner.map(|start| start - padding as i64) }.tidied(options)
    }

    /// Applies `min_area` and `fill_holes`.
    pub(crate) fn tidied(mut self, options: &Options) -> Self {
        if options.min_area > 1 {
            super::islands::drop_small_islands(&mut self.bitmap, options.min_area);
        }
        if options.fill_holes {
            super::islands::fill_holes(&mut self.bitmap);
        }
        self
    }
}

/// The pixels whose alpha is at or above the threshold.
pub(crate) fn opaque(image: Image<'_>, threshold: u8) -> Bitmap {
    let mut bitmap = Bitmap::new(image.width(), image.height());
    for y in 0..image.height() {
        for (word, pixels) in bitmap.row_mut(y).iter_mut().zip(image.row(y).chunks(64)) {
            // A plain loop is ten times as fast as iterators in an unoptimised build script.
            let (mut bits, mut x) = (0, pixels.len());
            while x > 0 {
                x -= 1;
                bits = bits << 1 | (pixels[x][3] >= threshold) as u64;
            }
            *word = bits;
        }
    }
    bitmap
}
