//! Finds the tolerance at which a frame's parts meet `min_edge` and `max_parts`.

use alloc::{vec, vec::Vec};

use super::Rules;
use super::blocks::Blocks;
use super::bridges::{Bridge, bridges};
use super::cover::cover;
use super::failure::Failure;
use super::lattice::{Point, Rings, bounds, distance_squared};
use super::limits::Limits;
use super::trace::trace;
use crate::generate::bitmap::Bitmap;

/// Tolerances that are tried are whole multiples of this, so that they are easy to type back.
const STEP: f64 = 0.125;

/// The parts, and the tolerance that they keep.
pub(super) fn fit(bitmap: &Bitmap, rules: &Rules) -> Result<(Rings, f64), Failure> {
    let Rules { tolerance, min_edge, .. } = *rules;
    let Some(frame) = Frame::new(bitmap, rules)? else { return Ok((Vec::new(), tolerance)) };
    if let Some(budget) = rules.max_parts {
        return Ok(frame.within(budget));
    }
    if let Some(parts) = frame.parts(tolerance)? {
        return Ok((parts, tolerance));
    }
    let mut works = tolerance;
    loop {
        works = larger(works);
        if frame.parts(works)?.is_some() {
            return Err(Failure::Slivers { min_edge, tolerance, works });
        }
    }
}

fn larger(tolerance: f64) -> f64 {
    libm::ceil((tolerance * 1.4 / (4.0 * STEP)).max(2.0)) * 4.0 * STEP
}

struct Frame<'a> {
    bitmap: &'a Bitmap,
    rules: &'a Rules,
    exact: Rings,
    bounds: [Point; 2],
}

impl<'a> Frame<'a> {
    /// Nothing, if no pixel is solid.
    fn new(bitmap: &'a Bitmap, rules: &'a Rules) -> Result<Option<Self>, Failure> {
        let exact = trace(bitmap)?;
        let bounds = bounds(exact.iter().flatten().copied());
        Ok(bounds.map(|bounds| Self { bitmap, rules, exact, bounds }))
    }

    /// The side of the smallest square that is no sliver.
    fn block_size(&self) -> i32 {
        libm::ceil(Limits::new(4, self.rules.min_edge).edge).max(1.0) as i32
    }

    /// Parts without slivers. There always are some once the tolerance has room for blocks.
    fn parts(&self, tolerance: f64) -> Result<Option<Rings>, Failure> {
        let Rules { max_part_vertices: vertices, min_edge, .. } = *self.rules;
        let limits = Limits::new(vertices, min_edge);
        if let Some(parts) = cover(self.bitmap, &self.exact, tolerance, &limits)? {
            return Ok(Some(parts));
        }
        // Edges of just `min_edge` are at the mercy of rounding, so they are a last resort.
        if tolerance < 1.0 || min_edge <= 1.0 {
            return cover(self.bitmap, &self.exact, tolerance, &Limits::bare(vertices, min_edge));
        }
        let size = self.block_size();
        let (scale, spare) = (size as f64, tolerance - Blocks::error(size));
        if spare < 0.0 {
            return Ok(None);
        }
        let blocks = Blocks::new(self.bitmap, self.bounds, size);
        let limits = Limits { vertices, edge: limits.edge / scale, height: limits.height / scale };
        let parts = cover(&blocks.bitmap, &trace(&blocks.bitmap)?, spare / scale, &limits)?;
        Ok(parts.map(|parts| parts.iter().map(|part| blocks.enlarge(part)).collect()))
    }

    /// Raises the tolerance until the parts fit, then narrows down on the least that does.
    fn within(&self, budget: usize) -> (Rings, f64) {
        let bridges = bridges(&self.exact, self.bounds);
        let attempt = |tolerance| self.attempt(tolerance, budget, &bridges);
        let (mut low, mut high) = (self.rules.tolerance, self.rules.tolerance);
        let mut best = loop {
            match attempt(high) {
                Some(parts) => break parts,
                None => (low, high) = (high, larger(high)),
            }
        };
        while high - low > STEP.max(high / 16.0) {
            let middle = libm::round((low + high) / 2.0 / STEP) * STEP;
            if middle <= low || middle >= high {
                break;
            }
            match attempt(middle) {
                Some(parts) => (best, high) = (parts, middle),
                None => low = middle,
            }
        }
        (best, high)
    }

    fn attempt(&self, tolerance: f64, budget: usize, bridges: &[Bridge]) -> Option<Rings> {
        let fits = |parts: &Rings| parts.len() <= budget;
        let apart = || if bridges.len() < budget { self.parts(tolerance).ok()? } else { None };
        let bridged = || {
            let short = &bridges[..bridges.partition_point(|at| at.error() <= tolerance / 2.0)];
            let spare = tolerance - short.last()?.error();
            if bridges.len() - short.len() >= budget {
                return None;
            }
            let mut bitmap = self.bitmap.clone();
            short.iter().for_each(|bridge| bridge.draw(&mut bitmap));
            Frame::new(&bitmap, self.rules).ok()??.parts(spare).ok()?
        };
        apart().filter(fits).or_else(|| bridged().filter(fits)).or_else(|| self.boxed(tolerance))
    }

    /// One part over the bounds, once the tolerance spans them.
    fn boxed(&self, tolerance: f64) -> Option<Rings> {
        let ([mut low, mut high], size) = (self.bounds, self.block_size());
        (low.y, high.x) = (low.y.min(high.y - size), high.x.max(low.x + size));
        let mut part =
            vec![high, Point { x: low.x, y: high.y }, low, Point { x: high.x, y: low.y }];
        part.truncate(self.rules.max_part_vertices);
        (distance_squared(low, high) as f64 <= tolerance * tolerance).then(|| vec![part])
    }
}
