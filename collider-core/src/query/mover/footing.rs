//! What a body can stand on, and how it keeps to it: up steps, and down slopes and stairs.

use super::{Touch, Walk};
use crate::{Placed, Scenery, Vec2};

/// How far a normal may fall short of the steepest slope's, so that `max_slope` itself is ground despite rounding.
const COSINE_SLACK: f32 = 1e-4;

/// Whether a touch holds a body up.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Footing {
    /// A slope that it can walk on.
    Floor,
    /// Something steeper that ends within a step of its feet, as when a capsule's round end meets the edge of a stair.
    Ledge,
    None,
}

impl Footing {
    pub(super) fn ground(self, touch: Touch<'_>, up: Vec2) -> Option<Touch<'_>> {
        match self {
            Self::Floor => Some(touch),
            Self::Ledge => Some(Touch { normal: up, ..touch }),
            Self::None => None,
        }
    }
}

impl<'w, 'a, S: Scenery<'a> + ?Sized> Walk<'w, 'a, S> {
    pub(super) fn is_walkable(&self, normal: Vec2) -> bool {
        normal.dot(self.mover.up) >= self.mover.steepest.x - COSINE_SLACK
    }

    pub(super) fn footing(&self, body: &Placed<'_>, touch: Touch<'a>) -> Footing {
        if self.is_walkable(touch.normal) {
            Footing::Floor
        } else if !self.rising && self.is_ledge(body, touch) {
            Footing::Ledge
        } else {
            Footing::None
        }
    }

    /// Looks over the touch at the height of a step, as far as the steepest slope would take to rise that high. If
    /// nothing is in the way, what was touched is low enough to be a step, however steep it is.
    fn is_ledge(&self, body: &Placed<'_>, Touch { normal, point, .. }: Touch<'a>) -> bool {
        let (up, steepest) = (self.mover.up, self.mover.steepest);
        if normal.dot(up) <= COSINE_SLACK {
            return false;
        }
        let headroom = self.step_height - self.above_feet(body, point);
        let rise = headroom + self.tolerance;
        let run = rise * steepest.x / steepest.y;
        self.step_height > 0.0
            && headroom > -self.tolerance / 2.0
            && self.obstacles().cast_ray(point + up * rise, -self.across(normal), run).is_none()
    }

    /// How high a point of the world is over the body's lowest point.
    fn above_feet(&self, body: &Placed<'_>, point: Vec2) -> f32 {
        let (up, position) = (self.mover.up, body.pose().position());
        let centered = body.moved(-position);
        let depths =
            centered.parts().flat_map(|(ring, radius)| ring.map(move |at| radius - at.dot(up)));
        (point - position).dot(up) + depths.fold(f32::NEG_INFINITY, f32::max)
    }

    pub(super) fn stand(&mut self, ground: Touch<'a>) {
        if !self.rising {
            self.last_stood = Some((self.position(), ground.normal));
            self.step.ground = Some(ground);
        }
    }

    /// The body once it has dropped onto the ground within `reach`, and that ground.
    fn ground_below(&self, body: &Placed<'w>, reach: f32) -> Option<(Placed<'w>, Touch<'a>)> {
        let (obstacle, hit) = self.cast(body, self.mover.up * -reach)?;
        let (landed, touch) =
            (body.moved(hit.travel), Touch { normal: hit.normal, point: hit.point, obstacle });
        Some((landed, self.footing(&landed, touch).ground(touch, self.mover.up)?))
    }

    /// Where the body last stood, in this step or as it began, and the ground's normal there.
    fn last_footing(&self) -> Option<(Vec2, Vec2)> {
        self.last_stood.or_else(|| {
            let (_, ground) = self.ground_below(&self.body_at_start(), self.tolerance)?;
            Some((self.start, ground.normal))
        })
    }

    /// Goes up, across and down again, if that ends on ground no higher than a step. It gives what is left of `across`.
    pub(super) fn climb(&mut self, across: Vec2) -> Option<Vec2> {
        if self.rising || self.step_height == 0.0 {
            return None;
        }
        self.last_footing()?;
        let (up, highest) = (self.mover.up, self.step_height + self.tolerance / 2.0);
        let (raised, _) = self.advance(&self.body, up * highest);
        let (over, left) = self.advance(&raised, across);
        let gained = (over.pose().position() - raised.pose().position()).dot(across);
        if left != Vec2::ZERO && gained <= self.tolerance * across.length() {
            return None;
        }
        let lift = (raised.pose().position() - self.position()).dot(up);
        let (landed, ground) = self.ground_below(&over, lift + highest)?;
        if self.above_feet(&self.body, ground.point) > highest {
            return None;
        }
        self.body = landed;
        self.stand(ground);
        Some(left)
    }

    /// The body once it has gone straight until it is stopped, and the motion that is left.
    fn advance(&self, body: &Placed<'w>, motion: Vec2) -> (Placed<'w>, Vec2) {
        match self.cast(body, motion) {
            Some((_, hit)) => (body.moved(hit.travel), motion * (1.0 - hit.fraction)),
            None => (body.moved(motion), Vec2::ZERO),
        }
    }

    /// Finds the ground at the end of a step. A body that stood follows it down as far as the slope and one step explain.
    pub(super) fn settle(&mut self) {
        let (up, steepest) = (self.mover.up, self.mover.steepest);
        if self.rising || up == Vec2::ZERO || self.step.ground.is_some() {
            return;
        }
        let footing = self.last_footing();
        // The drop that keeps to ground of this gradient, from where the body last stood.
        let allowed = |gradient: f32| {
            footing.map_or(0.0, |(stood, _)| {
                let moved = self.position() - stood;
                (moved.dot(up) + self.across(moved).length() * gradient + self.step_height).max(0.0)
            }) + self.tolerance
        };
        let Some((landed, ground)) =
            self.ground_below(&self.body, allowed(steepest.y / steepest.x))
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
}
