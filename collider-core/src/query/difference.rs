//! The Minkowski difference of two convex parts: D = { b − a }, for each point a of the own part and b of the other.
//!
//! The own part overlaps the other after a move m exactly when m is inside D. D is convex, and has one side for each
//! edge of either part, so it is the moves with n · m < depth for each side's normal n. These normals are the axes of
//! the separating axis test. A side's depth is n · s, where s is the support point of D: its furthest along n.

use super::axes::Axes;
use super::placed::Part;
use super::ring::{edges, nearest_on_edge};
use crate::Vec2;

#[derive(Clone, Copy)]
pub(super) struct Difference<'a> {
    pub own: Part<'a>,
    pub other: Part<'a>,
    pub own_axes: Axes,
    pub other_axes: Axes,
    /// The other's position, from the own.
    pub offset: Vec2,
    pub slop: Vec2,
}

/// A way out: moving the own part by `normal * depth` leaves it touching at most.
#[derive(Clone, Copy)]
pub(super) struct HalfPlane {
    pub normal: Vec2,
    /// Negative where this half-plane shows a gap.
    pub depth: f32,
    /// The depth that still counts as touching.
    pub slop: f32,
    /// In the coordinates of the part that has it.
    edge: (Vec2, Vec2),
    on_own: bool,
}

impl Difference<'_> {
    /// The other part's half-planes come first, so that a tie goes to the surface that was hit.
    pub fn half_planes(&self) -> impl Iterator<Item = HalfPlane> {
        let others = edges(self.other.vertices).map(|edge| {
            let normal = self.other_axes.normal(edge.1 - edge.0);
            let gap = self.other_vertex(edge.0) - self.own_support(-normal);
            self.plane(normal, gap, edge, false)
        });
        let owns = edges(self.own.vertices).map(|edge| {
            let normal = -self.own_axes.normal(edge.1 - edge.0);
            let gap = self.other_support(normal) - self.own_axes.apply(edge.0);
            self.plane(normal, gap, edge, true)
        });
        others.chain(owns)
    }

    fn plane(&self, normal: Vec2, gap: Vec2, edge: (Vec2, Vec2), on_own: bool) -> HalfPlane {
        HalfPlane {
            normal,
            depth: normal.dot(gap),
            slop: normal.abs().dot(self.slop),
            edge,
            on_own,
        }
    }

    /// The separating axis test: the shortest way out, or `None` if an axis separates the parts.
    pub fn shallowest(&self) -> Option<HalfPlane> {
        let mut best: Option<HalfPlane> = None;
        for plane in self.half_planes() {
            if !plane.is_crossed() {
                return None;
            }
            best = best.filter(|best| best.depth <= plane.depth).or(Some(plane));
        }
        best
    }

    /// Where the parts touch along `half-plane` once the own one has made `travel`, from the own position before it.
    pub fn touch(&self, plane: &HalfPlane, travel: Vec2) -> Vec2 {
        let (start, end) = plane.edge;
        if plane.on_own {
            let edge = (self.own_axes.apply(start) + travel, self.own_axes.apply(end) + travel);
            nearest_on_edge(edge, self.other_support(plane.normal))
        } else {
            let edge = (self.other_vertex(start), self.other_vertex(end));
            nearest_on_edge(edge, self.own_support(-plane.normal) + travel)
        }
    }

    /// The own and the other vertex that make the support point in `direction`.
    #[inline]
    pub fn support(&self, direction: Vec2) -> [usize; 2] {
        [
            support(self.own.vertices, self.own_axes.pull_back(-direction)),
            support(self.other.vertices, self.other_axes.pull_back(direction)),
        ]
    }

    /// The point of the difference that an own and an other vertex make.
    #[inline]
    pub fn point(&self, [own, other]: [usize; 2]) -> Vec2 {
        self.other_vertex(self.other.vertices[other]) - self.own_axes.apply(self.own.vertices[own])
    }

    #[inline]
    pub fn other_vertex(&self, vertex: Vec2) -> Vec2 {
        self.other_axes.apply(vertex) + self.offset
    }

    #[inline]
    fn own_support(&self, direction: Vec2) -> Vec2 {
        let vertices = self.own.vertices;
        self.own_axes.apply(vertices[support(vertices, self.own_axes.pull_back(direction))])
    }

    #[inline]
    fn other_support(&self, direction: Vec2) -> Vec2 {
        let vertices = self.other.vertices;
        self.other_vertex(vertices[support(vertices, self.other_axes.pull_back(direction))])
    }
}

impl HalfPlane {
    /// Whether the parts do more than touch, as seen from this half-plane.
    #[inline]
    pub fn is_crossed(&self) -> bool {
        self.depth > self.slop
    }
}

#[inline]
fn support(vertices: &[Vec2], direction: Vec2) -> usize {
    let (mut best, mut reach) = (0, f32::NEG_INFINITY);
    for (index, vertex) in vertices.iter().enumerate() {
        let along = vertex.dot(direction);
        best = if along > reach { index } else { best };
        reach = if along > reach { along } else { reach };
    }
    best
}
