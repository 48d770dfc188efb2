//! Points, rays and segments.
//!
//! `polygon` and `round` find where a line crosses one part, and `first` keeps the nearest crossing of many.

mod first;
mod polygon;
mod round;

pub(crate) use first::Ray;
use polygon::Line;

use super::Placed;
use super::search::stop_if;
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
    /// Which of the shape's [`parts`](Placed::parts). It is 0 for a shape that has one, such as a hull.
    pub part: usize,
    /// Whether it started inside the shape.
    pub inside: bool,
}

/// The stretch of a line within a part.
struct Chord {
    /// The places along the line where it enters and leaves. If it enters past the origin, `exit` may be any later one.
    enter: f32,
    exit: f32,
    /// How much the place grows in one step of the line's direction.
    step: f32,
    /// The edge that it enters by, or a tangent there, in the world less the origin.
    edge: [Vec2; 2],
    /// Of that edge, and of any length.
    normal: Vec2,
    is_one_way: bool,
}

/// Whether a point on a line counts as on its positive side: whether it would be, if the line shifted toward the world's
/// x, or else its y. That is the rule for a point on an edge.
#[inline]
fn favours_positive(direction: Vec2) -> bool {
    (if direction.y == 0.0 { -direction.x } else { direction.y }) > 0.0
}

impl Placed<'_> {
    /// Whether a point of the world is in the shape.
    #[must_use]
    pub fn contains(&self, point: impl Into<[f32; 2]>) -> bool {
        self.part_at(point).is_some()
    }

    /// Which of the shape's [`parts`](Self::parts) holds a point of the world.
    #[must_use]
    pub fn part_at(&self, point: impl Into<[f32; 2]>) -> Option<usize> {
        let (point, direction) = (Vec2::of(point), Vec2::new(1.0, 0.0));
        let holds = |chord: Chord| chord.enter <= 0.0 && chord.exit > 0.0;
        if let Some(ends) = self.round_ends() {
            return round::chord(self, ends, point, direction).is_some_and(holds).then_some(0);
        }
        let line = Line::new(self, point, direction);
        let mut found = None;
        let _ = self.search(&Rect { min: line.origin, max: line.origin }, |part| {
            found = line.chord(part.vertices).is_some_and(holds).then_some(part.index);
            stop_if(found.is_some())
        });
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
        Ray::new(Vec2::of(origin), Vec2::of(direction), max_distance).at(self)
    }

    /// The first hit on the way from `start` to `end`. If they are equal, it is a test of that point.
    #[inline]
    #[must_use]
    pub fn cast_segment(
        &self,
        start: impl Into<[f32; 2]>,
        end: impl Into<[f32; 2]>,
    ) -> Option<RayHit> {
        Ray::between(Vec2::of(start), Vec2::of(end)).at(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pose;

    #[test]
    fn a_lone_one_way_edge_stops_only_a_ray_from_its_front() {
        let ends = [Vec2::new(-4.0, 0.0), Vec2::new(4.0, 0.0)];
        let ledge = Placed::of_part(&ends, 0.0, Pose::IDENTITY);
        for height in [3.0, 0.0] {
            let hit = ledge.cast_ray([1.0, -height], [0.0, 1.0], 9.0).unwrap();
            assert_eq!(
                (hit.distance, hit.normal, hit.inside),
                (height, Vec2::new(0.0, -1.0), false)
            );
            assert_eq!(ledge.cast_ray([1.0, height], [0.0, -1.0], 9.0), None);
        }
        assert_eq!(ledge.cast_ray([1.0, 3.0], [0.0, 1.0], 9.0), None);
    }
}
