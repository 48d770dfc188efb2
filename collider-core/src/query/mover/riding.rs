//! Moving platforms.
//!
//! Each has already moved. A body that makes the same [`Movement`] is placed against it just as it was before, so that
//! tells whether it stood there. A sweep from there to where the body really is tells whether the platform ran into it.
//! Platforms that move alike are swept together, so the seams between them are hidden.

use super::walk::Walk;
use super::{Step, Touch};
use crate::{Obstacle, Placed, Pose, Scenery, Vec2};

/// A body between a floor and a wall of a cabin takes two pushes, and a slanted one needs more to get it clear.
const MOST_PUSHES: usize = 4;

/// How an obstacle moved in this step: by `motion`, with a `turn` about the place where it came to.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Movement {
    motion: Vec2,
    turn: f32,
    pivot: Vec2,
}

impl Movement {
    pub fn of(shape: &Placed<'_>, &Obstacle { motion, turn, .. }: &Obstacle<'_>) -> Self {
        Self { motion, turn, pivot: if turn == 0.0 { Vec2::ZERO } else { shape.pose().position() } }
    }

    pub fn is_that_of(self, shape: &Placed<'_>, obstacle: &Obstacle<'_>) -> bool {
        self == Self::of(shape, obstacle)
    }

    /// Whether an obstacle moved and turned as far, about whatever place.
    pub fn is_like(self, obstacle: &Obstacle<'_>) -> bool {
        (self.motion, self.turn) == (obstacle.motion, obstacle.turn)
    }

    /// How far it brought what is now at `point`.
    pub fn to(self, point: Vec2) -> Vec2 {
        -Self { motion: -self.motion, turn: -self.turn, pivot: self.pivot - self.motion }.at(point)
    }

    /// How far it took what was at `point`.
    pub fn at(self, point: Vec2) -> Vec2 {
        if self.turn == 0.0 {
            return self.motion;
        }
        let arm = point - self.pivot + self.motion;
        self.motion + (Pose::IDENTITY.rotated(self.turn).to_world(arm) - arm)
    }

    /// The body, had it been fixed to the obstacle.
    pub fn applied_to<'b>(self, body: &Placed<'b>) -> Placed<'b> {
        let moved = body.moved(self.at(body.pose().position()));
        if self.turn == 0.0 { moved } else { moved.with_pose(moved.pose().rotated(self.turn)) }
    }
}

/// A move that a platform makes the body make.
#[derive(Clone, Copy)]
struct Shove {
    by: Movement,
    way: Vec2,
    is_solid: bool,
}

impl<'w, 'a, S: Scenery<'a> + ?Sized> Walk<'w, 'a, S> {
    /// Moves the body with the platform that it stands on, and out of the way of any that runs into it.
    pub(super) fn ride(&mut self) {
        let before = self.body;
        if let Some((carry, normal)) = self.carry() {
            self.last_stood = Some((self.position() + carry.way, normal));
            self.shove(carry);
        }
        for _ in 0..MOST_PUSHES {
            let Some(push) = self.push(&before) else { break };
            if !self.shove(push) {
                // A thin, fast platform may have gone right through a body that could not give way.
                self.step.crushed = push.is_solid && push.way.length() > self.most_squeeze();
                break;
            }
        }
        self.start = self.position();
    }

    /// Visits the movements of the obstacles near the body that `keep` accepts.
    pub(super) fn for_each_movement(
        &self,
        keep: impl Fn(&Obstacle<'a>) -> bool,
        mut visit: impl FnMut(Movement),
    ) {
        let mut last = None;
        self.for_each_near(|shape, obstacle| {
            let movement = Movement::of(shape, obstacle);
            if keep(obstacle) && last.replace(movement) != Some(movement) {
                visit(movement);
            }
        });
    }

    /// How far the ground that the body stood on has moved, and its normal. Of several, it is the one that is now highest.
    fn carry(&self) -> Option<(Shove, Vec2)> {
        let mut highest = None::<(Shove, Vec2)>;
        self.for_each_movement(
            |obstacle| self.stops(obstacle),
            |movement| {
                let body = movement.applied_to(&self.body);
                let below = self.cast_among(&body, self.up * -self.skin, |shape, obstacle| {
                    self.stops(obstacle) && movement.is_that_of(shape, obstacle)
                });
                if let Some(ground) = below.and_then(|(touch, _)| self.as_ground(&body, touch)) {
                    // At a tie, what moves wins over what does not.
                    let rank = |carry: Vec2| (carry.dot(self.up), carry.dot(carry));
                    let (way, is_solid) = (movement.to(ground.point), !ground.obstacle.one_way);
                    if highest.is_none_or(|(best, _)| rank(way) > rank(best.way)) {
                        highest = Some((Shove { by: movement, way, is_solid }, ground.normal));
                    }
                }
            },
        );
        highest
    }

    /// The longest move that the body needs to stay ahead of a platform, given where it was `before`.
    fn push(&self, before: &Placed<'_>) -> Option<Shove> {
        let (up, mut longest) = (self.up, None::<Shove>);
        let middle = before.extent.center() + before.pose().position();
        self.for_each_movement(
            |obstacle| obstacle.has_moved() && self.stops(obstacle),
            |movement| {
                let fixed = movement.applied_to(before);
                // The real body stays upright, so its corners can be this much lower than those of the one that turned.
                let swing = movement.turn.abs() * before.extent.size().length() / 2.0;
                let path =
                    self.position() - before.pose().position() - movement.at(middle) - up * swing;
                let found = self.cast_among(&fixed, path, |shape, obstacle| {
                    self.stops(obstacle) && movement.is_that_of(shape, obstacle)
                });
                let Some((Touch { normal, obstacle, .. }, hit)) =
                    found.filter(|(_, hit)| !hit.inside)
                else {
                    return;
                };
                let depth = (fixed.pose().position() - self.position() + hit.travel).dot(normal)
                    + (self.body.reach_along(-normal) - fixed.reach_along(-normal));
                // Ground lifts a body straight up, so that it does not creep down a slope.
                let way = if self.is_walkable(normal) { up / up.dot(normal) } else { normal };
                if depth * way.length() > longest.map_or(0.0, |shove| shove.way.length()) {
                    longest =
                        Some(Shove { by: movement, way: way * depth, is_solid: !obstacle.one_way });
                }
            },
        );
        longest
    }

    /// Moves the body as far as the rest of the scenery lets it, up ramps and steps as if it walked. It tells whether the
    /// body moved at all.
    fn shove(&mut self, Shove { by, way, .. }: Shove) -> bool {
        let (start, rising) = (self.position(), way.dot(self.up) > 0.0);
        if way != Vec2::ZERO {
            let (shoved_by, step) = (Some((by, way)), Step::default());
            let mut shoved = Self { start, rising, nudge: 0.0, shoved_by, step, ..*self };
            shoved.slide(way);
            self.body = shoved.body;
        }
        self.position() != start
    }
}
