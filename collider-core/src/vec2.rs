//! The point and vector type.

use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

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

    /// The distance to another point.
    #[inline]
    #[must_use]
    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// The same direction at length 1, or zero if it has none: if it is zero, or not finite.
    ///
    /// ```
    /// use collider_core::Vec2;
    ///
    /// assert_eq!(Vec2::new(30.0, -40.0).normalize(), Vec2::new(0.6, -0.8));
    /// assert_eq!(Vec2::new(0.0, f32::MAX).normalize(), Vec2::new(0.0, 1.0));
    /// assert_eq!(Vec2::ZERO.normalize(), Vec2::ZERO);
    /// ```
    #[inline]
    #[must_use]
    pub fn normalize(self) -> Self {
        // No square of an `f32` overflows or vanishes in an `f64`.
        let (x, y) = (f64::from(self.x), f64::from(self.y));
        let length = libm::sqrt(x * x + y * y);
        let unit = Self::new((x / length) as f32, (y / length) as f32);
        if unit.is_finite() { unit } else { Self::ZERO }
    }

    /// The point that is the fraction `share` of the way to `other`.
    #[inline]
    #[must_use]
    pub fn lerp(self, other: Self, share: f32) -> Self {
        self * (1.0 - share) + other * share
    }

    /// The vector of length 1 that is turned from x toward y, as by [`Pose::rotated`](crate::Pose::rotated).
    #[inline]
    #[must_use]
    pub fn from_angle(radians: f32) -> Self {
        let (sin, cos) = libm::sincosf(radians);
        Self::new(cos, sin)
    }

    /// How far it is turned from x toward y, from −π to π.
    ///
    /// ```
    /// use collider_core::Vec2;
    ///
    /// let quarter = Vec2::new(5.0, 0.0).perp();
    /// assert_eq!((quarter, quarter.to_angle()), (Vec2::new(0.0, 5.0), 90f32.to_radians()));
    /// assert!(Vec2::from_angle(quarter.to_angle()).distance(Vec2::new(0.0, 1.0)) < 1e-6);
    /// ```
    #[inline]
    #[must_use]
    pub fn to_angle(self) -> f32 {
        libm::atan2f(self.y, self.x)
    }

    /// Turned a quarter from x toward y.
    #[inline]
    #[must_use]
    pub const fn perp(self) -> Self {
        Self::new(-self.y, self.x)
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

impl Mul<Vec2> for f32 {
    type Output = Vec2;

    #[inline]
    fn mul(self, vector: Vec2) -> Vec2 {
        vector * self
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

impl MulAssign<f32> for Vec2 {
    #[inline]
    fn mul_assign(&mut self, factor: f32) {
        *self = *self * factor;
    }
}

impl DivAssign<f32> for Vec2 {
    #[inline]
    fn div_assign(&mut self, divisor: f32) {
        *self = *self / divisor;
    }
}
