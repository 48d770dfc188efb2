//! Finds the cheapest path of shortcuts along a stretch of border (after Imai and Iri).

use alloc::{vec, vec::Vec};

use super::cone::{TAIL, shortcuts_from};
use super::prices::Prices;
use crate::generate::concave::lattice::{Point, distance_squared};

/// A corner of the exact border.
#[derive(Clone, Copy)]
pub(crate) struct Corner {
    pub point: Point,
    /// Where a vertex that stands for it goes: within the slack, and as a rule the point itself.
    pub place: Point,
    pub convex: bool,
    /// How far from it the shape's edge may pass.
    pub slack: f64,
    /// The cost of moving the pixel edge that starts here.
    pub worth: f64,
    /// An extra cost for putting a vertex here. If it is infinite, no shortcut ends here.
    pub penalty: f64,
    /// Whether it must be a vertex.
    pub is_pinned: bool,
    /// Whether a slope should run from exactly here, even if another line would fit it closer.
    pub is_slope_end: bool,
    /// Whether the pixel edge that starts here crosses an axis of symmetry.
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

/// Corners visited for each corner of the stretch, after which shortcuts are kept to [`TAIL`].
const VISITS: usize = 400;

/// The indices of the path's vertices, without the last corner. `before` and `after` are the
/// vertices that come before and after the stretch, where those are known.
pub(crate) fn cheapest_path(
    corners: &[Corner],
    [before, after]: [Option<Point>; 2],
    prices: &Prices,
) -> Vec<usize> {
    let unreached = Arrival { cost: f64::INFINITY, from: 0, furthest: 0 };
    let mut search = Search {
        corners,
        prices,
        after,
        arrivals: vec![unreached; corners.len()],
        visits_left: VISITS * corners.len(),
    };
    search.arrivals[0].cost = 0.0;
    search.leave(0, before);
    for at in 1..corners.len() - 1 {
        let Arrival { cost, from, .. } = search.arrivals[at];
        // A corner far short of where its own shortcut could have ended is a poor vertex.
        let is_wanted = search.arrivals[from].furthest <= at + TAIL
            || corners[at].worth + corners[at - 1].worth > 0.0;
        if cost.is_finite() && is_wanted {
            search.leave(at, Some(corners[from].place));
        }
    }
    let (mut path, mut at) = (Vec::new(), corners.len() - 1);
    while at > 0 {
        at = search.arrivals[at].from;
        path.push(at);
    }
    path.reverse();
    path
}

#[derive(Clone, Copy)]
struct Arrival {
    cost: f64,
    from: usize,
    /// The last corner that a shortcut from this one reaches.
    furthest: usize,
}

struct Search<'a> {
    corners: &'a [Corner],
    prices: &'a Prices,
    after: Option<Point>,
    arrivals: Vec<Arrival>,
    visits_left: usize,
}

impl Search<'_> {
    /// Tries every shortcut from one corner.
    fn leave(&mut self, from: usize, before: Option<Point>) {
        let (corners, prices) = (self.corners, self.prices);
        let (start, last) = (corners[from].place, corners.len() - 1);
        let so_far = self.arrivals[from].cost + corners[from].penalty;
        let (arrivals, after) = (&mut self.arrivals, self.after);
        shortcuts_from(corners, from, prices.error, &mut self.visits_left, |to, misfit| {
            let end = corners[to].place;
            let mut cost = so_far + misfit + prices.edge(start, end);
            if let Some(before) = before {
                cost += prices.vertex(before, start, end);
            }
            if let (true, Some(after)) = (to == last, after) {
                cost += prices.vertex(start, end, after);
            }
            if cost < arrivals[to].cost {
                (arrivals[to].cost, arrivals[to].from) = (cost, from);
            }
            arrivals[from].furthest = to;
        });
    }
}
