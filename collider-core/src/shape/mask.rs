//! Pixel masks.

use super::record::MaskRecord;
use crate::Vec2;

/// The solid pixels of a frame, a bit each. It has the frame's size, plus what `dilate` or `combine` adds.
#[derive(Clone, Copy)]
pub struct Mask<'a> {
    pub(crate) record: &'a MaskRecord,
    pub(crate) bits: &'a [[u32; 2]],
}

impl Mask<'_> {
    /// The width in pixels.
    #[inline]
    #[must_use]
    pub const fn width(self) -> usize {
        self.record.width as usize
    }

    /// The height in pixels.
    #[inline]
    #[must_use]
    pub const fn height(self) -> usize {
        self.record.height as usize
    }

    /// Where the mask's top left corner lies, in the coordinates of the frame's other shapes.
    #[must_use]
    pub fn corner(self) -> Vec2 {
        let MaskRecord { origin, pixels_per_unit, y_up, .. } = *self.record;
        Vec2::new(0.0 - origin.x, if y_up == 0 { 0.0 - origin.y } else { origin.y })
            / pixels_per_unit
    }

    /// Whether the pixel in column `x` and row `y` is solid. Row 0 is the top of the picture, also under `y_up`.
    /// Nothing outside the mask is solid.
    #[inline]
    #[must_use]
    pub const fn get(self, x: usize, y: usize) -> bool {
        x < self.width()
            && y < self.height()
            && self.bits[y * self.width().div_ceil(64) + x / 64][x / 32 % 2] >> (x % 32) & 1 != 0
    }
}

impl core::fmt::Debug for Mask<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "Mask({}x{})", self.width(), self.height())
    }
}
