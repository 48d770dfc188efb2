//! Marks the pixel edges that were drawn straight on purpose.

use alloc::vec::Vec;

use crate::generate::concave::simplify::Corner;
use crate::generate::concave::simplify::prices::{FLAT, FLOOR, FOOTING, TILE_BORDER};
use crate::generate::lattice::{Point, bounds, sides, turn};

/// The corners of each ring, with how far the shape may stray from them.
pub(crate) fn corners(rings: &[Vec<Point>], frame: Point, tolerance: f64) -> Vec<Vec<Corner>> {
    let ground = bounds(rings.iter().flatten().copied()).map_or(0, |[_, high]| high.y);
    // Where pixels touch diagonally an edge has two neighbours, and either may be the long one.
    let mut long_ends = Vec::new();
    for [a, b] in rings.iter().flat_map(|ring| sides(ring)) {
        if length(a, b) > 2.0 * tolerance {
            long_ends.extend([(a, a.y == b.y), (b, a.y == b.y)]);
        }
    }
    long_ends.sort_unstable();
    let art = Art { frame, ground, tolerance, long_ends };
    rings.iter().map(|ring| art.corners(ring)).collect()
}

/// The length of a pixel edge.
pub(super) fn length(a: Point, b: Point) -> f64 {
    ((a.x - b.x).abs() + (a.y - b.y).abs()) as f64
}

struct Art {
    frame: Point,
    /// The y below the lowest solid pixel.
    ground: i32,
    tolerance: f64,
    /// The ends of edges over two tolerances long, with whether the edge is level.
    long_ends: Vec<(Point, bool)>,
}

impl Art {
    fn corners(&self, ring: &[Point]) -> Vec<Corner> {
        let count = ring.len();
        let is_convex = |at: usize| {
            turn(ring[(at + count - 1) % count], ring[at % count], ring[(at + 1) % count]) > 0
        };
        let corner = |at| Corner::new(ring[at], is_convex(at), self.tolerance);
        let mut corners: Vec<_> = (0..count).map(corner).collect();
        let is_rectangle = count == 4 && corners[0].convex;
        for at in 0..count {
            let next = (at + 1) % count;
            if is_rectangle || self.is_fixed(ring[at], ring[next]) {
                (corners[at].slack, corners[next].slack) = (0.0, 0.0);
            }
            let is_step = corners[at].convex != corners[next].convex;
            corners[at].worth = self.worth(ring[at], ring[next], is_step);
        }
        corners
    }

    fn is_cornered(&self, end: Point, other: Point) -> bool {
        self.long_ends.binary_search(&(end, end.y != other.y)).is_ok()
    }

    fn is_fixed(&self, a: Point, b: Point) -> bool {
        length(a, b) >= 8.0 * self.tolerance && self.is_cornered(a, b) && self.is_cornered(b, a)
    }

    fn worth(&self, a: Point, b: Point, is_step: bool) -> f64 {
        let (length, is_level) = (length(a, b), a.y == b.y);
        if length <= self.tolerance {
            return 0.0;
        }
        let on_side = |point: Point| point.x == 0 || point.x == self.frame.x;
        let on_end = |point: Point| point.y == 0 || point.y == self.frame.y;
        let (on_border, span) =
            if is_level { (on_end(a), self.frame.x) } else { (on_side(a), self.frame.y) };
        let from_corner = [a, b].iter().any(|&end| on_side(end) && on_end(end));
        if on_border && (from_corner || 2.0 * length >= span as f64) {
            TILE_BORDER
        } else if is_level && a.y == self.ground {
            FOOTING
        } else if length >= 8.0 * self.tolerance
            && (!is_step || self.is_cornered(a, b) || self.is_cornered(b, a))
        {
            if is_level && a.x < b.x { FLOOR } else { FLAT }
        } else {
            0.0
        }
    }
}
