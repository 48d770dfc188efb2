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

use super::quad::Quad;
use crate::Vec2;
use crate::query::Placed;
use crate::query::minmax::{greater, lesser};
use crate::query::pair::{Pair, PartPair};
use crate::query::simd::{LANES, Vec2x4};
use crate::query::support::support;

/// Support points that one search may ask for. More cost as much as the separating axis test, which then decides.
const MOST_GJK_STEPS: usize = 8;

impl PartPair<'_> {
    /// Whether the parts overlap, or `None` if it is too close to call.
    #[inline(always)]
    pub fn gjk(&self) -> Option<bool> {
        // A terrain's parts are too large for `f32` to keep to its slop.
        if self.shapes.has_terrain() {
            return None;
        }
        let Pair { own, other, offset, .. } = self.shapes;
        let toward_zero = own.pose.axes.apply(self.own.bounds.center())
            - other.pose.axes.apply(self.other.bounds.center())
            - *offset;
        // Any vertices make a point of the difference, so three more than the support point cost no search.
        let [own_tip, other_tip] = self.tips(toward_zero);
        let points = quarters(other, self.other.vertices, other_tip) + Vec2x4::splat(*offset)
            - quarters(own, self.own.vertices, own_tip);
        let (quad, tip, slop) = (Quad::new(points), points.lane(0), self.shapes.slop());
        let (gap, radius) = (-tip.dot(toward_zero), own.radius + other.radius);
        if radius > 0.0 {
            let overlaps =
                quad.surrounds_zero(slop) | (quad.least_square() < sure_square(radius, slop));
            let is_apart =
                (gap > 0.0) & (gap * gap > radius * radius * toward_zero.dot(toward_zero));
            verdict(overlaps & (sure_square(radius, slop) > 0.0), is_apart)
                .or_else(|| self.gjk_distance(tip, radius, slop))
        } else {
            verdict(quad.surrounds_zero(slop), gap > 0.0)
                .or_else(|| self.gjk_triangle(tip, points.lane(1), points.lane(3), slop))
        }
    }

    /// Looks for a gap, or for a triangle around zero.
    fn gjk_triangle(&self, tip: Vec2, next: Vec2, previous: Vec2, slop: Vec2) -> Option<bool> {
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
        let sure = sure_square(radius, slop);
        let (mut b, mut nearest) = (a, a);
        for _ in 0..MOST_GJK_STEPS {
            let square = nearest.dot(nearest);
            if square < sure {
                return Some(true);
            }
            let c = self.support(-nearest);
            let along = c.dot(nearest);
            if along > 0.0 && along * along > radius * radius * square {
                return Some(false);
            } else if a.cross(b) * b.cross(c) > 0.0 && a.cross(b) * c.cross(a) > 0.0 {
                return (sure > 0.0).then_some(true);
            }
            let (by_a, by_b) = (nearest_to_zero(a, c), nearest_to_zero(b, c));
            (a, nearest) = if by_a.dot(by_a) < by_b.dot(by_b) { (a, by_a) } else { (b, by_b) };
            b = c;
        }
        None
    }

    /// The own and the other vertex that make the support point in `direction`.
    #[inline(always)]
    fn tips(&self, direction: Vec2) -> [usize; 2] {
        let Pair { own, other, .. } = self.shapes;
        [
            support(self.own.vertices, own.pose.axes.pull_back(-direction)),
            support(self.other.vertices, other.pose.axes.pull_back(direction)),
        ]
    }

    /// The support point in `direction`.
    #[inline(always)]
    fn support(&self, direction: Vec2) -> Vec2 {
        let (Pair { own, other, offset, .. }, [a, b]) = (self.shapes, self.tips(direction));
        other.pose.axes.apply(self.other.vertices[b]) + *offset
            - own.pose.axes.apply(self.own.vertices[a])
    }
}

impl Pair<'_> {
    /// Whether two round shapes overlap. It is `None` if they are not both round, or it is too close to call.
    ///
    /// The difference of two segments is a parallelogram, whose four edges take less time than a search.
    #[inline(always)]
    pub fn round_overlap(&self) -> Option<bool> {
        let ([a, b], [c, d]) = (self.own.round_ends()?, self.other.round_ends()?);
        if !self.is_near() {
            return Some(false);
        }
        let radius = self.own.radius + self.other.radius;
        let other = Vec2x4::new([c, c, d, d]) + Vec2x4::splat(self.offset);
        let quad = Quad::new(other - Vec2x4::new([a, b, b, a]));
        let square = quad.least_square();
        // With zero inside, the segments cross, however far away the edges are.
        let is_apart = (square > radius * radius) & !quad.may_surround_zero();
        verdict(square < sure_square(radius, self.slop()), is_apart)
    }
}

/// The answer, if just one of the two is sure. It takes one branch, which nearly always goes the same way.
#[inline]
fn verdict(overlaps: bool, is_apart: bool) -> Option<bool> {
    (overlaps != is_apart).then_some(overlaps)
}

/// Cores surely overlap by more than the slop if the square of their distance is less than this.
#[inline]
fn sure_square(radius: f32, slop: Vec2) -> f32 {
    let distance = greater(radius - 2.0 * (slop.x + slop.y), 0.0);
    distance * distance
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
    let quarter = count.div_ceil(LANES);
    let step = select_unpredictable(shape.is_mirrored(), count - quarter, quarter);
    // The index goes round, with no division: short of `count`, the subtraction wraps and is the greater.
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
