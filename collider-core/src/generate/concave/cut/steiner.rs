//! Steiner points: extra vertices along edges, which give cuts somewhere to land beside a sliver or across from a notch.

use alloc::{collections::BTreeSet, vec::Vec};

use crate::generate::lattice::{Point, Rings, bends, distance_squared, sides, turn};

/// How many pixels from a sliver's vertex they are put. More cures more slivers, but crowds real vertices out of a cluster.
const REACH: i32 = 4;

pub(super) struct SteinerPoints {
    /// Pixel corners, in whole pixels.
    wanted: BTreeSet<Point>,
    steps_per_pixel: i32,
}

impl SteinerPoints {
    pub(super) fn new(steps_per_pixel: i32) -> Self {
        Self { wanted: BTreeSet::new(), steps_per_pixel }
    }

    /// Notes the pixel corners just above, below and beside a sliver's vertices.
    pub(super) fn add_around(&mut self, sliver: &[Point]) {
        for &vertex in sliver {
            let Point { x, y } = self.nearest_corner(vertex);
            for step in -REACH..=REACH {
                self.wanted.extend([Point { x: x + step, y }, Point { x, y: y + step }]);
            }
        }
    }

    /// Notes where the bisector of each reflex vertex first meets the border. One cut to there makes that vertex convex on
    /// both sides, where cuts to vertices may take two.
    pub(super) fn add_across_notches(&mut self, rings: &[Vec<Point>]) {
        let all_bends = rings.iter().flat_map(|ring| bends(ring));
        for notch in all_bends.filter(|&[a, b, c]| turn(a, b, c) < 0) {
            let edges = rings.iter().flat_map(|ring| sides(ring));
            let hits = edges.filter_map(|edge| Some((edge, bisector_hit(notch, edge)?)));
            let first = hits.min_by_key(|&(_, hit)| distance_squared(notch[1], hit));
            let stop = first.and_then(|([a, b], hit)| {
                self.stops(a, b).min_by_key(|&stop| distance_squared(stop, hit))
            });
            self.wanted.extend(stop.map(|stop| self.nearest_corner(stop)));
        }
    }

    /// The same rings, with a vertex wherever they pass a noted corner.
    pub(super) fn added_to(&self, rings: &[Vec<Point>]) -> Rings {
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

/// Where the bisector of a reflex vertex meets an edge from its solid side, to the nearest lattice point.
fn bisector_hit([before, notch, after]: [Point; 3], [a, b]: [Point; 2]) -> Option<Point> {
    let from_notch = |point: Point| [f64::from(point.x - notch.x), f64::from(point.y - notch.y)];
    let unit = |[x, y]: [f64; 2]| [x, y].map(|along| along / libm::hypot(x, y));
    let [back, ahead] = [before, after].map(from_notch).map(unit);
    let inward = [-back[0] - ahead[0], -back[1] - ahead[1]];
    // The ends of an edge that it meets lie on either side of it, and the hit divides the edge as their offsets do.
    let [start, end] = [a, b].map(from_notch).map(|[x, y]| inward[0] * y - inward[1] * x);
    let between = |from: i32, to: i32| {
        from + libm::round(f64::from(to - from) * start / (start - end)) as i32
    };
    (turn(a, b, notch) > 0 && start <= 0.0 && end > 0.0)
        .then(|| Point { x: between(a.x, b.x), y: between(a.y, b.y) })
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
