//! Whether two shapes share area, by GJK (Gilbert, Johnson and Keerthi).
//!
//! Two parts overlap when zero lies inside their Minkowski difference. GJK keeps two of its points, and asks for the
//! support point s in the direction d from their edge toward zero. If s · d < 0, then d is a separating axis. If the
//! three points surround zero, the parts overlap. Otherwise s replaces one of the two. Parts that all but touch are
//! left to the separating axis test, which knows how much overlap is only rounding.
//!
//! Round parts overlap when zero is nearer to the difference of their cores than the sum of their radii. There GJK keeps
//! the nearest point v that it has found: the distance is at most |v|, and at least s · v / |v| for the support point
//! s toward zero.

use super::pair::{Pair, PartPair};
use super::search::stop_if;
use super::{Circle, Placed, Pose};
use crate::{Rect, Vec2};

/// More steps than this cost as much as the separating axis test.
const MOST_GJK_STEPS: usize = 8;

impl Placed<'_> {
    /// Whether the two share area. Each is tested at its own detail.
    #[inline]
    #[must_use]
    pub fn overlaps(&self, other: &Placed<'_>) -> bool {
        Pair::new(self, other).search(|parts| stop_if(parts.overlaps())).is_break()
    }

    /// Whether it shares area with a box in the world. The box may be infinite.
    #[must_use]
    pub fn overlaps_rect(&self, rect: Rect) -> bool {
        let position = self.pose.position;
        let near = rect.moved(-position).intersection(self.extent);
        rect.has_area() && self.overlaps(&near.at(Pose::new(position)))
    }

    /// Whether it shares area with a circle in the world. The radius may be infinite.
    #[must_use]
    pub fn overlaps_circle(&self, center: impl Into<[f32; 2]>, radius: f32) -> bool {
        let center = Vec2::of(center);
        // A circle that holds the whole shape need be no larger.
        let reach = (center - self.pose.position).abs() + self.extent.reach();
        let enough = 2.0 * (reach.x + reach.y);
        let circle =
            Circle::new(Vec2::ZERO, if radius > enough { enough } else { radius }).at(center);
        // One that is smaller than rounding would slip into the seam between two parts.
        let is_a_speck = radius > 0.0 && radius <= 2.0 * self.slop().length();
        self.overlaps(&circle) || (is_a_speck && self.contains(center))
    }
}

impl PartPair<'_> {
    #[inline]
    fn overlaps(&self) -> bool {
        self.gjk().unwrap_or_else(|| self.overlaps_on_every_axis())
    }

    #[inline(never)]
    fn overlaps_on_every_axis(&self) -> bool {
        self.difference().shallowest().is_some()
    }

    /// Whether the parts overlap, or `None` if it is too close to call.
    #[inline]
    pub fn gjk(&self) -> Option<bool> {
        let Pair { own, other, offset, .. } = self.shapes;
        // A terrain's parts are too large for `f32` to keep to its slop.
        if self.shapes.has_terrain() {
            return None;
        }
        let toward = own.pose.axes.apply(self.own.bounds.center())
            - (other.pose.axes.apply(self.other.bounds.center()) + *offset);
        let radius = own.radius + other.radius;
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
        if self.surround([tip, next, previous]) {
            return Some(true);
        }
        let mut b = if tip.cross(next) < 0.0 { next } else { previous };
        let mut a = tip;
        if a.cross(b) < 0.0 {
            (a, b) = (b, a);
        }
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
                return self.surround([a, b, c]).then_some(true);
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

    /// The own and the other vertex that make the support point in `direction`.
    #[inline]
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

    /// Whether zero is well inside a triangle of positive area.
    #[inline]
    fn surround(&self, [a, b, c]: [Vec2; 3]) -> bool {
        let slop = self.shapes.slop();
        let clears = |start: Vec2, end: Vec2| {
            let normal = (end - start).outward();
            normal.dot(start) > 2.0 * normal.abs().dot(slop)
        };
        clears(a, b) & clears(b, c) & clears(c, a)
    }
}

/// The vertices about a quarter of the way round after and before `index`, as the placed ring runs.
#[inline]
fn flanks(index: usize, len: usize, shape: &Placed<'_>) -> [usize; 2] {
    let step = if shape.is_mirrored() { len - len.div_ceil(4) } else { len.div_ceil(4) };
    [index + step, index + len - step].map(|index| if index >= len { index - len } else { index })
}

/// The index of the vertex that lies furthest in `direction`.
#[inline]
fn support(vertices: &[Vec2], direction: Vec2) -> usize {
    let (mut best, mut reach) = (0, f32::NEG_INFINITY);
    for (index, vertex) in vertices.iter().enumerate() {
        let along = vertex.dot(direction);
        best = if along > reach { index } else { best };
        reach = if along > reach { along } else { reach };
    }
    best
}

/// The point of a segment that is nearest to zero.
#[inline]
fn nearest_to_zero(start: Vec2, end: Vec2) -> Vec2 {
    let edge = end - start;
    let share = -start.dot(edge) / edge.dot(edge);
    // A segment of no length gives NaN, which counts as 0.
    let share = if share > 0.0 { share } else { 0.0 };
    start + edge * if share < 1.0 { share } else { 1.0 }
}
