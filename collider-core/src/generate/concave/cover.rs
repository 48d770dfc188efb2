//! Makes the parts of a frame at one tolerance.
//!
//! Where a sliver is left, the border near it is drawn differently and the island is cut again.
//! An island that still has one after several tries becomes its exact rectangles.

use alloc::{collections::BTreeMap, vec::Vec};

use super::border::{Border, Stray};
use super::decompose::decompose;
use super::failure::{Failure, MAX_PARTS};
use super::lattice::{Point, Rings};
use super::limits::Limits;
use super::rectangles::rectangles;
use super::shortcuts::Prices;
use super::silhouette::Silhouette;
use crate::generate::bitmap::Bitmap;

/// Tries that move a sliver's vertices, then tries that also tighten the edges beside them.
const MOVING_TRIES: usize = 3;
const TRIES: usize = 8;

/// Parts within the limits, or `None`, which takes a shortest edge over 1 px.
pub(super) fn cover(
    bitmap: &Bitmap,
    exact: &Rings,
    tolerance: f64,
    limits: &Limits,
) -> Result<Option<Rings>, Failure> {
    let mut silhouette = Silhouette::new(bitmap, exact, tolerance, prices(tolerance, limits));
    let mut finished = BTreeMap::<Rings, Rings>::new();
    for attempt in 0.. {
        let (mut parts, mut is_done) = (Vec::new(), true);
        for island in silhouette.untangle() {
            let borders = &mut silhouette.borders;
            let rings: Rings = island.iter().map(|&ring| borders[ring].ring()).collect();
            let pieces = finished.remove(&rings);
            let pieces = pieces.unwrap_or_else(|| cut(&rings, &island, borders, limits));
            let mut flaws: Vec<_> = pieces.iter().flat_map(|piece| limits.flaws(piece)).collect();
            if flaws.is_empty() {
                parts.extend_from_slice(&pieces);
                finished.insert(rings, pieces);
            } else if attempt < TRIES {
                flaws.sort_unstable_by_key(|flaw| flaw[1]);
                island.iter().for_each(|&ring| {
                    redraw(&mut borders[ring], &flaws, attempt, tolerance, limits)
                });
                is_done = false;
            } else if island.iter().all(|&ring| borders[ring].is_exact()) {
                return Ok(None);
            } else {
                island.iter().for_each(|&ring| borders[ring].make_exact());
                is_done = false;
            }
            if parts.len() > MAX_PARTS {
                return Err(Failure::TooManyParts);
            }
        }
        if is_done {
            return Ok(Some(parts));
        }
    }
    Ok(None)
}

/// A reflex vertex needs a cut, while a convex one only helps to fill a part.
fn prices(tolerance: f64, limits: &Limits) -> Prices {
    let convex = (2.4 / (limits.vertices - 2) as f64).min(1.0);
    Prices {
        convex,
        reflex: 1.0 + (1.0 - convex) / 2.0,
        error: 0.02 / (tolerance * tolerance).max(0.25),
        limits: *limits,
    }
}

fn cut(rings: &Rings, island: &[usize], borders: &[Border], limits: &Limits) -> Rings {
    if island.iter().all(|&ring| borders[ring].is_exact()) {
        return rectangles(rings, limits.vertices);
    }
    decompose(rings, limits)
}

fn redraw(
    border: &mut Border,
    flaws: &[[Point; 3]],
    attempt: usize,
    tolerance: f64,
    limits: &Limits,
) {
    let ring = border.ring();
    for (vertex, point) in ring.iter().enumerate() {
        if flaws.binary_search_by_key(point, |flaw| flaw[1]).is_ok() {
            border.discourage(vertex, 1.0 + attempt as f64);
            if attempt >= 2 && tolerance >= 1.0 && limits.edge > 1.0 {
                border.swell(vertex, libm::ceil(limits.edge / 2.0 - 0.5) as i32, tolerance);
            } else if attempt >= MOVING_TRIES {
                for edge in [vertex, (vertex + ring.len() - 1) % ring.len()] {
                    border.tighten(edge, Stray::Inward, 0.7);
                }
            }
        }
    }
}
