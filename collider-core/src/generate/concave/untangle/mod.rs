//! Untangle: tightens simplified rings wherever they get in each other's way.
//!
//! Slack only ever shrinks, and the exact border has no faults, so this always ends.

mod clashes;

use alloc::{vec, vec::Vec};

use super::lattice::{Point, offset_squared, sides};
use super::simplify::Borders;
use super::simplify::border::{Border, Stray};
use super::sweep::{by_island, nesting};
use crate::model::bitmap::Bitmap;
use clashes::{Clash, Segment, clashes};

/// Rounds of tightening a little. Later ones go back to the pixels, over a reach that doubles.
const GENTLE_ROUNDS: u32 = 40;
/// The share of its straying that a faulty edge keeps in such a round. Tuned.
const GENTLE_SHARE: f64 = 0.7;

/// Makes the rings bound a shape, meeting only at shared vertices. Returns each island's rings.
pub(super) fn untangle(borders: &mut Borders<'_>) -> Vec<Vec<usize>> {
    let mut round = 0;
    loop {
        borders.settle();
        let rings = borders.rings();
        let mut repair = Repair::new(&mut borders.each, &rings, round);
        round += 1;
        if repair.separate(borders.prices.limits.height, borders.bitmap) {
            continue;
        }
        let nesting = nesting(&rings, true);
        if nesting.doubled.is_empty() && nesting.inverted.is_empty() {
            return by_island(&nesting.islands);
        }
        repair.uncover(&nesting.doubled, Stray::Outward);
        repair.uncover(&nesting.inverted, Stray::Inward);
    }
}

/// One round of tightening.
struct Repair<'a> {
    borders: &'a mut [Border],
    segments: Vec<Segment>,
    /// The border and edge of each segment.
    places: Vec<(usize, usize)>,
    /// The share of its straying that a faulty edge may keep.
    share: f64,
    /// How far around a fault edges are tightened too.
    reach: f64,
}

impl<'a> Repair<'a> {
    fn new(borders: &'a mut [Border], rings: &[Vec<Point>], round: u32) -> Self {
        let (mut segments, mut places) = (Vec::new(), Vec::new());
        for (border, ring) in rings.iter().enumerate() {
            for (edge, [from, to]) in sides(ring).enumerate() {
                segments.push(Segment { from, to, is_shortcut: borders[border].is_shortcut(edge) });
                places.push((border, edge));
            }
        }
        let (share, reach) = match round.checked_sub(GENTLE_ROUNDS) {
            None => (GENTLE_SHARE, 0.0),
            Some(late) => (0.0, libm::exp2(late as f64) - 1.0),
        };
        Self { borders, segments, places, share, reach }
    }

    fn tighten(&mut self, segment: usize, way: Stray) -> bool {
        let (border, edge) = self.places[segment];
        self.borders[border].tighten(edge, way, self.share)
    }

    /// Tightens the edges that clash, and tells whether there were any.
    fn separate(&mut self, clearance: f64, bitmap: &Bitmap) -> bool {
        let clearance = if self.share > 0.0 { clearance } else { 0.0 };
        // An edge may be in many clashes, and tightening it walks all the corners that it skips.
        let mut tightened = vec![[None; 2]; self.segments.len()];
        let mut spots = Vec::new();
        for Clash { segments: [a, b], way, meet } in clashes(&self.segments, clearance, bitmap) {
            let mut tighten = |way: Stray| {
                let [a, b] = [a, b].map(|segment| {
                    *tightened[segment][way as usize]
                        .get_or_insert_with(|| self.tighten(segment, way))
                });
                a || b
            };
            if tighten(way) || meet && (tighten(Stray::Inward) || tighten(Stray::Outward)) {
                spots.push(self.segments[a].from);
            }
        }
        if self.reach > 0.0 {
            spots.sort_unstable();
            self.uncover(&spots, Stray::Inward);
            self.uncover(&spots, Stray::Outward);
        }
        !spots.is_empty()
    }

    /// Tightens each edge that may have swept over one of the spots, which are in reading order.
    fn uncover(&mut self, spots: &[Point], way: Stray) {
        for index in 0..self.segments.len() {
            let (Segment { from, to, is_shortcut }, (border, edge)) =
                (self.segments[index], self.places[index]);
            if spots.is_empty() || !is_shortcut {
                continue;
            }
            let strays = |way| self.borders[border].strays(edge, way);
            let reach = strays(Stray::Inward).max(strays(Stray::Outward)) + self.reach + 1e-6;
            let (top, bottom) = (from.y.min(to.y) as f64 - reach, from.y.max(to.y) as f64 + reach);
            let first = spots.partition_point(|spot| (spot.y as f64) < top);
            let mut level = spots[first..].iter().take_while(|spot| spot.y as f64 <= bottom);
            if level.any(|&spot| offset_squared(from, to, spot) <= reach * reach) {
                self.tighten(index, way);
            }
        }
    }
}
