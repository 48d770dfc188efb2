//! Cuts one small ring into few convex parts, by dynamic programming over its stretches.
//!
//! No cut is tested for visibility. Parts of positive area whose edges add up to the ring cover
//! each point as often as the ring winds around it, so they cannot overlap or leave it.

use alloc::{vec, vec::Vec};

use crate::generate::concave::lattice::{Point, distance_squared, dot, is_flat, sides, turn};
use crate::generate::concave::limits::Limits;

/// Costs, each far above the next. The last is a cut's length in pixels.
const FLAW: u64 = 1 << 40;
const PART: u64 = 1 << 30;
const VERTEX: u64 = 1 << 22;
const IMPOSSIBLE: u64 = 1 << 60;

/// How many unfinished parts are remembered for each stretch.
const CHAINS: usize = 4;

/// An unfinished part: a convex chain from a stretch's first vertex to its last.
#[derive(Clone, Copy)]
struct Chain {
    /// Its flaws, and the cost of all that its edges cut off.
    cost: u64,
    vertices: usize,
    second: usize,
    last_but_one: usize,
    /// The same chain without its last edge, unless that leaves a single edge.
    shorter: Option<usize>,
}

/// The best way found to fill what lies between two vertices and the cut that joins them.
#[derive(Clone, Copy)]
struct Stretch {
    cost: u64,
    /// The part along the cut.
    part: Option<Chain>,
    first_chain: usize,
    end_chain: usize,
}

const UNFILLED: Stretch = Stretch { cost: IMPOSSIBLE, part: None, first_chain: 0, end_chain: 0 };

/// Parts as rising indices into the ring, each before those that it cuts off.
///
/// Where one part's edge runs past a vertex of another, a part of no area lies between them.
pub(crate) fn fewest(ring: &[Point], limits: &Limits) -> Option<Vec<Vec<usize>>> {
    let count = ring.len();
    let mut table =
        Table { ring, limits, stretches: vec![UNFILLED; count * count], chains: Vec::new() };
    let (mut filled, mut found) = (Vec::new(), Vec::new());
    for first in (0..count - 1).rev() {
        table.stretches[first * count + first + 1].cost = 0;
        filled.clear();
        filled.push(first + 1);
        for last in first + 2..count {
            if table.leads_inward(first, last)
                && table.leads_inward(last, first)
                && table.fill(first, last, &filled, &mut found)
            {
                filled.push(last);
            }
        }
    }
    table.parts()
}

/// What [`fewest`] makes least: flaws first, then parts.
pub(crate) fn cost(part: &[Point], limits: &Limits) -> u64 {
    if turn(part[0], part[1], part[2]) == 0 {
        return 0;
    }
    let length: u64 = sides(part).map(|[a, b]| length(a, b, limits)).sum();
    limits.flaws(part).count() as u64 * FLAW + PART + length
}

fn length(a: Point, b: Point, limits: &Limits) -> u64 {
    (distance_squared(a, b) as u64).isqrt() / limits.steps_per_pixel as u64
}

struct Table<'a> {
    ring: &'a [Point],
    limits: &'a Limits,
    stretches: Vec<Stretch>,
    chains: Vec<Chain>,
}

