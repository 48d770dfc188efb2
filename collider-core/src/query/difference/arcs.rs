//! The rounded corners of a difference of round parts. A query needs at most one tangent to them.

use super::half_plane::Feature;
use super::{Difference, HalfPlane};
use crate::query::dvec2::DVec2;

impl Difference<'_> {
    /// The tangent that faces the own part's place, if that is beyond the ends of the edges: there the way out leads
    /// straight away from the nearest corner.
    #[inline]
    pub fn tangent_away(&self) -> Option<HalfPlane> {
        self.tangent(|corner| {
            let normal = if corner == DVec2::ZERO { DVec2 { x: 0.0, y: -1.0 } } else { -corner };
            Some((corner.dot(corner), normal))
        })
    }

    /// The tangent where the line along the unit vector `direction` leaves it, if that is on an arc.
    ///
    /// A corner c lies `side = direction × c` off the line. So the line leaves its circle `√(r² − side²)` past it.
    #[inline]
    pub fn tangent_ahead(&self, direction: DVec2) -> Option<HalfPlane> {
        self.tangent(|corner| {
            let side = direction.cross(corner);
            let square = self.radius() * self.radius() - side * side;
            (square > 0.0).then(|| {
                let past = libm::sqrt(square);
                (-direction.dot(corner) - past, direction * past + direction.outward() * side)
            })
        })
    }

    /// The tangent at the corner that `rank` puts lowest, along the normal that it gives, unless an edge hides it.
    #[inline]
    fn tangent(&self, rank: impl Fn(DVec2) -> Option<(f64, DVec2)>) -> Option<HalfPlane> {
        if self.radius() == 0.0 {
            return None;
        }
        let (mut lowest, mut found) = (f64::INFINITY, None);
        for (other, index) in self.other.vertices().zip(0..) {
            for own in self.own.vertices() {
                if let Some((rank, normal)) = rank(other - own).filter(|ranked| ranked.0 < lowest) {
                    (lowest, found) = (rank, Some((own, other, index, normal)));
                }
            }
        }
        let (own, other, index, normal) = found?;
        let normal = normal.unit();
        (self.own.is_support(own, -normal) && self.other.is_support(other, normal)).then(|| {
            self.plane(normal, normal.dot(other - own) + self.radius(), Feature::OtherVertex(index))
        })
    }

    /// Whether the own part starts before the straight side that `plane` runs along, and stays within its length as it
    /// makes `motion`. No arc can then come first.
    #[inline]
    pub fn is_beside(&self, plane: &HalfPlane, motion: DVec2) -> bool {
        let Feature::Edge { is_own, edge, vertex } = plane.feature else { return false };
        let (edged, facing, sign) = self.sides(is_own);
        let start = facing.vertex(vertex.into());
        plane.depth < self.radius()
            && [start, start + motion * sign]
                .iter()
                .all(|&point| edged.is_beside_edge(edge.into(), point))
    }
}
