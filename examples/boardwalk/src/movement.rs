//! Moves the player's box through the ground's parts with sweeps, one axis at a time.

use collider_core::Vec2;

use crate::{Level, Player, TICK};

/// The highest bump that can be walked over. No drawn line is level.
const STEP: f32 = 6.0;
/// A surface is a floor or a ceiling if its normal has this much of y.
const FLAT: f32 = 0.55;

impl Player {
    /// Goes up a step, across and down again, which follows slopes both ways and clears bumps.
    /// If that does not end on a floor, it just goes across.
    pub(crate) fn move_across(&mut self, level: &Level<'_>) {
        let across = Vec2::new(self.velocity.x * TICK, 0.0);
        let mut stepped = *self;
        if self.grounded || self.dash.is_some() {
            stepped.advance(level, Vec2::new(0.0, -STEP));
            let blocked = stepped.advance(level, across).is_some();
            let drop =
                self.position.y - stepped.position.y + if self.grounded { STEP } else { 0.0 };
            let floor = stepped.advance(level, Vec2::new(0.0, drop));
            if !blocked && floor.is_some_and(|normal| normal.y < -FLAT) {
                self.position = stepped.position;
                return;
            }
        }
        if self.advance(level, across).is_some() {
            self.velocity.x = 0.0;
        }
    }

    /// Stops at a floor or a ceiling, and slides along anything steeper.
    pub(crate) fn move_up_or_down(&mut self, level: &Level<'_>) {
        let target = self.position + Vec2::new(0.0, self.velocity.y * TICK);
        let stopped = self.advance(level, target - self.position).is_some_and(|normal| {
            let rest = target - self.position;
            normal.y.abs() > FLAT || self.is_wedged(level, rest - normal * rest.dot(normal), normal)
        });
        self.grounded = stopped && self.velocity.y > 0.0;
        if stopped {
            self.velocity.y = 0.0;
        }
    }

    /// Slides along a steep surface, and tells whether a floor or a facing wall ends the slide.
    fn is_wedged(&mut self, level: &Level<'_>, slide: Vec2, wall: Vec2) -> bool {
        self.advance(level, slide).is_some_and(|next| next.y.abs() > FLAT || next.x * wall.x < 0.0)
    }

    /// Moves as far as it can, and gives the normal of what stopped it.
    fn advance(&mut self, level: &Level<'_>, motion: Vec2) -> Option<Vec2> {
        let hit = level.sweep(&self.body(), motion);
        self.position += hit.map_or(motion, |hit| hit.travel);
        hit.map(|hit| hit.normal)
    }
}
