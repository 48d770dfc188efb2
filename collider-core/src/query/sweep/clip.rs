//! When two convex parts meet: the motion as a ray, clipped by the half-planes of their Minkowski [`Difference`].
//!
//! At time t, the own part is `depth + rate × t` deep in a half-plane, where `rate = −normal · motion`. So it crosses
//! the boundary at `t = −depth / rate`: inward if the rate is positive, and outward if it is negative. The parts overlap
//! from the last crossing inward to the first crossing outward (Cyrus and Beck's clipping).
//!
//! Rounding makes the boundary a band, so the ray is clipped at each side of it too. Parts *touch* when they are no further apart than
//! the slop, and they *hit* when they have sunk together by a share of it.

use super::corner::Corner;
use super::motion::{Motion, SINK};
use crate::query::difference::{Difference, EdgeSet, HalfPlane, MOST_EDGES};
use crate::query::dvec2::DVec2;
use crate::query::minmax::{greater, lesser};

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
    /// They touch along one flat side, from the start of the motion to its end.
    Slide(Touch, HalfPlane),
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

/// There is seldom need of more half-planes than this.
const FEW_PLANES: usize = 4;

impl Difference<'_> {
    /// How the parts meet by the time `horizon`, counting only the half-planes whose normal `stops` the own part.
    #[inline]
    pub(super) fn meeting(
        &self,
        motion: &Motion,
        horizon: f64,
        stops: impl Fn(DVec2) -> bool,
    ) -> Option<Meeting> {
        if motion.whole == DVec2::ZERO {
            return self.shallowest().map(Meeting::Inside);
        }
        let (across, length) = (motion.heading.outward(), motion.length as f32);
        // With few edges, clipping finds a miss as quickly.
        if self.has_many_edges() && self.passes_by(across.narrow()) {
            return None;
        }
        let edges = self.edges_on_the_way(
            motion.heading.narrow(),
            length,
            (motion.length * horizon) as f32,
        )?;
        if edges.len() + 2 * usize::from(self.radius() > 0.0) <= FEW_PLANES {
            self.meeting_at::<FEW_PLANES>(edges, motion, horizon, stops)
        } else {
            self.meeting_at::<{ MOST_EDGES + 2 }>(edges, motion, horizon, stops)
        }
    }

    /// How the parts meet, given the edges that decide it. There must be `ROOM` for them, and for any tangents.
    fn meeting_at<const ROOM: usize>(
        &self,
        edges: EdgeSet,
        motion: &Motion,
        horizon: f64,
        stops: impl Fn(DVec2) -> bool,
    ) -> Option<Meeting> {
        let (mut planes, mut count, mut has_arcs) =
            ([HalfPlane::UNUSED; ROOM], 0, self.radius() > 0.0);
        for index in edges {
            let plane = self.half_plane(index);
            has_arcs = has_arcs && !self.is_beside(&plane, motion.whole);
            // Two parts' edges that are parallel make one side.
            if planes[..count].iter().all(|kept| kept.normal != plane.normal) {
                (planes[count], count) = (plane, count + 1);
            }
        }
        if has_arcs {
            for tangent in
                [self.tangent_away(), self.tangent_ahead(-motion.heading)].into_iter().flatten()
            {
                (planes[count], count) = (tangent, count + 1);
            }
        }
        let planes = planes[..count].iter().copied();
        let (mut during, mut met, mut sunk, mut is_inside) =
            (Times::ALL, Times::ALL, Times::ALL, true);
        for plane in planes.clone() {
            let rate = motion.rate(&plane);
            during.clip(plane.depth + plane.slop, rate);
            met.clip(plane.depth, rate);
            sunk.clip(plane.depth - motion.sink(plane.normal), rate);
            is_inside &= plane.is_crossed();
        }
        if during.from > lesser(during.to, horizon) {
            return None;
        } else if is_inside {
            return self.shallowest().or_else(|| planes.clone().next()).map(Meeting::Inside);
        }
        // The separating axis test across the motion tells when an arc is only brushed, or not even that.
        let across = motion.heading.outward();
        let astride = if has_arcs { self.depth_across(across) } else { f64::INFINITY };
        if astride < -motion.sink(across) / SINK {
            return None;
        }
        let hits = sunk.from < sunk.to && astride > motion.sink(across);

        // Their corner is what they touch as they come within the slop, or as they meet.
        let [early, late] =
            [motion.whole * during.from, motion.whole * lesser(met.from, during.to)];
        let is_touched = |plane: &HalfPlane| {
            lesser(plane.depth_after(early), plane.depth_after(late)) <= plane.slop
        };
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
        } else if count == 1 && !has_arcs && !hits && during.from == 0.0 && during.to == 1.0 {
            Meeting::Slide(touch, plane)
        } else {
            Meeting::Touch(touch)
        })
    }
}

/// The [`Impact::order`] of parts that have sunk together at `time`.
#[inline]
fn order(corner: &Corner, motion: &Motion, time: f64) -> f64 {
    let [left, right] = corner.half_planes();
    let steeper = if motion.rate(left) > motion.rate(right) { left } else { right };
    match (time > 0.0, corner.is_flat()) {
        (true, true) => time,
        (true, false) => time + motion.sink(steeper.normal) / motion.rate(steeper).abs(),
        (false, true) => STARTS_SUNK,
        (false, false) => STARTS_SUNK / 2.0,
    }
}
