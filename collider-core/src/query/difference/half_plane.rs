//! One of the half-planes that bound a Minkowski difference.

use crate::query::dvec2::DVec2;
use crate::query::minmax::greater;

/// A way out: moving the own part by `normal * depth` leaves it touching at most.
#[derive(Clone, Copy)]
pub(in crate::query) struct HalfPlane {
    /// Of length 1.
    pub normal: DVec2,
    /// Negative where the normal is a separating axis.
    pub depth: f64,
    /// The depth that still counts as touching.
    pub slop: f64,
    pub(super) feature: Feature,
}

/// What the boundary of a half-plane runs along.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    /// An edge of one part, and the support point of the part that faces it.
    Edge {
        is_own: bool,
        edge: u8,
        vertex: u8,
    },
    OtherVertex(u8),
}

impl HalfPlane {
    /// Whether the parts do more than touch, as seen along this normal.
    #[inline]
    pub fn is_crossed(&self) -> bool {
        self.depth > self.slop
    }

    /// How far along the unit vector `direction` its boundary is, from inside. It is infinite if that leads no nearer.
    #[inline]
    pub fn distance_out(&self, direction: DVec2) -> f64 {
        self.depth / greater(self.normal.dot(direction), 0.0)
    }

    /// The depth once the own part has made `travel`.
    #[inline]
    pub fn depth_after(&self, travel: DVec2) -> f64 {
        self.depth - self.normal.dot(travel)
    }
}
