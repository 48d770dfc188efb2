//! The point and vector type.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use crate::shape::plain::plain;

plain! {
    /// A point or a vector. See [the coordinates](crate#coordinates).
    #[derive(Debug, Default, PartialEq)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    pub struct Vec2 {
        /// Grows to the right.
        pub x: f32,
        /// Grows downward, or upward under `y_up`.
        pub y: f32,
    }
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// A point from its coordinates.
    #[inline]
    #[must_use]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// Converts to an engine's own vector type, whichever version of glam or nalgebra it comes from.
    ///
    /// ```
    /// let [x, y] = collider_core::Vec2::new(1.0, 2.0).to::<[f32; 2]>();
    /// assert_eq!((x, y), (1.0, 2.0));
    /// ```
    #[inline]
    #[must_use]
    pub fn to<T: From<[f32; 2]>>(self) -> T {
        T::from([self.x, self.y])
    }

    /// The dot product.
    #[inline]
    #[must_use]
    pub const fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The signed area of the parallelogram on the two vectors: positive when `other` is turned from `self` as y is
    /// from x.
    #[inline]
    #[must_use]
    pub const fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The distance from the origin.
    #[inline]
    #[must_use]
    pub fn length(self) -> f32 {
        libm::sqrtf(self.dot(self))
    }

    /// Takes any engine's vector.
    #[inline]
    pub(crate) fn of(vector: impl Into<[f32; 2]>) -> Self {
        vector.into().into()
    }

    #[inline]
    pub(crate) const fn abs(self) -> Self {
        Self::new(self.x.abs(), self.y.abs())
    }

    #[inline]
    pub(crate) const fn is_finite(self) -> bool {
        // Zero times a number is zero only if the number is finite, which tests both with one branch.
        self.x * 0.0 + self.y * 0.0 == 0.0
    }

    /// The lesser x and the lesser y. Unlike `f32::min`, it spends no time on NaN.
    #[inline]
    pub(crate) const fn min(self, other: Self) -> Self {
        Self::new(
            if self.x < other.x { self.x } else { other.x },
            if self.y < other.y { self.y } else { other.y },
        )
    }

    /// The greater x and the greater y.
    #[inline]
    pub(crate) const fn max(self, other: Self) -> Self {
        Self::new(
            if self.x > other.x { self.x } else { other.x },
            if self.y > other.y { self.y } else { other.y },
        )
    }

    /// The outward normal of this edge of a ring with positive area. It is as long as the edge.
    #[inline]
    pub(crate) const fn outward(self) -> Self {
        Self::new(self.y, -self.x)
    }
}

impl From<[f32; 2]> for Vec2 {
    #[inline]
    fn from([x, y]: [f32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<(f32, f32)> for Vec2 {
    #[inline]
    fn from((x, y): (f32, f32)) -> Self {
        Self { x, y }
    }
}

impl From<Vec2> for [f32; 2] {
    #[inline]
    fn from(point: Vec2) -> Self {
        [point.x, point.y]
    }
}

impl Add for Vec2 {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Vec2 {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<f32> for Vec2 {
    type Output = Self;

    #[inline]
    fn div(self, divisor: f32) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl AddAssign for Vec2 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
