//! Steiner points: extra vertices along edges, which give cuts somewhere to land beside a sliver.

use alloc::{collections::BTreeSet, vec::Vec};

use crate::generate::concave::lattice::{Point, Rings, sides};

/// How many pixels from a sliver's vertex they are put. Tuned.
const REACH: i32 = 4;

pub(crate) struct SteinerPoints {
    /// Pixel corners, in whole pixels.
    wanted: BTreeSet<Point>,
    steps_per_pixel: i32,
}

impl SteinerPoints {
    pub(crate) fn new(steps_per_pixel: i32) -> Self {
        Self { wanted: BTreeSet::new(), steps_per_pixel }
    }

    /// Notes the pixel corners just above, below and beside a sliver's vertices.
    pub(crate) fn add_around(&mut self, sliver: &[Point]) {
        for &vertex in sliver {
            let Point { x, y } = self.nearest_corner(vertex);
            for step in -REACH..=REACH {
                self.wanted.extend([Point { x: x + step, y }, Point { x, y: y + step }]);
            }
        }
    }

    /// The same rings, with a vertex wherever they pass a noted corner.
    pub(crate) fn added_to(&self, rings: &[Vec<Point>]) -> Rings {
        if self.wanted.is_empty() {
            return rings.to_vec();
        }
        let is_wanted = |point: &Point| self.wanted.contains(&self.nearest_corner(*point));
        let edge = |[a, b]: [Point; 2]| [a].into_iter().chain(self.stops(a, b).filter(is_wanted));
        rings.iter().map(|ring| sides(ring).flat_map(edge).collect()).collect()
    }

    fn nearest_corner(&self, Point { x, y }: Point) -> Point {
        let round = |at: i32| (at + self.steps_per_pixel / 2).div_euclid(self.steps_per_pixel);
        Point { x: round(x), y: round(y) }
    }

    /// Lattice points that lie exactly on an edge, between its ends and at least a pixel apart.
    fn stops(&self, a: Point, b: Point) -> impl Iterator<Item = Point> + use<> {
        let steps = gcd((b.x - a.x).abs(), (b.y - a.y).abs());
        let (x, y) = ((b.x - a.x) / steps, (b.y - a.y) / steps);
        let stride = (self.steps_per_pixel - 1) / x.abs().max(y.abs()) + 1;
        (1..steps / stride)
            .map(move |at| Point { x: a.x + x * at * stride, y: a.y + y * at * stride })
    }
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
