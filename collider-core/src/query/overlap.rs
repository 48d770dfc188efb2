//! Whether two shapes share area.
//!
//! Two polygons overlap when zero lies inside their [`Difference`]. A few of its points nearly always settle that: they
//! surround zero, or one shows a gap. Only polygons that all but touch need each face tried.

use super::difference::Difference;
use super::pair::Pair;
use super::placed::stop_if;
use super::{Placed, Pose};
use crate::{Rect, Vec2};

/// More probes than this cost as much as trying each face.
const MOST_PROBES: usize = 8;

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
        self.probe().unwrap_or_else(|| self.shallowest().is_some())
    }

    /// Looks for a gap, or for a triangle around zero. `None` if it is too close to call.
    #[inline]
    fn probe(&self) -> Option<bool> {
        let toward = self.own_axes.apply(self.own.bounds.center())
            - self.other_vertex(self.other.bounds.center());
        let toward = if toward == Vec2::ZERO { Vec2::new(1.0, 0.0) } else { toward };
        let mut a = self.furthest(toward);
        if a.dot(toward) < 0.0 {
            return Some(false);
        }
        let mut b =
            self.other_vertex(self.other.vertices[0]) - self.own_axes.apply(self.own.vertices[0]);
        if b.dot(a) >= 0.0 {
            b = self.furthest(-a);
            if b.dot(a) > 0.0 {
                return Some(false);
            }
        }
        if a.cross(b) < 0.0 {
            (a, b) = (b, a);
        }
        // Zero lies on the inner side of the edge from `a` to `b`.
        for _ in 0..MOST_PROBES {
            let inward = (a - b).outward();
            let c = self.furthest(inward);
            if c.dot(inward) < 0.0 {
                return Some(false);
            } else if b.cross(c) < 0.0 {
                a = c;
            } else if c.cross(a) < 0.0 {
                b = c;
            } else {
                return (self.clears(a, b) & self.clears(b, c) & self.clears(c, a)).then_some(true);
            }
        }
        None
    }

    /// Whether zero is well inside the edge from `a` to `b`.
    #[inline]
    fn clears(&self, a: Vec2, b: Vec2) -> bool {
        let normal = (b - a).outward();
        normal.dot(a) > 2.0 * normal.abs().dot(self.slop)
    }
}
