//! The body's own motion: sweep, turn along the surface that was hit, and sweep again with what is left.
//!
//! The `wish` is what is left of the motion that the game asked for, and the `heading` is where the surface lets it go.
//! Each heading is made from the wish and not from the heading before, so running up a ramp into a wall does not turn
//! into a jump.

use super::Touch;
use super::walk::{ANGLE_SLOP, Walk};
use crate::query::Sweep;
use crate::{Scenery, Vec2};

/// Bounds the time of a step. Landing and stopping take a sweep each, which leaves one for each of ten changes of slope
/// or stairs on the way. What is left of the motion after that is dropped.
const MOST_SWEEPS: usize = 12;

impl<'a, S: Scenery<'a> + ?Sized> Walk<'_, 'a, S> {
    pub(super) fn slide(&mut self, motion: Vec2) {
        let (mut wish, mut heading, mut behind) = (motion, motion, Vec2::ZERO);
        let mut was_in_corner = false;
        for _ in 0..MOST_SWEEPS {
            if self.step.crushed {
                return;
            }
            let mut sweep = Sweep::new(&self.body, heading);
            self.sweep_among(&mut sweep, |_, obstacle| self.stops(obstacle));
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
            if hit.inside && self.shoved_by.is_some() {
                return;
            } else if hit.inside {
                self.free();
                continue;
            }
            self.body.shift(hit.travel);
            wish *= 1.0 - hit.fraction;
            let touch = Touch { normal: hit.normal, point: hit.point, obstacle };
            self.step.ground = None;
            let Some(turned) = self.turn(touch, &mut wish) else {
                (heading, behind) = (wish, Vec2::ZERO);
                continue;
            };
            // The surface behind may have ended, so the body is stuck only once that one has turned it back too.
            let in_corner = turned.dot(behind) < -ANGLE_SLOP * turned.length();
            let is_stuck = in_corner && was_in_corner;
            if is_stuck && self.is_valley(behind, touch.normal) {
                self.stand(Touch { normal: self.up, ..touch });
            }
            if is_stuck || turned == Vec2::ZERO {
                break;
            }
            (heading, behind, was_in_corner) = (turned, touch.normal, in_corner);
        }
        // Otherwise two surfaces could pass it back and forth for ever.
        self.hold_still(self.body.slop().length());
    }

    /// Records a touch, and takes from the wish what the surface stops. It gives the next heading, or `None` if the
    /// body has made a detour and no longer touches the surface.
    fn turn(&mut self, touch: Touch<'a>, wish: &mut Vec2) -> Option<Vec2> {
        let (up, normal) = (self.up, touch.normal);
        if up == Vec2::ZERO {
            let is_head_on = -wish.dot(normal) > wish.cross(normal).abs();
            if is_head_on && let Some(is_past) = self.slip_round(touch, -normal, wish.length()) {
                *wish = if is_past { *wish } else { Vec2::ZERO };
                return None;
            }
            self.record_wall(touch);
        } else if self.is_walkable(-normal) {
            if self.rising && self.slip_round(touch, up, f32::INFINITY).is_some() {
                return None;
            }
            self.step.ceiling = Some(touch);
        } else {
            return self.turn_on_foot(touch, wish);
        }
        Some(along(*wish, normal))
    }

    /// [`turn`](Self::turn) at a floor, a step or a wall.
    fn turn_on_foot(&mut self, touch: Touch<'a>, wish: &mut Vec2) -> Option<Vec2> {
        let (up, normal) = (self.up, touch.normal);
        let run = across(*wish, up);
        let runs_into_it = run.dot(normal) < 0.0;
        let ground = self.as_ground(&self.body, touch);
        if let Some(ground) = ground {
            self.stand(ground);
            *wish = if self.rising { *wish } else { run };
        }
        if self.is_walkable(normal) && !(runs_into_it && self.is_too_high(touch)) {
            // Only the run is kept, so gravity drags nothing down a slope, and a slope slows nothing.
            return Some(run - up * (run.dot(normal) / up.dot(normal)));
        }
        if runs_into_it {
            if let Some(left) = self.climb(touch, run) {
                *wish = left;
                return None;
            }
            // Pushing against a steep slope neither climbs it nor clings to it.
            *wish -= run;
        }
        if runs_into_it || ground.is_none() {
            self.record_wall(touch);
        }
        Some(along(*wish, normal))
    }

    fn record_wall(&mut self, touch: Touch<'a>) {
        let is_another = |first: Touch<'_>| first.normal.dot(touch.normal) < 1.0 - ANGLE_SLOP;
        self.step.walls[usize::from(self.step.walls[0].is_some_and(is_another))] = Some(touch);
    }

    /// Whether two surfaces that stopped a fall face each other, and so hold the body up between them.
    fn is_valley(&self, first: Vec2, second: Vec2) -> bool {
        across(first, self.up).dot(second) < 0.0 && (first + second).dot(self.up) > 0.0
    }

    /// Undoes the body's own move if it ended `within` a length of its start.
    pub(super) fn hold_still(&mut self, within: f32) {
        if self.position().distance(self.start) <= within {
            self.body.pose.position = self.start;
        }
    }
}

/// A motion without the part of it that goes into a surface.
pub(super) fn along(motion: Vec2, normal: Vec2) -> Vec2 {
    let tangent = normal.outward();
    if motion.dot(normal) < 0.0 { tangent * motion.dot(tangent) } else { motion }
}

/// The part of a vector that is square to gravity.
pub(super) fn across(vector: Vec2, up: Vec2) -> Vec2 {
    vector - up * vector.dot(up)
}
