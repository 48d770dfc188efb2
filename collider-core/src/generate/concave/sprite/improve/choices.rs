//! Prices each edge that a cluster's border may have.

use alloc::{vec, vec::Vec};

use super::Ground;
use super::candidates::{Run, Stretch};
use super::dice::Dice;
use super::partition::Outer;
use super::track::{Span, Spot, Track};
use crate::generate::concave::cut::fewest::{IMPOSSIBLE, PART};
use crate::generate::concave::simplify::Corner;
use crate::generate::concave::simplify::cone::{misfit, shortcuts_from};
use crate::generate::concave::simplify::prices::{Prices, TILE_BORDER};
use crate::generate::lattice::Point;

/// One unit of Simplify's prices, in parts. It makes a sprite's footing worth about one part. More keeps more
/// straight edges in place, at the cost of more parts.
const UNIT: f64 = 0.3;
/// The share of Simplify's price of error that is paid here. More gives a closer fit and a few more parts. This much
/// keeps the mean error under a quarter pixel at tolerance 1.
const ERROR_SHARE: f64 = 0.3;

/// What an edge costs besides its misfit, in parts.
#[derive(Clone, Copy)]
pub(super) struct EdgePrices {
    pub edge: f64,
    /// The most that is added at random.
    pub noise: f64,
}

/// A cluster's rim with candidates along it.
pub(super) struct Choices {
    pub ring: Vec<Point>,
    /// At `from * ring.len() + to`, the cost of an edge of the rim, if there may be one.
    pub costs: Vec<u64>,
    /// What the edges of the rim cost now.
    pub old_cost: u64,
    /// Each point's exact ring and arc: as the start of an edge of the border, and as the end of one.
    arcs: Vec<[Option<(usize, i64)>; 2]>,
}

impl Choices {
    pub(super) fn new(
        start: Point,
        stretches: &[Stretch],
        ground: &Ground<'_>,
        prices: EdgePrices,
        dice: &mut Dice,
    ) -> Self {
        let edges = |stretch: &Stretch| {
            if let Stretch::Run(run) = stretch { run.nodes.len() - 1 } else { 1 }
        };
        let size = 1 + stretches.iter().map(edges).sum::<usize>();
        let (mut costs, mut arcs) = (vec![IMPOSSIBLE; size * size], vec![[None; 2]; size]);
        let (mut ring, mut old_cost) = (vec![start], 0);
        for stretch in stretches {
            let first = ring.len() - 1;
            let index = |from: usize, to: usize| (first + from) * size + first + to;
            match stretch {
                Stretch::Fixed(end) => {
                    ring.push(*end);
                    costs[index(0, 1)] = 0;
                }
                Stretch::Run(run) => {
                    for (at, pair) in run.nodes.windows(2).enumerate() {
                        ring.push(pair[1].place);
                        arcs[first + at][0] = Some((run.ring, pair[0].arc));
                        arcs[first + at + 1][1] = Some((run.ring, pair[1].arc));
                    }
                    let noise = |_| prices.edge + prices.noise * dice.roll(1024) as f64 / 1024.0;
                    let starts: Vec<_> = run.nodes.iter().map(noise).collect();
                    ground.edges(run, |from, to, misfit| {
                        costs[index(from, to)] =
                            ((starts[from] + UNIT * misfit) * PART as f64) as u64;
                    });
                    let old: Vec<_> =
                        (0..run.nodes.len()).filter(|&at| run.nodes[at].is_old).collect();
                    old_cost +=
                        old.windows(2).map(|pair| costs[index(pair[0], pair[1])]).sum::<u64>();
                }
            }
        }
        Self { ring, costs, old_cost, arcs }
    }

    /// The edge between two points, if it is on the border.
    pub(super) fn outer(&self, from: usize, to: usize, track: &Track<'_>) -> Option<Outer> {
        let ((ring, start), (_, end)) = self.arcs[from][0].zip(self.arcs[to][1])?;
        let span = Span { ring, start: track.wrap(ring, start), length: end - start };
        let cost = self.costs[from * self.ring.len() + to];
        Some(Outer { edge: [self.ring[from], self.ring[to]], span, cost })
    }
}

impl Ground<'_> {
    /// Calls `found` with each two nodes of a run that an edge may join, and its misfit.
    fn edges(&self, run: &Run, mut found: impl FnMut(usize, usize, f64)) {
        let (corners, indices) = self.corners(run);
        let error_price = ERROR_SHARE * Prices::for_outlines(self.marked.tolerance).error;
        let (mut culprit, mut visits_left) = (0, usize::MAX);
        let mut shortcuts = vec![None; corners.len()];
        for from in 0..run.nodes.len() - 1 {
            let start = indices[from];
            shortcuts_from(&corners, start, error_price, &mut visits_left, |end, misfit| {
                shortcuts[end] = Some(misfit);
            });
            let mut has_old_edge = run.nodes[from].is_old;
            for (to, &end) in indices.iter().enumerate().skip(from + 1) {
                let mut price = shortcuts[end].take();
                if price.is_none() {
                    price = self.pockets.misfit(&corners, [start, end], error_price, &mut culprit);
                }
                // The edge that it has now may be one that neither finds, such as a thickened one.
                if has_old_edge && run.nodes[to].is_old {
                    has_old_edge = false;
                    price = price.or_else(|| Some(misfit(&corners[start..=end], error_price)));
                }
                if let Some(price) = price {
                    found(from, to, price);
                }
            }
        }
    }

    /// A run's nodes among the corners between them, which are only to be skipped, and the index
    /// of each node.
    fn corners(&self, run: &Run) -> (Vec<Corner>, Vec<usize>) {
        let ring = &self.marked.rings[run.ring];
        let (mut corners, mut indices) = (Vec::new(), Vec::new());
        for (index, node) in run.nodes.iter().enumerate() {
            let end = run.nodes.get(index + 1).map_or(node.arc, |next| next.arc);
            let (mut spot, mut arc) = (self.track.spot(run.ring, node.arc), node.arc);
            let mut corner = Corner { place: node.place, penalty: 0.0, ..corner_at(ring, spot) };
            let before = ring[(spot.corner + ring.len() - 1) % ring.len()];
            // A tile's side that has been kept so far stays.
            corner.is_pinned |= spot.past == 0
                && node.is_old
                && node.place == spot.point
                && corner.worth.max(before.worth) >= TILE_BORDER;
            indices.push(corners.len());
            loop {
                let next = arc - spot.past + spot.edge_length;
                corner.worth *= (next.min(end) - arc) as f64 / spot.edge_length as f64;
                corners.push(corner);
                if next >= end {
                    break;
                }
                (spot, arc) = (self.track.corner(run.ring, spot.corner + 1), next);
                corner = corner_at(ring, spot);
            }
        }
        (corners, indices)
    }
}

/// A spot as a corner to be skipped.
fn corner_at(ring: &[Corner], spot: Spot) -> Corner {
    let last = ring[spot.corner];
    if spot.past == 0 {
        return Corner { penalty: f64::INFINITY, crosses_axis: false, ..last };
    }
    let slack = last.slack.max(ring[(spot.corner + 1) % ring.len()].slack);
    Corner { worth: last.worth, ..Corner::new(spot.point, false, slack) }
}
