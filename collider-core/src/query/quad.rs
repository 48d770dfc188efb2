//! Four points of a Minkowski difference, and where zero lies among them.

use super::lanes::{Lanes, Vectors, order};
use crate::Vec2;

/// A ring of four points. It need not be convex, and points may repeat.
pub(super) struct Quad {
    corners: Vectors,
    /// From each corner to the next.
    edges: Vectors,
}

impl Quad {
    #[inline(always)]
    pub fn new(corners: Vectors) -> Self {
        Self { corners, edges: corners.shuffled::<{ order(1, 2, 3, 0) }>() - corners }
    }

    /// Whether zero is well within every edge, as a ring of positive area runs.
    #[inline(always)]
    pub fn surrounds_zero(&self, slop: Vec2) -> bool {
        let margin = self.edges.abs().dot(Vectors::splat(Vec2::new(slop.y, slop.x) * 2.0));
        margin.less(self.corners.cross(self.edges)).all()
    }

    /// Whether zero is on the same side of every edge, if only by rounding.
    #[inline(always)]
    pub fn may_surround_zero(&self) -> bool {
        let sides = self.corners.cross(self.edges);
        sides.less(Lanes::ZERO).all() | Lanes::ZERO.less(sides).all()
    }

    /// The square of the distance from zero to the nearest edge.
    #[inline(always)]
    pub fn least_square(&self) -> f32 {
        let Self { corners, edges } = *self;
        // An edge of no length gives NaN, which counts as 0.
        let back = (corners.dot(edges) / edges.dot(edges)).min(Lanes::ZERO).max(Lanes::splat(-1.0));
        let nearest = corners - Vectors { x: edges.x * back, y: edges.y * back };
        nearest.dot(nearest).least().first()
    }
}
