//! Points, rays and segments.
//!
//! Each vertex is put on one side of the ray's line, and the line crosses an edge whose ends differ. Parts that share
//! a vertex agree on its side, so rounding opens no crack between them.

use core::ops::ControlFlow;

use super::axes::Axes;
use super::placed::stop_if;
use super::{Placed, Pose};
use crate::{Rect, Vec2};

/// Where a ray or a segment first enters a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// How far from the start, in world units.
    pub distance: f32,
    /// Where, in the world.
    pub point: Vec2,
    /// Points out of the shape, or is zero when `inside`.
    pub normal: Vec2,
    /// Which of the shape's [`polygons`](Placed::polygons): the index of a part, or 0 for a hull or a box.
    pub part: usize,
    /// Whether it started inside the shape.
    pub inside: bool,
}

impl Placed<'_> {
    /// Whether a point of the world is in the shape.
    #[must_use]
    pub fn contains(&self, point: impl Into<[f32; 2]>) -> bool {
        self.part_at(point).is_some()
    }

    /// Which of the shape's [`polygons`](Self::polygons) holds a point of the world.
    #[must_use]
    pub fn part_at(&self, point: impl Into<[f32; 2]>) -> Option<usize> {
        let line = Line::new(self.pose, Vec2::of(point), Vec2::new(1.0, 0.0));
        let spot = Rect { min: line.origin, max: line.origin };
        let mut found = None;
        let _ = self.search(
            |bounds| bounds.meets(&spot),
            |part| {
                let chord = line.chord(part.vertices);
                found = chord
                    .filter(|chord| chord.enter <= 0.0 && chord.exit > 0.0)
                    .and(Some(part.index));
                stop_if(found.is_some())
            },
        );
        found
    }

    /// The first hit of a ray within `max_distance`, which may be infinite. The length of `direction` does not matter.
    ///
    /// A ray with a zero direction or distance is the point `origin`. One with a negative or NaN distance hits nothing.
    #[inline]
    #[must_use]
    pub fn cast_ray(
        &self,
        origin: impl Into<[f32; 2]>,
        direction: impl Into<[f32; 2]>,
        max_distance: f32,
    ) -> Option<RayHit> {
        let (direction, _) = rescaled(Vec2::of(direction));
        self.cast(Vec2::of(origin), direction, max_distance / direction.length().max(1.0))
    }

    /// The first hit on the way from `start` to `end`. If they are equal, it is a test of that point.
    #[inline]
    #[must_use]
    pub fn cast_segment(
        &self,
        start: impl Into<[f32; 2]>,
        end: impl Into<[f32; 2]>,
    ) -> Option<RayHit> {
        let start = Vec2::of(start);
        let (direction, steps) = rescaled(Vec2::of(end) - start);
        self.cast(start, direction, steps)
    }

    /// Casts as far as `direction * most_steps`.
    fn cast(&self, origin: Vec2, direction: Vec2, most_steps: f32) -> Option<RayHit> {
        let inside =
            |part| RayHit { distance: 0.0, point: origin, normal: Vec2::ZERO, part, inside: true };
        if !(most_steps >= 0.0 && origin.is_finite() && direction.is_finite()) {
            return None;
        } else if most_steps == 0.0 || direction == Vec2::ZERO {
            return self.part_at(origin).map(inside);
        }
        let line = Line::new(self.pose, origin, direction);
        let step = line.direction.dot(line.direction);
        let limit = most_steps * step;
        let (mut nearest, mut first, mut leaves_a_part) = (limit, None, false);
        let _ = self.search(
            |bounds| line.may_cross(bounds, limit),
            |part| {
                if let Some(chord) = line.chord(part.vertices) {
                    leaves_a_part |= chord.enter < 0.0 && chord.exit == 0.0;
                    if chord.exit > 0.0 && chord.enter < nearest {
                        (nearest, first) = (chord.enter, Some((part.index, chord.entry_edge)));
                    }
                }
                ControlFlow::Continue(())
            },
        );
        let (part, edge) = first?;
        if nearest < 0.0 || (nearest == 0.0 && leaves_a_part) {
            return Some(inside(part));
        }
        let steps = nearest / step;
        let (distance, point) = (steps * direction.length(), origin + direction * steps);
        Some(RayHit { distance, point, normal: self.pose.axes.normal(edge), part, inside: false })
    }
}

/// A vector as a direction whose larger coordinate is 1, so that its square cannot overflow, and a number of steps.
#[inline]
fn rescaled(vector: Vec2) -> (Vec2, f32) {
    let steps = vector.x.abs().max(vector.y.abs());
    (if steps == 0.0 { vector } else { vector / steps }, steps)
}

/// A line in a shape's own coordinates. A place on it is a dot product with `direction`.
struct Line {
    origin: Vec2,
    direction: Vec2,
    /// A vertex is on the positive side when its cross product is above this, which settles those exactly on the line.
    threshold: f32,
}

/// The stretch of a line within a part.
struct Chord {
    enter: f32,
    exit: f32,
    entry_edge: Vec2,
}

impl Line {
    #[inline]
    fn new(pose: Pose, origin: Vec2, direction: Vec2) -> Self {
        // The side that a vertex on the line falls on when the line shifts toward the world's x, or else its y.
        let side = if direction.y == 0.0 { -direction.x } else { direction.y };
        let positive = (side > 0.0) == (pose.axes.determinant() > 0.0);
        Self {
            origin: pose.to_local(origin),
            direction: pose.axes.undo(direction),
            threshold: if positive { -f32::MIN_POSITIVE } else { 0.0 },
        }
    }

    /// False only if nothing in `bounds` is on the line between 0 and `limit`.
    #[inline]
    fn may_cross(&self, bounds: &Rect, limit: f32) -> bool {
        // The x of each result is a place on the line, and its y is a side.
        let Vec2 { x, y } = self.direction;
        let onto_line = Axes { x: Vec2::new(x, -y), y: Vec2::new(y, x) };
        let ray = Rect { min: Vec2::ZERO, max: Vec2::new(limit, 0.0) };
        onto_line.bound(bounds.moved(-self.origin)).meets(&ray)
    }

    #[inline]
    fn chord(&self, vertices: &[Vec2]) -> Option<Chord> {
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
        Some(Chord {
            enter: self.crossing(entry),
            exit: self.crossing(exit),
            entry_edge: entry.1 - entry.0,
        })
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
}
