//! The Minkowski difference of two convex parts: D = { b − a }, for each point a of the own part and b of the other.
//!
//! The own part overlaps the other after a move m exactly when m is inside D. D is convex, so it is the moves with
//! n · m < depth for each normal n, where the depth is n · s for the support point s: D's furthest along n. For polygons
//! the normals of their edges suffice, and these are the axes of the separating axis test.
//!
//! With round parts, D is the difference of their cores, grown by the sum of their radii. Its corners are then arcs,
//! and a query adds the one tangent that it needs.
//!
//! All of it is in `f64`, so that the far end of a terrain's long slope does not blur the depth at the near end.

mod half_plane;
mod placed_core;

use core::ops::ControlFlow;

use half_plane::Feature;
pub(super) use half_plane::{Edges, HalfPlane, LeastEdge};
use placed_core::Core;

use super::lanes::{LANES, Lanes};
use super::pair::PartPair;
use super::primitives::MAX_VERTICES;
use super::search::stop_if;
use super::wide::Wide;

/// The other part's edges have the indices from 0, and the own part's those from [`MAX_VERTICES`].
pub(super) const MOST_EDGES: usize = 2 * MAX_VERTICES;

/// Two parts, measured from the own shape's position.
#[derive(Clone)]
pub(super) struct Difference {
    own: Core,
    other: Core,
    slop: Wide,
}

impl Difference {
    /// Room for [`set`](Self::set) to fill. It is too large to return, or to clear for each pair of parts.
    pub const EMPTY: Self = Self { own: Core::EMPTY, other: Core::EMPTY, slop: Wide::ZERO };

    #[inline]
    pub fn set(&mut self, parts: &PartPair<'_>) -> &Self {
        self.own.place(parts.shapes.own, parts.own.vertices, Wide::ZERO);
        self.other.place(parts.shapes.other, parts.other.vertices, parts.shapes.wide_offset());
        self.slop = parts.shapes.slop().into();
        self
    }

    /// The sum of the radii.
    #[inline]
    pub fn radius(&self) -> f64 {
        self.own.radius + self.other.radius
    }

