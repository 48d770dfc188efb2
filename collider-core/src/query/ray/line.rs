//! Where a line crosses one part.
//!
//! Each vertex is put on one side of the line, and the line crosses an edge whose ends differ. Parts that share a vertex
//! agree on its side, so rounding opens no crack between them.

use crate::Vec2;
use crate::query::axes::Axes;
use crate::query::{Placed, Pose};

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
    /// The edge that it enters by, as a ring of positive area runs. On a round part it is a tangent, from the point.
    pub start: Vec2,
    pub edge: Vec2,
}

impl<'a> Line<'a> {
    #[inline]
    pub fn new(shape: &'a Placed<'a>, origin: Vec2, direction: Vec2) -> Self {
        let pose = if shape.radius > 0.0 { Pose::new(shape.pose.position) } else { shape.pose };
        // The side that a vertex on the line falls on when the line shifts toward the world's x, or else its y.
        let side = if direction.y == 0.0 { -direction.x } else { direction.y };
        let positive = (side > 0.0) == (pose.axes.determinant() > 0.0);
        Self {
            shape,
            axes: pose.axes,
            origin: pose.to_local(origin),
            direction: pose.axes.undo(direction),
            threshold: if positive { -f32::MIN_POSITIVE } else { 0.0 },
        }
    }

    #[inline]
    pub fn chord(&self, vertices: &[Vec2]) -> Option<Chord> {
        if self.shape.radius > 0.0 {
            self.round_chord(vertices)
        } else {
            self.polygon_chord(vertices)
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
        let (entry, exit) = if self.shape.backward { (exit, entry) } else { (entry, exit) };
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

    /// A capsule is a circle at each end, and the box between them.
    #[inline]
    fn round_chord(&self, core: &[Vec2]) -> Option<Chord> {
        let place = |vertex| self.shape.pose.axes.apply(vertex);
        let &[a, b] = core else { return self.circle_chord(place(core[0])) };
        let (a, b) = (place(a), place(b));
        let across = (b - a).outward() * (self.shape.radius / (b - a).length());
        let middle =
            self.polygon_chord(&[a + across, b + across, b - across, a - across]).map(|chord| {
                // The circles cover the box's ends, so a line that enters by one does so at a corner.
                let start = self.point(chord.enter);
                Chord {
                    start,
                    edge: if across.dot(start - a) > 0.0 { b - a } else { a - b },
                    ..chord
                }
            });
        [self.circle_chord(a), self.circle_chord(b), middle].into_iter().flatten().reduce(|a, b| {
            Chord { exit: a.exit.max(b.exit), ..if b.enter < a.enter { b } else { a } }
        })
    }

    /// The chord reaches `√(r² − side²)` each way from the centre's place, where the centre lies `side` off the line.
    #[inline]
    fn circle_chord(&self, center: Vec2) -> Option<Chord> {
        let (direction, radius) = (self.direction, self.shape.radius);
        let (side, place) =
            (direction.cross(center - self.origin), direction.dot(center - self.origin));
        let square = radius * radius * direction.dot(direction) - side * side;
        (square > 0.0).then(|| {
            let half = libm::sqrtf(square);
            let edge = (direction.outward() * half + direction * side) / radius;
            Chord { enter: place - half, exit: place + half, start: self.point(place - half), edge }
        })
    }

    #[inline]
    fn point(&self, place: f32) -> Vec2 {
        self.origin + self.direction * (place / self.direction.dot(self.direction))
    }
}
