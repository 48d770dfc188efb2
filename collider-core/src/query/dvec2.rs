//! A vector in `f64`, in which products and differences of `f32` coordinates lose nothing that matters.

use core::ops::{Add, Div, Mul, Neg, Sub};

use crate::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct DVec2 {
    pub x: f64,
    pub y: f64,
}

impl DVec2 {
    pub const ZERO: Self = Self { x: 0.0, y: 0.0 };

    #[inline]
    pub fn narrow(self) -> Vec2 {
        Vec2::new(self.x as f32, self.y as f32)
    }

    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// See [`Vec2::cross`].
    #[inline]
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    pub fn abs(self) -> Self {
        Self { x: self.x.abs(), y: self.y.abs() }
    }

    /// See [`Vec2::outward`].
    #[inline]
    pub fn outward(self) -> Self {
        Self { x: self.y, y: -self.x }
    }

    /// The same direction with length 1. It is NaN for the zero vector.
    #[inline]
    pub fn unit(self) -> Self {
        self / libm::sqrt(self.dot(self))
    }
}

impl From<Vec2> for DVec2 {
    #[inline]
    fn from(Vec2 { x, y }: Vec2) -> Self {
        Self { x: x.into(), y: y.into() }
    }
}

impl Add for DVec2 {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for DVec2 {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Neg for DVec2 {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

impl Mul<f64> for DVec2 {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

impl Div<f64> for DVec2 {
    type Output = Self;

    #[inline]
    fn div(self, divisor: f64) -> Self {
        Self { x: self.x / divisor, y: self.y / divisor }
    }
}
