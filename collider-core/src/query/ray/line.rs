//! Where a line crosses one part.
//!
//! Each vertex is put on one side of the line, and the line crosses an edge whose ends differ. Parts that share a vertex
//! agree on its side, so rounding opens no crack between them.

use core::hint::select_unpredictable;

use crate::Vec2;
use crate::query::Placed;
use crate::query::axes::Axes;
use crate::query::minmax::{greater, lesser};

/// A line in a shape's own coordinates. A place on it is a dot product with `direction`.
///
/// For a round shape it keeps the world's axes, along which alone the shape is round.
pub(super) struct Line<'a> {
    shape: &'a Placed<'a>,
    pub axes: Axes,
    pub origin: Vec2,
    pub direction: Vec2,
    /// A vertex is on the positive side when its cross product is above this, which settles those exactly on the line.
    threshold: f32,
}

/// The stretch of a line within a part.
#[derive(Clone, Copy)]
pub(super) struct Chord {
    pub enter: f32,
    pub exit: f32,
    /// The edge that it enters by, as a ring of positive area runs. On a round part it is a tangent, of any length.
    pub start: Vec2,
    pub edge: Vec2,
}

impl<'a> Line<'a> {
    #[inline]
    pub fn new(shape: &'a Placed<'a>, origin: Vec2, direction: Vec2) -> Self {
        let pose = shape.pose;
        // The side that a vertex on the line falls on when the line shifts toward the world's x, or else its y.
        let side = if direction.y == 0.0 { -direction.x } else { direction.y };
        let (axes, origin, direction) = if shape.radius > 0.0 {
            (Axes::IDENTITY, origin - pose.position, direction)
        } else {
            (pose.axes, pose.to_local(origin), pose.axes.undo(direction))
        };
        let positive = (side > 0.0) == (axes.determinant() > 0.0);
        let threshold = select_unpredictable(positive, -f32::MIN_POSITIVE, 0.0);
        Self { shape, axes, origin, direction, threshold }
    }

    #[inline]
    pub fn chord(&self, vertices: &[Vec2]) -> Option<Chord> {
        match self.shape.round_ends() {
            Some(ends) => self.round_chord(ends),
            None => self.polygon_chord(vertices),
        }
    }

    #[inline]
    fn polygon_chord(&self, vertices: &[Vec2]) -> Option<Chord> {
        let positive = |vertex: Vec2| self.direction.cross(vertex - self.origin) > self.threshold;
        // A bit for each vertex, of which there are at most 16, and the same for the vertex before each.
        let last = vertices.len().checked_sub(1)?;
        let sides = vertices
            .iter()
            .rev()
            .fold(0, |sides, &vertex| sides << 1 | u32::from(positive(vertex)));
        let before = (sides << 1 | sides >> last) & ((2 << last) - 1);
        if sides == before {
            return None;
        }
        let edge_to = |ends: u32| {
            let end = ends.trailing_zeros() as usize;
            (vertices[if end == 0 { last } else { end - 1 }], vertices[end])
        };
        let (entry, exit) = (edge_to(before & !sides), edge_to(sides & !before));
        let exit = (exit.1, exit.0);
        let (entry, exit) =
            if self.shape.local.is_backward { (exit, entry) } else { (entry, exit) };
        let (start, edge) = (entry.0, entry.1 - entry.0);
        Some(Chord { enter: self.crossing(entry), exit: self.crossing(exit), start, edge })
    }

    /// Where the line crosses from a vertex on its positive side to one that is not:
    /// `place_a + (place_b − place_a) × side_a / (side_a − side_b)`, since both change evenly along the edge.
    #[inline]
    fn crossing(&self, (a, b): (Vec2, Vec2)) -> f32 {
        let (a, b) = (a - self.origin, b - self.origin);
        let (side_a, side_b) = (self.direction.cross(a), self.direction.cross(b));
        let (place_a, place_b) = (self.direction.dot(a), self.direction.dot(b));
        place_a + (place_b - place_a) * side_a / (side_a - side_b)
    }

    /// A round part's chord reaches from the first to the last of those of the circles along its core.
    ///
    /// A circle whose centre lies `side` off the line has a chord that reaches `√(r² − side²)` each way from the centre's
    /// place. The line enters the circle whose centre is `r` from it along the core's normal, or else the nearest end's.
    #[inline]
    fn round_chord(&self, ends: [Vec2; 2]) -> Option<Chord> {
        let (direction, radius) = (self.direction, self.shape.radius);
        // The x of each end is its place and the y its side, both in units of the direction's length.
        let [a, b] = ends.map(|end| {
            let end = end - self.origin;
            Vec2::new(direction.dot(end), direction.cross(end))
        });
        let square = radius * radius * direction.dot(direction);
        let nearest = greater(lesser(a.y, b.y), lesser(greater(a.y, b.y), 0.0));
        // Exactly along a capsule's side, the line belongs to it as it would to a polygon.
        let is_along = || a.y == b.y && a.x != b.x && (nearest > 0.0) != (self.threshold < 0.0);
        if !(nearest * nearest <= square && (nearest * nearest < square || is_along())) {
            return None;
        }
        let run = b - a;
        let offset = libm::sqrtf(square / run.dot(run)) * run.x * 1f32.copysign(run.y);
        // The centre of the circle that it crosses last on its `way`, which is 1 or −1, and half that circle's chord.
        let outermost = |way: f32| {
            // A core along the line has an infinite share, and one of no length has NaN, which counts as 0.
            let share = if run.y == 0.0 {
                run.x * way * f32::INFINITY
            } else {
                (offset * way - a.y) / run.y
            };
            let center = a + run * lesser(greater(share, 0.0), 1.0);
            (center, libm::sqrtf(greater(square - center.y * center.y, 0.0)))
        };
        let ((first, before), (last, after)) = (outermost(-1.0), outermost(1.0));
        let (enter, exit) = (first.x - before, last.x + after);
        let edge = direction.outward() * before + direction * first.y;
        Some(Chord { enter, exit, start: self.point(enter), edge })
    }

    #[inline]
    fn point(&self, place: f32) -> Vec2 {
        self.origin + self.direction * (place / self.direction.dot(self.direction))
    }
}
