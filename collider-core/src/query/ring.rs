//! Polygons in world space.

use core::ops::Range;

use super::local::{Core, Vertices};
use super::{Placed, Pose};
use crate::Vec2;

/// An iterator over the vertices of a polygon in world space, from [`Pose::ring`], [`Placed::parts`] or
/// [`Placed::polygons`].
///
/// Under a flip it runs backward, so outer rings keep a positive area and holes a negative one.
#[derive(Clone, Debug)]
#[must_use]
pub struct Ring<'a> {
    source: Source<'a>,
    pose: Pose,
    reversed: bool,
    left: Range<usize>,
}

#[derive(Clone, Debug)]
enum Source<'a> {
    Vertices(Vertices<'a>),
    Octagon([Vec2; 8]),
}

impl<'a> Ring<'a> {
    pub(super) fn new(vertices: Vertices<'a>, pose: Pose, reversed: bool) -> Self {
        let left = 0..vertices.as_slice().len();
        Self { source: Source::Vertices(vertices), pose, reversed, left }
    }

    /// The eight vertices around a circle or a capsule, whose edges each touch it.
    fn octagon(core: &[Vec2], radius: f32, pose: Pose) -> Self {
        /// Half an edge of the regular octagon around a unit circle: tan 22.5°.
        const HALF_EDGE: f32 = core::f32::consts::SQRT_2 - 1.0;
        let [a, b] = [core[0], core[core.len() - 1]].map(|end| pose.axes.apply(end));
        let along = if a == b { pose.axes.x } else { b - a };
        let along = along * (radius / along.length());
        let across = along.outward();
        let corners = [
            along * HALF_EDGE + across,
            along + across * HALF_EDGE,
            along - across * HALF_EDGE,
            along * HALF_EDGE - across,
        ];
        let octagon =
            core::array::from_fn(|at| if at < 4 { b + corners[at] } else { a - corners[at - 4] });
        let pose = Pose::new(pose.position);
        Self { source: Source::Octagon(octagon), pose, reversed: false, left: 0..8 }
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
        let vertices = match &self.source {
            Source::Vertices(vertices) => vertices.as_slice(),
            Source::Octagon(octagon) => octagon,
        };
        self.pose.to_world(vertices[if self.reversed { vertices.len() - 1 - index } else { index }])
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

impl<'a> Placed<'a> {
    /// The convex parts that its tests use, in the world, each as vertices and a radius. A hit's `part` counts them.
    ///
    /// A circle has one vertex and a capsule two. A polygon has three or more, and a radius of 0.
    ///
    /// ```
    /// use collider_core::{Circle, Pose, Vec2};
    ///
    /// let ball = Circle::new(Vec2::ZERO, 4.0).at(Pose::new([10.0, 0.0]).scaled(2.0));
    /// let (vertices, radius) = ball.parts().next().unwrap();
    /// assert!(vertices.eq([Vec2::new(10.0, 0.0)]) && radius == 8.0);
    /// ```
    pub fn parts(&self) -> impl ExactSizeIterator<Item = (Ring<'a>, f32)> + Clone + use<'a> {
        let (core, pose, radius) = (self.local.core, self.pose, self.radius);
        let reversed = self.is_mirrored();
        let count = match core {
            Core::Empty => 0,
            Core::One(_) => 1,
            Core::Many(table) => table.records.len(),
        };
        (0..count).map(move |index| {
            let vertices = match core {
                Core::Empty => Vertices::Borrowed(&[]),
                Core::One(vertices) => vertices,
                Core::Many(table) => Vertices::Borrowed(table.part(index).vertices),
            };
            (Ring::new(vertices, pose, reversed), radius)
        })
    }

    /// Its [`parts`](Self::parts) as convex polygons, for drawing or for an engine that has no round shapes.
    ///
    /// A circle or a capsule gives the 8 vertices of a polygon that just holds it.
    pub fn polygons(&self) -> impl ExactSizeIterator<Item = Ring<'a>> + Clone + use<'a> {
        self.parts().map(|(ring, radius)| match &ring.source {
            Source::Vertices(core) if radius > 0.0 => {
                Ring::octagon(core.as_slice(), radius, ring.pose)
            }
            _ => ring,
        })
    }
}
