//! Whether two shapes share area, by GJK (Gilbert, Johnson and Keerthi).
//!
//! Two parts overlap when zero lies inside their Minkowski [`Difference`]. GJK keeps two of its points, and asks for the
//! support point s in the direction d from their edge toward zero. If s · d < 0, then d is a separating axis. If the
//! three points surround zero, the parts overlap. Otherwise s replaces one of the two. Parts that all but touch are
//! left to the separating axis test, which knows how much overlap is only rounding.

use super::axes::Axes;
use super::difference::Difference;
use super::pair::Pair;
use super::placed::stop_if;
use super::{Placed, Pose};
use crate::{Rect, Vec2};

/// More steps than this cost as much as the separating axis test.
const MOST_GJK_STEPS: usize = 8;

impl Placed<'_> {
    /// Whether the two share area. Each is tested at its own detail.
    #[inline]
    #[must_use]
    pub fn overlaps(&self, other: &Placed<'_>) -> bool {
        Pair::new(self, other).search(Vec2::ZERO, |pair| stop_if(pair.overlaps())).is_break()
    }

    /// Whether it shares area with a box in the world. The box may be infinite.
    #[must_use]
    pub fn overlaps_rect(&self, rect: Rect) -> bool {
        let position = self.pose.position;
        let near = rect.moved(-position).intersection(self.extent);
        rect.has_area() && self.overlaps(&near.at(Pose::new(position)))
    }
}

impl Difference<'_> {
    #[inline]
    fn overlaps(&self) -> bool {
        self.gjk().unwrap_or_else(|| self.shallowest().is_some())
    }

    /// Looks for a gap, or for a triangle around zero. `None` if it is too close to call.
    #[inline]
    fn gjk(&self) -> Option<bool> {
        let toward = self.own_axes.apply(self.own.bounds.center())
            - self.other_vertex(self.other.bounds.center());
        let [own, other] = self.support(toward);
        let tip = self.point([own, other]);
        if tip.dot(toward) < 0.0 {
            return Some(false);
        }
        // Any vertices make a point of the difference, so two more cost no search, and often surround zero already.
        let own = flanks(own, self.own.vertices.len(), self.own_axes);
        let other = flanks(other, self.other.vertices.len(), self.other_axes);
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

    /// Whether zero is well inside a triangle of positive area.
    #[inline]
    fn surround(&self, [a, b, c]: [Vec2; 3]) -> bool {
        let clears = |start: Vec2, end: Vec2| {
            let normal = (end - start).outward();
            normal.dot(start) > 2.0 * normal.abs().dot(self.slop)
        };
        clears(a, b) & clears(b, c) & clears(c, a)
    }
}

/// The vertices about a quarter of the way round after and before `index`, as the placed ring runs.
#[inline]
fn flanks(index: usize, len: usize, axes: Axes) -> [usize; 2] {
    let step = if axes.determinant() < 0.0 { len - len.div_ceil(4) } else { len.div_ceil(4) };
    [index + step, index + len - step].map(|index| if index >= len { index - len } else { index })
}
