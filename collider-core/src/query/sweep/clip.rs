//! When two convex parts meet: the motion as a ray, clipped by the half-planes of their Minkowski [`Difference`].
//!
//! At time t, the own part is `depth + rate × t` deep in a half-plane, where `rate = −normal · motion`. So it crosses
//! the boundary at `t = −depth / rate`: inward if the rate is positive, and outward if it is negative. The parts overlap
//! from the last crossing inward to the first crossing outward (Cyrus and Beck's clipping).
//!
//! Rounding makes the boundary a band, so the ray is clipped at each side of it too. Parts *touch* when they are no further apart than
//! the slop, and they *hit* when they have sunk together by a share of it.

use core::ops::ControlFlow;

use super::corner::Corner;
use super::motion::{Motion, SINK};
use crate::query::difference::{Difference, HalfPlane, MOST_HALF_PLANES};
use crate::query::search::stop_if;
use crate::query::wide::Wide;

/// The [`Impact::order`] of parts that overlap from the start.
pub(super) const STARTS_INSIDE: f64 = f64::NEG_INFINITY;
/// The order of parts that start sunk together by rounding: after those inside, and before any that meet later.
const STARTS_SUNK: f64 = -1.0;

/// Two parts that come within the slop of each other.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub during: Times,
    pub corner: Corner,
}

/// Two parts that sink together.
#[derive(Clone, Copy)]
pub(super) struct Impact {
    /// Sorts impacts. It is when the parts have sunk together, and a little later at a corner: that puts a floor before
    /// the hidden side of its next tile, though both are touched at once.
    pub order: f64,
    /// When they first meet.
    pub fraction: f64,
    /// The side that is met, of those at the corner.
    pub plane: HalfPlane,
    pub corner: Corner,
}

/// What comes of moving one part toward another.
pub(super) enum Meeting {
    Touch(Touch),
    Impact(Touch, Impact),
    /// They overlap from the start. This is the shortest way out.
    Inside(HalfPlane),
}

/// A stretch of the motion, as shares of it.
#[derive(Clone, Copy)]
pub(super) struct Times {
    pub from: f64,
    pub to: f64,
}

impl Times {
    const ALL: Self = Self { from: 0.0, to: 1.0 };

    /// Keeps the times at which `depth + rate × t` is positive.
    #[inline]
    fn clip(&mut self, depth: f64, rate: f64) {
        let crossing = -depth / rate;
        let (from, to) = match rate {
            0.0 if depth > 0.0 => return,
            0.0 => (self.from, f64::NEG_INFINITY),
            0.0.. => (crossing, self.to),
            _ => (self.from, crossing),
        };
        self.from = if from > self.from { from } else { self.from };
        self.to = if to < self.to { to } else { self.to };
    }
}

impl Difference {
    /// How the parts meet by the time `horizon`, counting only the half-planes whose normal `stops` the own part.
    pub(super) fn meeting(
        &self,
        motion: &Motion,
        horizon: f64,
        stops: impl Fn(Wide) -> bool,
    ) -> Option<Meeting> {
        if motion.whole == Wide::ZERO {
            return self.shallowest().map(Meeting::Inside);
        }
        // The separating axis test across the motion rules out most misses, and tells when an arc is only brushed.
        let across = motion.heading.outward();
        let astride = self.depth(across).min(self.depth(-across));
        if astride < -motion.sink(across) / SINK {
            return None;
        }
        let (mut planes, mut count) = ([HalfPlane::NONE; MOST_HALF_PLANES], 0);
        let mut during = Times::ALL;
        let mut keep = |plane: HalfPlane| {
            during.clip(plane.depth + plane.slop, motion.rate(&plane));
            (planes[count], count) = (plane, count + 1);
            stop_if(during.from > during.to || during.from > horizon)
        };
        self.half_planes(&mut keep).continue_value()?;
        self.tangent_ahead(-motion.heading)
            .map_or(ControlFlow::Continue(()), keep)
            .continue_value()?;
        let planes = &planes[..count];
        if planes.iter().all(HalfPlane::is_crossed) {
            let excess = |plane: &&HalfPlane| plane.depth - plane.slop;
            return planes
                .iter()
                .min_by(|a, b| excess(a).total_cmp(&excess(b)))
                .copied()
                .map(Meeting::Inside);
        }

        let (mut met, mut sunk) = (Times::ALL, Times::ALL);
        for plane in planes {
            met.clip(plane.depth, motion.rate(plane));
            sunk.clip(plane.depth - motion.sink(plane.normal), motion.rate(plane));
        }
        let hits = sunk.from < sunk.to && astride > motion.sink(across);

        // Their corner is what they touch as they come within the slop, or as they meet.
        let [early, late] = [during.from, met.from.min(during.to)].map(|time| motion.whole * time);
        let is_touched = |plane: &&HalfPlane| {
            plane.depth_after(early).min(plane.depth_after(late)) <= plane.slop
        };
        let (mut found, mut brushes) = (None::<(Corner, HalfPlane)>, false);
        for &plane in planes.iter().filter(is_touched) {
            // It only brushes a part if it comes back out, or runs along a side that does not stop it.
            brushes |= plane.depth_after(motion.whole) <= motion.sink(plane.normal);
            if stops(plane.normal) {
                let side = Corner::flat(plane, motion.heading);
                found = Some(found.map_or((side, plane), |(corner, last)| {
                    (corner.intersection(side), motion.later(last, plane))
                }));
            } else {
                brushes |= !motion.runs_into(&plane);
            }
        }
        let (corner, plane) = found?;
        let touch = Touch { during, corner };
        Some(if hits && !brushes {
            let corner = corner.after(late).unwrap_or(corner);
            let order = order(&corner, motion, sunk.from);
            Meeting::Impact(touch, Impact { order, fraction: met.from, plane, corner })
        } else {
            Meeting::Touch(touch)
        })
    }
}

/// The [`Impact::order`] of parts that have sunk together at `time`.
fn order(corner: &Corner, motion: &Motion, time: f64) -> f64 {
    let [left, right] = corner.half_planes();
    let steeper = if motion.rate(&left) > motion.rate(&right) { left } else { right };
    match (time > 0.0, corner.is_flat()) {
        (true, true) => time,
        (true, false) => time + motion.sink(steeper.normal) / motion.rate(&steeper).abs(),
        (false, true) => STARTS_SUNK,
        (false, false) => STARTS_SUNK / 2.0,
    }
}
