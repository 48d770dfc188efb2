//! A traced frame, which makes parts at any tolerance.

use alloc::vec::Vec;

use super::blocks::Blocks;
use super::failure::{Failure, MAX_CORNERS};
use super::marked::Marked;
use super::mended::{Mended, mended_parts};
use crate::generate::concave::limits::Limits;
use crate::generate::lattice::{self, Point, Rings, bounds};
use crate::model::bitmap::Bitmap;

/// The exact border of a frame's solid pixels.
pub(super) fn trace(bitmap: &Bitmap) -> Result<Rings, Failure> {
    lattice::trace::trace(bitmap, MAX_CORNERS).ok_or(Failure::TooManyCorners)
}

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

    pub(super) fn marked(&self, tolerance: f64) -> Marked {
        Marked::new(self.bitmap, &self.exact, tolerance)
    }

    /// The failure for a tolerance that leaves slivers. It names one that leaves none in any frame.
    pub(super) fn slivers_at(&self, tolerance: f64) -> Failure {
        // A smaller one that suits this frame might not suit the file's others.
        let works = round_up(Blocks::error(self.block_size()));
        Failure::Slivers { min_edge: self.limits.edge, tolerance, works }
    }

    /// The side of the smallest square that is no sliver.
    pub(super) fn block_size(&self) -> i32 {
        libm::ceil(self.limits.with_margin().edge).max(1.0) as i32
    }

    /// Parts without slivers. There always are some once the tolerance has room for blocks.
    pub(super) fn try_parts(&self, marked: &Marked) -> Result<Option<Mended>, Failure> {
        let (tolerance, limits) = (marked.tolerance, self.limits.with_margin());
        if let Some(parts) = mended_parts(self.bitmap, &self.exact, marked, &limits)? {
            return Ok(Some(parts));
        }
        // Edges of just `min_edge` are at the mercy of rounding, so they are a last resort.
        if tolerance < 1.0 || self.limits.edge <= 1.0 {
            return mended_parts(self.bitmap, &self.exact, marked, &self.limits);
        }
        let size = self.block_size();
        let spare = (tolerance - Blocks::error(size)) / size as f64;
        if spare < 0.0 {
            return Ok(None);
        }
        let blocks = Blocks::new(self.bitmap, self.bounds, size);
        let exact = trace(&blocks.bitmap)?;
        let marked = Marked::new(&blocks.bitmap, &exact, spare);
        let mended = mended_parts(&blocks.bitmap, &exact, &marked, &limits.in_blocks(size))?;
        Ok(mended.map(|mended| Mended { parts: blocks.enlarge(mended.parts), borders: Vec::new() }))
    }
}

/// To a number of half pixels, which is easy to type.
fn round_up(tolerance: f64) -> f64 {
    libm::ceil(2.0 * tolerance) / 2.0
}
