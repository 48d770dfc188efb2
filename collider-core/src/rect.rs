//! The axis-aligned box.

use crate::Vec2;
use crate::shape::plain::plain;

plain! {
    /// A box whose sides follow the axes.
    #[derive(Debug, Default, PartialEq)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    pub struct Rect {
        /// The corner with the least x and y.
        pub min: Vec2,
        /// The corner with the greatest x and y.
        pub max: Vec2,
    }
}

impl Rect {
    /// Meets no finite box, and adds nothing to a union.
    #[cfg(feature = "alloc")]
    pub(crate) const NOWHERE: Self = Self {
        min: Vec2::new(f32::INFINITY, f32::INFINITY),
        max: Vec2::new(f32::NEG_INFINITY, f32::NEG_INFINITY),
    };

    /// The box between two opposite corners, in either order.
    #[inline]
    #[must_use]
    pub const fn new(a: Vec2, b: Vec2) -> Self {
        // The operands are in this order so that a NaN stays in the box.
        Self { min: a.min(b), max: b.max(a) }
    }

    /// The box that reaches `size` from `corner`.
    #[inline]
    #[must_use]
    pub fn from_corner(corner: impl Into<[f32; 2]>, size: impl Into<[f32; 2]>) -> Self {
        let corner = Vec2::of(corner);
        Self::new(corner, corner + Vec2::of(size))
    }

    /// The box of `size` whose middle is `center`.
    #[inline]
    #[must_use]
    pub fn from_center(center: impl Into<[f32; 2]>, size: impl Into<[f32; 2]>) -> Self {
        let (center, half) = (Vec2::of(center), Vec2::of(size).abs() * 0.5);
        Self { min: center - half, max: center + half }
    }

    /// The width and the height.
    #[inline]
    #[must_use]
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    #[inline]
    #[must_use]
    pub fn center(self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    /// False too with a NaN.
    #[inline]
    pub(crate) const fn has_area(self) -> bool {
        self.min.x < self.max.x && self.min.y < self.max.y
    }

    /// Whether they overlap or touch. It does not branch, as the answers follow no pattern.
    #[inline]
    pub(crate) const fn meets(&self, other: &Self) -> bool {
        (self.min.x <= other.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.x <= self.max.x)
            & (other.min.y <= self.max.y)
    }

    /// What lies in both, which may have no area.
    #[inline]
    pub(crate) const fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    #[inline]
    pub(crate) fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Wider by `margin` on each side.
    #[inline]
    pub(crate) fn grown(self, margin: Vec2) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// How far it reaches from zero, on each axis.
    #[inline]
    pub(crate) fn reach(self) -> Vec2 {
        self.max.max(-self.min)
    }

    /// All that the box passes over in `motion`.
    #[inline]
    pub(crate) fn swept(self, motion: Vec2) -> Self {
        Self { min: self.min + motion.min(Vec2::ZERO), max: self.max + motion.max(Vec2::ZERO) }
    }

    /// As a ring with positive area.
    #[inline]
    pub(crate) const fn corners(self) -> [Vec2; 4] {
        let Self { min, max } = self;
        [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
    }

    /// The least box that holds both.
    #[inline]
    pub(crate) const fn union(self, other: Self) -> Self {
        Self {
            min: Vec2::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Vec2::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    /// The least box that holds the points, if there are any.
    pub(crate) fn around(points: &[Vec2]) -> Option<Self> {
        points.iter().map(|&point| Self { min: point, max: point }).reduce(Self::union)
    }
}
