//! Moves a character through [`Scenery`]. It is made of sweeps, so no speed passes through a wall.
//!
//! A step has three stages, a file each:
//!
//! 1. `riding`: platforms that moved carry or push the body.
//! 2. `sliding`: the body makes its own motion, and turns along each surface that it meets. If it starts inside
//!    something, it is freed first.
//! 3. `footing`: it finds the ground, and follows it down slopes and stairs. Sliding also asks this file what can be
//!    stood on, and to climb a step.

mod footing;
mod riding;
mod sliding;

use super::scenery::Only;
use crate::{Obstacle, Placed, Scenery, SweepHit, Vec2};

/// The steepest slope that can be set, just short of a wall.
const STEEPEST: f32 = 89.0 * core::f32::consts::PI / 180.0;

/// How a character moves: which way is up, and what it can walk on. It keeps no state, so one serves any number of
/// bodies. The game keeps the velocity, and adds gravity to it.
///
/// ```
/// use collider_core::{Capsule, Mover, Pose, Rect, Vec2};
///
/// let floor = Rect::from_corner([0.0, 100.0], [320.0, 16.0]).at(Pose::IDENTITY);
/// let body = Capsule::new(Vec2::new(0.0, -6.0), Vec2::new(0.0, 6.0), 6.0);
///
/// let step = Mover::default().step(body.at([50.0, 80.0]), [4.0, 30.0], &floor);
/// assert_eq!(step.position, Vec2::new(54.0, 88.0));
/// assert!(step.ground.is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Mover {
    /// Of length 1, or zero with no gravity.
    up: Vec2,
    /// The cosine and the sine of the steepest slope.
    steepest: Vec2,
    step_height: Option<f32>,
    drop_through: bool,
}

impl Default for Mover {
    /// Up is toward lesser y, slopes go up to 50°, and steps up to a quarter of the body's height.
    fn default() -> Self {
        Self {
            up: Vec2::new(0.0, -1.0),
            steepest: Vec2::new(0.642_787_6, 0.766_044_4),
            step_height: None,
            drop_through: false,
        }
    }
}

impl Mover {
    /// The direction against gravity: `[0.0, 1.0]` under `y_up`. With `[0.0, 0.0]` there is no gravity, as in a game
    /// seen from above, and every surface is a wall.
    pub fn up(self, direction: impl Into<[f32; 2]>) -> Self {
        Self { up: Vec2::of(direction).normalize(), ..self }
    }

    /// The steepest slope that is ground, from 0 to 89°. The body stands still on it, and slides off a steeper one.
    pub fn max_slope(self, radians: f32) -> Self {
        let (sin, cos) = libm::sincosf(if radians > 0.0 { radians.min(STEEPEST) } else { 0.0 });
        Self { steepest: Vec2::new(cos, sin), ..self }
    }

    /// The highest step that the body walks up, and follows down.
    pub const fn step_height(self, height: f32) -> Self {
        Self { step_height: Some(height.max(0.0)), ..self }
    }

    /// Ignores one-way edges if `drop` is true. Once the body has sunk into an edge, it falls on through.
    pub const fn drop_through(self, drop: bool) -> Self {
        Self { drop_through: drop, ..self }
    }

    /// Moves `body` by as much of `motion` as the scenery allows. A motion that is not finite counts as none.
    pub fn step<'a>(
        &self,
        body: Placed<'_>,
        motion: impl Into<[f32; 2]>,
        scenery: &(impl Scenery<'a> + ?Sized),
    ) -> Step<'a> {
        let motion = Some(Vec2::of(motion)).filter(|motion| motion.is_finite()).unwrap_or_default();
        let (start, mut walk) = (body.pose().position(), Walk::new(self, body, motion, scenery));
        walk.ride();
        walk.slide(motion);
        walk.settle();
        let position = walk.position();
        Step { position, travel: position - start, ..walk.step }
    }
}

/// Where a [`Mover`] took a body, and what it met.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
#[non_exhaustive]
pub struct Step<'a> {
    /// The body's new position. Use it as it is: adding `travel` to the old one may round differently.
    pub position: Vec2,
    /// How far it went, with what a platform added.
    pub travel: Vec2,
    /// What it now stands on. It is `None` while the motion is upward.
    pub ground: Option<Touch<'a>>,
    /// What it hit overhead.
    pub ceiling: Option<Touch<'a>>,
    /// Whether a platform has pressed it against something, and so overlaps it.
    pub crushed: bool,
    walls: [Option<Touch<'a>>; 2],
}

impl<'a> Step<'a> {
    /// The walls and steep slopes that turned it aside: the first, and in a corner the last too.
    pub fn walls(&self) -> impl Iterator<Item = Touch<'a>> + use<'a> {
        self.walls.into_iter().flatten()
    }
}

/// A surface that a body met in a [`Step`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Touch<'a> {
    /// Points out of the surface. Ground that is the edge of a step, or the bottom of a steep valley, counts as level.
    pub normal: Vec2,
    /// Where they touched, in the world.
    pub point: Vec2,
    /// Whose surface it is.
    pub obstacle: Obstacle<'a>,
}

/// One step while it is being made.
struct Walk<'w, 'a, S: ?Sized> {
    mover: &'w Mover,
    scenery: &'w S,
    body: Placed<'w>,
    /// Where its own motion began: after riding, and after being freed.
    start: Vec2,
    rising: bool,
    step_height: f32,
    /// A gap that is too small to see, and well over rounding error. Ground this near is under foot.
    tolerance: f32,
    /// Where the body last stood in this step, and the ground's normal there.
    last_stood: Option<(Vec2, Vec2)>,
    /// Leaves moving platforms out, while one pushes the body or has crushed it.
    only_still: bool,
    step: Step<'a>,
}

impl<'w, 'a, S: Scenery<'a> + ?Sized> Walk<'w, 'a, S> {
    #[inline]
    fn new(mover: &'w Mover, body: Placed<'w>, motion: Vec2, scenery: &'w S) -> Self {
        let height = body.extent.size().dot(mover.up.abs());
        let far = body.pose().position().abs().dot(Vec2::new(1.0, 1.0));
        Self {
            mover,
            scenery,
            body,
            start: body.pose().position(),
            rising: motion.dot(mover.up) > 0.0,
            step_height: mover.step_height.unwrap_or(height / 4.0),
            tolerance: height / 256.0 + far * 8.0 * f32::EPSILON,
            last_stood: None,
            only_still: false,
            step: Step::default(),
        }
    }

    fn position(&self) -> Vec2 {
        self.body.pose().position()
    }

    /// The body as it was at [`start`](Self::start).
    fn body_at_start(&self) -> Placed<'w> {
        let mut body = self.body;
        body.pose.position = self.start;
        body
    }

    /// The scenery that can stop the body now.
    fn obstacles(&self) -> impl Scenery<'a> + use<'w, 'a, S> {
        let (drop_through, only_still) = (self.mover.drop_through, self.only_still);
        Only {
            scenery: self.scenery,
            keep: move |obstacle: &Obstacle<'a>| {
                !(drop_through && obstacle.one_way || only_still && obstacle.motion != Vec2::ZERO)
            },
        }
    }

    fn cast(&self, body: &Placed<'_>, motion: Vec2) -> Option<(Obstacle<'a>, SweepHit)> {
        self.obstacles().cast_shape(body, motion)
    }

    /// The part of a vector that is square to gravity.
    fn across(&self, vector: Vec2) -> Vec2 {
        vector - self.mover.up * vector.dot(self.mover.up)
    }
}
