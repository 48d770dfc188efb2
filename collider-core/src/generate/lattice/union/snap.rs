//! Snap rounding (after Hobby): bends slanted edges so that they cross others only at lattice points.
//!
//! A *hot pixel* is the square of side 1 around an end of an edge or a crossing. An edge is redrawn through the middle of
//! each hot pixel that it passes. That moves it by at most half a pixel in x and in y, and makes no new crossing. A level or
//! upright edge already passes through the middles, so it never moves.

use alloc::{vec, vec::Vec};

use super::check_corners;
use crate::generate::Error;
use crate::generate::lattice::nearby::{Nearby, Stroke};
use crate::generate::lattice::sweep::Edge;
use crate::generate::lattice::{Point, crosses, crossing, dot, is_slanted, turn};

pub(super) struct HotPixels {
    middles: Vec<Point>,
    nearby: Nearby,
}

impl HotPixels {
    pub(super) fn new(edges: &[Edge]) -> Result<Self, Error> {
        let slopes: Vec<_> =
            edges.iter().map(Edge::ends).filter(|&ends| is_slanted(ends)).collect();
        let mut middles = crossings(edges, &slopes)?;
        middles.extend(edges.iter().flat_map(Edge::ends));
        middles.sort_unstable();
        middles.dedup();
        let points = middles.iter().map(|&middle| Stroke::at(middle));
        let nearby = Nearby::new(points, slopes.iter().map(|&ends| Stroke { ends, margin: 1 }));
        Ok(Self { middles, nearby })
    }

    /// The points that an edge is redrawn through, in order from its start to its end.
    pub(super) fn path(&self, ends @ [from, to]: [Point; 2]) -> Vec<Point> {
        let mut path = Vec::new();
        self.nearby.visit(Stroke { ends, margin: 1 }, |index| {
            if passes(from, to, self.middles[index]) {
                path.push(self.middles[index]);
            }
        });
        path.sort_unstable_by_key(|&point| dot(from, to, point));
        path.dedup();
        path
    }

    /// The edges, with each slanted one redrawn.
    pub(super) fn bent(&self, edges: &[Edge]) -> Result<Vec<Edge>, Error> {
        let mut bent = Vec::with_capacity(edges.len());
        for edge in edges {
            if is_slanted(edge.ends()) {
                let piece = |ends: &[Point]| Edge::new([ends[1], ends[0]], edge.weight);
                bent.extend(self.path(edge.ends()).windows(2).map(piece));
                check_corners(bent.len())?;
            } else {
                bent.push(*edge);
            }
        }
        Ok(bent)
    }
}

/// The lattice point nearest to each place where one of the slopes crosses one of the edges.
fn crossings(edges: &[Edge], slopes: &[[Point; 2]]) -> Result<Vec<Point>, Error> {
    let stroke = |ends| Stroke { ends, margin: 0 };
    let nearby =
        Nearby::new(slopes.iter().copied().map(stroke), edges.iter().map(Edge::ends).map(stroke));
    let (mut found, mut last_met) = (Vec::new(), vec![usize::MAX; slopes.len()]);
    for (index, ends) in edges.iter().map(Edge::ends).enumerate() {
        nearby.visit(stroke(ends), |slope| {
            let is_new = core::mem::replace(&mut last_met[slope], index) != index;
            if is_new && crosses(ends, slopes[slope]) {
                found.push(crossing(ends, slopes[slope]));
            }
        });
        check_corners(found.len())?;
    }
    Ok(found)
}

/// Whether an edge meets the pixel around `middle`. Of its four corners a pixel owns the top left, as halves round up.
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
