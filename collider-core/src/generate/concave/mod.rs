//! Convex parts and outlines that follow the solid pixels. docs/guarantees.md says what they promise.
//!
//! Follow one sprite, a ramp with a pinhole in it, through [`parts`]:
//!
//! ```text
//!     pixels         Trace        Simplify         Cut
//!   ......##             ┌─┐             ╱│            ╱│
//!   ....####           ┌─┘ │           ╱  │          ╱  │
//!   ..###.##         ┌─┘   │         ╱    │        ╱────┤
//!   ..######         │     │         │    │        │    │
//!   ########       ┌─┘     │       ┌─┘    │      ┌─┘    │
//!   ########       └───────┘       └──────┘      └──────┘
//! ```
//!
//! 1. [`trace`] finds the exact border, as one ring of pixel corners for each island and hole. The
//!    pinhole is narrow enough to close, so its ring is dropped.
//! 2. [`simplify`] keeps a few of each ring's corners as vertices. Every corner has a *slack*, at
//!    first the tolerance, and an edge must pass within the slack of each corner that it skips.
//! 3. [`untangle`] looks at all rings together. Where edges cross, it lowers the slack, and the
//!    vertices there are chosen again. The rings now bound a valid shape.
//! 4. [`cut`] divides each island into few convex parts, without moving its border.
//! 5. [`mend`] runs steps 3 and 4 again, changing the border near each *sliver* (a part too thin
//!    for a physics engine) until none is left.
//! 6. [`improve`] draws a few neighbouring parts again at a time, border and cuts together, and keeps
//!    whatever is better. This is where `effort` goes.
//!
//! [`outlines`] stops after step 3, and [`outline`] sorts the rings into polygons with holes.
//! [`traced`] holds the result of step 1, and runs steps 2 to 5 at any tolerance. [`ladder`] picks
//! the tolerances, and [`budget`] raises them to meet `max_parts`. If [`mirror`] finds the art
//! symmetric, steps 2, 3 and 6 do the same on both sides.
//!
//! All stages work on the integer points of [`lattice`], with y down. A ring has the solid on the
//! side where [`lattice::turn`] is positive, so an island's area is positive and a hole's negative.

mod budget;
mod cut;
mod failure;
mod improve;
mod ladder;
pub(crate) mod lattice;
pub(crate) mod limits;
mod mend;
mod mirror;
pub(crate) mod outline;
pub(crate) mod simplify;
pub(crate) mod sweep;
mod trace;
mod traced;
mod untangle;

#[cfg(test)]
pub(super) mod tests;

use alloc::vec::Vec;

use super::Effort;
use crate::model::{OutlineBuf, PartBuf, bitmap::Bitmap};
pub(crate) use cut::exact::{CutRules, convex_parts};
pub(crate) use failure::Failure;
use failure::MAX_PARTS;
use ladder::Ladder;
pub(crate) use lattice::Point;
use limits::Limits;
use simplify::{Borders, marked::Marked, prices::Prices};
use traced::Traced;

/// What parts must respect. Lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub tolerance: f64,
    /// From 3 to 16.
    pub max_part_vertices: usize,
    pub max_parts: Option<usize>,
    pub min_edge: f64,
    pub effort: Effort,
}

/// Strictly convex parts that do not overlap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parts {
    pub parts: Vec<PartBuf>,
    /// The tolerance asked for, or the larger one that `max_parts` took.
    pub tolerance: f64,
}

/// Covers the solid pixels with convex parts.
pub(crate) fn parts(bitmap: &Bitmap, rules: &Rules) -> Result<Parts, Failure> {
    let Rules { tolerance, max_part_vertices, max_parts, min_edge, effort } = *rules;
    let limits = Limits::new(MAX_PARTS, max_part_vertices, min_edge);
    let (parts, tolerance) = match (Traced::new(bitmap, limits)?, max_parts) {
        (None, _) => (Vec::new(), tolerance),
        (Some(traced), None) => {
            let parts = Ladder { traced: &traced, effort }.parts(tolerance)?;
            (parts.ok_or_else(|| traced.slivers_at(tolerance))?, tolerance)
        }
        (Some(traced), Some(most)) => {
            budget::within(&traced, most.min(MAX_PARTS), tolerance, effort)
        }
    };
    Ok(Parts { parts: parts.iter().map(|part| PartBuf::polygon(ring(part))).collect(), tolerance })
}

/// Draws polygons around the solid pixels.
pub(crate) fn outlines(bitmap: &Bitmap, tolerance: f64) -> Result<Vec<OutlineBuf>, Failure> {
    let prices = Prices::for_outlines(tolerance);
    let marked = Marked::new(bitmap, &trace::trace(bitmap)?, tolerance);
    let mut borders = Borders::new(bitmap, &marked, prices);
    untangle::untangle(&mut borders);
    let polygon = |rings: Vec<Vec<Point>>| OutlineBuf {
        outer: ring(&rings[0]),
        holes: rings[1..].iter().map(|hole| ring(hole)).collect(),
    };
    Ok(outline::polygons(&borders.rings()).into_iter().map(polygon).collect())
}

/// Starts a ring at its least x, then least y.
fn ring(points: &[Point]) -> Vec<[f64; 2]> {
    let first = (0..points.len()).min_by_key(|&at| (points[at].x, points[at].y)).unwrap_or(0);
    let rotated = points[first..].iter().chain(&points[..first]);
    rotated.map(|point| [point.x as f64, point.y as f64]).collect()
}
