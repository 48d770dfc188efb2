//! Moving platforms. Each has already moved, so the body is tested where it would be had it moved along.

use super::sliding::along;
use super::{Touch, Walk};
use crate::query::scenery::for_each_near;
use crate::{Obstacle, Placed, Scenery, Vec2};

impl<'a, S: Scenery<'a> + ?Sized> Walk<'_, 'a, S> {
    /// Moves the body with the platform that it stands on, and out of the way of any that runs into it.
    pub(super) fn ride(&mut self) {
        let Some(bounds) = self.body.bounds().filter(|_| S::CAN_MOVE) else { return };
        let (mut carried, mut pushed) = (None, Vec2::ZERO);
        for_each_near(&self.obstacles(), bounds, |shape, &obstacle| {
            if obstacle.motion != Vec2::ZERO {
                match self.carried_by(shape, obstacle) {
                    Some(carry) => carried = carried.or(Some(carry)),
                    None => {
                        let push = self.pushed_by(shape, obstacle.motion);
                        pushed = if push.dot(push) > pushed.dot(pushed) { push } else { pushed };
                    }
                }
            }
        });
        // What the carrying platform already does toward the push need not be done twice.
        let carried = carried.unwrap_or_default();
        let push = pushed.normalize();
        self.shove(carried + push * (pushed - carried).dot(push).max(0.0));
        self.start = self.position();
    }

    /// The move that keeps the body on a platform, if it stood there.
    fn carried_by(&self, shape: &Placed<'_>, obstacle: Obstacle<'a>) -> Option<Vec2> {
        let lift = self.mover.up * self.tolerance;
        let above = self.body.moved(obstacle.motion + lift);
        let hit = above.sweep(lift * -2.0, shape).filter(|hit| !hit.inside)?;
        let touch = Touch { normal: hit.normal, point: hit.point, obstacle };
        self.footing(&above.moved(hit.travel), touch).ground(touch, self.mover.up)?;
        // Only the height is taken from the sweep, so that rounding does not add up to a drift across.
        Some(obstacle.motion + self.mover.up * (lift + hit.travel).dot(self.mover.up))
    }

    /// The move that keeps the body ahead of a platform that has made `motion`.
    fn pushed_by(&self, shape: &Placed<'_>, motion: Vec2) -> Vec2 {
        let hit = self.body.moved(motion).sweep(-motion, shape);
        hit.map_or(Vec2::ZERO, |hit| hit.normal * (motion + hit.travel).dot(hit.normal))
    }

    /// Moves the body as far as still scenery lets it, sliding once or twice.
    pub(super) fn shove(&mut self, mut motion: Vec2) {
        let was_only_still = core::mem::replace(&mut self.only_still, true);
        for _ in 0..3 {
            if motion == Vec2::ZERO {
                break;
            }
            let Some((_, hit)) = self.cast(&self.body, motion) else {
                self.body.shift(motion);
                break;
            };
            self.body.shift(hit.travel);
            motion = along(motion * (1.0 - hit.fraction), hit.normal);
        }
        self.only_still = was_only_still;
    }
}
