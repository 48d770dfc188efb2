//! A shape against a circle.

use super::placed::stop_if;
use super::ring::{edges, nearest_on_edge};
use super::{Placed, axes::Axes};
use crate::{Rect, Vec2};

impl Placed<'_> {
    /// Whether it shares area with a circle in the world.
    #[must_use]
    pub fn overlaps_circle(&self, center: impl Into<[f32; 2]>, radius: f32) -> bool {
        let center = Vec2::of(center);
        if !(radius > 0.0 && center.is_finite()) {
            return false;
        }
        let (axes, offset) = (self.pose.axes, center - self.pose.position);
        let square = Rect::from_center(offset, [2.0 * radius; 2]).intersection(self.extent);
        if !square.has_area() {
            return false;
        }
        let reach = axes.view(Axes::IDENTITY).bound(square);
        let slop = self.slop();
        let cuts = |(start, end)| {
            let gap = nearest_on_edge((axes.apply(start), axes.apply(end)), offset) - offset;
            let gap = gap.abs() + slop;
            gap.dot(gap) < radius * radius
        };
        let near = |bounds: &Rect| bounds.meets(&reach);
        self.search(near, |part| stop_if(edges(part.vertices).any(cuts))).is_break()
            || self.contains(center)
    }
}
