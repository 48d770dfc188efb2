//! Whether two convex parts overlap, by GJK (Gilbert, Johnson and Keerthi).
//!
//! Two parts overlap when zero lies inside their Minkowski difference. GJK keeps two of its points, and asks for the
//! support point s in the direction d from their edge toward zero. If s · d < 0, then d is a separating axis. If the
//! three points surround zero, the parts overlap. Otherwise s replaces one of the two. Parts that all but touch are
//! left to the separating axis test, which knows how much overlap is only rounding.
//!
//! Round parts overlap when zero is nearer to the difference of their cores than the sum of their radii. There GJK keeps
//! the nearest point v that it has found: the distance is at most |v|, and at least s · v / |v| for the support point
//! s toward zero.
//!
//! Most pairs need no search. One support point shows a gap, or a `quad` of points around it shows an overlap.

use core::hint::select_unpredictable;

use super::Placed;
use super::minmax::{greater, lesser};
use super::pair::{Pair, PartPair};
use super::quad::Quad;
use super::simd::{LANES, Vec2x4};
use super::support::support;
use crate::Vec2;

/// More steps than this cost as much as the separating axis test.
const MOST_GJK_STEPS: usize = 8;

impl PartPair<'_> {
    /// Whether the parts overlap, or `None` if it is too close to call.
    #[inline]
    pub fn gjk(&self) -> Option<bool> {
        // A terrain's parts are too large for `f32` to keep to its slop.
        if self.shapes.has_terrain() {
            None
        } else if let (Some(own), Some(other)) =
            (self.shapes.own.round_ends(), self.shapes.other.round_ends())
        {
            self.shapes.segments_overlap(own, other)
        } else {
            self.parts_overlap()
        }
    }

    #[inline]
    fn parts_overlap(&self) -> Option<bool> {
        let Pair { own, other, offset, .. } = self.shapes;
        let toward = own.pose.axes.apply(self.own.bounds.center())
            - other.pose.axes.apply(self.other.bounds.center())
            - *offset;
        // Any vertices make a point of the difference, so three more cost no search.
        let [own_tip, other_tip] = self.tips(toward);
        let points = quarters(other, self.other.vertices, other_tip) + Vec2x4::splat(*offset)
            - quarters(own, self.own.vertices, own_tip);
        let (quad, slop, radius) =
            (Quad::new(points), self.shapes.slop(), own.radius + other.radius);
        let (along, is_inside) = (points.lane(0).dot(toward), quad.surrounds_zero(slop));
        let (overlaps, is_apart) = if radius > 0.0 {
            let within = radius - 2.0 * (slop.x + slop.y);
            let is_near = is_inside | (quad.least_square() < within * within);
            (
                (within > 0.0) & is_near,
                (along < 0.0) & (along * along > radius * radius * toward.dot(toward)),
            )
        } else {
            (is_inside, along < 0.0)
        };
        if overlaps != is_apart {
            return Some(overlaps);
        }
        let (tip, next, previous) = (points.lane(0), points.lane(1), points.lane(3));
        if radius > 0.0 {
            self.gjk_distance(tip, radius, slop)
        } else {
            self.gjk_triangle([tip, next, previous], slop)
        }
    }

    /// Looks for a gap, or for a triangle around zero.
    fn gjk_triangle(&self, [tip, next, previous]: [Vec2; 3], slop: Vec2) -> Option<bool> {
        let flank = select_unpredictable(tip.cross(next) < 0.0, next, previous);
        let (mut a, mut b) =
            select_unpredictable(tip.cross(flank) < 0.0, (flank, tip), (tip, flank));
        // Zero lies on the inner side of the edge from `a` to `b`.
        for _ in 0..MOST_GJK_STEPS {
            let inward = (a - b).outward();
            let c = self.support(inward);
            if c.dot(inward) < 0.0 {
                return Some(false);
            } else if b.cross(c) < 0.0 {
                a = c;
            } else if c.cross(a) < 0.0 {
                b = c;
            } else {
                return surround([a, b, c], slop).then_some(true);
            }
        }
        None
    }

    /// Looks for a gap wider than `radius`, or for a point nearer to zero than that.
    fn gjk_distance(&self, mut a: Vec2, radius: f32, slop: Vec2) -> Option<bool> {
        let within = radius - 2.0 * (slop.x + slop.y);
        let (mut b, mut nearest) = (a, a);
        for _ in 0..MOST_GJK_STEPS {
            let square = nearest.dot(nearest);
            if within > 0.0 && square < within * within {
                return Some(true);
            }
            let c = self.support(-nearest);
            let along = c.dot(nearest);
            if along > 0.0 && along * along > radius * radius * square {
                return Some(false);
            } else if a.cross(b) * b.cross(c) > 0.0 && a.cross(b) * c.cross(a) > 0.0 {
                return (within > 0.0).then_some(true);
            }
            let (by_a, by_b) = (nearest_to_zero(a, c), nearest_to_zero(b, c));
            (a, nearest) = if by_a.dot(by_a) < by_b.dot(by_b) { (a, by_a) } else { (b, by_b) };
            b = c;
        }
        None
    }

    /// The own and the other vertex that make the support point in `direction`.
    #[inline]
    fn tips(&self, direction: Vec2) -> [usize; 2] {
        let Pair { own, other, .. } = self.shapes;
        [
            support(self.own.vertices, own.pose.axes.pull_back(-direction)),
            support(self.other.vertices, other.pose.axes.pull_back(direction)),
        ]
    }

    /// The support point in `direction`.
    #[inline]
    fn support(&self, direction: Vec2) -> Vec2 {
        let (Pair { own, other, offset, .. }, [a, b]) = (self.shapes, self.tips(direction));
        other.pose.axes.apply(self.other.vertices[b]) + *offset
            - own.pose.axes.apply(self.own.vertices[a])
    }
}

