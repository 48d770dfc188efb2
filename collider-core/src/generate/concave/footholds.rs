//! Extra vertices along straight edges, which give cuts somewhere to land beside a sliver.

use alloc::{collections::BTreeSet, vec::Vec};

use super::lattice::{Point, sides};

const REACH: i32 = 4;

#[derive(Default)]
pub(super) struct Footholds(BTreeSet<Point>);

impl Footholds {
    /// Notes the pixel corners just above, below and beside a sliver's vertices.
    pub(super) fn add(&mut self, sliver: &[Point]) {
        for &Point { x, y } in sliver {
            for step in -REACH..=REACH {
                self.0.extend([Point { x: x + step, y }, Point { x, y: y + step }]);
            }
        }
    }

    /// The same ring, with a vertex at each foothold that it passes.
    pub(super) fn apply(&self, ring: Vec<Point>) -> Vec<Point> {
        if self.0.is_empty() {
            return ring;
        }
        let mut points = Vec::new();
        for [a, b] in sides(&ring) {
            points.push(a);
            let steps = steps(a, b);
            let passed = (1..steps).map(|step| along(a, b, step, steps));
            points.extend(passed.filter(|point| self.0.contains(point)));
        }
        points
    }
}

/// Into how many equal steps the pixel corners on an edge divide it.
fn steps(a: Point, b: Point) -> i32 {
    let (mut divisor, mut rest) = ((b.x - a.x).abs(), (b.y - a.y).abs());
    while rest != 0 {
        (divisor, rest) = (rest, divisor % rest);
    }
    divisor
}

fn along(a: Point, b: Point, step: i32, steps: i32) -> Point {
    Point { x: a.x + (b.x - a.x) / steps * step, y: a.y + (b.y - a.y) / steps * step }
}
