//! Four numbers, vectors or boxes at once. `wide` gives SSE2, NEON, WebAssembly's simd128, or else plain Rust.
//!
//! Every processor must give the same bits. Arithmetic, `sqrt` and comparisons do. `wide`'s `min`, `max`, `mul_add`,
//! `recip` and `reduce_add` do not, so the queries leave those alone, and take extremes from [`Lanes`].
//!
//! A comparison gives a *mask*: an `f32x4` with all bits set in the lanes where it holds.

use core::ops::{Add, Mul, Sub};

pub(super) use wide::{CmpLe, CmpLt, f32x4};

use crate::{Rect, Vec2};

pub(super) const LANES: usize = 4;

/// What the queries need beyond `wide`.
pub(super) trait Lanes {
    const INFINITY: Self;

    /// [`lesser`](super::minmax::lesser) in each lane.
    fn lesser(self, other: Self) -> Self;
    /// [`greater`](super::minmax::greater) in each lane.
    fn greater(self, other: Self) -> Self;
    /// The least of the four.
    fn least(self) -> f32;
    /// The greatest of the four.
    fn greatest(self) -> f32;
    /// In each lane.
    fn square_root(self) -> Self;
    /// Each lane takes the number that is `by` lanes after it, going round.
    fn rotated(self, by: usize) -> Self;
}

// `fast_min` and `fast_max` differ by processor in which operand they give for NaN and for equal zeros. The order of the
// operands makes up for that, except on NEON, which has to compare and choose.
impl Lanes for f32x4 {
    const INFINITY: Self = Self::new([f32::INFINITY; LANES]);

    #[inline]
    fn lesser(self, other: Self) -> Self {
        if cfg!(target_arch = "aarch64") {
            self.cmp_lt(other).blend(self, other)
        } else if cfg!(target_feature = "simd128") {
            other.fast_min(self)
        } else {
            self.fast_min(other)
        }
    }

    #[inline]
    fn greater(self, other: Self) -> Self {
        if cfg!(target_arch = "aarch64") {
            other.cmp_lt(self).blend(self, other)
        } else if cfg!(target_feature = "sse") {
            self.fast_max(other)
        } else {
            other.fast_max(self)
        }
    }

    #[inline]
    fn least(self) -> f32 {
        let halves = self.lesser(self.rotated(2));
        halves.lesser(halves.rotated(1)).to_array()[0]
    }

    #[inline]
    fn greatest(self) -> f32 {
        let halves = self.greater(self.rotated(2));
        halves.greater(halves.rotated(1)).to_array()[0]
    }

    #[inline]
    fn square_root(self) -> Self {
        if cfg!(any(target_feature = "sse", target_feature = "neon", target_feature = "simd128")) {
            self.sqrt()
        } else {
            // Without `std`, `wide` works a root out bit by bit, which makes a contact four times as slow.
            Self::new(self.to_array().map(libm::sqrtf))
        }
    }

    #[inline]
    fn rotated(self, by: usize) -> Self {
        let lanes = self.to_array();
        let after = |lane: usize| lanes[(lane + by) % LANES];
        Self::new([after(0), after(1), after(2), after(3)])
    }
}

/// The x and y of one vector, and then of another.
#[inline]
pub(super) const fn pair(a: Vec2, b: Vec2) -> f32x4 {
    f32x4::new([a.x, a.y, b.x, b.y])
}

/// Undoes [`pair`].
#[inline]
pub(super) fn unpair(lanes: f32x4) -> [Vec2; 2] {
    let [a, b, c, d] = lanes.to_array();
    [Vec2::new(a, b), Vec2::new(c, d)]
}

/// Four vectors, with [`Vec2`]'s methods.
#[derive(Clone, Copy)]
pub(super) struct Vec2x4 {
    pub x: f32x4,
    pub y: f32x4,
}

impl Vec2x4 {
    #[inline]
    pub const fn new([a, b, c, d]: [Vec2; LANES]) -> Self {
        Self { x: f32x4::new([a.x, b.x, c.x, d.x]), y: f32x4::new([a.y, b.y, c.y, d.y]) }
    }

    #[inline]
    pub const fn splat(vector: Vec2) -> Self {
        Self::new([vector; LANES])
    }

    #[inline]
    pub fn lane(self, lane: usize) -> Vec2 {
        Vec2::new(self.x.to_array()[lane], self.y.to_array()[lane])
    }

    #[inline]
    pub fn rotated(self, by: usize) -> Self {
        Self { x: self.x.rotated(by), y: self.y.rotated(by) }
    }

    #[inline]
    pub fn dot(self, other: Self) -> f32x4 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn cross(self, other: Self) -> f32x4 {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    pub fn abs(self) -> Self {
        Self { x: self.x.abs(), y: self.y.abs() }
    }
}

impl Add for Vec2x4 {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vec2x4 {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32x4> for Vec2x4 {
    type Output = Self;

    #[inline]
    fn mul(self, factors: f32x4) -> Self {
        Self { x: self.x * factors, y: self.y * factors }
    }
}

/// Four boxes.
#[derive(Clone, Copy)]
pub(super) struct Rectx4 {
    pub min: Vec2x4,
    pub max: Vec2x4,
}

impl Rectx4 {
    #[inline]
    pub const fn new([a, b, c, d]: [Rect; LANES]) -> Self {
        let min = Vec2x4::new([a.min, b.min, c.min, d.min]);
        Self { min, max: Vec2x4::new([a.max, b.max, c.max, d.max]) }
    }

    #[inline]
    pub const fn splat(rect: Rect) -> Self {
        Self::new([rect; LANES])
    }

    /// [`Rect::meets`], as a mask.
    #[inline]
    pub fn meets(&self, other: &Self) -> f32x4 {
        let is_before = |a: Vec2x4, b: Vec2x4| a.x.cmp_le(b.x) & a.y.cmp_le(b.y);
        is_before(self.min, other.max) & is_before(other.min, self.max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::query::minmax::{greater, lesser};

    #[test]
    fn lanes_give_the_bits_of_plain_rust() {
        const NUMBERS: [f32; 9] =
            [0.0, -0.0, 1.0, -2.5, 1e-42, 3e38, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
        let bits = |lanes: f32x4| lanes.to_array().map(f32::to_bits);
        for (a, b) in NUMBERS.into_iter().flat_map(|a| NUMBERS.map(|b| (a, b))) {
            let (four_a, four_b) = (f32x4::splat(a), f32x4::splat(b));
            assert_eq!(bits(four_a.lesser(four_b)), [lesser(a, b).to_bits(); LANES], "{a}, {b}");
            assert_eq!(bits(four_a.greater(four_b)), [greater(a, b).to_bits(); LANES], "{a}, {b}");
        }
    }
}
