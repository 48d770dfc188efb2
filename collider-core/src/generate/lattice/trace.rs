//! Finds the exact border of the solid pixels, by joining its corners row by row.

use alloc::{vec, vec::Vec};

use super::{Point, Rings};
use crate::model::bitmap::Bitmap;

/// One ring for each island and each hole, starting at its first corner in reading order. Nothing, if
/// they have over `max_corners` in all.
///
/// Pixels that touch at a corner are one island, so the border passes that point twice.
pub(crate) fn trace(bitmap: &Bitmap, max_corners: usize) -> Option<Rings> {
    let mut corners =
        Corners { points: Vec::new(), next: Vec::new(), above: vec![0; bitmap.width() + 1] };
    let clear = vec![0; bitmap.width().div_ceil(64)];
    for y in 0..=bitmap.height() {
        let above = if y > 0 { bitmap.row(y - 1) } else { &clear };
        let below = if y < bitmap.height() { bitmap.row(y) } else { &clear };
        if above != below {
            corners.add_row(y, above, below);
        }
        if corners.points.len() > max_corners {
            return None;
        }
    }
    Some(corners.into_rings())
}

/// An island's ring sets off to the right from its first corner, and a hole's downward.
pub(crate) fn island_count(traced: &[Vec<Point>]) -> usize {
    traced.iter().filter(|ring| ring[0].y == ring[1].y).count()
}

struct Corners {
    points: Vec<Point>,
    next: Vec<usize>,
    /// For each x, the latest corner with an edge going down from it.
    above: Vec<usize>,
}

impl Corners {
    fn add_row(&mut self, y: usize, above: &[u64], below: &[u64]) {
        let (mut carry_above, mut carry_below) = (0, 0);
        let words = above.len();
        let mut word = 0;
        while word <= words {
            let (ne, se) = if word < words { (above[word], below[word]) } else { (0, 0) };
            let (nw, sw) = (ne << 1 | carry_above, se << 1 | carry_below);
            (carry_above, carry_below) = (ne >> 63, se >> 63);
            let mut found = ((nw ^ sw) | (ne ^ se)) & ((nw ^ ne) | (sw ^ se));
            while found != 0 {
                let bit = found.trailing_zeros();
                found &= found - 1;
                let point = Point { x: word as i32 * 64 + bit as i32, y: y as i32 };
                self.add(point, [nw, ne, sw, se].map(|pixels| pixels >> bit & 1 != 0));
            }
            word += 1;
        }
    }

    /// Adds the corner among four pixels, or both corners where two pixels touch diagonally.
    fn add(&mut self, point: Point, [nw, ne, sw, se]: [bool; 4]) {
        let first = self.points.len();
        let last = first + usize::from(nw == se && ne == sw);
        self.points.resize(last + 1, point);
        self.next.resize(last + 1, 0);
        // The border bends around the clear pixels, which keeps the solid ones together.
        let (upper, lower) = if nw { (last, first) } else { (first, last) };
        if nw != sw {
            self.join(first - 1, first, sw);
        }
        if nw != ne {
            self.join(self.above[point.x as usize], upper, nw);
        }
        if sw != se {
            self.above[point.x as usize] = lower;
        }
    }

    fn join(&mut self, earlier: usize, later: usize, forward: bool) {
        let (from, to) = if forward { (earlier, later) } else { (later, earlier) };
        self.next[from] = to;
    }

    fn into_rings(self) -> Vec<Vec<Point>> {
        let mut seen = vec![false; self.points.len()];
        let mut rings = Vec::new();
        for start in 0..self.points.len() {
            let (mut ring, mut at) = (Vec::new(), start);
            while !seen[at] {
                seen[at] = true;
                ring.push(self.points[at]);
                at = self.next[at];
            }
            if !ring.is_empty() {
                rings.push(ring);
            }
        }
        rings
    }
}