    /// Visits the half-planes of the edges, until a visit breaks.
    ///
    /// The other part's come first, so that a tie goes to the surface that was hit.
    #[inline(always)]
    pub fn edges(&self, mut visit: impl FnMut(&Edges) -> ControlFlow<()>) -> ControlFlow<()> {
        let sides =
            [(&self.other, &self.own, 0, 1.0), (&self.own, &self.other, MAX_VERTICES, -1.0)];
        for (edged, facing, start, sign) in sides {
            for first in
                (0..edged.edge_count().min(MAX_VERTICES).div_ceil(LANES)).map(|at| at * LANES)
            {
                let edges = Lanes::from_fn(|lane| edged.edge(first + lane));
                let (x, y) = (edges.map(|(_, normal)| normal.x), edges.map(|(_, normal)| normal.y));
                let place = x * edges.map(|(end, _)| end.x) + y * edges.map(|(end, _)| end.y);
                let mut edges = Edges {
                    first: start + first,
                    normal_x: x * sign,
                    normal_y: y * sign,
                    depth: place - facing.least_along(x, y),
                    slop: x.map(f64::abs) * self.slop.x + y.map(f64::abs) * self.slop.y,
                };
                if self.radius() > 0.0 {
                    edges.depth = edges.depth + edges.squares().map(libm::sqrt) * self.radius();
                }
                visit(&edges)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// A bit for the index of each edge that there is.
    #[inline]
    pub fn edge_bits(&self) -> u32 {
        ((1 << self.other.edge_count()) - 1) | ((1 << self.own.edge_count()) - 1) << MAX_VERTICES
    }

    /// The unit normal of each edge, and of the tangent that faces the own part's place.
    pub fn normals(&self) -> impl Iterator<Item = Wide> {
        let others = (0..self.other.edge_count()).map(|index| self.other.edge(index).1.unit());
        let owns = (0..self.own.edge_count()).map(|index| -self.own.edge(index).1.unit());
        others.chain(owns).chain(self.tangent_away().map(|tangent| tangent.normal))
    }

    /// The half-plane of one edge.
    pub fn half_plane(&self, index: usize) -> HalfPlane {
        let (is_own, index) = (index >= MAX_VERTICES, index % MAX_VERTICES);
        let (edged, facing, sign, feature) = match is_own {
            false => (&self.other, &self.own, 1.0, Feature::OtherEdge(index as u8)),
            true => (&self.own, &self.other, -1.0, Feature::OwnEdge(index as u8)),
        };
        let (end, normal) = edged.edge(index);
        let length = libm::sqrt(normal.dot(normal));
        let depth = (normal.dot(end) + facing.reach(-normal)) / length + self.radius();
        self.plane(normal / length * sign, depth, feature)
    }

    /// The tangent that faces the own part's place, if that is beyond the ends of the edges: there the way out leads
    /// straight away from the nearest corner.
    #[inline]
    pub fn tangent_away(&self) -> Option<HalfPlane> {
        self.tangent(|corner| {
            let normal = if corner == Wide::ZERO { Wide { x: 0.0, y: -1.0 } } else { -corner };
            Some((corner.dot(corner), normal))
        })
    }

    /// The tangent where the line along the unit vector `direction` leaves it, if that is on an arc.
    ///
    /// A corner c lies `side = direction × c` off the line. So the line leaves its circle `√(r² − side²)` past it.
    #[inline]
    pub fn tangent_ahead(&self, direction: Wide) -> Option<HalfPlane> {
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
    fn tangent(&self, rank: impl Fn(Wide) -> Option<(f64, Wide)>) -> Option<HalfPlane> {
        if self.radius() == 0.0 {
            return None;
        }
        let (mut lowest, mut found) = (f64::INFINITY, None);
        for (&other, index) in self.other.vertices().iter().zip(0..) {
            for &own in self.own.vertices() {
                if let Some((rank, normal)) = rank(other - own).filter(|ranked| ranked.0 < lowest) {
                    (lowest, found) = (rank, Some((own, other, index, normal)));
                }
            }
        }
        let (own, other, index, normal) = found?;
        let normal = normal.unit();
        let (own, other) = ((-normal).dot(own), normal.dot(other));
        (own >= self.own.reach(-normal) && other >= self.other.reach(normal))
            .then(|| self.plane(normal, own + other + self.radius(), Feature::OtherVertex(index)))
    }

    /// How far the own part is from passing it, to either side along the unit vector `across`.
    #[inline]
    pub fn depth_across(&self, across: Wide) -> f64 {
        let (own, other) = (self.own.span(across), self.other.span(across));
        (other.1 - own.0).min(own.1 - other.0) + self.radius()
    }

    #[inline]
    fn plane(&self, normal: Wide, depth: f64, feature: Feature) -> HalfPlane {
        HalfPlane { normal, depth, slop: normal.abs().dot(self.slop), feature }
    }

    /// The separating axis test: the shortest way out, or `None` if an axis separates the parts.
    pub fn shallowest(&self) -> Option<HalfPlane> {
        let mut least = LeastEdge::NONE;
        let gap = self.edges(|edges| {
            least.add(edges, edges.depth * edges.depth / edges.squares());
            stop_if(edges.depth.bits(edges.slop, |depth, slop| depth > slop) != 0b1111)
        });
        gap.continue_value()?;
        let edge = least.index().map(|index| self.half_plane(index));
        match self.tangent_away() {
            Some(tangent) if !tangent.is_crossed() => None,
            Some(tangent) if edge.is_none_or(|edge| tangent.depth < edge.depth) => Some(tangent),
            _ => edge,
        }
    }

    /// Where the parts touch along `plane` once the own one has made `travel`, from the own position before it.
    pub fn touch(&self, plane: &HalfPlane, travel: Wide) -> Wide {
        let (own, other, normal) = (&self.own, &self.other, plane.normal);
        match plane.feature {
            Feature::OtherEdge(edge) => {
                other.nearest_on_edge(edge.into(), own.support(-normal) + travel)
                    + normal * other.radius
            }
            Feature::OwnEdge(edge) => {
                own.nearest_on_edge(edge.into(), other.support(normal) - travel) + travel
                    - normal * own.radius
            }
            Feature::OtherVertex(index) => {
                other.vertices()[usize::from(index)] + normal * other.radius
            }
        }
    }
}
