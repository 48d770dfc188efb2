//! Whether two shapes share area.
//!
//! `gjk` decides nearly every pair of parts in `f32`. The separating axis test of their `Difference` decides the rest.

mod gjk;
mod quad;

use super::difference::Difference;
use super::pair::{Pair, PartPair};
use super::search::stop_if;
use super::{Circle, Placed, Pose};
use crate::{Rect, Vec2};

impl Placed<'_> {
    /// Whether the two share area. Each is tested at its own detail.
    #[inline]
    #[must_use]
    pub fn overlaps(&self, other: &Placed<'_>) -> bool {
        // Two round shapes take so few steps that looking for their parts would show.
        Pair::new(self, other).round_overlap().unwrap_or_else(|| self.overlaps_by_parts(other))
    }

    #[inline(never)]
    fn overlaps_by_parts(&self, other: &Placed<'_>) -> bool {
        let pair = Pair::new(self, other);
        pair.with_only_parts(|parts| parts.overlaps()).unwrap_or_else(|| pair.any_parts_overlap())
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

impl Pair<'_> {
    fn any_parts_overlap(&self) -> bool {
        self.search(|parts| stop_if(parts.overlaps())).is_break()
    }
}

impl PartPair<'_> {
    #[inline]
    fn overlaps(&self) -> bool {
        self.gjk().unwrap_or_else(|| self.overlaps_on_every_axis())
    }

    #[inline(never)]
    fn overlaps_on_every_axis(&self) -> bool {
        Difference::new(self, self.shapes.slop()).shallowest().is_some()
    }
}
