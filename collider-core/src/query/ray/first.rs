//! The first hit of a ray among any number of shapes.

use super::polygon::Line;
use super::{Chord, RayHit, round};
use crate::query::Placed;
use crate::query::minmax::greater;
use crate::query::pair::{EXTENT_SLOP, POSITION_SLOP};
use crate::query::search::Part;
use crate::query::tree::Path;
use crate::{Rect, Vec2};

/// A ray that is tried against one shape after another, in any order. A tag tells which was hit.
pub(crate) struct Ray<T> {
    origin: Vec2,
    /// One step. Its larger coordinate is 1, so that its square cannot overflow.
    direction: Vec2,
    most_steps: f32,
    first: Option<Entry<T>>,
    /// A part that holds the origin.
    inside: Option<(T, usize)>,
    /// Whether the origin is on the edge of a part that the ray leaves.
    leaves_a_part: bool,
    /// The foremost part that the ray only touches, at a vertex that is its origin.
    brushed: Option<Entry<T>>,
}

/// Where the ray enters a part.
#[derive(Clone, Copy)]
struct Entry<T> {
    tag: T,
    part: usize,
    steps: f32,
    /// The ends of the edge, from the ray's origin.
    ends: [Vec2; 2],
    /// Of any length.
    normal: Vec2,
}

impl<T: Copy> Ray<T> {
    /// See [`Placed::cast_ray`].
    #[inline]
    pub(crate) fn new(origin: Vec2, direction: Vec2, max_distance: f32) -> Self {
        let (direction, _) = as_steps(direction);
        Self::of_steps(origin, direction, max_distance / greater(direction.length(), 1.0))
    }

    /// See [`Placed::cast_segment`].
    #[inline]
    pub(crate) fn between(start: Vec2, end: Vec2) -> Self {
        let (direction, steps) = as_steps(end - start);
        Self::of_steps(start, direction, steps)
    }

    #[inline]
    fn of_steps(origin: Vec2, direction: Vec2, most_steps: f32) -> Self {
        Self {
            origin,
            direction,
            most_steps,
            first: None,
            inside: None,
            leaves_a_part: false,
            brushed: None,
        }
    }

    /// The distance past which nothing can change the answer.
    #[inline]
    pub(crate) fn horizon(&self) -> f32 {
        self.steps_left() * greater(self.direction.length(), 1.0)
    }

    #[inline]
    fn steps_left(&self) -> f32 {
        match (&self.inside, &self.first) {
            (Some(_), _) => 0.0,
            (None, Some(first)) => first.steps,
            (None, None) => self.most_steps,
        }
    }

    #[inline]
    pub(crate) fn against(&mut self, shape: &Placed<'_>, tag: T) {
        if !(self.most_steps >= 0.0 && self.origin.is_finite() && self.direction.is_finite()) {
            return;
        }
        if !self.has_length() {
            self.inside = self.inside.or(shape.part_at(self.origin).map(|part| (tag, part)));
        } else if let Some(ends) = shape.round_ends() {
            self.cross(round::chord(shape, ends, self.origin, self.direction), tag, 0);
        } else {
            let (line, limit) = (Line::new(shape, self.origin, self.direction), self.steps_left());
            let mut visit = |part: Part<'_>| {
                self.cross(line.chord(part.vertices), tag, part.index);
                self.steps_left()
            };
            if let Some(part) = shape.only_part() {
                visit(part);
            } else {
                let reach = line.origin.abs() + shape.local.bounds().reach();
                let margin = (reach.x + reach.y) * EXTENT_SLOP;
                let start =
                    Rect { min: line.origin, max: line.origin }.grown(Vec2::new(margin, margin));
                shape.search_along(&Path::new(start, line.direction), limit, visit);
            }
        }
    }

    #[inline]
    fn has_length(&self) -> bool {
        self.most_steps > 0.0 && self.direction != Vec2::ZERO
    }

    /// Notes where it crosses a part, if it does.
    #[inline]
    fn cross(&mut self, chord: Option<Chord>, tag: T, part: usize) {
        let Some(chord) = chord else { return };
        if chord.enter < 0.0 {
            if chord.exit > 0.0 && self.inside.is_none() {
                self.inside = Some((tag, part));
            }
            self.leaves_a_part |= chord.exit == 0.0;
        } else if chord.enter < self.most_steps * chord.step {
            let entry = Entry::new(&chord, tag, part);
            let enters = chord.exit > 0.0 || chord.is_one_way;
            let kept = if enters { &mut self.first } else { &mut self.brushed };
            if kept.as_ref().is_none_or(|kept| entry.precedes(kept, self.origin)) {
                *kept = Some(entry);
            }
        }
    }

    #[inline]
    pub(crate) fn finish(&self) -> Option<(T, RayHit)> {
        let at_once = self.first.as_ref().filter(|first| first.steps == 0.0);
        let on_a_seam = at_once.filter(|_| self.leaves_a_part).map(|first| (first.tag, first.part));
        if let Some((tag, part)) = self.inside.or(on_a_seam) {
            return Some((tag, self.hit_inside(part)));
        }
        let entry = match (at_once, &self.brushed) {
            (Some(first), Some(brushed)) if brushed.precedes(first, self.origin) => brushed,
            _ => self.first.as_ref()?,
        };
        Some((entry.tag, self.hit(entry)))
    }

    #[inline]
    fn hit(&self, entry: &Entry<T>) -> RayHit {
        let (distance, point) =
            (entry.steps * self.direction.length(), self.origin + self.direction * entry.steps);
        RayHit { distance, point, normal: entry.unit_normal(), part: entry.part, inside: false }
    }

    #[inline]
    fn hit_inside(&self, part: usize) -> RayHit {
        RayHit { distance: 0.0, point: self.origin, normal: Vec2::ZERO, part, inside: true }
    }
}

