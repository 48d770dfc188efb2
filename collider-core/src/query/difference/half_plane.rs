//! The half-planes that bound a Minkowski difference, one at a time or four.

use crate::query::lanes::Lanes;
use crate::query::wide::Wide;

/// A way out: moving the own part by `normal * depth` leaves it touching at most.
#[derive(Clone, Copy)]
pub(in crate::query) struct HalfPlane {
    /// Of length 1.
    pub normal: Wide,
    /// Negative where the normal is a separating axis.
    pub depth: f64,
    /// The depth that still counts as touching.
    pub slop: f64,
    pub(super) feature: Feature,
}

/// What the boundary of a half-plane runs along.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    OtherEdge(u8),
    OwnEdge(u8),
    OtherVertex(u8),
}

/// The half-planes of four edges in a row. Past a part's last edge, its first ones come again.
///
/// All their numbers are multiplied by the edge's length, which saves a square root and changes no ratio or sign.
#[derive(Clone, Copy)]
pub(in crate::query) struct Edges {
    /// The first one's index, for [`Difference::half_plane`](super::Difference::half_plane).
    pub first: usize,
    pub normal_x: Lanes<f64>,
    pub normal_y: Lanes<f64>,
    pub depth: Lanes<f64>,
    pub slop: Lanes<f64>,
}

impl HalfPlane {
    /// Whether the parts do more than touch, as seen along this normal.
    #[inline]
    pub fn is_crossed(&self) -> bool {
        self.depth > self.slop
    }

    /// The depth once the own part has made `travel`.
    #[inline]
    pub fn depth_after(&self, travel: Wide) -> f64 {
        self.depth - self.normal.dot(travel)
    }
}

impl Edges {
    /// Each normal's dot product with `vector`.
    #[inline(always)]
    pub fn dot(&self, vector: Wide) -> Lanes<f64> {
        self.normal_x * vector.x + self.normal_y * vector.y
    }

    /// The square of each normal's length.
    #[inline(always)]
    pub fn squares(&self) -> Lanes<f64> {
        self.normal_x * self.normal_x + self.normal_y * self.normal_y
    }
}

/// The edge with the least of some measure that is not negative. Of those that `f32` cannot tell apart, it is the first.
///
/// The measure's bits and the edge's index make one integer, so that keeping the least takes no branch.
#[derive(Clone, Copy)]
pub(in crate::query) struct LeastEdge(u64);

impl LeastEdge {
    pub const NONE: Self = Self(u64::MAX);

    #[inline(always)]
    pub fn add(&mut self, edges: &Edges, measures: Lanes<f64>) {
        let bits = measures.map(|measure| (measure as f32).to_bits());
        let keys =
            Lanes::from_fn(|lane| u64::from(bits.0[lane]) << 8 | (edges.first + lane) as u64);
        self.0 = self.0.min(keys.least());
    }

    #[inline]
    pub fn index(self) -> Option<usize> {
        (self.0 != u64::MAX).then_some(usize::from(self.0 as u8))
    }
}
