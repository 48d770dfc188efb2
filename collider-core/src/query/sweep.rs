//! The first touch of a moving shape: its motion as a ray, clipped by the half-planes of each Minkowski [`Difference`].
//!
//! At time t, the own part is `depth + rate × t` deep in a half-plane, where `rate = −normal · motion`. So it crosses
//! the boundary at `t = −depth / rate`: inward if the rate is positive, and outward if it is negative. The parts overlap
//! from the last crossing inward to the first crossing outward (Cyrus and Beck's clipping).

use core::borrow::Borrow;

use super::Placed;
use super::difference::{Difference, HalfPlane};
use super::pair::Pair;
use super::placed::stop_if;
use crate::Vec2;

/// The share of the slop that a sweep may use up. The rest is for rounding in the caller's own move, so a shape that
/// slides for ever is set back on the surface before it counts as inside.
const SINK: f32 = 0.25;

/// The [`Impact::order`] of parts that overlap from the start.
const STARTS_INSIDE: f32 = f32::NEG_INFINITY;
/// The order of parts that start sunk together by rounding: after those inside, and before any that meet later.
const STARTS_SUNK: f32 = -1.0;

/// Where a moving shape first runs into another, from [`Placed::sweep`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SweepHit {
    /// The share of the motion that comes before the touch, from 0 to 1.
    pub fraction: f32,
    /// The move that leaves the two touching: `motion * fraction`, corrected for rounding so that they do not overlap.
    pub travel: Vec2,
    /// A point of the world where they then touch. When `inside`, it is near the overlap.
    pub point: Vec2,
    /// Points out of the shape that was hit, or is zero when `inside`.
    pub normal: Vec2,
    /// Which of the [`polygons`](Placed::polygons) of the shape that was hit.
    pub part: usize,
    /// Which of the moving shape's parts.
    pub own_part: usize,
    /// Whether the two overlapped from the start. [`Placed::contact`] gives the way out.
    pub inside: bool,
}

/// When and how two parts meet.
#[derive(Clone, Copy)]
struct Impact {
    /// When they have sunk together past rounding. Ordering impacts by this
    /// puts a floor before the hidden side of its next tile, though both are touched at once.
    order: f32,
    fraction: f32,
    plane: HalfPlane,
}

impl Placed<'_> {
    /// The first touch as this shape makes `motion` without turning, however fast it goes and however thin `other` is.
    ///
    /// If `other` moves too, subtract its motion. With no motion, the only hit is starting inside.
    #[must_use]
    pub fn sweep(&self, motion: impl Into<[f32; 2]>, other: &Placed<'_>) -> Option<SweepHit> {
        self.first_impact(Vec2::of(motion), other).map(|(_, hit)| hit)
    }

    /// The first touch with any of `others`, and the index of that one.
    ///
    /// Prefer it to the least `fraction` of several sweeps: where tiles meet, it gives the normal of their surface and
    /// not of the seam.
    #[must_use]
    pub fn sweep_among<'b>(
        &self,
        motion: impl Into<[f32; 2]>,
        others: impl IntoIterator<Item = impl Borrow<Placed<'b>>>,
    ) -> Option<(usize, SweepHit)> {
        let motion = Vec2::of(motion);
        let impacts = others.into_iter().enumerate().filter_map(|(index, other)| {
            self.first_impact(motion, other.borrow()).map(|(order, hit)| (order, index, hit))
        });
        impacts.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index, hit)| (index, hit))
    }

    fn first_impact(&self, motion: Vec2, other: &Placed<'_>) -> Option<(f32, SweepHit)> {
        if !motion.is_finite() {
            return None;
        }
        let mut first: Option<(Impact, Difference<'_>)> = None;
        let _ = Pair::new(self, other).search(motion, |difference| {
            if let Some(impact) = difference.impact(motion)
                && first.is_none_or(|(first, _)| impact.order < first.order)
            {
                first = Some((impact, difference));
            }
            stop_if(first.is_some_and(|(first, _)| first.order == STARTS_INSIDE))
        });
        let (impact, difference) = first?;
        let inside = impact.order == STARTS_INSIDE;
        let travel = if inside { Vec2::ZERO } else { impact.travel(motion) };
        let hit = SweepHit {
            fraction: impact.fraction,
            travel,
            point: self.pose.position + difference.touch(&impact.plane, travel),
            normal: if inside { Vec2::ZERO } else { impact.plane.normal },
            part: difference.other.index,
            own_part: difference.own.index,
            inside,
        };
        Some((impact.order, hit))
    }
}

impl Impact {
    fn travel(&self, motion: Vec2) -> Vec2 {
        let HalfPlane { normal, depth, slop, .. } = self.plane;
        let travel = motion * self.fraction;
        // A long move rounds more coarsely than the place where it ends.
        let rounding = 4.0 * f32::EPSILON * normal.abs().dot(travel.abs());
        let margin = if rounding > slop { rounding } else { 0.0 };
        travel + normal * (depth - normal.dot(travel) + margin).max(0.0)
    }
}

impl Difference<'_> {
    fn impact(&self, motion: Vec2) -> Option<Impact> {
        // `enter` and `exit` bound the time in which they are sunk together. `touch` is when they first meet.
        let (mut enter, mut exit, mut touch) = (f32::NEG_INFINITY, 1.0f32, 0.0f32);
        let (mut entered, mut shallowest) = (None, None::<HalfPlane>);
        for plane in self.half_planes() {
            let sunk = plane.depth - plane.slop * SINK;
            let rate = -plane.normal.dot(motion);
            if rate > 0.0 {
                touch = touch.max(-plane.depth / rate);
                if -sunk / rate > enter {
                    (enter, entered) = (-sunk / rate, Some(plane));
                }
            } else if sunk > 0.0 {
                exit = exit.min(sunk / rate.abs());
            } else {
                return None;
            }
            if enter >= exit {
                return None;
            }
            let excess = |plane: &HalfPlane| plane.depth - plane.slop;
            shallowest = shallowest.filter(|best| excess(best) <= excess(&plane)).or(Some(plane));
        }
        if enter >= 0.0 {
            let plane = entered?;
            let order = enter + self.corner_delay(&plane, motion, enter);
            return Some(Impact { order, fraction: touch.min(1.0), plane });
        }
        let plane = shallowest?;
        if plane.is_crossed() {
            return Some(Impact { order: STARTS_INSIDE, fraction: 0.0, plane });
        }
        // Rounding has sunk it a little. Unless it is leaving, stop it here and set it back.
        let stays = plane.depth - plane.normal.dot(motion) > plane.slop * SINK;
        (stays && motion != Vec2::ZERO).then_some(Impact {
            order: STARTS_SUNK,
            fraction: 0.0,
            plane,
        })
    }

    /// Where corner meets corner, rounding picks the normal. A slight delay lets a neighbour's flat surface come first.
    fn corner_delay(&self, entered: &HalfPlane, motion: Vec2, time: f32) -> f32 {
        let is_another = |plane: &HalfPlane| plane.normal.dot(entered.normal) < 0.999;
        let is_near =
            |plane: HalfPlane| plane.depth - plane.normal.dot(motion) * time <= plane.slop;
        let at_corner = self.half_planes().filter(is_another).any(is_near);
        if at_corner { entered.slop * SINK / -entered.normal.dot(motion) } else { 0.0 }
    }
}
