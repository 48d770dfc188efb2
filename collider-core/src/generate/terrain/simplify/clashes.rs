//! Tells whether a shortcut changes how the border's rings lie, by looking at vertices alone (after Saalfeld).
//!
//! A shortcut and the corners that it skips make a closed loop. Two such loops cross an even number of times, and the exact
//! border never crosses itself. So if two edges cross, an end of one is inside the loop of the other.

use super::{Simplified, fit};
use crate::generate::concave::Point;
use crate::generate::concave::lattice::{distance_squared, dot, offset_squared, turn};
use crate::generate::terrain::nearby::Stroke;
use crate::generate::terrain::union::Corner;

impl Simplified {
    /// Whether a shortcut of a span sweeps over a vertex, comes within half a pixel of one, or doubles another edge.
    pub(super) fn clashes(&self, span: usize, [first, last]: [usize; 2]) -> bool {
        let stretch = &self.rings[self.spans[span].ring][first..=last];
        let (from, to) = (stretch[0].point, stretch[last - first].point);
        let straying = fit::straying_squared(stretch);
        let margin = libm::sqrt(straying) as i32 + 1;
        let (left, right) = (from.x.min(to.x) - margin, from.x.max(to.x) + margin);
        let (top, bottom) = (from.y.min(to.y) - margin, from.y.max(to.y) + margin);
        let is_far = |Point { x, y }| x < left || x > right || y < top || y > bottom;
        let (spans, rings, mut clashes) = (&self.spans[..], &self.rings[..], false);
        self.nearby.visit(Stroke { ends: [from, to], margin }, |other| {
            if spans[other].gained.is_empty() && is_far(spans[other].start) {
                return;
            }
            let (ring, mut nth) = (&rings[spans[other].ring][..], spans[other].gained.len() + 1);
            while nth > 0 && !clashes {
                nth -= 1;
                let [at, next] = spans[other].edge(nth);
                let (vertex, next) = (ring[at].point, ring[next].point);
                clashes = if vertex == from {
                    next == to && (other, at) != (span, first)
                } else if vertex == to {
                    next == from
                } else {
                    is_grazed(from, to, vertex)
                        || offset_squared(from, to, vertex) <= straying
                            && encloses(stretch, vertex, ring[at + 1].point)
                };
            }
        });
        clashes
    }
}

/// Whether a point lies beside an edge, under half a pixel from it. That would make a sliver, if not a touch.
#[inline(always)]
fn is_grazed(from: Point, to: Point, point: Point) -> bool {
    let area = turn(from, to, point) as i128;
    4 * area * area < distance_squared(from, to) as i128
        && dot(from, to, point) > 0
        && dot(to, from, point) > 0
}

/// Whether a stretch, closed by its shortcut, winds an odd number of times around a vertex. The border may touch itself
/// there, so the vertex is first nudged, by an infinitesimal, `towards` its next corner.
fn encloses(stretch: &[Corner], vertex: Point, towards: Point) -> bool {
    let is_below = |point: Point| point.y > vertex.y || point.y == vertex.y && towards.y < vertex.y;
    let (mut from, mut is_inside) = (stretch[stretch.len() - 1].point, false);
    for &Corner { point: to, .. } in stretch {
        if is_below(from) != is_below(to) {
            let side = match turn(from, to, vertex) {
                0 => turn(from, to, towards),
                side => side,
            };
            is_inside ^= (side > 0) == is_below(to);
        }
        from = to;
    }
    is_inside
}
