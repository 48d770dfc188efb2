//! Four points of a Minkowski difference, and where zero lies among them.

use crate::Vec2;
use crate::query::simd::{CmpLt, Lanes, Vec2x4, f32x4};

/// A ring of four points. It need not be convex, and points may repeat.
pub(super) struct Quad {
    corners: Vec2x4,
    /// From each corner to the next.
    edges: Vec2x4,
}

impl Quad {
    #[inline]
    pub fn new(corners: Vec2x4) -> Self {
        Self { corners, edges: corners.rotated(1) - corners }
    }

    /// Whether zero is well within every edge, as a ring of positive area runs.
    #[inline]
    pub fn surrounds_zero(&self, slop: Vec2) -> bool {
        let margin = self.edges.abs().dot(Vec2x4::splat(Vec2::new(slop.y, slop.x) * 2.0));
        margin.cmp_lt(self.corners.cross(self.edges)).all()
    }

    /// Whether zero is on the same side of every edge, if only by rounding.
    #[inline]
    pub fn may_surround_zero(&self) -> bool {
        let sides = self.corners.cross(self.edges);
        sides.cmp_lt(f32x4::ZERO).all() | f32x4::ZERO.cmp_lt(sides).all()
    }

    /// The square of the distance from zero to the nearest edge.
    #[inline]
    pub fn least_square(&self) -> f32 {
        let Self { corners, edges } = *self;
        // An edge of no length gives NaN, which counts as 0.
        let back =
            (corners.dot(edges) / edges.dot(edges)).lesser(f32x4::ZERO).greater(f32x4::splat(-1.0));
        let nearest = corners - edges * back;
        nearest.dot(nearest).least()
    }
}
