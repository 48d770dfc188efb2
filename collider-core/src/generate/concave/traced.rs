//! A traced frame, which makes parts at any tolerance, or names one at which no sliver is left.

use super::failure::Failure;
use super::lattice::{Point, Rings, bounds};
use super::limits::Limits;
use super::mend::blocks::Blocks;
use super::mend::mended_parts;
use super::trace::trace;
use crate::model::bitmap::Bitmap;

/// A frame's pixels with their exact border, and the limits on its parts.
pub(super) struct Traced<'a> {
    pub bitmap: &'a Bitmap,
    pub exact: Rings,
    pub bounds: [Point; 2],
    pub limits: Limits,
}

impl<'a> Traced<'a> {
    /// Nothing, if no pixel is solid.
    pub(super) fn new(bitmap: &'a Bitmap, limits: Limits) -> Result<Option<Self>, Failure> {
        let exact = trace(bitmap)?;
        let bounds = bounds(exact.iter().flatten().copied());
        Ok(bounds.map(|bounds| Self { bitmap, exact, bounds, limits }))
    }

    /// The parts, or a failure that names a tolerance at which every frame has some.
    pub(super) fn parts(&self, tolerance: f64) -> Result<Rings, Failure> {
        // A smaller one that suits this frame might not suit the file's others.
        let works = round_up(Blocks::error(self.block_size()));
        self.try_parts(tolerance)?.ok_or(Failure::Slivers {
            min_edge: self.limits.edge,
            tolerance,
            works,
        })
    }

    /// The side of the smallest square that is no sliver.
    pub(super) fn block_size(&self) -> i32 {
        libm::ceil(self.limits.with_margin().edge).max(1.0) as i32
    }

    /// Parts without slivers. There always are some once the tolerance has room for blocks.
    pub(super) fn try_parts(&self, tolerance: f64) -> Result<Option<Rings>, Failure> {
        let limits = self.limits.with_margin();
        if let Some(parts) = mended_parts(self.bitmap, &self.exact, tolerance, &limits)? {
            return Ok(Some(parts));
        }
        // Edges of just `min_edge` are at the mercy of rounding, so they are a last resort.
        if tolerance < 1.0 || self.limits.edge <= 1.0 {
            return mended_parts(self.bitmap, &self.exact, tolerance, &self.limits);
        }
        let size = self.block_size();
        let spare = (tolerance - Blocks::error(size)) / size as f64;
        if spare < 0.0 {
            return Ok(None);
        }
        let blocks = Blocks::new(self.bitmap, self.bounds, size);
        let parts =
            mended_parts(&blocks.bitmap, &trace(&blocks.bitmap)?, spare, &limits.in_blocks(size))?;
        Ok(parts.map(|parts| blocks.enlarge(parts)))
    }
}

/// To a number of half pixels, which is easy to type.
fn round_up(tolerance: f64) -> f64 {
    libm::ceil(2.0 * tolerance) / 2.0
}
