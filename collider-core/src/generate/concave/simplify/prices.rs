//! What each choice costs when the border is simplified, in units of about one vertex.
//!
//! None of these numbers is derived. A price for moving an edge is the most vertices that are spent to keep it in place, so a
//! higher one keeps more such edges and gives more parts. [The pipeline](crate::generate::concave) says how to measure that.

use super::corner::Corner;
use crate::generate::concave::limits::Limits;
use crate::generate::lattice::{Point, is_flat, turn};

/// Moving an edge where tiles meet. The dearest, since a gap there shows in every row of tiles.
pub(crate) const TILE_BORDER: f64 = 6.0;
/// Moving an edge that the sprite stands on: worth three more vertices, and not four.
pub(crate) const FOOTING: f64 = 3.5;
/// Moving a long edge that others can stand on: worth the two vertices of a step.
pub(crate) const FLOOR: f64 = 2.2;
/// Moving any other long edge that is not a step of a slope.
pub(crate) const FLAT: f64 = 1.0;

/// An edge that runs straight back along the one before. Any price that rules it out will do.
const FOLD: f64 = 200.0;
/// An edge or a vertex that is likely to make a sliver: about what mending it would add. A lower price leaves more to Mend,
/// which is slow, and a higher one avoids shapes that would have been fine.
const SLIVER: f64 = 2.0;
/// Straying by the whole tolerance along one pixel of border, so a vertex is added to save 14 such pixels. A higher price gives
/// more vertices and a closer fit.
const ERROR: f64 = 0.07;
/// The convex vertices of one part, together. A part of `n` vertices takes `n - 2` from the border, so each costs this over
/// `n - 2`, which is 0.7 at the default of 8. A lower price spends more convex vertices to avoid a reflex one.
const FULL_PART: f64 = 4.2;
/// Outlines are kept clear of features as thin as those that this `min_edge` rules out.
const OUTLINE_EDGE: f64 = 0.5;

#[derive(Clone, Copy)]
pub(crate) struct Prices {
    pub tolerance: f64,
    convex: f64,
    reflex: f64,
    /// For the squared distance from the border, summed along it.
    pub error: f64,
    /// Whether error only breaks ties between paths of as many vertices.
    is_error_slight: bool,
    pub limits: Limits,
    /// How many vertices a convex island may have at no cost.
    pub free_vertices: usize,
}

impl Prices {
    pub(crate) fn for_outlines(tolerance: f64) -> Self {
        let error = ERROR / (tolerance * tolerance).max(0.25);
        Self {
            tolerance,
            convex: 1.0,
            reflex: 1.0,
            error,
            is_error_slight: false,
            limits: Limits::new(usize::MAX, 3, OUTLINE_EDGE),
            free_vertices: 0,
        }
    }

    /// At a sprite's price of error, a slope over many tiles would gain a lip to lie a little closer to its steps.
    pub(crate) fn for_terrain(tolerance: f64) -> Self {
        Self { is_error_slight: true, ..Self::for_outlines(tolerance) }
    }

    /// A reflex vertex needs a cut, while a convex one only helps to fill a part.
    pub(crate) fn for_parts(tolerance: f64, limits: &Limits) -> Self {
        let convex = (FULL_PART / (limits.vertices - 2) as f64).min(1.0);
        // Half of what a convex vertex saves, so that the mean price stays near 1.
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
    pub(crate) fn finer(self) -> Self {
        Self { error: 4.0 * self.error, reflex: 4.0 * self.reflex, ..self }
    }

    /// The price of error on one stretch. If it is slight, straying by the tolerance all the way costs one vertex at most.
    pub(crate) fn error_along(&self, stretch: &[Corner]) -> f64 {
        if !self.is_error_slight {
            return self.error;
        }
        let steps = |a: Point, b: Point| f64::from(a.x.abs_diff(b.x) + a.y.abs_diff(b.y));
        let length: f64 = stretch.windows(2).map(|pair| steps(pair[0].point, pair[1].point)).sum();
        self.error.min(1.0 / (length * self.tolerance * self.tolerance))
    }

    /// The least that some vertices can cost.
    pub(crate) fn least_for(&self, vertices: usize) -> f64 {
        self.convex * vertices as f64
    }

    #[inline(always)]
    pub(crate) fn edge(&self, from: Point, to: Point) -> f64 {
        if self.limits.is_short(from, to) { SLIVER } else { 0.0 }
    }

    #[inline(always)]
    pub(crate) fn vertex(&self, before: Point, at: Point, after: Point) -> f64 {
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
