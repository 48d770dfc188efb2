//! Moving platforms.
//!
//! Each has already moved. A body that makes the same [`Movement`] is placed against it just as it was before, so that
//! tells whether it stood there. A sweep from there to where the body really is tells whether the platform ran into it.
//! Platforms that move alike are swept together, so the seams between them are hidden.

use arrayvec::ArrayVec;

use super::walk::Walk;
use super::{Step, Touch};
use crate::{Obstacle, Placed, Pose, Scenery, SweepHit, Vec2};

/// A body between a floor and a wall of a cabin takes two pushes, and a slanted one needs more to get it clear.
const MOST_PUSHES: usize = 4;

/// Room for the movements around one body: twice the eight neighbours of a cell. A platform past that does not push the
/// body, which is freed from it instead.
const MOST_MOVEMENTS: usize = 16;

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
            let movements = self.movements_near(Obstacle::has_moved).into_iter();
            let pushes = movements.filter_map(|movement| self.push(movement, &before));
            let longest = pushes.max_by(|a, b| a.way.length().total_cmp(&b.way.length()));
            let Some(push) = longest else { break };
            if !self.shove(push) {
                // A thin, fast platform may have gone right through a body that could not give way.
                self.step.crushed = push.is_solid && push.way.length() > self.most_squeeze();
                break;
            }
        }
        self.start = self.position();
    }

    /// The movements of those obstacles near the body that `keep` accepts, each once.
    pub(super) fn movements_near(
        &self,
        keep: impl Fn(&Obstacle<'a>) -> bool,
    ) -> ArrayVec<Movement, MOST_MOVEMENTS> {
        let mut movements = ArrayVec::new();
        self.for_each_near(|shape, obstacle| {
            let movement = Movement::of(shape, obstacle);
            if keep(obstacle) && !movements.contains(&movement) && !movements.is_full() {
                movements.push(movement);
            }
        });
        movements
    }

    /// The first touch of `body` with what made one movement.
    pub(super) fn cast_with(
        &self,
        movement: Movement,
        body: &Placed<'_>,
        motion: Vec2,
    ) -> Option<(Touch<'a>, SweepHit)> {
        self.cast_among(body, motion, |shape, obstacle| {
            self.stops(obstacle) && movement == Movement::of(shape, obstacle)
        })
    }

    /// How the ground that the body stood on has moved, and its normal. Of several, it is the one that is now highest,
    /// and at a tie the one that moved most.
    fn carry(&self) -> Option<(Shove, Vec2)> {
        let carry_by = |by: Movement| {
            let body = by.applied_to(&self.body);
            let (touch, _) = self.cast_with(by, &body, self.up * -self.skin)?;
            let Touch { normal, point, obstacle } = self.as_ground(&body, touch)?;
            Some((Shove { by, way: by.to(point), is_solid: !obstacle.one_way }, normal))
        };
        let rank = |(shove, _): &(Shove, _)| (shove.way.dot(self.up), shove.way.length());
        let carries = self.movements_near(|_| true).into_iter().filter_map(carry_by);
        carries.reduce(|best, next| if rank(&next) > rank(&best) { next } else { best })
    }

    /// The move that the body needs to stay ahead of what made one movement, given where it was `before`.
    fn push(&self, by: Movement, before: &Placed<'_>) -> Option<Shove> {
        let (up, fixed) = (self.up, by.applied_to(before));
        let middle = before.extent.center() + before.pose().position();
        // The real body stays upright, so its corners can be this much lower than those of the one that turned.
        let swing = by.turn.abs() * before.extent.size().length() / 2.0;
        let path = self.position() - before.pose().position() - by.at(middle) - up * swing;
        let (Touch { normal, obstacle, .. }, hit) = self.cast_with(by, &fixed, path)?;
        let depth = (fixed.pose().position() - self.position() + hit.travel).dot(normal)
            + (self.body.reach_along(-normal) - fixed.reach_along(-normal));
        // Ground lifts a body straight up, so that it does not creep down a slope.
        let way = if self.is_walkable(normal) { up / up.dot(normal) } else { normal } * depth;
        (depth > 0.0 && !hit.inside).then_some(Shove { by, way, is_solid: !obstacle.one_way })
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
