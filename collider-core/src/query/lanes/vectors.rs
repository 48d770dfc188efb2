//! Four vectors that are worked on together.

use core::ops::{Add, Sub};

use super::{LANES, Lanes, order};
use crate::Vec2;

/// A coordinate to each [`Lanes`].
#[derive(Clone, Copy)]
pub(in crate::query) struct Vectors {
    pub x: Lanes,
    pub y: Lanes,
}

impl Vectors {
    #[inline(always)]
    pub fn read(run: &[Vec2; LANES]) -> Self {
        let pairs = run.as_chunks::<2>().0;
        Self::from_pairs(Lanes::read(&pairs[0]), Lanes::read(&pairs[1]))
    }

    #[inline(always)]
    pub fn gather([a, b, c, d]: [&Vec2; LANES]) -> Self {
        Self::from_pairs(Lanes::gather(a, b), Lanes::gather(c, d))
    }

    #[inline(always)]
    pub fn from_pairs(first: Lanes, last: Lanes) -> Self {
        let x = first.joined::<{ order(0, 2, 0, 2) }>(last);
        Self { x, y: first.joined::<{ order(1, 3, 1, 3) }>(last) }
    }

    #[inline(always)]
    pub const fn splat(vector: Vec2) -> Self {
        Self { x: Lanes::splat(vector.x), y: Lanes::splat(vector.y) }
    }

    #[inline(always)]
    pub const fn to_array(self) -> [Vec2; LANES] {
        let (x, y) = (self.x.to_array(), self.y.to_array());
        [Vec2::new(x[0], y[0]), Vec2::new(x[1], y[1]), Vec2::new(x[2], y[2]), Vec2::new(x[3], y[3])]
    }

    #[inline(always)]
    pub fn shuffled<const ORDER: i32>(self) -> Self {
        Self { x: self.x.shuffled::<ORDER>(), y: self.y.shuffled::<ORDER>() }
    }

    #[inline(always)]
    pub fn dot(self, other: Self) -> Lanes {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Lanes {
        self.x * other.y - self.y * other.x
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self { x: self.x.abs(), y: self.y.abs() }
    }
}

impl Add for Vectors {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vectors {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}
