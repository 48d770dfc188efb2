//! What a body can stand on, and how it keeps to it down slopes and stairs.

use super::Touch;
use super::sliding::across;
use super::walk::{ANGLE_SLOP, Walk};
use crate::{Placed, Scenery, Vec2};

impl<'w, 'a, S: Scenery<'a> + ?Sized> Walk<'w, 'a, S> {
    pub(super) fn is_walkable(&self, normal: Vec2) -> bool {
        normal.dot(self.up) >= self.steepest.x - ANGLE_SLOP
    }

    /// How much the steepest slope rises for each unit across.
    pub(super) fn most_gradient(&self) -> f32 {
        self.steepest.y / self.steepest.x
    }

    /// The touch as ground, if it holds the body up: a slope that it can walk on, or a ledge, which counts as level.
    pub(super) fn as_ground(&self, body: &Placed<'_>, touch: Touch<'a>) -> Option<Touch<'a>> {
        if self.is_walkable(touch.normal) {
            Some(touch)
        } else {
            self.is_ledge(body, touch).then_some(Touch { normal: self.up, ..touch })
        }
    }

    /// Whether something steep ends within a step of the feet, as when a capsule's round end meets the edge of a stair.
    ///
    /// It looks over the touch at the height of a step, as far as the steepest slope would take to rise that high.
    fn is_ledge(&self, body: &Placed<'_>, Touch { normal, point, .. }: Touch<'a>) -> bool {
        if self.rising || normal.dot(self.up) <= ANGLE_SLOP {
            return false;
        }
        let step_height = self.step_height();
        let headroom = step_height - body.height_of(point, self.up);
        let rise = headroom + self.skin;
        let (eye, run) = (point + self.up * rise, rise / self.most_gradient());
        step_height > 0.0
            && headroom > -self.skin / 2.0
            && self.solids().cast_ray(eye, -across(normal, self.up), run).is_none()
    }

    pub(super) fn stand(&mut self, ground: Touch<'a>) {
        if !self.rising {
            self.last_stood = Some((self.position(), ground.normal));
            self.step.ground = Some(ground);
        }
    }

    /// The body once it has dropped onto the ground within `reach`, and that ground.
    pub(super) fn ground_below(
        &self,
        body: &Placed<'w>,
        reach: f32,
    ) -> Option<(Placed<'w>, Touch<'a>)> {
        let (touch, hit) = self.cast(body, self.up * -reach)?;
        let landed = body.moved(hit.travel);
        Some((landed, self.as_ground(&landed, touch)?))
    }

    /// Where the body last stood, in this step or as it began, and the ground's normal there.
    pub(super) fn last_footing(&self) -> Option<(Vec2, Vec2)> {
        self.last_stood.or_else(|| {
            let mut at_start = self.body;
            at_start.pose.position = self.start;
            let (_, ground) = self.ground_below(&at_start, self.skin)?;
            Some((self.start, ground.normal))
        })
    }

    /// Finds the ground at the end of a step. A body that stood follows it down as far as the slope and one step explain.
    pub(super) fn settle(&mut self) {
        let up = self.up;
        if self.rising || up == Vec2::ZERO || self.step.ground.is_some() || self.step.crushed {
            return;
        }
        let (footing, step_height) = (self.last_footing(), self.step_height());
        // The drop that keeps to ground of this gradient, from where the body last stood.
        let allowed = |gradient: f32| {
            footing.map_or(0.0, |(stood, _)| {
                let moved = self.position() - stood;
                (moved.dot(up) + across(moved, up).length() * gradient + step_height).max(0.0)
            }) + self.skin
        };
        let Some((landed, ground)) = self.ground_below(&self.body, allowed(self.most_gradient()))
        else {
            return;
        };
        let gradient = |normal: Vec2| normal.cross(up).abs() / normal.dot(up);
        let steeper =
            footing.map_or(0.0, |(_, normal)| gradient(normal)).max(gradient(ground.normal));
        let drop = (self.position() - landed.pose().position()).dot(up);
        if drop <= allowed(steeper) {
            // A drop within rounding would only make a body at rest tremble.
            if drop > self.body.slop().length() {
                self.body = landed;
            }
            self.step.ground = Some(ground);
        }
    }

    /// Keeps a body that stands and does not run exactly where it was. Rounding sinks it a little, and it is set back along
    /// the normal, so on a corner it would creep. It may still drop straight down the last of a fall.
    pub(super) fn rest(&mut self, motion: Vec2) {
        if self.step.ground.is_some() && across(motion, self.up) == Vec2::ZERO {
            let is_a_drop = across(self.position() - self.start, self.up) == Vec2::ZERO;
            self.hold_still(if is_a_drop { self.body.slop().length() } else { self.skin });
        }
    }
}
