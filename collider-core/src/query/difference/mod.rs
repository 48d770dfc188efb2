//! The Minkowski difference of two convex parts: D = { b − a }, for each point a of the own part and b of the other.
//!
//! The own part overlaps the other after a move m exactly when m is inside D. D is convex, so it is the moves with
//! n · m < depth for each normal n, where the depth is n · s for the support point s: D's furthest along n. For polygons
//! the normals of their edges suffice, and these are the axes of the separating axis test.
//!
//! With round parts, D is the difference of their cores, grown by the sum of their radii. Its corners are then arcs,
//! and a query adds the one tangent that it needs.
//!
//! A query takes an `estimate` of all the half-planes, and then works out those that matter in `f64`, so that the far end
//! of a terrain's long slope does not blur the depth at the near end.

mod arcs;
mod estimate;
mod half_plane;
mod kept;
mod placed_part;
#[cfg(test)]
mod tests;

use core::hint::select_unpredictable;

use half_plane::Feature;
pub(super) use half_plane::HalfPlane;
pub(super) use kept::KeptDifference;
use placed_part::PlacedPart;

use super::dvec2::DVec2;
use super::index_set::IndexSet;
use super::pair::{EXTENT_SLOP, PartPair};
use super::primitives::MAX_VERTICES;
use crate::Vec2;

/// The other part's edges have the indices from 0, so that a tie goes to the surface that was hit. The own part's have
/// those from [`MAX_VERTICES`].
pub(super) const MOST_EDGES: usize = 2 * MAX_VERTICES;

/// Two parts, measured from the own shape's position.
#[derive(Clone, Copy)]
pub(super) struct Difference<'a> {
    own: PlacedPart<'a>,
    other: PlacedPart<'a>,
    slop: Vec2,
    /// The slop, and the most that `f32` can lose anywhere near the parts.
    doubt: Vec2,
}

impl<'a> Difference<'a> {
    /// `slop` is the pair's, which is the same for all its parts.
    #[inline]
    pub fn new(parts: &PartPair<'a>, slop: Vec2) -> Self {
        let PartPair { shapes, own, other } = *parts;
        // No less than any coordinate of the difference, or any number on the way to it.
        let span = shapes.own.pose.axes.span(own.bounds)
            + shapes.other.pose.axes.span(other.bounds)
            + (shapes.offset.x.abs()
                + shapes.offset.y.abs()
                + shapes.own.radius
                + shapes.other.radius);
        Self {
            own: PlacedPart::new(shapes.own, own.vertices, DVec2::ZERO),
            other: PlacedPart::new(shapes.other, other.vertices, shapes.exact_offset()),
            slop,
            doubt: slop + Vec2::new(span, span) * EXTENT_SLOP,
        }
    }

    /// The index of each edge. See [`MOST_EDGES`].
    #[inline]
    pub fn edges(&self) -> IndexSet {
        let owns = IndexSet::run(MAX_VERTICES, self.own.edge_count());
        IndexSet::run(0, self.other.edge_count()).union(owns)
    }

    /// The sum of the radii.
    #[inline]
    pub fn radius(&self) -> f64 {
        f64::from(self.own.radius) + f64::from(self.other.radius)
    }

    /// The half-plane of one edge.
    #[inline]
    pub fn half_plane(&self, index: usize) -> HalfPlane {
        let (is_own, edge) = (index >= MAX_VERTICES, index % MAX_VERTICES);
        let (edged, facing, sign) = self.sides(is_own);
        let normal = edged.normal(edge);
        let length = libm::sqrt(normal.dot(normal));
        let (vertex, reach) = facing.support(-normal);
        let depth = (normal.dot(edged.vertex(edge)) + reach) / length + self.radius();
        self.plane(
            normal / length * sign,
            depth,
            Feature::Edge { is_own, edge: edge as u8, vertex: vertex as u8 },
        )
    }

    /// How far the own part is from passing it, to either side along the unit vector `across`.
    #[inline]
    pub fn depth_across(&self, across: DVec2) -> f64 {
        let depth = |normal: DVec2| self.other.reach(normal) + self.own.reach(-normal);
        depth(across).min(depth(-across)) + self.radius()
    }

    #[inline]
    fn plane(&self, normal: DVec2, depth: f64, feature: Feature) -> HalfPlane {
        HalfPlane { normal, depth, slop: normal.abs().dot(self.slop.into()), feature }
    }

    /// The separating axis test: the shortest way out, or `None` if an axis separates the parts.
    #[inline]
    pub fn shallowest(&self) -> Option<HalfPlane> {
        self.shallowest_past(0.0)
    }

    /// As [`shallowest`](Self::shallowest), but it may also give `None` for a way that is shorter than `least`.
    pub fn shallowest_past(&self, least: f32) -> Option<HalfPlane> {
        let mut edge = None::<HalfPlane>;
        for plane in self.edges_out(None, least)?.map(|index| self.half_plane(index)) {
            if !plane.is_crossed() {
                return None;
            }
            // Of those that `f32` cannot tell apart, it is the first.
            edge = edge.filter(|edge| edge.depth as f32 <= plane.depth as f32).or(Some(plane));
        }
        match self.tangent_away() {
            Some(tangent) if !tangent.is_crossed() => None,
            Some(tangent) if edge.is_none_or(|edge| tangent.depth < edge.depth) => Some(tangent),
            _ => edge,
        }
    }

    /// The part that has an edge, the part that faces it, and the sign of the edge's normal in the difference.
    #[inline]
    fn sides(&self, is_own: bool) -> (&PlacedPart<'a>, &PlacedPart<'a>, f64) {
        select_unpredictable(is_own, (&self.own, &self.other, -1.0), (&self.other, &self.own, 1.0))
    }

    /// Where the parts touch along `plane` once the own one has made `travel`, from the own position before it.
    #[inline]
    pub fn touch(&self, plane: &HalfPlane, travel: DVec2) -> DVec2 {
        let (other, normal) = (&self.other, plane.normal);
        match plane.feature {
            Feature::Edge { is_own, edge, vertex } => {
                let (edged, facing, sign) = self.sides(is_own);
                let point = edged
                    .nearest_on_edge(edge.into(), facing.vertex(vertex.into()) + travel * sign);
                point + travel * f64::from(is_own) + normal * (sign * f64::from(edged.radius))
            }
            Feature::OtherVertex(index) => {
                other.vertex(index.into()) + normal * other.radius.into()
            }
        }
    }
}
