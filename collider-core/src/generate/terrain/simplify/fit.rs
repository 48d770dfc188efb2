//! Chooses the fewest vertices that follow a stretch of border.

use alloc::vec::Vec;

use crate::generate::concave::lattice::{offset_squared, turn};
use crate::generate::concave::simplify::{prices::Prices, shortcuts};
use crate::generate::terrain::union::Corner;

/// A faulty edge over more corners than this is halved, so that one fault does not roughen a whole floor.
pub(super) const LOCAL: usize = 16;
/// The share of its straying that a faulty edge's replacement may keep.
const TIGHTER: f64 = 0.7;
/// A vertex where the border touches itself pinches the shape, so a neighbour is better. In vertices.
const PINCH: f64 = 0.4;

/// How far the edge from a stretch's first corner to its last strays from those between, squared.
pub(super) fn straying_squared(stretch: &[Corner]) -> f64 {
    let (from, to) = (stretch[0].point, stretch[stretch.len() - 1].point);
    let (mut most, mut at) = (0.0, 1);
    while at + 1 < stretch.len() {
        let offset = offset_squared(from, to, stretch[at].point);
        most = if offset > most { offset } else { most };
        at += 1;
    }
    most
}

/// Adds the vertices between two corners of a ring, such that no edge strays by more than `slack`.
pub(super) fn fit(
    ring: &[Corner],
    [first, last]: [usize; 2],
    slack: f64,
    vertices: &mut Vec<usize>,
) {
    let stretch = &ring[first..=last];
    if ring[first].point != ring[last].point && straying_squared(stretch) <= slack * slack {
        return;
    }
    let corner = |(at, corner): (usize, &Corner)| {
        let is_convex = (1..stretch.len() - 1).contains(&at)
            && turn(stretch[at - 1].point, corner.point, stretch[at + 1].point) > 0;
        let mut corner_of_path = shortcuts::Corner::new(corner.point, is_convex, slack);
        corner_of_path.penalty = if corner.touches { PINCH } else { 0.0 };
        corner_of_path
    };
    let corners: Vec<_> = stretch.iter().enumerate().map(corner).collect();
    // Error only breaks ties. At a sprite's price, a long slope would gain a lip to lie a little closer to its steps.
    let length = stretch.windows(2).map(|pair| {
        pair[0].point.x.abs_diff(pair[1].point.x) as u64
            + pair[0].point.y.abs_diff(pair[1].point.y) as u64
    });
    let mut prices = Prices::for_outlines(slack);
    prices.error = prices.error.min(1.0 / (length.sum::<u64>() as f64 * slack * slack));
    let path = shortcuts::cheapest_path(&corners, [None; 2], &prices);
    vertices.extend(path[1..].iter().map(|at| first + at));
}

/// Adds at least one vertex between two corners, in place of a faulty edge.
pub(super) fn refit(
    ring: &[Corner],
    [first, last]: [usize; 2],
    tolerance: f64,
    vertices: &mut Vec<usize>,
) {
    let before = vertices.len();
    if last - first > LOCAL {
        // The corner nearest to the edge bends it least.
        let offset =
            |at: usize| offset_squared(ring[first].point, ring[last].point, ring[at].point);
        let (quarter, centre) = ((last - first) / 4, first.midpoint(last));
        let rank = |&at: &usize| (offset(at).to_bits(), at.abs_diff(centre));
        let middle = (first + quarter..last - quarter).min_by_key(rank).unwrap_or(centre);
        fit(ring, [first, middle], tolerance, vertices);
        vertices.push(middle);
        return fit(ring, [middle, last], tolerance, vertices);
    }
    let slack = TIGHTER * libm::sqrt(straying_squared(&ring[first..=last]));
    if slack >= 0.25 {
        fit(ring, [first, last], slack, vertices);
    }
    if vertices.len() == before {
        vertices.extend(first + 1..last);
    }
}
