//! What a step tells the game.

use super::sliding::{across, along};
use crate::{Obstacle, Vec2};

/// Where a [`Mover`](crate::Mover) took a body, and what it met.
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
    /// Whether it is wedged between two things with no way out nearby. It then makes no motion of its own.
    pub crushed: bool,
    pub(super) walls: [Option<Touch<'a>>; 2],
    pub(super) up: Vec2,
}

impl<'a> Step<'a> {
    /// The walls and steep slopes that turned it aside: the first, and in a corner the last too.
    pub fn walls(&self) -> impl Iterator<Item = Touch<'a>> + use<'a> {
        self.walls.into_iter().flatten()
    }

    /// The body's `velocity`, in any unit, without what the ground, the walls and the ceiling have stopped.
    ///
    /// With gravity, the ground ends a fall, a wall ends a run into it, and a ceiling turns a jump along itself. None
    /// adds speed across, so a body does not drift off after a bump. With no gravity, the velocity turns along the walls.
    #[must_use]
    pub fn velocity_left(&self, velocity: impl Into<[f32; 2]>) -> Vec2 {
        let (velocity, up) = (Vec2::of(velocity), self.up);
        if self.crushed {
            return Vec2::ZERO;
        } else if up == Vec2::ZERO {
            return self.along_walls(velocity);
        }
        let mut run = across(velocity, up);
        let mut rise = velocity.dot(up);
        if self.walls().any(|wall| wall.normal.dot(run) < 0.0) {
            run = Vec2::ZERO;
        }
        if let Some(ceiling) = self.ceiling {
            let turned = along(run + up * rise, ceiling.normal);
            rise = turned.dot(up);
            if run != Vec2::ZERO {
                run *= (turned.dot(run) / run.dot(run)).clamp(0.0, 1.0);
            }
        }
        if self.ground.is_some() { run } else { run + up * rise }
    }

    fn along_walls(&self, velocity: Vec2) -> Vec2 {
        let [Some(first), last] = self.walls else { return velocity };
        let turned = along(velocity, last.unwrap_or(first).normal);
        let in_corner = last.is_some() && turned.dot(first.normal) < 0.0;
        if in_corner { Vec2::ZERO } else { turned }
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
