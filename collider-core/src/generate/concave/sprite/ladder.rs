//! Makes parts at a ladder of fixed tolerances, so that more tolerance does not give more parts.
//!
//! Parts that keep one tolerance keep every larger one. So a frame gets those of the highest *rung*
//! within its tolerance, unless a lower rung has fewer. Improving takes most of the time, and is
//! skipped on a rung that is too far behind to win.

use alloc::vec::Vec;

use super::failure::Failure;
use super::improve::{fewest_likely, improved};
use super::marked::Marked;
use super::traced::Traced;
use crate::generate::Effort;
use crate::generate::lattice::Rings;
use crate::generate::lattice::trace::island_count;

/// The rungs from 1 px up to 2. Each later one is twice an earlier one.
const RUNGS: [f64; 3] = [1.0, 1.25, 1.5];

/// Below a rung that is likely to need this many times the best count, none is tried. A higher ratio takes longer, and
/// breaks guarantee 9 less often.
const FAR_BEHIND: f64 = 1.1;

/// From this rung up, improving can save far more than is likely, as when four parts become one. So it is never skipped.
const COARSE: f64 = 3.0;

pub(super) struct Ladder<'a> {
    pub traced: &'a Traced<'a>,
    pub effort: Effort,
}

impl Ladder<'_> {
    /// The rungs up to a tolerance, rising.
    pub(super) fn rungs(&self, tolerance: f64) -> Vec<f64> {
        // A large `min_edge` can take long to fail, and would on every low rung.
        if self.traced.limits.edge > 1.0 {
            return Vec::new();
        }
        let all = (0..).flat_map(|doublings| RUNGS.map(|rung| rung * libm::exp2(doublings as f64)));
        all.take_while(|&rung| rung <= tolerance).collect()
    }

    /// The parts for a tolerance, unless they have slivers.
    pub(super) fn parts(&self, tolerance: f64) -> Result<Option<Rings>, Failure> {
        let mut rungs = self.rungs(tolerance);
        let top = self.traced.marked(rungs.pop().unwrap_or(tolerance));
        let Some(mut best) = self.at(&top, usize::MAX)? else { return Ok(None) };
        let islands = island_count(&self.traced.exact);
        for &rung in rungs.iter().rev() {
            // One extra part is allowed, so only a rung that may save two is worth the time.
            if best.len() < islands + 2 {
                break;
            }
            let marked = self.traced.marked(rung);
            // Tiles meet first, so a rung whose slopes end elsewhere must save more.
            let saving = if marked.slope_ends == top.slope_ends { 1 } else { 2 };
            let wanted = if rung >= COARSE { usize::MAX } else { best.len() - 2 };
            let Ok(Some(parts)) = self.at(&marked, wanted) else { continue };
            if parts.len() + saving <= best.len() {
                best = parts;
            } else if fewest_likely(parts.len(), self.effort) as f64
                > FAR_BEHIND * best.len() as f64
            {
                break;
            }
        }
        Ok(Some(best))
    }

    /// The parts of one rung. They are improved if that might leave no more than are `wanted`.
    pub(super) fn at(&self, marked: &Marked, wanted: usize) -> Result<Option<Rings>, Failure> {
        let Some(mended) = self.traced.try_parts(marked)? else { return Ok(None) };
        let is_promising = fewest_likely(mended.parts.len(), self.effort) <= wanted;
        let better = is_promising.then(|| improved(self.traced, marked, &mended, self.effort));
        Ok(Some(better.flatten().unwrap_or(mended.parts)))
    }
}
