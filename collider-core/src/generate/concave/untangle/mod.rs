//! Untangle: tightens simplified rings wherever they get in each other's way.
//!
//! Each round looks for [`mod@clashes`] between edges, and failing that for a ring that another has swept over whole.
//! It lowers the slack there, and the vertices are chosen again. Slack only ever shrinks, and the exact border has no faults, so
//! this always ends.

mod clashes;

use alloc::{vec, vec::Vec};

use super::simplify::border::{Border, Stray};
use super::simplify::{Borders, Segment};
use crate::generate::lattice::Point;
use crate::generate::lattice::sweep::{Edge, Vertex, sweep};
use clashes::{Clash, Contact, clashes};

/// Rounds of tightening a little. Later ones go back to the exact border, over a reach that doubles.
const GENTLE_ROUNDS: u32 = 40;
/// The share of its straying that a faulty edge keeps in such a round. A larger one gives fewer vertices, in more rounds.
const GENTLE_SHARE: f64 = 0.7;

const BOTH_WAYS: [Stray; 2] = [Stray::Inward, Stray::Outward];

/// Makes the rings bound a valid shape.
pub(crate) fn untangle(borders: &mut Borders) {
    for round in 0u32.. {
        borders.settle();
        let segments = borders.segments();
        if !segments.iter().any(|segment| segment.is_shortcut) {
            return;
        }
        let (share, reach) = match round.checked_sub(GENTLE_ROUNDS) {
            None => (GENTLE_SHARE, 0.0),
            Some(late) => (0.0, libm::exp2(late as f64) - 1.0),
        };
        let mut repair = Repair { borders, share, reach };
        if !repair.separate(&segments) && !repair.uncover(&segments) {
            return;
        }
    }
}

/// One round of tightening.
struct Repair<'a> {
    borders: &'a mut Borders,
    /// The share of its straying that a faulty edge may keep.
    share: f64,
    /// How far around a fault edges are tightened too.
    reach: f64,
}

impl Repair<'_> {
    /// Tightens the edges that clash, and tells whether there were any.
    fn separate(&mut self, segments: &[Segment]) -> bool {
        let clearance = if self.share > 0.0 { self.borders.prices.limits.height } else { 0.0 };
        let mut spots = Vec::new();
        for Clash { segments: pair, contact, spot } in clashes(segments, clearance) {
            let likely = match contact {
                Contact::Crossing => self.nearest_way(pair, spot),
                Contact::Touch(way) => way,
                Contact::Squeeze => Stray::Inward,
            };
            // Edges that meet must part, whichever way they stray and wherever.
            let mut fallbacks =
                [Some(spot), None].into_iter().flat_map(|at| BOTH_WAYS.map(|way| (way, at)));
            if self.tighten(&pair, likely, Some(spot))
                || !matches!(contact, Contact::Squeeze)
                    && fallbacks.any(|(way, at)| self.tighten(&pair, way, at))
            {
                spots.push(spot);
            }
        }
        if self.reach > 0.0 {
            BOTH_WAYS.into_iter().for_each(|way| self.pull_back(&spots, way));
        }
        !spots.is_empty()
    }

    /// The way that two edges stray from the corner nearest to a spot.
    fn nearest_way(&self, pair: [Segment; 2], spot: Point) -> Stray {
        let each = pair.map(|one| self.borders.each[one.border].nearest_skipped(one.edge, spot));
        each.into_iter()
            .flatten()
            .min_by_key(|nearest| nearest.0)
            .map_or(Stray::Inward, |nearest| nearest.1)
    }

    /// Tells whether any of the edges is ruled out.
    fn tighten(&mut self, segments: &[Segment], way: Stray, spot: Option<Point>) -> bool {
        let mut any = false;
        for &Segment { border, edge, .. } in segments {
            any |= self.borders.each[border].tighten(edge, way, spot, self.share);
        }
        any
    }

    /// Tightens the edges around what is covered twice or is inside out, and tells whether there was any.
    fn uncover(&mut self, segments: &[Segment]) -> bool {
        let edges: Vec<_> = segments.iter().map(|segment| Edge::new(segment.ends, 1)).collect();
        let winding_on_right = &mut vec![0; edges.len()][..];
        let (mut doubled, mut inverted) = (Vec::new(), Vec::new());
        sweep(&edges, |Vertex { point, left, starting, .. }| {
            let mut winding = left.map_or(0, |left| winding_on_right[left]);
            for &edge in starting {
                winding += edges[edge].weight;
                winding_on_right[edge] = winding;
                match winding {
                    2.. => doubled.push(point),
                    ..0 => inverted.push(point),
                    _ => {}
                }
            }
        });
        self.pull_back(&doubled, Stray::Outward);
        self.pull_back(&inverted, Stray::Inward);
        !doubled.is_empty() || !inverted.is_empty()
    }

    /// Tightens each edge that may have swept over one of the spots.
    fn pull_back(&mut self, spots: &[Point], way: Stray) {
        if spots.is_empty() {
            return;
        }
        let reach = |border: &Border, edge| {
            let [inward, outward] = BOTH_WAYS.map(|way| border.strays(edge, way, None));
            inward.max(outward) + self.reach
        };
        let mut found = self.borders.shortcuts_near(spots, reach);
        found.sort_by_key(|(one, _)| (one.border, one.edge));
        for near in found.chunk_by(|a, b| (a.0.border, a.0.edge) == (b.0.border, b.0.edge)) {
            let segment = [near[0].0];
            if self.reach > 0.0 {
                self.tighten(&segment, way, None);
            } else {
                near.iter().for_each(|&(_, spot)| _ = self.tighten(&segment, way, Some(spot)));
            }
        }
    }
}
