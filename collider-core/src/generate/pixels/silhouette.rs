//! A frame's solid pixels, cleaned up as the options ask.

use crate::generate::Options;
use crate::model::bitmap::Bitmap;

/// Solid pixels, and where they lie in their frame.
#[derive(Clone)]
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
