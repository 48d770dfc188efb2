//! Makes the parts of a frame at one tolerance.
//!
//! Where a sliver is left, the border near it is drawn differently and the island is cut again.
//! An island that still has one after several tries becomes its exact rectangles.

use alloc::{collections::BTreeMap, vec::Vec};
use core::ops::Range;

use super::border::Stray;
use super::decompose::decompose;
use super::failure::Failure;
use super::footholds::Footholds;
use super::lattice::{Point, Rings};
use super::limits::Limits;
use super::prices::Prices;
use super::rectangles::rectangles;
use super::silhouette::Silhouette;
use super::trace::island_count;
use crate::generate::bitmap::Bitmap;

/// The first try only adds footholds, and the next also moves a sliver's vertices along the
/// border. Later ones reshape it.
const MILD_TRIES: usize = 2;
const TRIES: usize = 8;
/// With this many slivers that need thickening, some are sure to stay, so trying only takes time.
const HOPELESS: usize = 1000;

/// Parts within the limits. There are none only if a pixel's edge is too short for them.
pub(super) fn cover(
    bitmap: &Bitmap,
    exact: &Rings,
    tolerance: f64,
    limits: &Limits,
) -> Result<Option<Rings>, Failure> {
    if island_count(exact) > limits.parts {
        return Err(Failure::TooManyParts);
    }
    let simplified = simplified(bitmap, exact, tolerance, limits);
    // Blocky art may need no more rectangles than that, and they are exact.
    let to_beat = if let Ok(Some(parts)) = &simplified { parts.len() } else { limits.parts };
    if exact.iter().map(Vec::len).sum::<usize>() <= 4 * to_beat {
        let parts = rectangles(exact, limits.vertices);
        if parts.len() <= to_beat && !parts.iter().any(|part| limits.is_sliver(part)) {
            return Ok(Some(parts));
        }
    }
    simplified
}

fn simplified(
    bitmap: &Bitmap,
    exact: &Rings,
    tolerance: f64,
    limits: &Limits,
) -> Result<Option<Rings>, Failure> {
    let silhouette =
        Silhouette::new(bitmap, exact, tolerance, Prices::for_parts(tolerance, limits));
    let vertices: usize = silhouette.rings().iter().map(Vec::len).sum();
    if vertices > limits.parts * limits.vertices {
        return Err(Failure::TooManyParts);
    }
    let (footholds, finished) = Default::default();
    let mut cover = Cover { silhouette, tolerance, limits, footholds, finished };
    if let Some(parts) = cover.tries(0..TRIES)? {
        return Ok(Some(parts));
    }
    // A tangle of thin lines can be too much for a wide tolerance, and easy with a narrow one.
    if tolerance > 2.0 && limits.edge <= 1.0 {
        return simplified(bitmap, exact, (tolerance / 8.0).max(1.0), limits);
    }
    cover.tries(TRIES..usize::MAX)
}

struct Cover<'a> {
    silhouette: Silhouette<'a>,
    tolerance: f64,
    limits: &'a Limits,
    footholds: Footholds,
    /// The parts of each island that had no sliver, by its rings.
    finished: BTreeMap<Rings, Rings>,
}

impl Cover<'_> {
    /// The parts of the first try that leaves no sliver.
    fn tries(&mut self, numbers: Range<usize>) -> Result<Option<Rings>, Failure> {
        for tries in numbers {
            let (mut parts, mut left) = (Vec::new(), 0);
            for island in self.silhouette.untangle() {
                let pieces = self.cut(&island);
                let slivers: Vec<_> = pieces.iter().filter(|p| self.limits.is_sliver(p)).collect();
                left += slivers.len();
                if !slivers.is_empty() {
                    if tries < TRIES {
                        self.redraw(&island, &slivers, tries);
                    } else if self.is_exact(&island) {
                        return Ok(None);
                    } else {
                        island.iter().for_each(|&ring| self.silhouette.borders[ring].make_exact());
                    }
                }
                parts.extend(pieces);
                if parts.len() > self.limits.parts {
                    return Err(Failure::TooManyParts);
                }
            }
            if left == 0 {
                return Ok(Some(parts));
            }
            if left > HOPELESS && self.limits.edge > 1.0 {
                break;
            }
        }
        Ok(None)
    }

    fn is_exact(&self, island: &[usize]) -> bool {
        island.iter().all(|&ring| self.silhouette.borders[ring].is_exact())
    }

    fn cut(&mut self, island: &[usize]) -> Rings {
        let rings: Rings = island.iter().map(|&at| self.silhouette.borders[at].ring()).collect();
        if self.is_exact(island) {
            return rectangles(&rings, self.limits.vertices);
        }
        if let Some(pieces) = self.finished.get(&rings) {
            return pieces.clone();
        }
        let aided: Rings = rings.iter().map(|ring| self.footholds.apply(ring.clone())).collect();
        let pieces = decompose(&aided, self.limits);
        if !pieces.iter().any(|piece| self.limits.is_sliver(piece)) {
            self.finished.insert(rings, pieces.clone());
        }
        pieces
    }

    fn redraw(&mut self, island: &[usize], slivers: &[&Vec<Point>], tries: usize) {
        let (limits, tolerance) = (self.limits, self.tolerance);
        let must_thicken = limits.edge > 1.0 && tolerance >= 1.0;
        let mut spots = Vec::new();
        for sliver in slivers {
            self.footholds.add(sliver);
            if tries < MILD_TRIES || must_thicken {
                spots.extend(limits.flaws(sliver));
            } else {
                spots.extend_from_slice(sliver);
            }
        }
        if tries == 0 {
            return;
        }
        spots.sort_unstable();
        for &ring in island {
            let border = &mut self.silhouette.borders[ring];
            let points = border.ring();
            for vertex in (0..points.len()).filter(|&at| spots.binary_search(&points[at]).is_ok()) {
                let late = tries.checked_sub(MILD_TRIES);
                if let (Some(late), true) = (late, must_thicken) {
                    let distance = libm::ceil((limits.edge - 1.0) / 2.0) as i32 + late as i32 / 2;
                    border.swell(vertex, distance, tolerance);
                    continue;
                }
                border.discourage(vertex, 1.0 + tries as f64);
                let Some(late) = late else { continue };
                for edge in [vertex, (vertex + points.len() - 1) % points.len()] {
                    border.tighten(edge, [Stray::Inward, Stray::Outward][late % 2], 0.5);
                }
            }
        }
    }
}
