//! Keeps a thin shape from vanishing or leaking, by lining it with a wall.
//!
//! Two sides of a shape that are under about a pixel apart can fall on the same lattice points. The shape then has a gap there,
//! or hangs together by a single point:
//!
//! ```text
//!   as drawn  ═══════════════════      bent  ▶──────◀▶◀═══════
//!                                              bare  pinched
//! ```
//!
//! The shorter of the two is then lined on its solid side, so the wall shows only where the shape is thinner than it is.

use alloc::{vec, vec::Vec};

use super::snap::HotPixels;
use crate::generate::lattice::border::Border;
use crate::generate::lattice::{Point, Rings, area, distance_squared, sides};

/// How thick a wall is, along x or y. At any slope that is the width of a hot pixel or more, so its own sides cannot fall
/// together.
pub(crate) const WALL: i32 = 2;

/// Sides that touch at an angle with a tangent under this are those of a thin wall. Others are meant to cross or meet.
const SHALLOW: f64 = 0.25;

/// The edges of a figure that need lining.
pub(super) fn thin_edges(figure: &[Point], hot: &HotPixels, border: &Border) -> Vec<[Point; 2]> {
    let edges: Vec<_> = sides(figure).filter(|[from, to]| from != to).collect();
    let is_bare = |point: &Point| border.bare.binary_search(point).is_ok();
    let mut visits = Vec::new();
    for (index, &ends) in edges.iter().enumerate() {
        let is_weak = |point: &Point| is_bare(point) || border.touches.binary_search(point).is_ok();
        visits.extend(hot.path(ends).into_iter().filter(is_weak).map(|point| (point, index)));
    }
    visits.sort_unstable();

    let mut is_thin = vec![false; edges.len()];
    for meeting in visits.chunk_by(|a, b| a.0 == b.0) {
        for (nth, &(point, one)) in meeting.iter().enumerate() {
            for &(_, other) in &meeting[..nth] {
                let (a, b) = (edges[one], edges[other]);
                let is_own_vertex = other + 1 == one && point == a[0]
                    || one + 1 - other == edges.len() && point == a[1];
                // A ring of two edges has only its own vertices.
                if (!is_own_vertex || a == [b[1], b[0]]) && (is_bare(&point) || are_opposed(a, b)) {
                    let is_shorter = distance_squared(a[0], a[1]) < distance_squared(b[0], b[1]);
                    is_thin[if is_shorter { one } else { other }] = true;
                }
            }
        }
    }
    edges.into_iter().zip(is_thin).filter_map(|(edge, is_thin)| is_thin.then_some(edge)).collect()
}

/// Even a wall can lose the last pixel of a sharp corner. Each edge here is the top of a square around such a corner.
pub(super) fn caps(corners: impl Iterator<Item = Point>, border: &Border) -> Vec<[Point; 2]> {
    let lost = corners.filter(|corner| border.bare.binary_search(corner).is_ok());
    lost.map(|corner| [corner.moved(-1, -1), corner.moved(1, -1)]).collect()
}

/// Whether two edges run nearly against each other.
fn are_opposed(one: [Point; 2], other: [Point; 2]) -> bool {
    let step = |[from, to]: [Point; 2]| [to.x - from.x, to.y - from.y].map(f64::from);
    let ([ax, ay], [bx, by]) = (step(one), step(other));
    (ax * by - ay * bx).abs() < -SHALLOW * (ax * bx + ay * by)
}

/// From an edge to the far face of a wall on its solid side.
pub(super) fn inward([from, to]: [Point; 2]) -> [i32; 2] {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    if dx.abs() >= dy.abs() { [0, WALL * dx.signum()] } else { [-WALL * dy.signum(), 0] }
}

/// A parallelogram behind each edge, and a triangle in each joint where two would meet at just a point.
pub(super) fn wall(edges: &[[Point; 2]], behind: impl Fn([Point; 2]) -> [i32; 2]) -> Rings {
    let (mut rings, mut ends) = (Vec::new(), Vec::new());
    for &edge @ [from, to] in edges {
        let [dx, dy] = behind(edge);
        rings.push(vec![from, to, to.moved(dx, dy), from.moved(dx, dy)]);
        ends.extend([(from, [dx, dy]), (to, [dx, dy])]);
    }
    ends.sort_unstable();
    ends.dedup();
    for pair in ends.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
        let (joint, [ax, ay], [bx, by]) = (pair[0].0, pair[0].1, pair[1].1);
        let are_opposite = [ax, ay] == [-bx, -by];
        let tip = if are_opposite { joint.moved(ay.abs(), ax.abs()) } else { joint };
        rings.push(vec![tip, joint.moved(ax, ay), joint.moved(bx, by)]);
    }
    rings.iter_mut().filter(|ring| area(ring) < 0).for_each(|ring| ring.reverse());
    rings
}
