//! One step while it is being made: the body's measures, and the sweeps that every stage is made of.

use core::ops::ControlFlow;

use super::riding::Movement;
use super::{Mover, Step, Touch};
use crate::query::Sweep;
use crate::query::pair::{EXTENT_SLOP, POSITION_SLOP};
use crate::query::scenery::{self, Only, Path, for_each_passing};
use crate::{Obstacle, Placed, Rect, Scenery, SweepHit, Vec2};

/// The skin allows for obstacles that reach this many times the body's size from their own position.
const LARGEST_OBSTACLE: f32 = 1024.0;

/// Directions count as one within this sine or cosine. It is the error in the normal of an edge that lies a thousand of
/// its own lengths from the origin: 1,000 × `f32::EPSILON`.
pub(super) const ANGLE_SLOP: f32 = 1e-4;

pub(super) struct Walk<'w, 'a, S: ?Sized> {
    pub mover: &'w Mover,
    pub scenery: &'w S,
    /// Of length 1, or zero with no gravity.
    pub up: Vec2,
    /// The cosine and the sine of the steepest slope.
    pub steepest: Vec2,
    /// See [`skin`].
    pub skin: f32,
    pub body: Placed<'w>,
    /// Where its own motion began: after riding, and after being freed.
    pub start: Vec2,
    pub rising: bool,
    /// Where the body last stood in this step, and the ground's normal there.
    pub last_stood: Option<(Vec2, Vec2)>,
    /// How far it may still be nudged.
    pub nudge: f32,
    /// The platform that is moving the body, and which way, if this walk is no motion of the body's own.
    pub shoved_by: Option<(Movement, Vec2)>,
    /// A one-way platform that was over the feet, and has sunk past them in this step.
    pub passing: Option<Movement>,
    pub step: Step<'a>,
}

/// The kinds of scenery near the body that need work of their own.
#[derive(Default)]
pub(super) struct Near {
    pub moving: bool,
    pub one_way: bool,
}

/// A length that is too small to see, but that no sweep takes for rounding. Ground this near is under foot.
///
/// The overlap that two shapes count as touching is at most `POSITION_SLOP × position + EXTENT_SLOP × extent`. An obstacle
/// that touches the body has neither greater than the body's distance from the origin plus its own size. So the skin is
///
/// `(POSITION_SLOP + EXTENT_SLOP) × (distance + LARGEST_OBSTACLE × the body's size)`,
///
/// which is 0.06 px for a body of 24 px, and 0.3 px once it is 10⁵ px out.
fn skin(body: Rect) -> f32 {
    let size = body.size().x.max(body.size().y);
    (POSITION_SLOP + EXTENT_SLOP) * (body.reach().length() + LARGEST_OBSTACLE * size)
}

