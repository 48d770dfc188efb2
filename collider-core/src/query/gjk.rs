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

use core::hint::select_unpredictable;

use super::Placed;
use super::lanes::{LANES, Lanes, greater, lesser};
use super::pair::{Pair, PartPair};
use super::primitives::MAX_VERTICES;
use crate::Vec2;

/// More steps than this cost as much as the separating axis test.
const MOST_GJK_STEPS: usize = 8;

/// Enough for the index of any vertex of a part.
const INDEX_BITS: u32 = MAX_VERTICES as u32 - 1;

impl PartPair<'_> {
    /// Whether the parts overlap, or `None` if it is too close to call.
    #[inline]
    pub fn gjk(&self) -> Option<bool> {
        let Pair { own, other, offset, .. } = self.shapes;
        // A terrain's parts are too large for `f32` to keep to its slop.
        if self.shapes.has_terrain() {
            return None;
        }
        let radius = own.radius + other.radius;
        if own.radius > 0.0 && other.radius > 0.0 {
            return self.segments_are_within(radius);
        }
        let toward = own.pose.axes.apply(self.own.bounds.center())
            - (other.pose.axes.apply(self.other.bounds.center()) + *offset);
        if radius > 0.0 { self.gjk_distance(toward, radius) } else { self.gjk_triangle(toward) }
    }

    /// Looks for a gap, or for a triangle around zero.
    #[inline]
    fn gjk_triangle(&self, toward: Vec2) -> Option<bool> {
        let [own, other] = self.support(toward);
        let tip = self.point([own, other]);
        if tip.dot(toward) < 0.0 {
            return Some(false);
        }
        // Any vertices make a point of the difference, so two more cost no search, and often surround zero already.
        let own = flanks(own, self.own.vertices.len(), self.shapes.own);
        let other = flanks(other, self.other.vertices.len(), self.shapes.other);
        let (next, previous) = (self.point([own[0], other[0]]), self.point([own[1], other[1]]));
        let slop = self.shapes.slop();
        if surround([tip, next, previous], slop) {
            return Some(true);
        }
        let flank = select_unpredictable(tip.cross(next) < 0.0, next, previous);
        let (mut a, mut b) =
            select_unpredictable(tip.cross(flank) < 0.0, (flank, tip), (tip, flank));
        // Zero lies on the inner side of the edge from `a` to `b`.
        for _ in 0..MOST_GJK_STEPS {
            let inward = (a - b).outward();
            let c = self.point(self.support(inward));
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
    #[inline]
    fn gjk_distance(&self, toward: Vec2, radius: f32) -> Option<bool> {
        let slop = self.shapes.slop();
        let within = radius - 2.0 * (slop.x + slop.y);
        let mut a = self.point(self.support(toward));
        let (mut b, mut nearest) = (a, a);
        for _ in 0..MOST_GJK_STEPS {
            let square = nearest.dot(nearest);
            if within > 0.0 && square < within * within {
                return Some(true);
            }
            let c = self.point(self.support(-nearest));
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

    /// The difference of two segments is a parallelogram, whose four edges take less time than a search.
    #[inline]
    fn segments_are_within(&self, radius: f32) -> Option<bool> {
        let [own, other] = [self.own.vertices.len() - 1, self.other.vertices.len() - 1];
        let corners =
            Lanes([[0, 0], [own, 0], [own, other], [0, other]]).map(|ends| self.point(ends));
        let (x, y) = (corners.map(|corner| corner.x), corners.map(|corner| corner.y));
        let edge = |axis: Lanes<f32>| Lanes::from_fn(|lane| axis.0[(lane + 1) % 4]) - axis;
        let (edge_x, edge_y) = (edge(x), edge(y));
        let back = (x * edge_x + y * edge_y) / (edge_x * edge_x + edge_y * edge_y);
        let back = back.min(Lanes::splat(0.0)).max(Lanes::splat(-1.0));
        let (near_x, near_y) = (x - edge_x * back, y - edge_y * back);
        let square = (near_x * near_x + near_y * near_y).least();
        // Zero is inside if it is on the same side of every edge. The segments then cross, however far away the edges are.
        let sides = x * edge_y - y * edge_x;
        let crosses = (sides.least() > 0.0) | (sides.greatest() < 0.0);

        let slop = self.shapes.slop();
        let within = radius - 2.0 * (slop.x + slop.y);
        let overlaps = (within > 0.0) & (square < within * within);
        (overlaps | (square > radius * radius) & !crosses).then_some(overlaps)
    }

    /// The own and the other vertex that make the support point in `direction`.
    #[inline(always)]
    fn support(&self, direction: Vec2) -> [usize; 2] {
        let Pair { own, other, .. } = self.shapes;
        [
            support(self.own.vertices, own.pose.axes.pull_back(-direction)),
            support(self.other.vertices, other.pose.axes.pull_back(direction)),
        ]
    }

    /// The point of the difference that an own and an other vertex make.
    #[inline]
    fn point(&self, [a, b]: [usize; 2]) -> Vec2 {
        let Pair { own, other, offset, .. } = self.shapes;
        other.pose.axes.apply(self.other.vertices[b]) + *offset
            - own.pose.axes.apply(self.own.vertices[a])
    }
}

/// Whether zero is well inside a triangle of positive area.
#[inline(always)]
fn surround([a, b, c]: [Vec2; 3], slop: Vec2) -> bool {
    let clears = |start: Vec2, end: Vec2| {
        let normal = (end - start).outward();
        normal.dot(start) > 2.0 * normal.abs().dot(slop)
    };
    clears(a, b) & clears(b, c) & clears(c, a)
}

/// The vertices about a quarter of the way round after and before `index`, as the placed ring runs.
#[inline]
fn flanks(index: usize, len: usize, shape: &Placed<'_>) -> [usize; 2] {
    let step = if shape.is_mirrored() { len - len.div_ceil(4) } else { len.div_ceil(4) };
    [index + step, index + len - step].map(|index| if index >= len { index - len } else { index })
}

/// The index of the vertex that lies furthest in `direction`, to within the slop.
///
/// Each dot product takes its vertex's index in place of its last four bits, so the greatest tells whose it is.
#[inline(always)]
fn support(vertices: &[Vec2], direction: Vec2) -> usize {
    // Runs that overlap cover any number of vertices without a loop, whose end would be mispredicted.
    let count = vertices.len();
    let keys = if count < LANES {
        let indices = Lanes::from_fn(|lane| lane.min(count - 1));
        keyed(indices.map(|index| vertices[index]), indices.map(|index| index as u32), direction)
    } else {
        let ends = run(vertices, 0, direction).max(run(vertices, count - LANES, direction));
        if count <= 2 * LANES {
            ends
        } else {
            let third = (count - LANES).min(2 * LANES);
            ends.max(run(vertices, LANES, direction).max(run(vertices, third, direction)))
        }
    };
    (keys.greatest().to_bits() & INDEX_BITS) as usize
}

#[inline(always)]
fn run(vertices: &[Vec2], start: usize, direction: Vec2) -> Lanes<f32> {
    let points = &vertices[start..start + LANES];
    keyed(Lanes::from_fn(|lane| points[lane]), Lanes([0, 1, 2, 3]) + start as u32, direction)
}

#[inline(always)]
fn keyed(points: Lanes<Vec2>, indices: Lanes<u32>, direction: Vec2) -> Lanes<f32> {
    let along =
        points.map(|point| point.x) * direction.x + points.map(|point| point.y) * direction.y;
    along.map(f32::to_bits).zip(indices, |bits, index| f32::from_bits(bits & !INDEX_BITS | index))
}

/// The point of a segment that is nearest to zero.
#[inline]
fn nearest_to_zero(start: Vec2, end: Vec2) -> Vec2 {
    let edge = end - start;
    let share = -start.dot(edge) / edge.dot(edge);
    // A segment of no length gives NaN, which counts as 0.
    start + edge * lesser(greater(share, 0.0), 1.0)
}
