//! Finds the cheapest path of shortcuts along a stretch of border (after Imai and Iri).
//!
//! A shortcut passes within the slack of every corner that it skips. All that it adds to the
//! shape or cuts away is then within that distance of both the shortcut and the border.

use alloc::{vec, vec::Vec};

use super::prices::Prices;
use crate::generate::concave::lattice::{Point, distance_squared, dot};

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
    /// An extra cost for putting a vertex here.
    pub penalty: f64,
    /// Whether a ramp should rise from exactly here, even if another line would fit it closer.
    pub is_foot: bool,
}

impl Corner {
    pub(crate) fn new(point: Point, convex: bool, slack: f64) -> Self {
        Self { point, place: point, convex, slack, worth: 0.0, penalty: 0.0, is_foot: false }
    }

    pub(crate) fn restrict(&mut self, slack: f64) {
        self.slack = self.slack.min(slack);
        if distance_squared(self.point, self.place) as f64 > slack * slack {
            self.place = self.point;
        }
    }
}

/// Lets a shortcut pass at exactly the slack, whichever way the arithmetic rounds.
const ROUNDING: f64 = 1e-9;
/// A corner starts shortcuts only if it is among the last so many that its own shortcut could reach.
const TAIL: usize = 48;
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
        let (mut cone, mut skipped) = (Cone::ALL, Skipped::new(offset(start, corners[from].point)));
        let (mut to, mut widest) = (from, 0.0);
        while to < last && (self.visits_left > 0 || to < from + TAIL) {
            self.visits_left -= (self.visits_left > 0) as usize;
            to += 1;
            let (corner, end) = (offset(start, corners[to].point), corners[to].place);
            let (x, y) = offset(start, end);
            let length = x * x + y * y;
            skipped.add(corner, corners[to - 1].worth);
            if length > 0.0 && cone.holds(x, y) && (length >= widest || self.reaches(from, to)) {
                let is_ramp = corners[from].is_foot || corners[to].is_foot;
                let mut cost =
                    so_far + skipped.cost(x, y, if is_ramp { 0.0 } else { prices.error });
                cost += prices.edge(start, end);
                cost += match before {
                    Some(before) => prices.vertex(before, start, end),
                    None => 0.0,
                };
                if let (true, Some(after)) = (to == last, self.after) {
                    cost += prices.vertex(start, end, after);
                }
                let arrival = &mut self.arrivals[to];
                if cost < arrival.cost {
                    (arrival.cost, arrival.from) = (cost, from);
                }
                self.arrivals[from].furthest = to;
            }
            let distance = corner.0 * corner.0 + corner.1 * corner.1;
            if distance > widest {
                widest = distance;
            }
            if !cone.narrow(corner, corners[to].slack + ROUNDING) {
                break;
            }
        }
    }

    /// Whether the corners that lie beyond a shortcut's end are close enough to it.
    fn reaches(&mut self, from: usize, to: usize) -> bool {
        let (start, end) = (self.corners[from].place, self.corners[to].place);
        let mut at = to - 1;
        while at > from {
            let Corner { point, slack, .. } = self.corners[at];
            if dot(end, start, point) < 0 && distance_squared(end, point) as f64 > slack * slack {
                break;
            }
            at -= 1;
        }
        self.visits_left = self.visits_left.saturating_sub((to - at) / 4);
        at == from
    }
}

#[inline(always)]
fn offset(from: Point, to: Point) -> (f64, f64) {
    ((to.x - from.x) as f64, (to.y - from.y) as f64)
}

/// The directions from a start that pass near enough to every corner so far.
struct Cone {
    is_all: bool,
    low: [f64; 2],
    high: [f64; 2],
}

impl Cone {
    const ALL: Self = Self { is_all: true, low: [0.0; 2], high: [0.0; 2] };

    #[inline(always)]
    fn holds(&self, x: f64, y: f64) -> bool {
        self.low[0] * y >= self.low[1] * x && x * self.high[1] >= y * self.high[0]
    }

    /// Keeps the directions that meet a disc, and tells whether any are left.
    fn narrow(&mut self, (x, y): (f64, f64), radius: f64) -> bool {
        let tangent_squared = x * x + y * y - radius * radius;
        if tangent_squared <= 0.0 {
            return true;
        }
        let tangent = libm::sqrt(tangent_squared);
        let low = [x * tangent + y * radius, y * tangent - x * radius];
        let high = [x * tangent - y * radius, y * tangent + x * radius];
        let disc = Self { is_all: false, low, high };
        if self.is_all {
            *self = disc;
            return true;
        }
        let (low_within, high_within) = (self.holds(low[0], low[1]), self.holds(high[0], high[1]));
        if low_within {
            self.low = low;
        }
        if high_within {
            self.high = high;
        }
        low_within || high_within || disc.holds(self.low[0], self.low[1])
    }
}

/// Running sums over the pixel edges that a shortcut replaces, measured from its start.
#[derive(Default)]
struct Skipped {
    x: f64,
    y: f64,
    xx: f64,
    xy: f64,
    yy: f64,
    worth: f64,
    worth_in_row: f64,
    worth_in_column: f64,
}

impl Skipped {
    fn new((x, y): (f64, f64)) -> Self {
        Self { x, y, ..Self::default() }
    }

    /// Adds the edge that ends at a corner.
    #[inline(always)]
    fn add(&mut self, (x, y): (f64, f64), worth: f64) {
        let (dx, dy) = (x - self.x, y - self.y);
        let length = if dx + dy < 0.0 { -dx - dy } else { dx + dy };
        let (middle_x, middle_y) = (x - dx / 2.0, y - dy / 2.0);
        self.xx += length * (middle_x * middle_x + dx * dx / 12.0);
        self.xy += length * middle_x * middle_y;
        self.yy += length * (middle_y * middle_y + dy * dy / 12.0);
        if worth > 0.0 {
            self.worth += worth;
            self.worth_in_row += if middle_y == 0.0 { worth } else { 0.0 };
            self.worth_in_column += if middle_x == 0.0 { worth } else { 0.0 };
        }
        (self.x, self.y) = (x, y);
    }

    #[inline(always)]
    fn cost(&self, x: f64, y: f64, error_price: f64) -> f64 {
        let error = (y * y * self.xx - 2.0 * x * y * self.xy + x * x * self.yy) / (x * x + y * y);
        let kept = if y == 0.0 {
            self.worth_in_row
        } else if x == 0.0 {
            self.worth_in_column
        } else {
            0.0
        };
        error * error_price + self.worth - kept
    }
}
