//! Two convex polygons as one: the set of moves after which the first overlaps the second (their Minkowski difference).
//!
//! The set is convex, with one side for each edge of either polygon, so every test on the pair is a test on those sides.

use super::axes::Axes;
use super::placed::Polygon;
use super::ring::{edges, nearest_on_edge};
use crate::Vec2;

#[derive(Clone, Copy)]
pub(super) struct Difference<'a> {
    pub own: Polygon<'a>,
    pub other: Polygon<'a>,
    pub own_axes: Axes,
    pub other_axes: Axes,
    /// The other's position, from the own.
    pub offset: Vec2,
    pub slop: Vec2,
}

/// A way out: moving the own polygon by `normal * depth` leaves it touching at most.
#[derive(Clone, Copy)]
pub(super) struct Face {
    pub normal: Vec2,
    /// Negative where this face shows a gap.
    pub depth: f32,
    /// The depth that still counts as touching.
    pub slop: f32,
    /// In the coordinates of the polygon that has it.
    edge: (Vec2, Vec2),
    on_own: bool,
}

impl Difference<'_> {
    /// The other polygon's faces come first, so that a tie goes to the surface that was hit.
    pub fn faces(&self) -> impl Iterator<Item = Face> {
        let others = edges(self.other.vertices).map(|edge| {
            let normal = self.other_axes.normal(edge.1 - edge.0);
            let gap = self.other_vertex(edge.0) - self.own_furthest(-normal);
            self.face(normal, gap, edge, false)
        });
        let owns = edges(self.own.vertices).map(|edge| {
            let normal = -self.own_axes.normal(edge.1 - edge.0);
            let gap = self.other_furthest(normal) - self.own_axes.apply(edge.0);
            self.face(normal, gap, edge, true)
        });
        others.chain(owns)
    }

    fn face(&self, normal: Vec2, gap: Vec2, edge: (Vec2, Vec2), on_own: bool) -> Face {
        Face { normal, depth: normal.dot(gap), slop: normal.abs().dot(self.slop), edge, on_own }
    }

    /// The shortest way out, if the polygons overlap.
    pub fn shallowest(&self) -> Option<Face> {
        let mut best: Option<Face> = None;
        for face in self.faces() {
            if !face.is_crossed() {
                return None;
            }
            best = best.filter(|best| best.depth <= face.depth).or(Some(face));
        }
        best
    }

    /// Where the polygons touch along `face` once the own one has made `travel`, from the own position before it.
    pub fn touch(&self, face: &Face, travel: Vec2) -> Vec2 {
        let (start, end) = face.edge;
        if face.on_own {
            let edge = (self.own_axes.apply(start) + travel, self.own_axes.apply(end) + travel);
            nearest_on_edge(edge, self.other_furthest(face.normal))
        } else {
            let edge = (self.other_vertex(start), self.other_vertex(end));
            nearest_on_edge(edge, self.own_furthest(-face.normal) + travel)
        }
    }

    /// The own and the other vertex that make the point of the set that lies furthest in `direction`.
    #[inline]
    pub fn furthest(&self, direction: Vec2) -> [usize; 2] {
        [
            furthest(self.own.vertices, self.own_axes.pull_back(-direction)),
            furthest(self.other.vertices, self.other_axes.pull_back(direction)),
        ]
    }

    /// The point of the set that an own and an other vertex make.
    #[inline]
    pub fn point(&self, [own, other]: [usize; 2]) -> Vec2 {
        self.other_vertex(self.other.vertices[other]) - self.own_axes.apply(self.own.vertices[own])
    }

    #[inline]
    pub fn other_vertex(&self, vertex: Vec2) -> Vec2 {
        self.other_axes.apply(vertex) + self.offset
    }

    #[inline]
    fn own_furthest(&self, direction: Vec2) -> Vec2 {
        let vertices = self.own.vertices;
        self.own_axes.apply(vertices[furthest(vertices, self.own_axes.pull_back(direction))])
    }

    #[inline]
    fn other_furthest(&self, direction: Vec2) -> Vec2 {
        let vertices = self.other.vertices;
        self.other_vertex(vertices[furthest(vertices, self.other_axes.pull_back(direction))])
    }
}

impl Face {
    /// Whether the polygons do more than touch, as seen from this face.
    #[inline]
    pub fn is_crossed(&self) -> bool {
        self.depth > self.slop
    }
}

#[inline]
fn furthest(vertices: &[Vec2], direction: Vec2) -> usize {
    let (mut best, mut reach) = (0, f32::NEG_INFINITY);
    for (index, vertex) in vertices.iter().enumerate() {
        let along = vertex.dot(direction);
        best = if along > reach { index } else { best };
        reach = if along > reach { along } else { reach };
    }
    best
}
