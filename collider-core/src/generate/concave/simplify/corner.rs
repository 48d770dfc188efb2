//! What Simplify knows of each corner of the exact border. Whoever made the border marks them.

use crate::generate::lattice::{Point, distance_squared};

#[derive(Clone, Copy)]
pub(crate) struct Corner {
    pub point: Point,
    /// Where a vertex that stands for it goes: within the slack, and as a rule the point itself.
    pub place: Point,
    pub convex: bool,
    /// How far from it the shape's edge may pass.
    pub slack: f64,
    /// The cost of moving the exact edge that starts here.
    pub worth: f64,
    /// An extra cost for putting a vertex here. If it is infinite, no shortcut ends here.
    pub penalty: f64,
    /// Whether it must be a vertex.
    pub is_pinned: bool,
    /// Whether a slope should run from exactly here, even if another line would fit it closer.
    pub is_slope_end: bool,
    /// Whether the exact edge that starts here crosses an axis of symmetry.
    pub crosses_axis: bool,
}

impl Corner {
    pub(crate) fn new(point: Point, convex: bool, slack: f64) -> Self {
        let (is_pinned, is_slope_end, crosses_axis) = (false, false, false);
        let (place, worth, penalty) = (point, 0.0, 0.0);
        Self { point, place, convex, slack, worth, penalty, is_pinned, is_slope_end, crosses_axis }
    }

    pub(crate) fn restrict(&mut self, slack: f64) {
        self.slack = self.slack.min(slack);
        if distance_squared(self.point, self.place) as f64 > slack * slack {
            self.place = self.point;
        }
    }
}
