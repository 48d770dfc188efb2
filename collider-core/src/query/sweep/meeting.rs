//! What comes of moving one convex part toward another.
//!
//! Rounding makes a surface a band, so the motion is clipped three times. Parts *touch* while they are no further apart
//! than the slop, they *meet* when nothing is between them, and they *hit* if they then sink together by a share of the
//! slop.

use super::clip::{Boundary, Times};
use super::corner::Corner;
use super::motion::{Motion, SINK};
use crate::query::difference::{Difference, HalfPlane};
use crate::query::dvec2::DVec2;
use crate::query::minmax::lesser;

pub(super) enum Meeting {
    Touch(Touch),
    /// They touch along one flat side, from the start of the motion to its end.
    Slide(Touch, HalfPlane),
    Impact(Touch, Impact),
    /// They overlap from the start. This is the shortest way out.
    Inside(HalfPlane),
}

/// Two parts that come within the slop of each other.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub during: Times,
    pub corner: Corner,
}

/// Two parts that sink together.
#[derive(Clone, Copy)]
pub(super) struct Impact {
    pub order: Order,
    /// When they meet.
    pub fraction: f64,
    /// The side that is met, of those at the corner.
    pub plane: HalfPlane,
    pub corner: Corner,
}

/// Sorts impacts, earliest first. A flat side comes before a corner that is touched at once: that puts a floor before
/// the hidden side of its next tile.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Order {
    StartsInside,
    /// Rounding had sunk the parts together before they moved.
    StartsSunk {
        at_a_corner: bool,
    },
    /// When they have sunk together, or at a corner twice as far.
    SinksAt(f64),
}

impl Order {
    #[inline]
    fn new(sunk_at: f64, corner: &Corner, motion: &Motion) -> Self {
        if sunk_at == 0.0 {
            Self::StartsSunk { at_a_corner: !corner.is_flat() }
        } else if corner.is_flat() {
            Self::SinksAt(sunk_at)
        } else {
            let [left, right] = corner.half_planes();
            let steeper = if motion.rate(left) > motion.rate(right) { left } else { right };
            Self::SinksAt(sunk_at + motion.sink(steeper.normal) / motion.rate(steeper).abs())
        }
    }
}

impl Difference<'_> {
    /// How the parts meet by the time `horizon`, counting only the half-planes whose normal `stops` the own part.
    #[inline]
    pub(super) fn meeting(
        &self,
        motion: &Motion,
        horizon: f64,
        stops: impl Fn(DVec2) -> bool,
    ) -> Option<Meeting> {
        let Motion { whole, heading, length, .. } = *motion;
        let across = heading.outward();
        if whole == DVec2::ZERO {
            return self.shallowest().map(Meeting::Inside);
        } else if self.passes_by(across) {
            return None;
        }
        let edges =
            self.edges_on_the_way(heading.narrow(), length as f32, (length * horizon) as f32)?;
        let mut boundary = Boundary::default();
        boundary.extend(self, edges, motion);

        let during = boundary.clip(motion, |plane| plane.slop);
        if during.from > lesser(during.to, horizon) {
            return None;
        } else if boundary.planes.iter().all(HalfPlane::is_crossed) {
            return self.shallowest().or(boundary.planes.first().copied()).map(Meeting::Inside);
        }
        // Tangents cannot tell that an arc is only brushed, or not even that. The depth across the motion can.
        let astride = if boundary.has_arcs { self.depth_across(across) } else { f64::INFINITY };
        if astride < -motion.sink(across) / SINK {
            return None;
        }
        let met = boundary.clip(motion, |_| 0.0);
        let sunk = boundary.clip(motion, |plane| -motion.sink(plane.normal));
        let sinks = sunk.from < sunk.to && astride > motion.sink(across);

        let [on_touching, on_meeting] = [whole * during.from, whole * lesser(met.from, during.to)];
        let touched = boundary.planes.iter().filter(|plane| {
            lesser(plane.depth_after(on_touching), plane.depth_after(on_meeting)) <= plane.slop
        });
        let Sides { corner, last, brushes } = Sides::new(touched, motion, stops)?;
        let touch = Touch { during, corner };
        let is_one_side = boundary.planes.len() == 1 && !boundary.has_arcs;
        Some(if sinks && !brushes {
            let corner = corner.after(on_meeting).unwrap_or(corner);
            let order = Order::new(sunk.from, &corner, motion);
            Meeting::Impact(touch, Impact { order, fraction: met.from, plane: last, corner })
        } else if is_one_side && !sinks && during == Times::ALL {
            Meeting::Slide(touch, last)
        } else {
            Meeting::Touch(touch)
        })
    }
}

/// The sides of a difference that a motion touches first.
struct Sides {
    /// Where those that stop it join.
    corner: Corner,
    /// The one of them that it meets last.
    last: HalfPlane,
    /// Whether it comes back out of a side, or runs along one that does not stop it.
    brushes: bool,
}

impl Sides {
    /// It is `None` if no side stops the motion.
    #[inline]
    fn new<'a>(
        touched: impl Iterator<Item = &'a HalfPlane>,
        motion: &Motion,
        stops: impl Fn(DVec2) -> bool,
    ) -> Option<Self> {
        let (mut found, mut brushes) = (None::<(Corner, HalfPlane)>, false);
        for &plane in touched {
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
        found.map(|(corner, last)| Self { corner, last, brushes })
    }
}
