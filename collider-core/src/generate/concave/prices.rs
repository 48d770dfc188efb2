//! What each choice costs when the border is simplified, in units of about one vertex.

use super::lattice::{Point, is_flat, turn};
use super::limits::Limits;

/// Moving an edge where tiles meet.
pub(super) const TILE_BORDER: f64 = 6.0;
/// Moving an edge that the sprite stands on.
pub(super) const FOOTING: f64 = 3.5;
/// Moving a long edge that others can stand on.
pub(super) const FLOOR: f64 = 2.2;
/// Moving any other long edge that is not a step of a slope.
pub(super) const FLAT: f64 = 1.0;

/// An edge that runs straight back along the one before.
const FOLD: f64 = 200.0;
/// An edge or a vertex that is likely to make a sliver.
const SLIVER: f64 = 2.0;
/// Straying by the whole tolerance along one pixel of border.
const ERROR: f64 = 0.07;
/// Outlines are kept clear of features as thin as those that this `min_edge` rules out.
const OUTLINE_EDGE: f64 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Prices {
    convex: f64,
    reflex: f64,
    /// For the squared distance from the border, summed along it.
    pub error: f64,
    pub limits: Limits,
    /// How many vertices a convex island may have at no cost.
    pub free_vertices: usize,
}

impl Prices {
    pub(super) fn for_outlines(tolerance: f64) -> Self {
        let error = ERROR / (tolerance * tolerance).max(0.25);
        Self {
            convex: 1.0,
            reflex: 1.0,
            error,
            limits: Limits::new(usize::MAX, 3, OUTLINE_EDGE),
            free_vertices: 0,
        }
    }

    /// A reflex vertex needs a cut, while a convex one only helps to fill a part.
    pub(super) fn for_parts(tolerance: f64, limits: &Limits) -> Self {
        let convex = (4.2 / (limits.vertices - 2) as f64).min(1.0);
        let reflex = 1.0 + (1.0 - convex) / 2.0;
        Self {
            convex,
            reflex,
            limits: *limits,
            free_vertices: limits.vertices,
            ..Self::for_outlines(tolerance)
        }
    }

    /// The same prices, but for a closer fit.
    pub(super) fn finer(self) -> Self {
        Self { error: 4.0 * self.error, reflex: 4.0 * self.reflex, ..self }
    }

    #[inline(always)]
    pub(super) fn edge(&self, from: Point, to: Point) -> f64 {
        if self.limits.is_short(from, to) { SLIVER } else { 0.0 }
    }

    #[inline(always)]
    pub(super) fn vertex(&self, before: Point, at: Point, after: Point) -> f64 {
        if before == after {
            FOLD
        } else if turn(before, at, after) < 0 {
            self.reflex
        } else if is_flat(before, at, after, self.limits.height) {
            self.convex + SLIVER
        } else {
            self.convex
        }
    }
}
