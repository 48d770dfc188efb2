//! Rotation, scale and flips as one matrix.

use super::lanes::{Lanes, Vectors, order};
use crate::shape::plain::plain;
use crate::{Rect, Vec2};

plain! {
    /// Where a shape's own x and y axes point.
    #[derive(Debug, PartialEq)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
    pub(super) struct Axes {
        pub x: Vec2,
        pub y: Vec2,
    }
}

impl Axes {
    pub const IDENTITY: Self = Self { x: Vec2::new(1.0, 0.0), y: Vec2::new(0.0, 1.0) };

    #[inline]
    pub fn apply(self, vector: Vec2) -> Vec2 {
        self.x * vector.x + self.y * vector.y
    }

    /// [`apply`](Self::apply) for four vectors.
    #[inline(always)]
    pub fn apply_each(self, vectors: Vectors) -> Vectors {
        let (x, y) = (Vectors::splat(self.x), Vectors::splat(self.y));
        Vectors { x: x.x * vectors.x + y.x * vectors.y, y: x.y * vectors.x + y.y * vectors.y }
    }

    /// [`apply`](Self::apply) for a [pair](Lanes::pair) of vectors.
    #[inline(always)]
    pub fn apply_pair(self, pair: Lanes) -> Lanes {
        let axes = Lanes::read(&self);
        axes.shuffled::<{ order(0, 1, 0, 1) }>() * pair.shuffled::<{ order(0, 0, 2, 2) }>()
            + axes.shuffled::<{ order(2, 3, 2, 3) }>() * pair.shuffled::<{ order(1, 1, 3, 3) }>()
    }

    /// Undoes [`apply`](Self::apply).
    #[inline]
    pub fn undo(self, vector: Vec2) -> Vec2 {
        Vec2::new(vector.cross(self.y), self.x.cross(vector)) / self.determinant()
    }

    /// The axes that [`undo`](Self::undo) these.
    #[inline(always)]
    pub fn inverse(self) -> Self {
        // A level is seldom turned, and its search need then wait for no division.
        if self == Self::IDENTITY {
            return self;
        }
        let swapped = Lanes::read(&self).shuffled::<{ order(3, 1, 2, 0) }>();
        let [x, y] = (swapped * Lanes::new([1.0, -1.0, -1.0, 1.0])
            / Lanes::splat(self.determinant()))
        .to_pair();
        Self { x, y }
    }

    /// These axes, applied after `first`.
    #[inline(always)]
    pub fn after(self, first: Self) -> Self {
        let [x, y] = self.apply_pair(Lanes::read(&first)).to_pair();
        Self { x, y }
    }

    /// The vector whose dot product with any `v` is that of `direction` with `apply(v)`.
    #[inline]
    pub fn pull_back(self, direction: Vec2) -> Vec2 {
        Vec2::new(self.x.dot(direction), self.y.dot(direction))
    }

    /// [`pull_back`](Self::pull_back) for four directions.
    #[inline(always)]
    pub fn pull_back_each(self, directions: Vectors) -> Vectors {
        Vectors {
            x: Vectors::splat(self.x).dot(directions),
            y: Vectors::splat(self.y).dot(directions),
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
        let squares = Lanes::read(&self) * Lanes::read(&self);
        let squares = squares + squares.shuffled::<{ order(1, 0, 3, 2) }>();
        squares.min(squares.shuffled::<{ order(2, 3, 0, 1) }>()).sqrt().first()
    }

    /// The outward normal of an edge once it is placed. It is as long as the edge.
    #[inline]
    pub fn outward(self, edge: Vec2) -> Vec2 {
        self.apply(edge).outward() * 1f32.copysign(self.determinant())
    }

    /// The axes that give an edge's [`outward`](Self::outward) normal, in a ring whose placed area has the sign `winding`.
    #[inline(always)]
    pub fn to_normals(self, winding: f32) -> Self {
        Self { x: self.x.outward() * winding, y: self.y.outward() * winding }
    }

    /// The least box around `rect` once it is placed.
    #[inline(always)]
    pub fn bound(self, rect: Rect) -> Rect {
        let (axes, rect) = (Lanes::read(&self), Lanes::from(rect));
        let a = axes * rect.shuffled::<{ order(0, 0, 1, 1) }>();
        let b = axes * rect.shuffled::<{ order(2, 2, 3, 3) }>();
        // The operands are in this order so that a NaN stays in the box.
        let (min, max) = (a.min(b), b.max(a));
        (min.joined::<{ order(0, 1, 0, 1) }>(max) + min.joined::<{ order(2, 3, 2, 3) }>(max)).into()
    }

    /// No less than any coordinate within `rect` once it is placed, or any number on the way to it.
    #[inline(always)]
    pub fn span(self, rect: Rect) -> f32 {
        let rect = Lanes::from(rect).abs();
        let reach =
            rect.shuffled::<{ order(0, 0, 1, 1) }>().max(rect.shuffled::<{ order(2, 2, 3, 3) }>());
        (Lanes::read(&self).abs() * reach).sum().first()
    }
}

impl core::ops::Neg for Axes {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}
