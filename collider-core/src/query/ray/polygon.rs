//! Where a line crosses one polygon.
//!
//! Each vertex is put on one side of the line, and the line crosses an edge whose ends differ. Parts that share a vertex
//! agree on its side, so rounding opens no crack between them.

use core::hint::select_unpredictable;

use super::{Chord, favours_positive};
use crate::Vec2;
use crate::query::Placed;

/// A line in a shape's own coordinates. A point's *place* along it is a dot product with `direction`, and its *side* a
/// cross product.
pub(super) struct Line<'a> {
    shape: &'a Placed<'a>,
    pub origin: Vec2,
    pub direction: Vec2,
    /// A side counts as positive above this, which settles the vertices that are exactly on the line.
    threshold: f32,
}

impl<'a> Line<'a> {
    #[inline]
    pub fn new(shape: &'a Placed<'a>, origin: Vec2, direction: Vec2) -> Self {
        let pose = shape.pose;
        let zero_is_positive = favours_positive(direction) != pose.is_mirrored();
        let threshold = select_unpredictable(zero_is_positive, -f32::MIN_POSITIVE, 0.0);
        Self {
            shape,
            origin: pose.to_local(origin),
            direction: pose.axes.undo(direction),
            threshold,
        }
    }

    /// Two `vertices` are a one-way edge, which has no chord from behind.
    #[inline(always)]
    pub fn chord(&self, vertices: &[Vec2]) -> Option<Chord> {
        // A bit for each vertex on the positive side, and the same for the vertex before each.
        let (last, mut positive) = (vertices.len() - 1, 0u32);
        for &vertex in vertices.iter().rev() {
            let side = self.direction.cross(vertex - self.origin);
            positive = positive << 1 | u32::from(side > self.threshold);
        }
        let before = (positive << 1 | positive >> last) & ((2 << last) - 1);
        if positive == before {
            return None;
        }
        // The two edges that it crosses, each from its end on the positive side.
        let [down, up] =
            [before & !positive, positive & !before].map(|end| end.trailing_zeros() as usize);
        let previous = |end: usize| vertices[end.checked_sub(1).unwrap_or(last)];
        let (down, up) = ((previous(down), vertices[down]), (vertices[up], previous(up)));
        let (entry, exit) = if self.shape.local.is_backward { (up, down) } else { (down, up) };
        let is_one_way = vertices.len() == 2;
        if is_one_way && entry.0 != vertices[0] {
            return None;
        }
        let (axes, edge) = (self.shape.pose.axes, entry.1 - entry.0);
        let start = axes.apply(entry.0 - self.origin);
        Some(Chord {
            enter: self.crossing(entry),
            exit: self.crossing(exit),
            step: self.direction.dot(self.direction),
            edge: [start, start + axes.apply(edge)],
            normal: axes.outward(edge),
            is_one_way,
        })
    }

    /// The place where the line crosses from a vertex on its positive side to one that is not:
    /// `place_a + (place_b − place_a) × side_a / (side_a − side_b)`, since both change evenly along the edge.
    #[inline(always)]
    fn crossing(&self, (a, b): (Vec2, Vec2)) -> f32 {
        let (a, b) = (a - self.origin, b - self.origin);
        let (side_a, side_b) = (self.direction.cross(a), self.direction.cross(b));
        let (place_a, place_b) = (self.direction.dot(a), self.direction.dot(b));
        place_a + (place_b - place_a) * side_a / (side_a - side_b)
    }
}
