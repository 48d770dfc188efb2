//! Rotation, scale and flips as one matrix.

use super::minmax::lesser;
use super::simd::{Lanes, Vec2x4, f32x4, pair, unpair};
use crate::{Rect, Vec2};

/// Where a shape's own x and y axes point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Axes {
    pub x: Vec2,
    pub y: Vec2,
}

impl Axes {
    pub const IDENTITY: Self = Self { x: Vec2::new(1.0, 0.0), y: Vec2::new(0.0, 1.0) };

    #[inline]
    pub fn apply(self, vector: Vec2) -> Vec2 {
        self.x * vector.x + self.y * vector.y
    }

    /// [`apply`](Self::apply) for four vectors.
    #[inline]
    pub fn apply_each(self, vectors: Vec2x4) -> Vec2x4 {
        Vec2x4::splat(self.x) * vectors.x + Vec2x4::splat(self.y) * vectors.y
    }

    /// [`apply`](Self::apply) for two vectors.
    #[inline]
    pub fn apply_both(self, a: Vec2, b: Vec2) -> [Vec2; 2] {
        let (x, y) = (f32x4::new([a.x, a.x, b.x, b.x]), f32x4::new([a.y, a.y, b.y, b.y]));
        unpair(pair(self.x, self.x) * x + pair(self.y, self.y) * y)
    }

    /// Undoes [`apply`](Self::apply).
    #[inline]
    pub fn undo(self, vector: Vec2) -> Vec2 {
        Vec2::new(vector.cross(self.y), self.x.cross(vector)) / self.determinant()
    }

    /// The axes that [`undo`](Self::undo) these.
    #[inline]
    pub fn inverse(self) -> Self {
        let (Self { x, y }, determinant) = (self, self.determinant());
        Self { x: Vec2::new(y.y, -x.y) / determinant, y: Vec2::new(-y.x, x.x) / determinant }
    }

    /// These axes, applied after `first`.
    #[inline]
    pub fn after(self, first: Self) -> Self {
        let [x, y] = self.apply_both(first.x, first.y);
        Self { x, y }
    }

    /// The vector whose dot product with any `v` is that of `direction` with `apply(v)`.
    #[inline]
    pub fn pull_back(self, direction: Vec2) -> Vec2 {
        Vec2::new(self.x.dot(direction), self.y.dot(direction))
    }

    /// [`pull_back`](Self::pull_back) for four directions.
    #[inline]
    pub fn pull_back_each(self, directions: Vec2x4) -> Vec2x4 {
        Vec2x4 {
            x: Vec2x4::splat(self.x).dot(directions),
            y: Vec2x4::splat(self.y).dot(directions),
        }
    }

    /// The factor on areas, which is negative for a mirror image.
    #[inline]
    pub fn determinant(self) -> f32 {
        self.x.cross(self.y)
    }

    /// The factor on lengths along the axis that is stretched less.
    #[inline]
    pub fn lesser_scale(self) -> f32 {
        libm::sqrtf(lesser(self.x.dot(self.x), self.y.dot(self.y)))
    }

    /// The outward normal of an edge once it is placed. It is as long as the edge.
    #[inline]
    pub fn outward(self, edge: Vec2) -> Vec2 {
        self.apply(edge).outward() * 1f32.copysign(self.determinant())
    }

    /// The least box around `rect` once it is placed.
    #[inline]
    pub fn bound(self, rect: Rect) -> Rect {
        // Each coordinate is a sum of two products, and each product is least at one side of the box or the other.
        let axes = pair(self.x, self.y);
        let products = |corner: Vec2| axes * f32x4::new([corner.x, corner.x, corner.y, corner.y]);
        let sums = |products: f32x4| unpair(products + products.rotated(2))[0];
        let (a, b) = (products(rect.min), products(rect.max));
        // The operands are in this order so that a NaN stays in the box.
        Rect { min: sums(a.lesser(b)), max: sums(b.greater(a)) }
    }

    /// No less than any coordinate within `rect` once it is placed, or any number on the way to it.
    #[inline]
    pub fn span(self, rect: Rect) -> f32 {
        let reach = rect.reach();
        let reach = self.x.abs() * reach.x + self.y.abs() * reach.y;
        reach.x + reach.y
    }
}