impl<'w, 'a, S: Scenery<'a> + ?Sized> Walk<'w, 'a, S> {
    #[inline]
    pub fn new(mover: &'w Mover, body: Placed<'w>, motion: Vec2, scenery: &'w S) -> Self {
        let is_y_up =
            || scenery.is_y_up().or(body.y_up()).unwrap_or_else(|| scenery.has_y_up_art());
        let up = match mover.up {
            Some(up) => up.normalize(),
            None if is_y_up() => Vec2::new(0.0, 1.0),
            None => Vec2::new(0.0, -1.0),
        };
        Self {
            mover,
            scenery,
            up,
            steepest: Vec2::from_angle(mover.max_slope),
            skin: skin(body.bounds().unwrap_or_default()),
            body,
            start: body.pose().position(),
            rising: motion.dot(up) > 0.0,
            last_stood: None,
            nudge: mover.nudge,
            shoved_by: None,
            passing: None,
            step: Step::default(),
        }
    }

    pub fn position(&self) -> Vec2 {
        self.body.pose().position()
    }

    pub fn bounds(&self) -> Rect {
        self.body.extent.moved(self.position())
    }

    pub fn with_skin(&self, bounds: Rect) -> Rect {
        bounds.grown(Vec2::new(self.skin, self.skin))
    }

    pub fn step_height(&self) -> f32 {
        self.mover.step_height.unwrap_or_else(|| self.body.width_along(self.up) / 4.0)
    }

    pub fn survey(&self) -> Near {
        let mut near = Near::default();
        self.for_each_near(|_, obstacle| {
            near.moving |= obstacle.has_moved();
            near.one_way |= obstacle.one_way;
        });
        near
    }

    /// Visits at least each shape that is within a skin of the body, or has passed there in this step.
    pub fn for_each_near(&self, visit: impl FnMut(&Placed<'_>, &Obstacle<'a>)) {
        let size = self.body.extent.size();
        for_each_passing(self.scenery, self.with_skin(self.bounds()), size.x.max(size.y), visit);
    }

    /// Whether an obstacle can stop the body now.
    pub fn stops(&self, obstacle: &Obstacle<'a>) -> bool {
        let is_passed = obstacle.one_way
            && (self.mover.drop_through || self.passing.is_some_and(|it| it.is_like(obstacle)));
        // Platforms have already moved, so one that is not coming the other way may lie where the body has yet to go.
        let gives_way = self.shoved_by.is_some_and(|(by, way)| {
            obstacle.has_moved() && (by.is_like(obstacle) || obstacle.motion.dot(way) >= 0.0)
        });
        !is_passed && !gives_way
    }

    /// Those obstacles that can stop the body now from every side.
    pub fn solids(&self) -> impl Scenery<'a> {
        let keep = |obstacle: &Obstacle<'a>| !obstacle.one_way && self.stops(obstacle);
        Only { scenery: self.scenery, keep }
    }

    /// Tries a sweep against the obstacles that `keep` accepts.
    pub fn sweep_among(
        &self,
        sweep: &mut Sweep<'_, Obstacle<'a>>,
        keep: impl Fn(&Placed<'_>, &Obstacle<'a>) -> bool,
    ) {
        let Some(start) = sweep.own.bounds() else { return };
        let path = Path { start, direction: sweep.motion(), reach: 1.0 };
        scenery::along(self.scenery, path, |shape, obstacle| {
            match keep(shape, obstacle) {
                true if obstacle.one_way => self.against_edges(sweep, shape, obstacle),
                true => sweep.against(shape, *obstacle),
                false => {}
            }
            sweep.horizon()
        });
    }

    /// The first touch of `body` with an obstacle that `keep` accepts.
    pub fn cast_among(
        &self,
        body: &Placed<'_>,
        motion: Vec2,
        keep: impl Fn(&Placed<'_>, &Obstacle<'a>) -> bool,
    ) -> Option<(Touch<'a>, SweepHit)> {
        let mut sweep = Sweep::new(body, motion);
        self.sweep_among(&mut sweep, keep);
        let (obstacle, hit) = sweep.finish()?;
        Some((Touch { normal: hit.normal, point: hit.point, obstacle }, hit))
    }

    /// The first touch of `body` with anything that can stop it.
    pub fn cast(&self, body: &Placed<'_>, motion: Vec2) -> Option<(Touch<'a>, SweepHit)> {
        self.cast_among(body, motion, |_, obstacle| self.stops(obstacle))
    }
}

impl Placed<'_> {
    /// How far it reaches from its position along a unit vector. Its bounds would be too large once it is turned.
    pub(super) fn reach_along(&self, direction: Vec2) -> f32 {
        let (local, mut most) = (self.pose.axes.pull_back(direction), f32::MIN);
        let _ = self.search(&self.local.bounds(), |part| {
            most = part.vertices.iter().fold(most, |most, vertex| most.max(vertex.dot(local)));
            ControlFlow::Continue(())
        });
        most + self.radius
    }

    pub(super) fn width_along(&self, direction: Vec2) -> f32 {
        self.reach_along(direction) + self.reach_along(-direction)
    }

    /// How far a point of the world is over the shape's lowest point, where `up` is a unit vector.
    pub(super) fn height_of(&self, point: Vec2, up: Vec2) -> f32 {
        (point - self.pose().position()).dot(up) + self.reach_along(-up)
    }
}
