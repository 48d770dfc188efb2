//! Searches for a small tolerance at which a frame has no more parts than it may.
//!
//! Simplifying a border neither fills a deep bay nor joins islands, so at each tolerance the
//! search also tries spending part of it on closing gaps.

mod bridges;

use alloc::vec;

use super::blocks::Blocks;
use super::ladder::Ladder;
use super::traced::Traced;
use crate::generate::Effort;
use crate::generate::concave::limits::Limits;
use crate::generate::lattice::trace::island_count;
use crate::generate::lattice::{Point, Rings, distance_squared};
use crate::generate::pixels::dilate::dilate;
use crate::model::bitmap::Bitmap;
use bridges::build_bridges;

/// Tolerances that are tried are whole multiples of this.
const STEP: f64 = 0.125;
/// Detail this many times finer than the tolerance is not worth looking at.
const DETAIL: f64 = 16.0;
/// The shares of the tolerance that are spent on closing gaps, in the order they are tried.
const CLOSING: [f64; 2] = [0.0, 0.65];

/// At most `most` parts, and the tolerance that they keep, which is `least` if that will do.
pub(super) fn within(traced: &Traced<'_>, most: usize, least: f64, effort: Effort) -> (Rings, f64) {
    let ladder = Ladder { traced, effort };
    let fitting = |made: Result<Option<Rings>, _>| made.ok()?.filter(|parts| parts.len() <= most);
    // The ladder joins no islands.
    let can_fit = island_count(&traced.exact) <= most;
    if can_fit && let Some(parts) = fitting(ladder.parts(least)) {
        return (parts, least);
    }
    let (closed, enough) = bisect(traced, Limits { parts: most, ..traced.limits }, least);
    for rung in ladder.rungs(enough).into_iter().filter(|&rung| can_fit && rung > least) {
        if let Some(parts) = fitting(ladder.at(&traced.marked(rung), most)) {
            return (parts, rung);
        }
    }
    (closed, enough)
}

/// Parts within the limits at a small tolerance above `least`, with gaps closed if that helps.
fn bisect(traced: &Traced<'_>, limits: Limits, least: f64) -> (Rings, f64) {
    let (mut low, mut high) = (least, libm::ceil(2.0 * least).max(1.0));
    let mut best = loop {
        match attempt(traced, limits, high) {
            Some(parts) => break parts,
            None => (low, high) = (high, 2.0 * high),
        }
    };
    while high - low > STEP.max(high / DETAIL) {
        let middle = libm::round((low + high) / 2.0 / STEP) * STEP;
        match attempt(traced, limits, middle) {
            Some(parts) => (best, high) = (parts, middle),
            None => low = middle,
        }
    }
    (best, high)
}

fn attempt(traced: &Traced<'_>, limits: Limits, tolerance: f64) -> Option<Rings> {
    let size = ((tolerance / DETAIL) as i32).max(1);
    let blocks = (size > 1).then(|| Blocks::new(traced.bitmap, traced.bounds, size));
    let bitmap = blocks.as_ref().map_or(traced.bitmap, |blocks| &blocks.bitmap);
    let spare = (tolerance - Blocks::error(size)) / size as f64;
    let closing = |share: f64| {
        let closed = close_gaps(bitmap, share * spare)?;
        let coarse = Traced::new(&closed, limits.in_blocks(size)).ok()??;
        Some(coarse.try_parts(&coarse.marked((1.0 - share) * spare)).ok()??.parts)
    };
    match (CLOSING.into_iter().find_map(closing), blocks) {
        (Some(parts), Some(blocks)) => Some(blocks.enlarge(parts)),
        (parts, _) => parts.or_else(|| boxed(traced, tolerance)),
    }
}

/// Fills what a round brush cannot get into, then bridges islands. All that it adds is within
/// `reach` of a solid pixel.
fn close_gaps(bitmap: &Bitmap, reach: f64) -> Option<Bitmap> {
    let mut closed = bitmap.clone();
    if reach > 0.0 {
        let (grown, margin) = dilate(bitmap, reach);
        let (shrunk, _) = dilate(&grown, -reach);
        for y in 0..bitmap.height() {
            shrunk
                .runs(y + margin)
                .for_each(|run| closed.fill(y, run.start - margin..run.end - margin));
        }
        build_bridges(bitmap, reach, &mut closed).ok()?;
    }
    Some(closed)
}

/// One part over the bounds, once the tolerance spans them. This is what ends every search.
fn boxed(traced: &Traced<'_>, tolerance: f64) -> Option<Rings> {
    let ([mut low, mut high], size) = (traced.bounds, traced.block_size());
    (low.y, high.x) = (low.y.min(high.y - size), high.x.max(low.x + size));
    let mut part = vec![high, Point { x: low.x, y: high.y }, low, Point { x: high.x, y: low.y }];
    part.truncate(traced.limits.vertices);
    (distance_squared(low, high) as f64 <= tolerance * tolerance).then(|| vec![part])
}
