//! The body's own motion: sweep, turn along the surface that was hit, and sweep again with what is left.
//!
//! The `wish` is what is left of the motion that the game asked for, and the `heading` is where the surface lets it go.
//! Each heading is made from the wish and not from the heading before, so running up a ramp into a wall does not turn
//! into a jump.

use super::footing::Footing;
use super::{Touch, Walk};
use crate::query::Sweep;
use crate::{Scenery, Vec2};

/// Enough to cross several changes of slope in one step. What is left after that is dropped.
const MOST_SWEEPS: usize = 12;

/// The sine of an angle below which two directions differ only by rounding.
const PARALLEL: f32 = 1e-4;

impl<'a, S: Scenery<'a> + ?Sized> Walk<'_, 'a, S> {
    pub(super) fn slide(&mut self, motion: Vec2) {
        let (mut wish, mut heading, mut behind) = (motion, motion, Vec2::ZERO);
        for _ in 0..MOST_SWEEPS {
            let mut sweep = Sweep::new(&self.body, heading);
            sweep.through(&self.obstacles());
            let Some((obstacle, hit)) = sweep.finish() else {
                // What this sweep touched saves two more: for the floor that it kept to, or the one that it left.
                let floor = sweep.slide().filter(|&(_, normal, _)| {
                    normal == behind && self.step.ground.is_some() && self.is_walkable(normal)
                });
                self.step.ground =
                    floor.map(|(obstacle, normal, point)| Touch { normal, point, obstacle });
                if self.last_stood.is_none() && self.position() == self.start {
                    let left = sweep.sides_at_start().find(|&normal| self.is_walkable(normal));
                    self.last_stood = left.map(|normal| (self.start, normal));
                }
                self.body.shift(heading);
                return;
            };
            if hit.inside {
                self.free();
                continue;
            }
            self.body.shift(hit.travel);
            wish = wish * (1.0 - hit.fraction);
            let touch = Touch { normal: hit.normal, point: hit.point, obstacle };
            self.step.ground = None;
            let Some(turned) = self.turn(touch, &mut wish) else {
                // It climbed a step, and touches nothing that it did.
                (heading, behind) = (wish, Vec2::ZERO);
                continue;
            };
            let in_corner = turned.dot(behind) < -PARALLEL * turned.length();
            if in_corner && self.is_valley(behind, touch.normal) {
                self.stand(Touch { normal: self.mover.up, ..touch });
            }
            if in_corner || turned == Vec2::ZERO {
                break;
            }
            (heading, behind) = (turned, touch.normal);
        }
        self.hold_still();
    }

    /// Records a touch, and takes from the wish what the surface stops. It gives the next heading, or `None` if the
    /// body has climbed over the surface.
    fn turn(&mut self, touch: Touch<'a>, wish: &mut Vec2) -> Option<Vec2> {
        let (up, normal) = (self.mover.up, touch.normal);
        let across = self.across(*wish);
        if up == Vec2::ZERO {
            self.record_wall(touch);
            return Some(along(*wish, normal));
        } else if self.is_walkable(-normal) {
            self.step.ceiling = Some(touch);
            return Some(along(*wish, normal));
        }
        let footing = self.footing(&self.body, touch);
        if let Some(ground) = footing.ground(touch, up) {
            self.stand(ground);
            *wish = if self.rising { *wish } else { across };
        }
        if footing == Footing::Floor {
            // Only the move across is kept, so gravity drags nothing down a slope, and a slope slows nothing.
            return Some(across - up * (across.dot(normal) / up.dot(normal)));
        }
        if across.dot(normal) < 0.0 {
            if let Some(left) = self.climb(across) {
                *wish = left;
                return None;
            }
            // Pushing against a steep slope neither climbs it nor clings to it.
            *wish -= across;
            self.record_wall(touch);
        } else if footing == Footing::None {
            self.record_wall(touch);
        }
        Some(along(*wish, normal))
    }

    fn record_wall(&mut self, touch: Touch<'a>) {
        let is_another = |first: Touch<'_>| first.normal.dot(touch.normal) < 1.0 - PARALLEL;
        self.step.walls[usize::from(self.step.walls[0].is_some_and(is_another))] = Some(touch);
    }

    /// Whether two surfaces that stopped a fall face each other, and so hold the body up between them.
    fn is_valley(&self, first: Vec2, second: Vec2) -> bool {
        self.across(first).dot(second) < 0.0 && (first + second).dot(self.mover.up) > 0.0
    }

    /// Undoes a move that was stopped within rounding of its start. Otherwise two surfaces could pass the body back and
    /// forth for ever.
    fn hold_still(&mut self) {
        if (self.position() - self.start).length() <= self.body.slop().length() {
            self.body.pose.position = self.start;
        }
    }

    /// Takes the body out of whatever it is inside. A moving platform never puts it through still scenery, but crushes it.
    fn free(&mut self) {
        let was_only_still = core::mem::replace(&mut self.only_still, true);
        self.body = self.body.moved(self.way_out());
        self.only_still = was_only_still;
        if S::CAN_MOVE && !was_only_still {
            self.shove(self.way_out());
            self.step.crushed = self.obstacles().overlapping(&self.body).is_some();
            self.only_still = self.step.crushed;
        }
        self.start = self.position();
    }

    fn way_out(&self) -> Vec2 {
        let contact = self.obstacles().contact_with(&self.body);
        contact.map_or(Vec2::ZERO, |(_, contact)| contact.normal * contact.depth)
    }
}

/// A motion without the part of it that goes into a surface.
pub(super) fn along(motion: Vec2, normal: Vec2) -> Vec2 {
    let tangent = normal.outward();
    if motion.dot(normal) < 0.0 { tangent * motion.dot(tangent) } else { motion }
}
