//! Cuts one small ring into few convex parts, by dynamic programming over its stretches.
//!
//! No cut is tested for visibility. Parts of positive area whose edges add up to the ring cover
//! each point as often as the ring winds around it, so they cannot overlap or leave it.
//!
//! A stretch may also be left empty, where an edge of the border may join its ends. The search then
//! chooses the border too, and the caller must test that it does not cross itself.

use alloc::{vec, vec::Vec};
use core::iter::successors;

use crate::generate::concave::limits::Limits;
use crate::generate::concave::mirror::Mirror;
use crate::generate::lattice::{Point, distance_squared, dot, is_flat, sides, turn};

/// Costs, each far above the next. The last is a cut's length in pixels.
pub(crate) const FLAW: u64 = 1 << 40;
pub(crate) const PART: u64 = 1 << 30;
const VERTEX: u64 = 1 << 22;
pub(crate) const IMPOSSIBLE: u64 = 1 << 60;

/// How many unfinished parts are remembered for each stretch.
const CHAINS: usize = 4;

/// What is to be cut.
pub(crate) struct Rim<'a> {
    pub ring: &'a [Point],
    /// At `from * ring.len() + to`, the cost of an edge of the border, or [`IMPOSSIBLE`]. Without
    /// this, the edges are those of the ring. The one that closes the ring always stays.
    pub shortcuts: Option<&'a [u64]>,
    /// A part across one of these axes has a flaw unless its leading side can be mirrored.
    pub mirrors: &'a [Mirror],
    /// Only parts that cost less than this are wanted.
    pub ceiling: u64,
}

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
    /// The least of that and of its chains' costs.
    least: u64,
    first_chain: u32,
    end_chain: u32,
    /// Whether it is a cut, and not an edge of the border. The part along it then follows its chains.
    is_cut: bool,
}

const UNFILLED: Stretch =
    Stretch { cost: IMPOSSIBLE, least: IMPOSSIBLE, first_chain: 0, end_chain: 0, is_cut: false };

/// Parts as rising indices into the ring, each before those that it cuts off.
///
/// Where one part's edge runs past a vertex of another, a part of no area lies between them.
pub(crate) fn fewest(rim: &Rim<'_>, limits: &Limits) -> Option<Vec<Vec<usize>>> {
    let Rim { ring, shortcuts, mirrors, ceiling } = *rim;
    let count = ring.len();
    let (stretches, chains) = (vec![UNFILLED; count * count], Vec::new());
    let is_fixed = shortcuts.is_none();
    let mut table = Table { ring, limits, mirrors, ceiling, is_fixed, stretches, chains };
    let (mut filled, mut found) = (Vec::new(), Vec::new());
    for first in (0..count - 1).rev() {
        filled.clear();
        for last in first + 1..count {
            let at = first * count + last;
            let cost = match shortcuts {
                Some(costs) if last - first < count - 1 => costs[at],
                None if last == first + 1 => 0,
                _ => IMPOSSIBLE,
            };
            let mut stretch = Stretch { cost, least: cost, ..UNFILLED };
            if !is_fixed || table.leads_inward(first, last) && table.leads_inward(last, first) {
                table.fill(&mut stretch, first, last, &filled, &mut found);
            }
            if stretch.cost < IMPOSSIBLE {
                filled.push(last);
            }
            table.stretches[at] = stretch;
        }
    }
    table.parts()
}

/// What [`fewest`] makes least: flaws first, then parts.
pub(crate) fn cost(part: &[Point], limits: &Limits) -> u64 {
    let length: u64 = sides(part).map(|[a, b]| length(a, b, limits)).sum();
    limits.flaws(part).count() as u64 * FLAW + PART + length
}

fn length(a: Point, b: Point, limits: &Limits) -> u64 {
    (distance_squared(a, b) as u64).isqrt() / limits.steps_per_pixel as u64
}

