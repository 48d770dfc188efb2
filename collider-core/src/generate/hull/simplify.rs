//! Simplifies a hull, cheapest removal first.

use alloc::vec::Vec;

use super::Corner;
use crate::generate::{Fit, Options};

pub(crate) fn simplified(hull: Vec<Corner>, options: &Options) -> Vec<[f64; 2]> {
    match options.fit {
        Fit::Inner => {
            let corners = remove_cheapest(hull, options, corner_area);
            corners.iter().map(|&[x, y]| [x as f64, y as f64]).collect()
        }
        Fit::Outer => {
            // Edges keep their whole-pixel ends, so parallel neighbours are recognised exactly.
            let edges = (0..hull.len())
                .map(|index| Line::through(hull[index], hull[(index + 1) % hull.len()]));
            let edges = remove_cheapest(edges.collect(), options, cap_area);
            (0..edges.len())
                .map(|index| edges[index].meet(edges[(index + 1) % edges.len()]))
                .collect()
        }
    }
}

/// Removes items of a ring while `epsilon` or `max_vertices` asks for it. The first of equals goes first.
fn remove_cheapest<T: Copy>(
    mut ring: Vec<T>,
    options: &Options,
    cost: impl Fn(T, T, T) -> f64,
) -> Vec<T> {
    let cost_at = |ring: &[T], index: usize| {
        let last = ring.len() - 1;
        cost(
            ring[if index == 0 { last } else { index - 1 }],
            ring[index],
            ring[if index == last { 0 } else { index + 1 }],
        )
    };
    let mut costs: Vec<f64> = (0..ring.len()).map(|index| cost_at(&ring, index)).collect();
    while ring.len() > 3 {
        let (cheapest, least) = first_least(&costs);
        if least == f64::INFINITY || (least > options.epsilon && ring.len() <= options.max_vertices)
        {
            break;
        }
        ring.remove(cheapest);
        costs.remove(cheapest);
        for neighbour in [(cheapest + ring.len() - 1) % ring.len(), cheapest % ring.len()] {
            costs[neighbour] = cost_at(&ring, neighbour);
        }
    }
    ring
}

fn first_least(costs: &[f64]) -> (usize, f64) {
    let (mut found, mut least, mut index) = (0, f64::INFINITY, 0);
    while index < costs.len() {
        if costs[index] < least {
            (found, least) = (index, costs[index]);
        }
        index += 1;
    }
    (found, least)
}

fn cross(a: Corner, b: Corner) -> i64 {
    a[0] * b[1] - a[1] * b[0]
}

fn minus(a: Corner, b: Corner) -> Corner {
    [a[0] - b[0], a[1] - b[1]]
}

/// The area lost by cutting off corner `b`.
fn corner_area(a: Corner, b: Corner, c: Corner) -> f64 {
    cross(minus(b, a), minus(c, a)) as f64 / 2.0
}

/// The area gained by extending an edge's neighbours over it, or infinity if they never meet.
fn cap_area(before: Line, edge: Line, after: Line) -> f64 {
    if cross(before.along, after.along) <= 0 {
        return f64::INFINITY;
    }
    let [a, b, c] = [before.meet(edge), before.meet(after), edge.meet(after)];
    ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2.0
}

#[derive(Clone, Copy)]
struct Line {
    start: Corner,
    along: Corner,
}

impl Line {
    fn through(start: Corner, end: Corner) -> Self {
        Self { start, along: minus(end, start) }
    }

    /// One division of exact integers for each coordinate, so a meeting on a pixel corner is exact.
    fn meet(self, next: Self) -> [f64; 2] {
        let (reach, turn) =
            (cross(minus(next.start, self.start), next.along), cross(self.along, next.along));
        // A typed polygon's corners are on a finer lattice, where these products pass 64 bits.
        let product = |a: i64, b: i64| i128::from(a) * i128::from(b);
        [0, 1].map(|axis| {
            (product(self.start[axis], turn) + product(self.along[axis], reach)) as f64
                / turn as f64
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CHIPPED_SQUARE: [Corner; 5] = [[0, 0], [9, 0], [10, 1], [10, 10], [0, 10]];

    fn fitted(hull: &[Corner], fit: Fit, max_vertices: usize, epsilon: f64) -> Vec<[f64; 2]> {
        simplified(hull.to_vec(), &Options { fit, max_vertices, epsilon, ..Options::default() })
    }

    #[test]
    fn outer_fit_mends_a_chip_and_leaves_the_rectangle() {
        let square = [[10.0, 0.0], [10.0, 10.0], [0.0, 10.0], [0.0, 0.0]];
        assert_eq!(fitted(&CHIPPED_SQUARE, Fit::Outer, 3, 0.0), square);
    }

    #[test]
    fn epsilon_takes_what_costs_exactly_that_much() {
        assert_eq!(fitted(&CHIPPED_SQUARE, Fit::Inner, 16, 4.4).len(), 5);
        assert_eq!(fitted(&CHIPPED_SQUARE, Fit::Inner, 16, 4.5).len(), 4);
        assert_eq!(fitted(&CHIPPED_SQUARE, Fit::Outer, 16, 0.4).len(), 5);
        assert_eq!(fitted(&CHIPPED_SQUARE, Fit::Outer, 16, 0.5).len(), 4);
    }

    #[test]
    fn no_epsilon_goes_below_a_triangle() {
        assert_eq!(fitted(&CHIPPED_SQUARE, Fit::Inner, 16, 1e9).len(), 3);
    }
}
