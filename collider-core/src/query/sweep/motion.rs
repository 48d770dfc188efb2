//! A shape's move, and how it stands to a half-plane.

use crate::Vec2;
use crate::query::difference::HalfPlane;
use crate::query::dvec2::DVec2;

/// The share of the slop that a sweep may use up. The rest is for rounding in the caller's own move, so a shape that
/// slides for ever is set back on the surface before it counts as inside.
pub(super) const SINK: f64 = 0.25;

/// A motion runs along a half-plane, and not into it, when the sine of the angle between them is less than this.
const GRAZING: f64 = 1e-3;

#[derive(Clone, Copy)]
pub(super) struct Motion {
    pub whole: DVec2,
    /// Its direction with length 1, or zero if there is no move.
    pub heading: DVec2,
    pub length: f64,
    sink: DVec2,
}

impl Motion {
    #[inline]
    pub fn new(motion: Vec2) -> Self {
        let whole = DVec2::from(motion);
        let length = libm::sqrt(whole.dot(whole));
        let heading = if length == 0.0 { whole } else { whole / length };
        Self { whole, heading, length, sink: DVec2::ZERO }
    }

    /// The same move, which may sink into a surface by a share of `slop`.
    #[inline]
    pub fn with_slop(self, slop: Vec2) -> Self {
        Self { sink: DVec2::from(slop) * SINK, ..self }
    }

    /// Whether it runs into `plane`, and not just along it.
    #[inline]
    pub fn runs_into(&self, plane: &HalfPlane) -> bool {
        -plane.normal.dot(self.heading) > GRAZING
    }

    /// Of two sides of a convex corner, the one that it meets: one that it runs along, or else the last that it sinks into.
    #[inline]
    pub fn later(&self, a: HalfPlane, b: HalfPlane) -> HalfPlane {
        let lateness = |plane: &HalfPlane| match self.runs_into(plane) {
            true => (false, (self.sink(plane.normal) - plane.depth) / self.rate(plane)),
            false => (true, self.rate(plane)),
        };
        if lateness(&b) > lateness(&a) { b } else { a }
    }

    /// How much deeper into `plane` it leads.
    #[inline]
    pub fn rate(&self, plane: &HalfPlane) -> f64 {
        -plane.normal.dot(self.whole)
    }

    /// How far it may sink into a surface.
    #[inline]
    pub fn sink(&self, normal: DVec2) -> f64 {
        normal.abs().dot(self.sink)
    }
}