impl Ray<()> {
    /// Its hit on one shape. A lone part has no seams to tell from its surface, which spares most of the work.
    #[inline(always)]
    pub(super) fn at(self, shape: &Placed<'_>) -> Option<RayHit> {
        let Self { origin, direction, most_steps, .. } = self;
        if !self.has_length() {
            Self::at_any(origin, direction, most_steps, shape)
        } else if let Some(ends) = shape.round_ends() {
            // A number that is not finite makes the chord NaN, which is no hit.
            self.hit_alone(&round::chord(shape, ends, origin, direction)?)
        } else if let Some(part) = shape.only_part()
            && (origin + direction).is_finite()
        {
            self.hit_alone(&Line::new(shape, origin, direction).chord(part.vertices)?)
        } else {
            Self::at_any(origin, direction, most_steps, shape)
        }
    }

    #[inline(always)]
    fn hit_alone(&self, chord: &Chord) -> Option<RayHit> {
        if chord.enter < 0.0 {
            (chord.exit > 0.0).then(|| self.hit_inside(0))
        } else {
            let enters = chord.exit > 0.0 || chord.is_one_way;
            (enters && chord.enter < self.most_steps * chord.step)
                .then(|| self.hit(&Entry::new(chord, (), 0)))
        }
    }

    #[inline(never)]
    fn at_any(
        origin: Vec2,
        direction: Vec2,
        most_steps: f32,
        shape: &Placed<'_>,
    ) -> Option<RayHit> {
        let mut ray = Self::of_steps(origin, direction, most_steps);
        ray.against(shape, ());
        ray.finish().map(|((), hit)| hit)
    }
}

impl<T> Entry<T> {
    #[inline]
    fn new(chord: &Chord, tag: T, part: usize) -> Self {
        Self { tag, part, steps: chord.enter / chord.step, ends: chord.edge, normal: chord.normal }
    }

    #[inline]
    fn unit_normal(&self) -> Vec2 {
        self.normal / self.normal.length()
    }

    /// Whether the ray meets this edge before the other.
    ///
    /// Through a vertex that parts share, it meets the surface and a seam at once, and rounding may put either first. The
    /// seam is the one that lies wholly behind the other's line.
    fn precedes(&self, other: &Self, origin: Vec2) -> bool {
        let ends = self.ends.iter().chain(&other.ends);
        let reach = ends.fold(Vec2::ZERO, |reach, end| reach.max(end.abs())) + origin.abs();
        let rounding = (reach.x + reach.y) * POSITION_SLOP;
        if (self.steps - other.steps).abs() <= 4.0 * rounding {
            let hides = |front: &Self, back: &Self| {
                back.ends
                    .iter()
                    .all(|&end| front.unit_normal().dot(end - front.ends[0]) <= rounding)
            };
            if hides(self, other) != hides(other, self) {
                return hides(self, other);
            }
        }
        self.steps < other.steps
    }
}

/// A vector as a step whose larger coordinate is 1, and a number of them.
#[inline]
fn as_steps(vector: Vec2) -> (Vec2, f32) {
    let steps = greater(vector.x.abs(), vector.y.abs());
    (if steps == 0.0 { vector } else { vector / steps }, steps)
}
