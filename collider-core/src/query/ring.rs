//! Polygons in world space.

use core::ops::Range;

use super::Pose;
use crate::Vec2;

/// An iterator over the vertices of a polygon in world space, from [`Pose::ring`] or
/// [`Placed::polygons`](super::Placed::polygons).
///
/// Under a flip it runs backward, so outer rings keep a positive area and holes a negative one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Ring<'a> {
    vertices: Vertices<'a>,
    pose: Pose,
    left: Range<usize>,
}

#[derive(Clone, Debug)]
enum Vertices<'a> {
    Baked(&'a [Vec2]),
    Corners([Vec2; 4]),
}

impl<'a> Ring<'a> {
    pub(super) fn baked(vertices: &'a [Vec2], pose: Pose) -> Self {
        Self { vertices: Vertices::Baked(vertices), pose, left: 0..vertices.len() }
    }

    pub(super) fn corners(corners: [Vec2; 4], pose: Pose) -> Self {
        Self { vertices: Vertices::Corners(corners), pose, left: 0..4 }
    }

    /// The two ends of each edge, the closing one included: what a line-drawing call takes.
    pub fn edges(self) -> impl ExactSizeIterator<Item = (Vec2, Vec2)> + Clone + use<'a> {
        let Range { start, end } = self.left;
        (start..end).map(move |index| {
            (self.vertex(index), self.vertex(if index + 1 == end { start } else { index + 1 }))
        })
    }

    #[inline]
    fn vertex(&self, index: usize) -> Vec2 {
        let vertices = match &self.vertices {
            Vertices::Baked(vertices) => *vertices,
            Vertices::Corners(corners) => corners,
        };
        let mirrored = self.pose.axes.determinant() < 0.0;
        self.pose.to_world(vertices[if mirrored { vertices.len() - 1 - index } else { index }])
    }
}

impl Iterator for Ring<'_> {
    type Item = Vec2;

    #[inline]
    fn next(&mut self) -> Option<Vec2> {
        self.left.next().map(|index| self.vertex(index))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl DoubleEndedIterator for Ring<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Vec2> {
        self.left.next_back().map(|index| self.vertex(index))
    }
}

impl ExactSizeIterator for Ring<'_> {}

/// The two ends of each edge of a baked ring.
#[inline]
pub(super) fn edges(vertices: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> + Clone {
    let mut previous = vertices.last().copied().unwrap_or_default();
    vertices.iter().map(move |&vertex| (core::mem::replace(&mut previous, vertex), vertex))
}

/// The point of the segment from `start` to `end` that is nearest to `point`.
pub(super) fn nearest_on_edge((start, end): (Vec2, Vec2), point: Vec2) -> Vec2 {
    let edge = end - start;
    start + edge * ((point - start).dot(edge) / edge.dot(edge)).clamp(0.0, 1.0)
}
