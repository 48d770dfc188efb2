//! The convex hull: the two ends of each row, the exact hull of those, then fewer vertices.

mod exact;
mod extent;
mod simplify;

use alloc::vec::Vec;

use super::Image;
use crate::model::bitmap::Bitmap;
pub(super) use exact::{Corner, of_corners};
pub(super) use simplify::simplified;

/// The exact hull of the pixels whose alpha is at or above the threshold. It makes no bitmap.
pub(super) fn of_alpha(image: Image<'_>, threshold: u8) -> Vec<Corner> {
    let mut last_end = image.width();
    exact::exact(image.height(), |y| {
        extent::of_alpha(image.row(y), threshold, last_end).inspect(|solid| last_end = solid.end)
    })
}

/// The exact hull of the solid pixels.
pub(super) fn of_bitmap(bitmap: &Bitmap) -> Vec<Corner> {
    exact::exact(bitmap.height(), |y| bitmap.extent(y))
}
