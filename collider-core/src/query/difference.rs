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

use core::ops::ControlFlow;

use super::Placed;
use super::pair::PartPair;
use super::primitives::MAX_VERTICES;
use super::search::stop_if;
use super::wide::Wide;
use crate::Vec2;

/// One for each edge, and two tangents.
pub(super) const MOST_HALF_PLANES: usize = 2 * MAX_VERTICES + 2;

/// Two parts, measured from the own shape's position.
#[derive(Clone)]
pub(super) struct Difference {
    own: Core,
    other: Core,
    slop: Wide,
}

/// A part's vertices along the world's axes.
#[derive(Clone)]
struct Core {
    vertices: [Wide; MAX_VERTICES],
    count: usize,
    radius: f64,
    mirrored: bool,
}

/// A way out: moving the own part by `normal * depth` leaves it touching at most.
#[derive(Clone, Copy)]
pub(super) struct HalfPlane {
    pub normal: Wide,
    /// Negative where the normal is a separating axis.
    pub depth: f64,
    /// The depth that still counts as touching.
    pub slop: f64,
    feature: Feature,
}

/// What the boundary of a half-plane runs along. An edge goes by the vertex at its end.
#[derive(Clone, Copy)]
enum Feature {
    OtherEdge(u8),
    OwnEdge(u8),
    OtherVertex(u8),
}

impl PartPair<'_> {
    #[inline]
    pub fn difference(&self) -> Difference {
        Difference {
            own: Core::new(self.shapes.own, self.own.vertices, Wide::ZERO),
            other: Core::new(self.shapes.other, self.other.vertices, self.shapes.wide_offset()),
            slop: self.shapes.slop().into(),
        }
    }
}

impl Difference {
    /// The sum of the radii.
    #[inline]
    pub fn radius(&self) -> f64 {
        self.own.radius + self.other.radius
    }

    /// Visits the half-planes that bound it, as seen from where the own part is, until a visit breaks.
    ///
    /// The other part's come first, so that a tie goes to the surface that was hit.
    #[inline]
    pub fn half_planes(
        &self,
        mut visit: impl FnMut(HalfPlane) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (own, other, radius) = (&self.own, &self.other, self.radius());
        for (end, vertex, normal) in other.edges() {
            let depth = normal.dot(vertex) + own.reach(-normal) + radius;
            visit(self.half_plane(normal, depth, Feature::OtherEdge(end)))?;
        }
        for (end, vertex, normal) in own.edges() {
            let depth = normal.dot(vertex) + other.reach(-normal) + radius;
            visit(self.half_plane(-normal, depth, Feature::OwnEdge(end)))?;
        }
        // Beyond the ends of the edges, the way out leads straight away from the nearest corner.
        let away = |corner: Wide| {
            let normal = if corner == Wide::ZERO { Wide { x: 0.0, y: -1.0 } } else { -corner };
            Some((corner.dot(corner), normal))
        };
        self.tangent(away).map_or(ControlFlow::Continue(()), visit)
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
        (own >= self.own.reach(-normal) && other >= self.other.reach(normal)).then(|| {
            self.half_plane(normal, own + other + self.radius(), Feature::OtherVertex(index))
        })
    }

    /// Its depth along any unit `normal`.
    #[inline]
    pub fn depth(&self, normal: Wide) -> f64 {
        self.other.reach(normal) + self.own.reach(-normal) + self.radius()
    }

    #[inline]
    fn half_plane(&self, normal: Wide, depth: f64, feature: Feature) -> HalfPlane {
        HalfPlane { normal, depth, slop: normal.abs().dot(self.slop), feature }
    }

    /// The separating axis test: the shortest way out, or `None` if an axis separates the parts.
    pub fn shallowest(&self) -> Option<HalfPlane> {
        let mut best = HalfPlane { depth: f64::INFINITY, ..HalfPlane::NONE };
        let gap = self.half_planes(|plane| {
            if plane.depth < best.depth {
                best = plane;
            }
            stop_if(!plane.is_crossed())
        });
        (gap.is_continue() && best.depth.is_finite()).then_some(best)
    }

    /// Where the parts touch along `plane` once the own one has made `travel`, from the own position before it.
    pub fn touch(&self, plane: &HalfPlane, travel: Wide) -> Wide {
        let (own, other, normal) = (&self.own, &self.other, plane.normal);
        match plane.feature {
            Feature::OtherEdge(end) => {
                other.nearest_on_edge(end, own.support(-normal) + travel) + normal * other.radius
            }
            Feature::OwnEdge(end) => {
                own.nearest_on_edge(end, other.support(normal) - travel) + travel
                    - normal * own.radius
            }
            Feature::OtherVertex(index) => {
                other.vertices[usize::from(index)] + normal * other.radius
            }
        }
    }
}

impl HalfPlane {
    /// Fills a table's unused places.
    pub const NONE: Self =
        Self { normal: Wide::ZERO, depth: 0.0, slop: 0.0, feature: Feature::OtherEdge(0) };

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

impl Core {
    #[inline(always)]
    fn new(shape: &Placed<'_>, local: &[Vec2], position: Wide) -> Self {
        let (x, y) = (Wide::from(shape.pose.axes.x), Wide::from(shape.pose.axes.y));
        let mut vertices = [Wide::ZERO; MAX_VERTICES];
        for (vertex, local) in vertices.iter_mut().zip(local) {
            *vertex = x * local.x.into() + y * local.y.into() + position;
        }
        Self {
            vertices,
            count: local.len(),
            radius: shape.radius.into(),
            mirrored: shape.is_mirrored(),
        }
    }

    #[inline]
    fn vertices(&self) -> &[Wide] {
        &self.vertices[..self.count]
    }

    /// The index and the place of each edge's end, and its outward unit normal. A lone vertex has no edge.
    #[inline]
    fn edges(&self) -> impl Iterator<Item = (u8, Wide, Wide)> {
        let mut start = self.vertices[self.count - 1];
        let winding = if self.mirrored { -1.0 } else { 1.0 };
        let ends = if self.count > 1 { self.vertices() } else { &[] };
        ends.iter().enumerate().map(move |(index, &end)| {
            let edge = end - core::mem::replace(&mut start, end);
            (index as u8, end, (edge * winding).outward().unit())
        })
    }

    /// How far its support point lies along `direction`.
    #[inline]
    fn reach(&self, direction: Wide) -> f64 {
        let along = self.vertices().iter().map(|&vertex| direction.dot(vertex));
        along.fold(f64::NEG_INFINITY, |most, along| if along > most { along } else { most })
    }

    /// Its first vertex that lies furthest along `direction`.
    fn support(&self, direction: Wide) -> Wide {
        let further = |best: Wide, &next: &Wide| {
            if direction.dot(next) > direction.dot(best) { next } else { best }
        };
        self.vertices().iter().fold(self.vertices[0], further)
    }

    /// The point of the edge to vertex `end` that is nearest to `point`.
    fn nearest_on_edge(&self, end: u8, point: Wide) -> Wide {
        let end = usize::from(end);
        let start = self.vertices[end.checked_sub(1).unwrap_or(self.count - 1)];
        let edge = self.vertices[end] - start;
        start + edge * ((point - start).dot(edge) / edge.dot(edge)).clamp(0.0, 1.0)
    }
}
