//! Mend: cuts each island, and changes its border near any sliver until none is left.
//!
//! Each attempt untangles the rings, cuts the islands, and gives those with a sliver the next
//! [`Remedy`]. The last remedy is the island's exact rectangles, so a `min_edge` of up to a pixel
//! is always met. For a larger one, the caller may try again in [`blocks`].

pub(super) mod blocks;
mod remedy;

use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::Range;

use super::cut::{cut, rectangles::rectangles, steiner::SteinerPoints};
use super::failure::Failure;
use super::lattice::{Point, Rings};
use super::limits::Limits;
use super::simplify::{Borders, marked::Marked, prices::Prices};
use super::trace::island_count;
use super::untangle::untangle;
use crate::model::bitmap::Bitmap;
use remedy::{LOCAL_ATTEMPTS, Remedy};

/// With this many slivers that need thickening, some are sure to stay, so trying only takes time.
const HOPELESS: usize = 1000;

/// Parts without slivers.
pub(super) struct Mended {
    pub parts: Rings,
    /// The border around them: each open ring's index, and its vertices with their corners' indices.
    /// There is none if the parts were drawn in blocks.
    pub borders: Vec<(usize, Vec<(usize, Point)>)>,
}

/// Parts within the limits. There are none only if a pixel's edge is too short for them.
pub(super) fn mended_parts(
    bitmap: &Bitmap,
    exact: &Rings,
    marked: &Marked,
    limits: &Limits,
) -> Result<Option<Mended>, Failure> {
    if island_count(exact) > limits.parts {
        return Err(Failure::TooManyParts);
    }
    let simplified = match simplified(bitmap, exact, marked, limits) {
        // One pixel can be thickened to two only on one side.
        Ok(None) if !marked.symmetries.is_empty() => {
            simplified(bitmap, exact, &marked.clone().without_symmetry(), limits)
        }
        made => made,
    };
    // Blocky art may need no more rectangles than that, and they are exact.
    let to_beat = if let Ok(Some(made)) = &simplified { made.parts.len() } else { limits.parts };
    if exact.iter().map(Vec::len).sum::<usize>() <= 4 * to_beat && marked.slope_ends.is_empty() {
        let parts = rectangles(exact, limits.vertices);
        if parts.len() <= to_beat && !parts.iter().any(|part| limits.is_sliver(part)) {
            let vertices = |ring: &Vec<Point>| ring.iter().copied().enumerate().collect();
            let borders = exact.iter().map(vertices).enumerate().collect();
            return Ok(Some(Mended { parts, borders }));
        }
    }
    simplified
}

fn simplified(
    bitmap: &Bitmap,
    exact: &Rings,
    marked: &Marked,
    limits: &Limits,
) -> Result<Option<Mended>, Failure> {
    let tolerance = marked.tolerance;
    let borders = Borders::new(bitmap, marked, Prices::for_parts(tolerance, limits));
    let vertices: usize = borders.rings().iter().map(Vec::len).sum();
    if vertices > limits.parts * limits.vertices {
        return Err(Failure::TooManyParts);
    }
    let (steiner, finished) = (SteinerPoints::new(1), BTreeMap::new());
    let mut mender = Mender { borders, tolerance, limits, steiner, finished };
    if let Some(mended) = mender.attempts(0..LOCAL_ATTEMPTS)? {
        return Ok(Some(mended));
    }
    // A tangle of thin lines can be too much for a wide tolerance, and easy with a narrow one.
    if tolerance > 2.0 && limits.edge <= 1.0 {
        let narrower = Marked::new(bitmap, exact, (tolerance / 8.0).max(1.0));
        return simplified(bitmap, exact, &narrower, limits);
    }
    mender.attempts(LOCAL_ATTEMPTS..usize::MAX)
}

struct Mender<'a> {
    borders: Borders<'a>,
    tolerance: f64,
    limits: &'a Limits,
    steiner: SteinerPoints,
    /// The parts of each island that had no sliver, by its rings.
    finished: BTreeMap<Rings, Rings>,
}

impl Mender<'_> {
    /// The parts of the first attempt that leaves no sliver.
    fn attempts(&mut self, numbers: Range<usize>) -> Result<Option<Mended>, Failure> {
        for attempt in numbers {
            let remedy = Remedy::after(attempt, self.limits, self.tolerance);
            let (mut all, mut left) = (Vec::new(), 0);
            for island in untangle(&mut self.borders) {
                let parts = self.cut(&island);
                let slivers: Vec<_> = parts.iter().filter(|p| self.limits.is_sliver(p)).collect();
                left += slivers.len();
                if !slivers.is_empty() {
                    if remedy == Remedy::MakeExact && self.is_exact(&island) {
                        return Ok(None);
                    }
                    self.treat(&island, &slivers, remedy);
                }
                all.extend(parts);
                if all.len() > self.limits.parts {
                    return Err(Failure::TooManyParts);
                }
            }
            if left == 0 {
                let borders = self.borders.each.iter().map(|one| (one.source, one.vertices()));
                return Ok(Some(Mended { parts: all, borders: borders.collect() }));
            }
            if left > HOPELESS && self.limits.edge > 1.0 {
                break;
            }
        }
        Ok(None)
    }

    fn is_exact(&self, island: &[usize]) -> bool {
        island.iter().all(|&ring| self.borders.each[ring].is_exact())
    }

    fn cut(&mut self, island: &[usize]) -> Rings {
        let rings: Rings = island.iter().map(|&at| self.borders.each[at].ring()).collect();
        if self.is_exact(island) {
            return rectangles(&rings, self.limits.vertices);
        }
        if let Some(parts) = self.finished.get(&rings) {
            return parts.clone();
        }
        let parts = cut(&self.steiner.added_to(&rings), self.limits);
        if !parts.iter().any(|part| self.limits.is_sliver(part)) {
            self.finished.insert(rings, parts.clone());
        }
        parts
    }

    fn treat(&mut self, island: &[usize], slivers: &[&Vec<Point>], remedy: Remedy) {
        let mut spots = Vec::new();
        for sliver in slivers {
            if remedy != Remedy::MakeExact {
                self.steiner.add_around(sliver);
            }
            spots.extend(remedy.spots(sliver, self.limits));
        }
        spots.sort_unstable();
        for &ring in island {
            remedy.apply(&mut self.borders.each[ring], &spots, self.tolerance);
        }
    }
}