struct Table<'a> {
    ring: &'a [Point],
    limits: &'a Limits,
    mirrors: &'a [Mirror],
    ceiling: u64,
    /// Whether the border is the ring itself.
    is_fixed: bool,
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

    /// Solves one stretch, which comes as an edge of the border. `filled` lists the ends of the shorter ones that share its start.
    fn fill(
        &mut self,
        best: &mut Stretch,
        first: usize,
        last: usize,
        filled: &[usize],
        found: &mut Vec<Chain>,
    ) {
        let (ring, count, stretches) = (self.ring, self.ring.len(), &self.stretches[..]);
        let (start, end) = (ring[first], ring[last]);
        if start == end {
            return;
        }
        let mut part = None;
        // Unoptimised, `for` costs a call for each step.
        let mut index = 0;
        while index < filled.len() {
            let middle = filled[index];
            index += 1;
            let (before, rest) =
                (&stretches[first * count + middle], stretches[middle * count + last].cost);
            // No chain through `middle` costs less. One that exceeds the best by more than a cut's length is of no use.
            let least = before.least + rest;
            if least >= self.ceiling || least >= best.cost + VERTEX {
                continue;
            }
            let area = turn(start, ring[middle], end);
            let (chain, cost) = if area > 0 && least + PART < self.ceiling {
                let chain = self.best_chain(first, middle, last);
                if chain.cost + PART >= self.ceiling {
                    continue;
                }
                found.push(chain);
                if chain.cost + PART >= best.cost {
                    continue;
                }
                (chain, chain.cost + PART + self.closing_flaws(first, &chain, last))
            } else if area == 0 && self.may_be_flat(first, middle, last) {
                let chain = Chain { last_but_one: middle, ..self.single_edge(first, middle) };
                (chain, before.cost + rest + u64::from(dot(ring[middle], start, end) > 0))
            } else {
                continue;
            };
            if cost < best.cost {
                (best.cost, part) = (cost, Some(chain));
            }
        }
        if part.is_some() {
            (best.cost, best.is_cut) = (best.cost + length(start, end, self.limits), true);
        } else if found.is_empty() {
            return;
        }
        // A chain that costs more than the finished stretch is no better than a fresh start.
        found.retain(|chain| chain.cost < best.cost && chain.vertices < self.limits.vertices);
        if found.len() > CHAINS {
            found.sort_by_key(rank);
            found.truncate(CHAINS);
        }
        best.least = found.iter().fold(best.cost, |least, chain| least.min(chain.cost));
        best.first_chain = self.chains.len() as u32;
        self.chains.append(found);
        best.end_chain = self.chains.len() as u32;
        if let Some(part) = part {
            self.chains.push(part);
        }
    }

    /// Whether three points in line may make a part of no area. Its long side must be a cut, or a
    /// line of pixels could be covered by an edge that runs out and back.
    fn may_be_flat(&self, first: usize, middle: usize, last: usize) -> bool {
        let (ring, count) = (self.ring, self.ring.len());
        let is_cut = |from: usize, to: usize| self.stretches[from * count + to].is_cut;
        if self.is_fixed {
            true
        } else if dot(ring[middle], ring[first], ring[last]) < 0 {
            last - first < count - 1
        } else if dot(ring[last], ring[first], ring[middle]) < 0 {
            is_cut(first, middle)
        } else {
            is_cut(middle, last)
        }
    }

    #[inline(always)]
    fn is_flawed_edge(&self, a: Point, b: Point) -> bool {
        self.limits.is_short(a, b)
            || !self.mirrors.is_empty() && self.mirrors.iter().any(|mirror| mirror.is_skew(a, b))
    }

    #[inline(always)]
    fn is_flawed_bend(&self, a: Point, b: Point, c: Point) -> bool {
        is_flat(a, b, c, self.limits.height)
            || !self.mirrors.is_empty()
                && self.mirrors.iter().any(|mirror| mirror.side(b) == 0 && mirror.is_skew(a, c))
    }

    /// Whether a part lies across an axis with more vertices on one side than on the other.
    fn is_lopsided(&self, first: usize, chain: &Chain, last: usize) -> bool {
        self.mirrors.iter().any(|mirror| {
            let count = |side| {
                let vertices = self.vertices(first, *chain, last);
                vertices.filter(|&at| mirror.side(self.ring[at]) == side).count()
            };
            let (leading, trailing) = (count(1), count(-1));
            leading > 0 && trailing > 0 && leading != trailing
        })
    }

    /// The vertices of a part, from the last to the first.
    fn vertices(&self, first: usize, chain: Chain, last: usize) -> impl Iterator<Item = usize> {
        let chains = successors(Some(chain), |chain| chain.shorter.map(|at| self.chains[at]));
        [last].into_iter().chain(chains.map(|chain| chain.last_but_one)).chain([first])
    }

    fn single_edge(&self, first: usize, last: usize) -> Chain {
        let cost = self.edge_cost(first, last);
        Chain { cost, vertices: 2, second: last, last_but_one: first, shorter: None }
    }

    fn edge_cost(&self, from: usize, to: usize) -> u64 {
        let is_flawed = self.is_flawed_edge(self.ring[from], self.ring[to]);
        self.stretches[from * self.ring.len() + to].cost + is_flawed as u64 * FLAW
    }

    /// The best chain from `first` that ends with the edge from `middle` to `last`.
    fn best_chain(&self, first: usize, middle: usize, last: usize) -> Chain {
        let ring = self.ring;
        let (start, bend, end) = (ring[first], ring[middle], ring[last]);
        let mut best = self.single_edge(first, middle);
        best.cost += self.is_flawed_bend(start, bend, end) as u64 * FLAW;
        let stretch = &self.stretches[first * ring.len() + middle];
        let (chains, mut index) = (&self.chains[..], stretch.first_chain as usize);
        while index < stretch.end_chain as usize {
            let chain = &chains[index];
            let before = ring[chain.last_but_one];
            if rank(chain) < rank(&best)
                && turn(before, bend, end) > 0
                && turn(start, ring[chain.second], end) > 0
            {
                let flaw = self.is_flawed_bend(before, bend, end) as u64 * FLAW;
                if rank(chain) + flaw < rank(&best) {
                    best = Chain { cost: chain.cost + flaw, shorter: Some(index), ..*chain };
                }
            }
            index += 1;
        }
        let cost = best.cost + self.edge_cost(middle, last);
        Chain { cost, vertices: best.vertices + 1, last_but_one: middle, ..best }
    }

    fn closing_flaws(&self, first: usize, chain: &Chain, last: usize) -> u64 {
        let ring = self.ring;
        let (start, end) = (ring[first], ring[last]);
        let flaws = self.is_flawed_bend(ring[chain.last_but_one], end, start) as u64
            + self.is_flawed_bend(end, start, ring[chain.second]) as u64
            + self.is_flawed_edge(start, end) as u64
            + (!self.mirrors.is_empty() && self.is_lopsided(first, chain, last)) as u64;
        flaws * FLAW
    }

    fn parts(&self) -> Option<Vec<Vec<usize>>> {
        let count = self.ring.len();
        let (mut parts, mut waiting) = (Vec::new(), vec![(0, count - 1)]);
        while let Some((first, last)) = waiting.pop() {
            let stretch = &self.stretches[first * count + last];
            let chain = stretch.is_cut.then(|| self.chains[stretch.end_chain as usize])?;
            let mut part: Vec<_> = self.vertices(first, chain, last).collect();
            part.reverse();
            let edges = part.windows(2).map(|edge| (edge[0], edge[1]));
            waiting.extend(edges.filter(|(from, to)| self.stretches[from * count + to].is_cut));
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
