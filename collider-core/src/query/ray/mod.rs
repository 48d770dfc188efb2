//! Points, rays and segments.
//!
//! `line` finds where a line crosses one part, and `first` keeps the nearest crossing of many.

mod first;
mod line;

pub(crate) use first::Ray;
use line::Line;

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

impl Placed<'_> {
    /// Whether a point of the world is in the shape.
    #[must_use]
    pub fn contains(&self, point: impl Into<[f32; 2]>) -> bool {
        self.part_at(point).is_some()
    }

    /// Which of the shape's [`parts`](Self::parts) holds a point of the world.
    #[must_use]
    pub fn part_at(&self, point: impl Into<[f32; 2]>) -> Option<usize> {
        let line = Line::new(self, Vec2::of(point), Vec2::new(1.0, 0.0));
        let holds = |vertices| {
            line.chord(vertices).is_some_and(|chord| chord.enter <= 0.0 && chord.exit > 0.0)
        };
        if self.radius > 0.0 {
            return self.only_part().filter(|part| holds(part.vertices)).map(|part| part.index);
        }
        let mut found = None;
        let _ = self.search(&Rect { min: line.origin, max: line.origin }, |part| {
            found = holds(part.vertices).then_some(part.index);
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
