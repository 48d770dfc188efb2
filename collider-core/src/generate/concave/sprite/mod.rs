//! Takes a frame's solid pixels through the pipeline, and spends more time than a terrain could on finding few parts.
//!
//! [`traced`] holds the exact border. [`marked`] gives each corner its slack, drops the holes that are narrow enough to close,
//! and finds the floors, slopes and symmetries to keep. [`mended`] runs the pipeline on that, or on coarser [`blocks`] if
//! `min_edge` cannot be met otherwise. [`improve`] then draws a few neighbouring parts again at a time, border and cuts together,
//! which is where `effort` goes. [`ladder`] picks the tolerances to do all that at, and [`budget`] raises them to meet `max_parts`.

mod blocks;
mod budget;
mod failure;
mod improve;
mod ladder;
mod marked;
mod mended;
mod traced;

use alloc::vec::Vec;

use super::limits::Limits;
use super::outline;
use super::simplify::prices::Prices;
use super::untangle::untangle;
use crate::generate::Effort;
use crate::generate::lattice::in_pixels;
use crate::model::{OutlineBuf, PartBuf, bitmap::Bitmap};
pub(crate) use failure::Failure;
use failure::MAX_PARTS;
use ladder::Ladder;
use marked::Marked;
use traced::{Traced, trace};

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
    Ok(Parts {
        parts: parts.iter().map(|part| PartBuf::polygon(in_pixels(part, 1))).collect(),
        tolerance,
    })
}

/// Draws polygons around the solid pixels.
pub(crate) fn outlines(bitmap: &Bitmap, tolerance: f64) -> Result<Vec<OutlineBuf>, Failure> {
    let marked = Marked::new(bitmap, &trace(bitmap)?, tolerance);
    let mut borders = marked.borders(Prices::for_outlines(tolerance));
    untangle(&mut borders);
    Ok(outline::outlines(&borders.rings(), 1))
}
