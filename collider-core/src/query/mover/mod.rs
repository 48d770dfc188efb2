//! Moves a character through [`Scenery`]. It is made of sweeps, so no speed passes through a wall.
//!
//! A step is a `walk` with three stages, a file each:
//!
//! 1. `riding`: platforms that moved carry or push the body.
//! 2. `sliding`: the body makes its own motion, and turns along each surface that it meets. It asks `freeing` for a way
//!    out if it starts inside something, and `detours` for a way up a step or round a corner.
//! 3. `footing`: it finds the ground, and follows it down slopes and stairs.
//!
//! `one_way` says which touches of a one-way edge count in all of them, and how a body drops through one.

mod detours;
mod footing;
mod freeing;
mod one_way;
mod riding;
mod sliding;
mod step;
mod walk;

pub use step::{Step, Touch};
use walk::Walk;

use crate::{Placed, Scenery, Vec2};

/// The steepest slope that can be set, just short of a wall.
const STEEPEST: f32 = 89f32.to_radians();

/// How a character moves: which way is up, and what it can walk on. It keeps no state, so one serves any number of
/// bodies. The game keeps the velocity, and adds gravity to it.
///
/// ```
/// use collider_core::{Capsule, Mover, Pose, Rect, Vec2};
///
/// const MOVER: Mover = Mover::new().step_height(4.0);
/// let floor = Rect::from_corner([0.0, 100.0], [320.0, 16.0]).at(Pose::IDENTITY);
/// let body = Capsule::new(Vec2::new(0.0, -6.0), Vec2::new(0.0, 6.0), 6.0);
///
/// let step = MOVER.step(body.at([50.0, 80.0]), [4.0, 30.0], &floor);
/// assert_eq!(step.position, Vec2::new(54.0, 88.0));
/// assert!(step.ground.is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Mover {
    up: Option<Vec2>,
    max_slope: f32,
    step_height: Option<f32>,
    nudge: f32,
    drop_through: bool,
}

impl Default for Mover {
    fn default() -> Self {
        Self::new()
    }
}

impl Mover {
    /// Slopes go up to 50°, and steps up to a quarter of the body's height.
    ///
    /// Up is as the level in the scenery was baked, or else as the body was, or else as the scenery's frames were. With
    /// nothing baked, it is toward lesser y.
    pub const fn new() -> Self {
        let max_slope = 50f32.to_radians();
        Self { up: None, max_slope, step_height: None, nudge: 0.0, drop_through: false }
    }

    /// `Mover::new().up(direction)`, for a `const`.
    pub const fn with_up([x, y]: [f32; 2]) -> Self {
        Self { up: Some(Vec2::new(x, y)), ..Self::new() }
    }

    /// The direction against gravity. With `[0.0, 0.0]` there is none, as in a game seen from above, and every surface
    /// is a wall.
    pub fn up(self, direction: impl Into<[f32; 2]>) -> Self {
        Self { up: Some(Vec2::of(direction)), ..self }
    }

    /// The steepest slope that is ground, from 0 to 89°. The body stands still on it, and slides off a steeper one.
    pub const fn max_slope(self, radians: f32) -> Self {
        Self { max_slope: radians.max(0.0).min(STEEPEST), ..self }
    }

    /// The highest step that the body walks up, and follows down.
    pub const fn step_height(self, height: f32) -> Self {
        Self { step_height: Some(height.max(0.0)), ..self }
    }

    /// Slips the body round a corner that it clips by no more than `length`: a ceiling's in a jump at once, or with no
    /// gravity a wall's, at the speed that it walks.
    pub const fn nudge(self, length: f32) -> Self {
        Self { nudge: length.max(0.0), ..self }
    }

    /// Ignores one-way edges if `drop` is true. One step of that takes a body through the edge that it stands on.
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
        let mut motion = Some(Vec2::of(motion)).filter(|it| it.is_finite()).unwrap_or_default();
        let (start, mut walk) = (body.pose().position(), Walk::new(self, body, motion, scenery));
        let near = walk.survey();
        if near.one_way {
            motion += walk.pass_down(motion);
        }
        if near.moving {
            walk.ride();
        }
        walk.slide(motion);
        walk.settle();
        walk.rest(motion);
        let position = walk.position();
        Step { position, travel: position - start, up: walk.up, ..walk.step }
    }
}
