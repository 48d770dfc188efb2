//! Ways past something that only just blocks the body: up a step, or round a corner.

use super::Touch;
use super::sliding::across;
use super::walk::{ANGLE_SLOP, Walk};
use crate::{Capsule, Placed, Scenery, Vec2};

impl<'w, 'a, S: Scenery<'a> + ?Sized> Walk<'w, 'a, S> {
    /// Climbs what was touched, if the body stands and that is no higher than a step. It gives what is left of `run`.
    pub(super) fn climb(&mut self, touch: Touch<'a>, run: Vec2) -> Option<Vec2> {
        let step_height = self.step_height();
        if self.rising || step_height == 0.0 {
            return None;
        }
        self.last_footing()?;
        let highest = step_height + self.skin / 2.0;
        self.step_over(highest, highest, run).or_else(|| {
            // Under a lintel there may be room to rise only as high as the sill.
            let ahead = run.normalize() * run.length().min(step_height);
            let (lift, _) = self.clearance(touch.point, ahead, self.up, highest)?;
            self.step_over(lift, highest, run)
        })
    }

    /// Goes up by `lift`, across and down again, if that ends on ground no more than `highest` over the feet.
    fn step_over(&mut self, lift: f32, highest: f32, run: Vec2) -> Option<Vec2> {
        let (raised, _) = self.advance(&self.body, self.up * lift);
        // With less than a skin of the body over the step, it would slip off again.
        let (over, left) = self.advance(&raised, run * (self.skin / run.length()).max(1.0));
        let gained = over.pose().position().distance(raised.pose().position());
        if left != Vec2::ZERO && gained <= self.skin {
            return None;
        }
        let lifted = (raised.pose().position() - self.position()).dot(self.up);
        let (landed, ground) = self.ground_below(&over, lifted + highest)?;
        if self.body.height_of(ground.point, self.up) > highest {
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

    /// Whether a touch that seems a slope is the corner of something higher than a step, met by the body's own round or
    /// slanted side. The floor then lies more than a step below it.
    pub(super) fn is_too_high(&self, Touch { normal, point, .. }: Touch<'a>) -> bool {
        let height = self.body.height_of(point, self.up);
        // A skin nearer the body, a true slope is lower by up to this.
        let lower = self.skin * (1.0 + self.most_gradient());
        height > lower && height > self.step_height() + lower && {
            let beside = point + across(normal, self.up).normalize() * self.skin;
            let floor = self.solids().cast_ray(beside, -self.up, height + self.skin);
            floor.is_some_and(|(_, floor)| floor.distance > self.step_height() + lower)
        }
    }

    /// Moves the body aside, if that lets it go `forward` past the corner that it touched. It happens once in a step.
    ///
    /// It goes no further than `most`, and tells whether that was enough.
    pub(super) fn slip_round(
        &mut self,
        touch: Touch<'a>,
        forward: Vec2,
        most: f32,
    ) -> Option<bool> {
        if self.nudge == 0.0 {
            return None;
        }
        let length = self.nudge.min(self.body.width_along(forward.perp()));
        let ahead = forward * length;
        let ways = [forward.perp(), -forward.perp()].into_iter().filter_map(|side| {
            let (shift, flank) =
                self.clearance(touch.point, ahead, side, length + self.skin / 2.0)?;
            let is_a_corner = flank.dot(touch.normal) < 1.0 - ANGLE_SLOP;
            let is_open = self.cast(&self.body, side * shift).is_none()
                && self.cast(&self.body.moved(side * shift), ahead).is_none();
            (is_a_corner && is_open).then_some(side * shift)
        });
        let way = ways.min_by(|a, b| a.length().total_cmp(&b.length()))?;
        // Less than a skin of the corner would not be found again.
        let is_past = way.length() <= most + self.skin;
        self.body.shift(if is_past { way } else { way.normalize() * most });
        self.nudge = 0.0;
        Some(is_past)
    }

    /// How far the body must move along the unit vector `side`, up to `most`, to clear what lies `ahead` of `point`. It
    /// also gives the normal of that thing's flank.
    ///
    /// A sliver is put where the body's own flank would be after `most`, and is swept back until it meets the thing.
    fn clearance(&self, point: Vec2, ahead: Vec2, side: Vec2, most: f32) -> Option<(f32, Vec2)> {
        let (radius, first) = (self.skin / 2.0, ahead.normalize() * self.skin);
        let start = point + side * (most + radius - self.body.height_of(point, side));
        let sliver = Capsule::new(first, first + ahead, radius).at(start);
        let (flank, hit) = self.cast(&sliver, side * -most).filter(|(_, hit)| !hit.inside)?;
        Some((most + hit.travel.dot(side), flank.normal))
    }
}
