//! Finds the vertices that need a *rivet*: a square of 2 px around them, which joins a thin figure to its neighbour.
//!
//! Rounding moves a vertex and an edge by up to half a pixel each, in x and in y. So if they met as drawn, a rivet reaches.

use alloc::vec::Vec;

use super::{FIXED, Joint, Welder, coordinate};
use crate::generate::lattice::{Point, is_slanted, sides, turn};
use crate::generate::terrain::sketch::{Sketch, underneath};

impl Welder {
    pub(super) fn rivets(&self, sketches: &[Sketch], fixed: &[Vec<Point>]) -> Vec<Point> {
        let is_path = |joint: &Joint| !sketches[joint.owner as usize].is_closed;
        let is_thin = |joint: &Joint| joint.is_cramped || is_path(joint);
        // Each edge with its solid side on the positive turn, its owner, and whether that is thin there.
        let fixed = fixed.iter().flat_map(|ring| sides(ring)).map(|ends| (ends, FIXED, false));
        let drawn = self.joints.iter().filter_map(|joint| {
            let next = &self.joints[joint.next as usize];
            let (from, to) = (joint.point, next.point);
            let [dx, dy] = underneath([from, to]);
            let is_backwards = is_path(joint) && turn(from, to, from.moved(dx, dy)) < 0;
            let ends = if is_backwards { [to, from] } else { [from, to] };
            (from != to).then_some((ends, joint.owner, is_thin(joint) || is_thin(next)))
        });
        let loose = fixed.chain(drawn).flat_map(|(ends @ [from, to], owner, is_edge_thin)| {
            self.near(ends, owner, |joint| {
                let is_at_risk = match turn(from, to, joint.point) {
                    ..0 => is_edge_thin || is_thin(joint),
                    0 => joint.is_cramped,
                    1.. => false,
                };
                // Between whole numbers nothing was rounded, so a gap there is meant.
                let is_rounded = joint.is_whole != [true; 2] || is_slanted(ends);
                is_at_risk
                    && is_rounded
                    && is_within_a_pixel(ends, joint.point)
                    && !self.reaches_in(joint, ends)
            })
        });
        loose.map(|joint| self.joints[joint].point).collect()
    }

    /// Whether either edge of a joint leads across another edge, or along it.
    fn reaches_in(&self, joint: &Joint, [from, to]: [Point; 2]) -> bool {
        [joint.previous, joint.next].into_iter().any(|neighbour| {
            let neighbour = self.joints[neighbour as usize].point;
            let side = |end| turn(joint.point, neighbour, end).signum();
            turn(from, to, neighbour) >= 0 && side(from) * side(to) <= 0
        })
    }
}

/// Whether the square of 2 px around a point meets an edge.
fn is_within_a_pixel(ends @ [from, to]: [Point; 2], point: Point) -> bool {
    let is_beside = |axis| {
        let [start, end] = ends.map(|end| coordinate(end, axis));
        (start.min(end) - 1..=start.max(end) + 1).contains(&coordinate(point, axis))
    };
    let steps = i64::from(from.x.abs_diff(to.x) + from.y.abs_diff(to.y));
    turn(from, to, point).abs() <= steps && is_beside(0) && is_beside(1)
}
