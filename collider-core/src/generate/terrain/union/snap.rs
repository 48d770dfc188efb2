//! Snap rounding (after Hobby): bends slopes so that they cross other edges only at lattice points.
//!
//! A *hot pixel* is the square of side 1 around an end of an edge or a crossing. A slope is redrawn through the middle of
//! each hot pixel that it passes. That moves it by at most half a pixel in x and in y, and makes no new crossing. A level or
//! upright edge already passes through the middles, so it never moves.

use alloc::vec::Vec;

use crate::generate::concave::Point;
use crate::generate::concave::lattice::{dot, turn};
use crate::generate::terrain::nearby::{Nearby, Stroke};

/// The pieces of all slopes.
pub(super) fn snapped(slopes: &[[Point; 2]], hot: impl Iterator<Item = Point>) -> Vec<[Point; 2]> {
    let mut hot: Vec<_> = hot.collect();
    hot.dedup();
    let around = |&ends: &[Point; 2]| Stroke { ends, margin: 1 };
    let nearby = Nearby::new(hot.iter().map(|&point| Stroke::at(point)), slopes.iter().map(around));
    let (mut pieces, mut path) = (Vec::new(), Vec::new());
    for slope @ &[from, to] in slopes {
        nearby.visit(around(slope), |index| {
            if passes(from, to, hot[index]) {
                path.push(hot[index]);
            }
        });
        path.sort_unstable_by_key(|&point| dot(from, to, point));
        path.dedup();
        pieces.extend(path.windows(2).map(|piece| [piece[0], piece[1]]));
        path.clear();
    }
    pieces
}

/// Whether a slope meets the pixel around `middle`. Of its four corners a pixel owns the top left, as halves round up.
fn passes(from: Point, to: Point, middle: Point) -> bool {
    let (dx, dy) = ((to.x - from.x) as i64, (to.y - from.y) as i64);
    let twice_off = 2 * turn(from, to, middle);
    if twice_off.abs() > dx.abs() + dy.abs() {
        return false;
    }
    let (left, top) = (from.x.min(to.x), from.y.min(to.y));
    let is_between = (left..=from.x.max(to.x)).contains(&middle.x)
        && (top..=from.y.max(to.y)).contains(&middle.y);
    let meets_corner = twice_off == dx - dy && middle.x > left && middle.y > top;
    is_between && (twice_off.abs() < dx.abs() + dy.abs() || meets_corner)
}
