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
use crate::query::difference::{Difference, HalfPlane, MOST_EDGES};
use crate::query::lanes::{LANES, Lanes, greater, lesser};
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
        let rate = never_zero(rate);
        self.from = greater(entering(-depth / rate, rate), self.from);
        self.to = lesser(leaving(-depth / rate, rate), self.to);
    }
}

/// A move along a half-plane counts as leaving it, as slowly as can be: never if it is inside, and long ago if not.
#[inline(always)]
fn never_zero(rate: f64) -> f64 {
    if rate == 0.0 { -1e-200 } else { rate }
}

/// The time of a crossing if it leads inward, and otherwise one that limits nothing.
#[inline(always)]
fn entering(time: f64, rate: f64) -> f64 {
    if rate > 0.0 { time } else { 0.0 }
}

/// The time of a crossing if it leads outward, and otherwise one that limits nothing.
#[inline(always)]
fn leaving(time: f64, rate: f64) -> f64 {
    if rate > 0.0 { 1.0 } else { time }
}

/// The half-planes that the motion comes near, as it enters.
struct Near {
    during: Times,
    /// A bit for each edge's index.
    edges: u32,
    tangents: [Option<HalfPlane>; 2],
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
        let astride = self.depth_across(across);
        if astride < -motion.sink(across) / SINK {
            return None;
        }
        let near = self.near(motion, horizon)?;
        let (during, mut left) = (near.during, near.edges);
        let mut edges = core::iter::from_fn(move || {
            let index = (left != 0).then(|| left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(self.half_plane(index))
        });
        // There is commonly just one, which is then worked out only once.
        let planes =
            edges.next().into_iter().chain(edges).chain(near.tangents.into_iter().flatten());

        let (mut met, mut sunk, mut is_inside) = (Times::ALL, Times::ALL, true);
        for plane in planes.clone() {
            met.clip(plane.depth, motion.rate(&plane));
            sunk.clip(plane.depth - motion.sink(plane.normal), motion.rate(&plane));
            is_inside &= plane.is_crossed();
        }
        if is_inside {
            return self.shallowest().or_else(|| planes.clone().next()).map(Meeting::Inside);
        }
        let hits = sunk.from < sunk.to && astride > motion.sink(across);

        // Their corner is what they touch as they come within the slop, or as they meet.
        let [early, late] = [during.from, met.from.min(during.to)].map(|time| motion.whole * time);
        let is_touched =
            |plane: &HalfPlane| plane.depth_after(early).min(plane.depth_after(late)) <= plane.slop;
        let (mut found, mut brushes) = (None::<(Corner, HalfPlane)>, false);
        for plane in planes.filter(is_touched) {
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

    /// Clips by all the half-planes at once, to find when the parts touch and the few that decide how.
    #[inline]
    fn near(&self, motion: &Motion, horizon: f64) -> Option<Near> {
        // For each half-plane, when the own part is the slop deep in it, and which way it is going.
        let mut deep = [(Lanes::splat(0.0), Lanes::splat(0.0)); MOST_EDGES / LANES];
        let (mut from, mut to, mut all_deep) =
            (Lanes::splat(0.0), Lanes::splat(1.0), Lanes::splat(0.0));
        let _ = self.edges(|edges| {
            let rates = edges.dot(-motion.whole).map(never_zero);
            let slowness = Lanes::splat(-1.0) / rates;
            let (touches, is_deep) =
                ((edges.depth + edges.slop) * slowness, (edges.depth - edges.slop) * slowness);
            from = from.max(touches.zip(rates, entering));
            to = to.min(touches.zip(rates, leaving));
            all_deep = all_deep.max(is_deep.zip(rates, entering));
            deep[edges.first / LANES] = (is_deep, rates);
            ControlFlow::Continue(())
        });
        let (mut during, mut inside) = (
            Times { from: from.greatest(), to: to.least() },
            Times { from: all_deep.greatest(), to: 1.0 },
        );
        let tangents = [self.tangent_away(), self.tangent_ahead(-motion.heading)];
        for tangent in tangents.iter().flatten() {
            during.clip(tangent.depth + tangent.slop, motion.rate(tangent));
            inside.clip(tangent.depth - tangent.slop, motion.rate(tangent));
        }
        if during.from > during.to.min(horizon) {
            return None;
        }
        // Near are those that it is not yet deep in when the parts touch, or no longer once it is deep in all the rest.
        let (first, last) = (during.from, inside.from.min(during.to));
        let is_near =
            |time: f64, rate: f64| (rate > 0.0) & (time >= first) | (rate < 0.0) & (time <= last);
        let edges = deep
            .iter()
            .rev()
            .fold(0, |bits, (times, rates)| bits << LANES | times.bits(*rates, is_near));
        Some(Near { during, edges: edges & self.edge_bits(), tangents })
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
