//! Visits the ends of edges in reading order, knowing which edges lie beside each (after Shamos and Hoey).
//!
//! Think of a line that moves down the page, tilted so slightly that it meets the points of a row from left to right. It keeps
//! a list of the edges that it crosses. To that line even a level edge runs downward, with what is below it on its left.
//!
//! An edge that runs through a visited point both ends and starts there, so edges may touch or run along one another. A level
//! edge may also cross an upright one, since that happens at a lattice point, which is then visited too. Any other crossing
//! ends the sweep early. The first is between neighbours in the list, so only those are compared.

use alloc::vec::Vec;

use super::order::{self, End};
use super::{Point, crosses, is_slanted, sides, turn};

/// An edge with its ends in reading order.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub top: Point,
    pub bottom: Point,
    /// What crossing it from the left adds to the *winding*: how many times the rings go around a place.
    pub weight: i64,
}

impl Edge {
    /// An edge of a ring that counts `weight` times. Its ends differ.
    #[inline(always)]
    pub(crate) fn new([from, to]: [Point; 2], weight: i64) -> Self {
        if to.y < from.y || to.y == from.y && to.x < from.x {
            Self { top: to, bottom: from, weight }
        } else {
            Self { top: from, bottom: to, weight: -weight }
        }
    }

    /// Whether crossing it from the left leads into its ring's solid.
    #[inline(always)]
    pub(crate) fn enters(&self) -> bool {
        self.weight > 0
    }

    #[inline(always)]
    pub(crate) fn is_level(&self) -> bool {
        self.top.y == self.bottom.y
    }

    #[inline(always)]
    pub(crate) fn ends(&self) -> [Point; 2] {
        [self.top, self.bottom]
    }
}

/// The edges of all rings.
pub(crate) fn edges(rings: &[Vec<Point>]) -> Vec<Edge> {
    rings.iter().flat_map(|ring| sides(ring)).map(|ends| Edge::new(ends, 1)).collect()
}

/// What meets at one point. Edges are given by index, from left to right. Of two that run along each other, one that leaves
/// the solid comes first.
pub(crate) struct Vertex<'a> {
    pub point: Point,
    /// The nearest edges that pass on either side.
    pub left: Option<usize>,
    pub right: Option<usize>,
    pub ending: &'a [usize],
    pub starting: &'a [usize],
}

/// Tells whether it reached the end, which it does unless a slanted edge crosses another.
pub(crate) fn sweep(edges: &[Edge], mut visit: impl FnMut(Vertex<'_>)) -> bool {
    let mut ends = Vec::with_capacity(2 * edges.len());
    for (index, &Edge { top, bottom, .. }) in edges.iter().enumerate() {
        ends.push(End { point: top, edge: index as u32 });
        ends.push(End { point: bottom, edge: index as u32 });
    }
    order::sort(&mut ends);

    let (mut crossed, mut starting) = (Vec::<usize>::new(), Vec::new());
    // Where a level edge that has started meets the next upright one.
    let (mut ahead, mut junction) = (&ends[..], None);
    // The last point's row, and how many edges passed on its left.
    let (mut row, mut first) = (i32::MIN, 0);
    while let [next, ..] = ahead {
        let point = junction.take().map_or(next.point, |junction: Point| junction.min(next.point));
        starting.clear();
        while let [end, rest @ ..] = ahead
            && end.point == point
        {
            if edges[end.edge as usize].top == point {
                starting.push(end.edge as usize);
            }
            ahead = rest;
        }
        let side = |edge: usize| turn(edges[edge].top, edges[edge].bottom, point);
        first = gallop(&crossed, if point.y == row { first } else { 0 }, |edge| side(edge) < 0);
        row = point.y;
        let mut after = first;
        while after < crossed.len() && side(crossed[after]) == 0 {
            if edges[crossed[after]].bottom != point {
                starting.push(crossed[after]);
            }
            after += 1;
        }
        if starting.len() > 1 {
            starting.sort_unstable_by(|&a, &b| {
                let (a, b) = (&edges[a], &edges[b]);
                turn(point, a.bottom, b.bottom).cmp(&0).then(a.weight.cmp(&b.weight))
            });
        }
        let left = if first > 0 { Some(crossed[first - 1]) } else { None };
        let right = if after < crossed.len() { Some(crossed[after]) } else { None };
        visit(Vertex { point, left, right, ending: &crossed[first..after], starting: &starting });

        let new_neighbours = match (starting.first(), starting.last()) {
            (Some(&first), Some(&last)) => [(left, Some(first)), (Some(last), right)],
            _ => [(left, right), (None, None)],
        };
        for pair in new_neighbours {
            let (Some(a), Some(b)) = pair else { continue };
            let (a, b) = (&edges[a], &edges[b]);
            if is_slanted(a.ends()) || is_slanted(b.ends()) {
                if crosses(a.ends(), b.ends()) {
                    return false;
                }
            } else if a.is_level() && !b.is_level() {
                junction = Some(Point { x: b.top.x, y: point.y });
            }
        }
        if starting.len() == after - first {
            crossed[first..after].copy_from_slice(&starting);
        } else {
            crossed.splice(first..after, starting.iter().copied());
        }
    }
    true
}

/// How many edges are on the left, given that the first `known` are. The next point of a row is seldom far from the last, so
/// this takes steps that double until one overshoots, and then steps that halve.
#[inline(always)]
fn gallop(crossed: &[usize], mut known: usize, is_left: impl Fn(usize) -> bool) -> usize {
    let (mut step, mut has_overshot) = (1, false);
    while step > 0 {
        if known + step <= crossed.len() && is_left(crossed[known + step - 1]) {
            known += step;
        } else {
            has_overshot = true;
        }
        step = if has_overshot { step / 2 } else { step * 2 };
    }
    known
}