impl Pair<'_> {
    /// Whether two round shapes overlap, or `None` if it is too close to call.
    ///
    /// The difference of two segments is a parallelogram, whose four edges take less time than a search.
    #[inline]
    fn segments_overlap(&self, [a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> Option<bool> {
        let radius = self.own.radius + self.other.radius;
        let other = Vec2x4::new([c, c, d, d]) + Vec2x4::splat(self.offset);
        let quad = Quad::new(other - Vec2x4::new([a, b, b, a]));
        let (square, slop) = (quad.least_square(), self.slop());
        let within = radius - 2.0 * (slop.x + slop.y);
        let overlaps = (within > 0.0) & (square < within * within);
        // With zero inside, the segments cross, however far away the edges are.
        let is_apart = (square > radius * radius) & !quad.may_surround_zero();
        (overlaps != is_apart).then_some(overlaps)
    }
}

/// Whether zero is well inside a triangle of positive area.
#[inline]
fn surround([a, b, c]: [Vec2; 3], slop: Vec2) -> bool {
    let clears = |start: Vec2, end: Vec2| {
        let normal = (end - start).outward();
        normal.dot(start) > 2.0 * normal.abs().dot(slop)
    };
    clears(a, b) & clears(b, c) & clears(c, a)
}

/// The vertex at `index`, and those about each quarter of the way round after it, as the placed ring runs.
#[inline]
fn quarters(shape: &Placed<'_>, vertices: &[Vec2], index: usize) -> Vec2x4 {
    let count = vertices.len();
    let step = select_unpredictable(
        shape.is_mirrored(),
        count - count.div_ceil(LANES),
        count.div_ceil(LANES),
    );
    let ahead = |step: usize| vertices[(index + step).min((index + step).wrapping_sub(count))];
    shape.pose.axes.apply_each(Vec2x4::new([
        vertices[index],
        ahead(step),
        ahead(count / 2),
        ahead(count - step),
    ]))
}

/// The point of a segment that is nearest to zero.
#[inline]
fn nearest_to_zero(start: Vec2, end: Vec2) -> Vec2 {
    let edge = end - start;
    let share = -start.dot(edge) / edge.dot(edge);
    // A segment of no length gives NaN, which counts as 0.
    start + edge * lesser(greater(share, 0.0), 1.0)
}
