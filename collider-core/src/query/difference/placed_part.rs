//! A part's core, placed along the world's axes in `f64`.

use core::hint::select_unpredictable;

use crate::Vec2;
use crate::query::Placed;
use crate::query::axes::Axes;
use crate::query::dvec2::DVec2;
use crate::query::minmax::{greater, lesser};
use crate::query::simd::{Vec2x4, f32x4};
use crate::query::support::reaches;

/// A vertex is placed only when it is asked for, as a query needs few.
#[derive(Clone, Copy)]
pub(super) struct PlacedPart<'a> {
    /// In the shape's own coordinates. Edge i runs from the vertex before i, to vertex i.
    pub local: &'a [Vec2],
    pub axes: Axes,
    pub position: DVec2,
    pub radius: f32,
    /// −1 if the vertices have negative area once they are placed.
    pub winding: f32,
}

impl<'a> PlacedPart<'a> {
    /// Takes the `local` vertices of a part of `shape`, which is at `position`.
    #[inline]
    pub fn new(shape: &Placed<'_>, local: &'a [Vec2], position: DVec2) -> Self {
        let winding = select_unpredictable(shape.is_mirrored(), -1.0, 1.0);
        Self { local, axes: shape.pose.axes, position, radius: shape.radius, winding }
    }

    /// The same placement of other vertices.
    #[inline]
    pub const fn with<'b>(&self, local: &'b [Vec2]) -> PlacedPart<'b> {
        let Self { axes, position, radius, winding, .. } = *self;
        PlacedPart { local, axes, position, radius, winding }
    }

    #[inline]
    fn turned(&self, local: DVec2) -> DVec2 {
        DVec2::from(self.axes.x) * local.x + DVec2::from(self.axes.y) * local.y
    }

    #[inline]
    pub fn vertex(&self, index: usize) -> DVec2 {
        self.turned(self.local[index].into()) + self.position
    }

    #[inline]
    pub fn vertices(&self) -> impl Iterator<Item = DVec2> {
        (0..self.local.len()).map(|index| self.vertex(index))
    }

    /// A lone vertex has no edge.
    #[inline]
    pub fn edge_count(&self) -> usize {
        if self.local.len() > 1 { self.local.len() } else { 0 }
    }

    /// An edge's end less its start.
    #[inline]
    fn run(&self, index: usize) -> DVec2 {
        let start = self.local[index.wrapping_sub(1).min(self.local.len() - 1)];
        self.turned(DVec2::from(self.local[index]) - start.into())
    }

    /// An edge's outward normal, which is as long as the edge.
    #[inline]
    pub fn normal(&self, index: usize) -> DVec2 {
        (self.run(index) * self.winding.into()).outward()
    }

    /// For the four edges from `first`: each one's end less the position, and its [`normal`](Self::normal).
    #[inline]
    pub fn four_edges(&self, first: usize) -> (Vec2x4, Vec2x4) {
        let at = |index: usize| self.local[index.min(self.local.len() - 1)];
        let ends = [at(first), at(first + 1), at(first + 2), at(first + 3)];
        let starts = Vec2x4::new([at(first.wrapping_sub(1)), ends[0], ends[1], ends[2]]);
        let runs = self.axes.apply_each(Vec2x4::new(ends) - starts);
        let normals = Vec2x4 { x: runs.y * self.winding, y: runs.x * -self.winding };
        (self.axes.apply_each(Vec2x4::new(ends)), normals)
    }

    /// How far its support point lies along each of four directions, from its position.
    #[inline]
    pub fn reaches(&self, directions: Vec2x4) -> f32x4 {
        reaches(self.local, self.axes.pull_back_each(directions))
    }

    /// The index of its first vertex that lies furthest along `direction`, and how far that is.
    #[inline]
    pub fn support(&self, direction: DVec2) -> (usize, f64) {
        let local =
            DVec2 { x: direction.dot(self.axes.x.into()), y: direction.dot(self.axes.y.into()) };
        let (mut best, mut reach) = (0, f64::NEG_INFINITY);
        for (index, &vertex) in self.local.iter().enumerate() {
            let along = local.dot(vertex.into());
            best = select_unpredictable(along > reach, index, best);
            reach = greater(along, reach);
        }
        (best, reach + direction.dot(self.position))
    }

    /// How far its support point lies along `direction`.
    #[inline]
    pub fn reach(&self, direction: DVec2) -> f64 {
        self.support(direction).1
    }

    /// Whether none of its vertices lies further along `direction` than `vertex`.
    #[inline]
    pub fn is_support(&self, vertex: DVec2, direction: DVec2) -> bool {
        self.vertices().all(|other| direction.dot(other) <= direction.dot(vertex))
    }

    /// Whether the point of an edge's line that is nearest to `point` is on the edge.
    #[inline]
    pub fn is_beside_edge(&self, index: usize, point: DVec2) -> bool {
        let run = self.run(index);
        (0.0..=run.dot(run)).contains(&(self.vertex(index) - point).dot(run))
    }

    /// The point of an edge that is nearest to `point`.
    #[inline]
    pub fn nearest_on_edge(&self, index: usize, point: DVec2) -> DVec2 {
        let (end, run) = (self.vertex(index), self.run(index));
        end + run * lesser(greater((point - end).dot(run) / run.dot(run), -1.0), 0.0)
    }
}
