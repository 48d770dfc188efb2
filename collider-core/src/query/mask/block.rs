//! Boxes of whole pixels, and rounding to them.

/// A column and a row.
pub(super) type Pixel = [i64; 2];

/// How far from zero a mask may lie, in pixels. It keeps every tile's index within `i32`.
pub(super) const WORLD: f64 = (1 << 30) as f64;

/// The pixels from `min` up to, but not including, `max`.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub min: Pixel,
    pub max: Pixel,
}

impl Block {
    pub const EMPTY: Self = Self { min: [0; 2], max: [0; 2] };

    #[inline]
    pub fn pixel(at: Pixel) -> Self {
        Self { min: at, max: add(at, [1, 1]) }
    }

    /// The pixels that share area with a box, which is measured in pixels.
    pub fn covering(min: [f64; 2], max: [f64; 2]) -> Self {
        let min = min.map(pixel_holding);
        let max = max.map(|edge| -pixel_holding(-edge));
        Self { min, max }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.min[0] >= self.max[0] || self.min[1] >= self.max[1]
    }

    #[inline]
    pub fn moved(self, by: Pixel) -> Self {
        Self { min: add(self.min, by), max: add(self.max, by) }
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self {
            min: [self.min[0].max(other.min[0]), self.min[1].max(other.min[1])],
            max: [self.max[0].min(other.max[0]), self.max[1].min(other.max[1])],
        }
    }

    /// The bits of the 64 columns from `start` that lie in the block.
    #[inline]
    pub fn columns_from(self, start: i64) -> u64 {
        let before = |column: i64| ((1u128 << (column - start).clamp(0, 64)) - 1) as u64;
        before(self.max[0]) & !before(self.min[0])
    }
}

#[inline]
pub(super) fn add(a: Pixel, b: Pixel) -> Pixel {
    [a[0] + b[0], a[1] + b[1]]
}

/// How far a length in pixels may be from what was meant, having been an `f32` in units.
#[inline]
pub(super) fn rounding(pixels: f64) -> f64 {
    let error = pixels.abs() * f64::from(f32::EPSILON);
    if error < 0.25 { error } else { 0.25 }
}

/// The pixel that holds a coordinate. One that falls short of a pixel's edge by rounding alone is on that edge.
#[inline]
pub(super) fn pixel_holding(coordinate: f64) -> i64 {
    floor((coordinate + rounding(coordinate)).clamp(-2.0 * WORLD, 2.0 * WORLD))
}

#[inline]
pub(super) fn floor(value: f64) -> i64 {
    let toward_zero = value as i64;
    toward_zero.saturating_sub(i64::from(toward_zero as f64 > value))
}

/// Rounds a value within the world. Adding 1.5 × 2^52 leaves the whole number in the low bits, with no call to libm.
#[inline]
pub(super) fn nearest(value: f64) -> i64 {
    const SHIFTER: f64 = (3u64 << 51) as f64;
    (value + SHIFTER).to_bits() as i64 - SHIFTER.to_bits() as i64
}
