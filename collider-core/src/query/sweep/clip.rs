//! A motion as a ray, clipped by the half-planes of a Minkowski [`Difference`] (Cyrus and Beck's method).
//!
//! At time t, the own part is `depth + rate × t` deep in a half-plane, where `rate = −normal · motion`. So it crosses
//! the boundary at `t = −depth / rate`: inward if the rate is positive, and outward if it is negative. The parts overlap
//! from the last crossing inward to the first crossing outward.

use arrayvec::ArrayVec;

use super::motion::Motion;
use crate::query::difference::{Difference, HalfPlane, MOST_EDGES};
use crate::query::index_set::IndexSet;
use crate::query::minmax::{greater, lesser};

/// A stretch of the motion, as shares of it. It is empty if it ends before it starts.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Times {
    pub from: f64,
    pub to: f64,
}

impl Times {
    pub const ALL: Self = Self { from: 0.0, to: 1.0 };

    /// Keeps the times at which `depth + rate × t` is positive.
    #[inline]
    fn clip(&mut self, depth: f64, rate: f64) {
        if rate > 0.0 {
            // It enters.
            self.from = greater(-depth / rate, self.from);
        } else if rate < 0.0 {
            // It leaves.
            self.to = lesser(-depth / rate, self.to);
        } else if depth <= 0.0 {
            // It runs along the outside.
            self.to = f64::NEG_INFINITY;
        }
    }
}

/// The stretch of a difference's boundary that a motion comes near.
#[derive(Default)]
pub(super) struct Boundary {
    /// Those of edges, and up to two tangents.
    pub planes: ArrayVec<HalfPlane, { MOST_EDGES + 2 }>,
    /// Whether the motion may meet a rounded corner.
    pub has_arcs: bool,
}

impl Boundary {
    /// Adds the half-planes of `edges`, and the tangents that `motion` may meet beyond their ends.
    #[inline]
    pub fn extend(&mut self, difference: &Difference<'_>, edges: IndexSet, motion: &Motion) {
        self.has_arcs = difference.radius() > 0.0;
        for plane in edges.map(|index| difference.half_plane(index)) {
            self.has_arcs = self.has_arcs && !difference.is_beside(&plane, motion.whole);
            // Two parts' edges that are parallel make one side.
            if self.planes.iter().all(|kept| kept.normal != plane.normal) {
                self.planes.push(plane);
            }
        }
        if self.has_arcs {
            self.planes.extend(difference.tangent_away());
            self.planes.extend(difference.tangent_ahead(-motion.heading));
        }
    }

    /// When the own part is within every half-plane, once each is moved outward by its `margin`.
    #[inline]
    pub fn clip(&self, motion: &Motion, margin: impl Fn(&HalfPlane) -> f64) -> Times {
        let mut times = Times::ALL;
        for plane in &self.planes {
            times.clip(plane.depth + margin(plane), motion.rate(plane));
        }
        times
    }
}
