//! The first touch of a moving shape: its motion as a ray, clipped by the faces of each [`Difference`].

use core::borrow::Borrow;

use super::Placed;
use super::difference::{Difference, Face};
use super::pair::Pair;
use super::placed::stop_if;
use crate::Vec2;

/// The share of the slop that a sweep may use up. The rest is for rounding in the caller's own move, so a shape that
/// slides for ever is set back on the surface before it counts as inside.
const SINK: f32 = 0.25;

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
    /// Which of the moving shape's polygons.
    pub own_part: usize,
    /// Whether the two overlapped from the start. [`Placed::contact`] gives the way out.
    pub inside: bool,
}

/// When and how two polygons meet.
#[derive(Clone, Copy)]
struct Impact {
    /// When they have sunk together past rounding, or minus infinity if they start inside. Ordering impacts by this
    /// puts a floor before the hidden side of its next tile, though both are touched at once.
    order: f32,
    fraction: f32,
    face: Face,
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
        let _ = Pair::new(self, other).search(motion, |polygons| {
            if let Some(impact) = polygons.impact(motion)
                && first.is_none_or(|(first, _)| impact.order < first.order)
            {
                first = Some((impact, polygons));
            }
            stop_if(first.is_some_and(|(first, _)| first.order == f32::NEG_INFINITY))
        });
        let (impact, polygons) = first?;
        let inside = impact.order == f32::NEG_INFINITY;
        let travel = if inside { Vec2::ZERO } else { impact.travel(motion) };
        let hit = SweepHit {
            fraction: impact.fraction,
            travel,
            point: self.pose.position + polygons.touch(&impact.face, travel),
            normal: if inside { Vec2::ZERO } else { impact.face.normal },
            part: polygons.other.index,
            own_part: polygons.own.index,
            inside,
        };
        Some((impact.order, hit))
    }
}

impl Impact {
    fn travel(&self, motion: Vec2) -> Vec2 {
        let Face { normal, depth, slop, .. } = self.face;
        let travel = motion * self.fraction;
        // A long move rounds more coarsely than the place where it ends.
        let rounding = 4.0 * f32::EPSILON * normal.abs().dot(travel.abs());
        let margin = if rounding > slop { rounding } else { 0.0 };
        travel + normal * (depth - normal.dot(travel) + margin).max(0.0)
    }
}

impl Difference<'_> {
    fn impact(&self, motion: Vec2) -> Option<Impact> {
        let (mut enter, mut exit, mut touch) = (f32::NEG_INFINITY, 1.0f32, 0.0f32);
        let (mut entered, mut shallowest) = (None, None::<Face>);
        for face in self.faces() {
            let sunk = face.depth - face.slop * SINK;
            let rate = -face.normal.dot(motion);
            if rate > 0.0 {
                touch = touch.max(-face.depth / rate);
                if -sunk / rate > enter {
                    (enter, entered) = (-sunk / rate, Some(face));
                }
            } else if sunk > 0.0 {
                exit = exit.min(sunk / rate.abs());
            } else {
                return None;
            }
            if enter >= exit {
                return None;
            }
            let excess = |face: &Face| face.depth - face.slop;
            shallowest = shallowest.filter(|best| excess(best) <= excess(&face)).or(Some(face));
        }
        if enter >= 0.0 {
            let face = entered?;
            let order = enter + self.corner_delay(&face, motion, enter);
            return Some(Impact { order, fraction: touch.min(1.0), face });
        }
        let face = shallowest?;
        if face.is_crossed() {
            return Some(Impact { order: f32::NEG_INFINITY, fraction: 0.0, face });
        }
        // Rounding has sunk it a little. Unless it is leaving, stop it here and set it back.
        let stays = face.depth - face.normal.dot(motion) > face.slop * SINK;
        (stays && motion != Vec2::ZERO).then_some(Impact { order: -1.0, fraction: 0.0, face })
    }

    /// Where corner meets corner, rounding picks the normal. A slight delay lets a neighbour's flat surface come first.
    fn corner_delay(&self, entered: &Face, motion: Vec2, time: f32) -> f32 {
        let is_another = |face: &Face| face.normal.dot(entered.normal) < 0.999;
        let is_near = |face: Face| face.depth - face.normal.dot(motion) * time <= face.slop;
        let at_corner = self.faces().filter(is_another).any(is_near);
        if at_corner { entered.slop * SINK / -entered.normal.dot(motion) } else { 0.0 }
    }
}