impl Table<'_> {
    /// A quick way to rule out most cuts.
    fn leads_inward(&self, from: usize, to: usize) -> bool {
        let (ring, count) = (self.ring, self.ring.len());
        let (before, at, after) =
            (ring[(from + count - 1) % count], ring[from], ring[(from + 1) % count]);
        let (of_before, of_after) =
            (turn(before, at, ring[to]) >= 0, turn(at, after, ring[to]) >= 0);
        if turn(before, at, after) > 0 { of_before && of_after } else { of_before || of_after }
    }

    /// Solves one stretch. `filled` lists the ends of the shorter ones that share its start.
    fn fill(
        &mut self,
        first: usize,
        last: usize,
        filled: &[usize],
        found: &mut Vec<Chain>,
    ) -> bool {
        let (ring, count) = (self.ring, self.ring.len());
        let (start, end) = (ring[first], ring[last]);
        if start == end {
            return false;
        }
        let mut best = UNFILLED;
        found.clear();
        for &middle in filled {
            let rest = self.stretches[middle * count + last].cost;
            if rest == IMPOSSIBLE {
                continue;
            }
            let area = turn(start, ring[middle], end);
            let (chain, cost) = if area > 0 {
                let chain = self.best_chain(first, middle, last);
                found.push(chain);
                (chain, chain.cost + PART + self.closing_flaws(first, &chain, last))
            } else if area == 0 {
                let mut chain = self.single_edge(first, middle);
                (chain.cost, chain.last_but_one) =
                    (self.stretches[first * count + middle].cost, middle);
                (chain, chain.cost + rest + u64::from(dot(ring[middle], start, end) > 0))
            } else {
                continue;
            };
            if cost < best.cost {
                (best.cost, best.part) = (cost, Some(chain));
            }
        }
        if best.part.is_none() {
            return false;
        }
        best.cost += length(start, end, self.limits);
        // A chain that costs more than the finished stretch is no better than a fresh start.
        found.retain(|chain| chain.cost < best.cost && chain.vertices < self.limits.vertices);
        if found.len() > CHAINS {
            found.sort_by_key(rank);
            found.truncate(CHAINS);
        }
        best.first_chain = self.chains.len();
        self.chains.extend_from_slice(found);
        best.end_chain = self.chains.len();
        self.stretches[first * count + last] = best;
        true
    }

    fn single_edge(&self, first: usize, last: usize) -> Chain {
        let cost = self.edge_cost(first, last);
        Chain { cost, vertices: 2, second: last, last_but_one: first, shorter: None }
    }

    fn edge_cost(&self, from: usize, to: usize) -> u64 {
        let is_short = self.limits.is_short(self.ring[from], self.ring[to]);
        self.stretches[from * self.ring.len() + to].cost + is_short as u64 * FLAW
    }

    /// The best chain from `first` that ends with the edge from `middle` to `last`.
    fn best_chain(&self, first: usize, middle: usize, last: usize) -> Chain {
        let (ring, height) = (self.ring, self.limits.height);
        let (start, bend, end) = (ring[first], ring[middle], ring[last]);
        let mut best = self.single_edge(first, middle);
        best.cost += is_flat(start, bend, end, height) as u64 * FLAW;
        let stretch = &self.stretches[first * ring.len() + middle];
        let mut index = stretch.first_chain;
        while index < stretch.end_chain {
            let mut chain = self.chains[index];
            let before = ring[chain.last_but_one];
            if turn(before, bend, end) > 0 && turn(start, ring[chain.second], end) > 0 {
                chain.cost += is_flat(before, bend, end, height) as u64 * FLAW;
                if rank(&chain) < rank(&best) {
                    best = Chain { shorter: Some(index), ..chain };
                }
            }
            index += 1;
        }
        let cost = best.cost + self.edge_cost(middle, last);
        Chain { cost, vertices: best.vertices + 1, last_but_one: middle, ..best }
    }

    fn closing_flaws(&self, first: usize, chain: &Chain, last: usize) -> u64 {
        let (ring, height) = (self.ring, self.limits.height);
        let (start, end) = (ring[first], ring[last]);
        let flaws = is_flat(ring[chain.last_but_one], end, start, height) as u64
            + is_flat(end, start, ring[chain.second], height) as u64
            + self.limits.is_short(start, end) as u64;
        flaws * FLAW
    }

    fn parts(&self) -> Option<Vec<Vec<usize>>> {
        let count = self.ring.len();
        let (mut parts, mut waiting) = (Vec::new(), vec![(0, count - 1)]);
        while let Some((first, last)) = waiting.pop() {
            let mut chain = self.stretches[first * count + last].part?;
            let mut part = vec![last, chain.last_but_one];
            while let Some(shorter) = chain.shorter {
                chain = self.chains[shorter];
                part.push(chain.last_but_one);
            }
            part.push(first);
            part.reverse();
            let edges = part.windows(2).map(|edge| (edge[0], edge[1]));
            waiting.extend(edges.filter(|(from, to)| to - from > 1));
            parts.push(part);
        }
        Some(parts)
    }
}

/// Among chains of as many parts, the one with fewer vertices has more room to grow.
#[inline(always)]
fn rank(chain: &Chain) -> u64 {
    chain.cost + chain.vertices as u64 * VERTEX
}
