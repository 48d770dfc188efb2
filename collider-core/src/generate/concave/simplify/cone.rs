//! Finds the shortcuts from one corner, by narrowing a cone of directions (after Sklansky and Gonzalez).
//!
//! A shortcut passes within the slack of every corner that it skips. All that it adds to the
//! shape or cuts away is then within that distance of both the shortcut and the border.

use super::corner::Corner;
use crate::generate::lattice::{Point, distance_squared, dot};

/// Lets a shortcut pass at exactly the slack, whichever way the arithmetic rounds.
const ROUNDING: f64 = 1e-9;
/// How many corners a shortcut may span once there are no visits left.
pub(crate) const TAIL: usize = 48;

/// Calls `found` with the end of each shortcut and its misfit: the price of its error and of the
/// edges that it moves. Each corner that is looked at uses one of `visits_left`.
pub(crate) fn shortcuts_from(
    corners: &[Corner],
    from: usize,
    error_price: f64,
    visits_left: &mut usize,
    mut found: impl FnMut(usize, f64),
) {
    let (start, last) = (corners[from].place, corners.len() - 1);
    let (mut cone, mut skipped) = (Cone::ALL, Skipped::new(offset(start, corners[from].point)));
    let (mut to, mut widest) = (from, 0.0);
    // A shortcut across an axis of symmetry must end at the mirror image of its start.
    let mut image = usize::MAX;
    while to < last && to < image && (*visits_left > 0 || to < from + TAIL) {
        *visits_left -= (*visits_left > 0) as usize;
        if corners[to].crosses_axis {
            if image != usize::MAX {
                break;
            }
            image = 2 * to + 1 - from;
        }
        to += 1;
        let end = &corners[to];
        let corner = offset(start, end.point);
        skipped.add(corner, corners[to - 1].worth);
        if end.penalty < f64::INFINITY && (image == usize::MAX || image == to) {
            let (x, y) = offset(start, end.place);
            let length = x * x + y * y;
            if length > 0.0
                && cone.holds(x, y)
                && (length >= widest || reaches(&corners[from..=to], visits_left))
            {
                let is_slope = corners[from].is_slope_end || end.is_slope_end;
                found(to, skipped.cost(x, y, if is_slope { 0.0 } else { error_price }));
            }
        }
        let distance = corner.0 * corner.0 + corner.1 * corner.1;
        if distance > widest {
            widest = distance;
        }
        if end.is_pinned || !cone.narrow(corner, end.slack + ROUNDING) {
            break;
        }
    }
}

/// The misfit of an edge from the first of some corners to the last, even if it is no shortcut.
pub(crate) fn misfit(corners: &[Corner], error_price: f64) -> f64 {
    let (first, last) = (&corners[0], &corners[corners.len() - 1]);
    let mut skipped = Skipped::new(offset(first.place, first.point));
    for at in 1..corners.len() {
        skipped.add(offset(first.place, corners[at].point), corners[at - 1].worth);
    }
    let (x, y) = offset(first.place, last.place);
    skipped.cost(x, y, if first.is_slope_end || last.is_slope_end { 0.0 } else { error_price })
}

/// Whether the skipped corners that lie beyond a shortcut's end are close enough to it.
fn reaches(corners: &[Corner], visits_left: &mut usize) -> bool {
    let last = corners.len() - 1;
    let (start, end) = (corners[0].place, corners[last].place);
    let mut at = last - 1;
    while at > 0 {
        let Corner { point, slack, .. } = corners[at];
        if dot(end, start, point) < 0 && distance_squared(end, point) as f64 > slack * slack {
            break;
        }
        at -= 1;
    }
    *visits_left = visits_left.saturating_sub((last - at) / 4);
    at == 0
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

/// Running sums over the exact edges that a shortcut replaces, measured from its start.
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
        let length = dx.abs() + dy.abs();
        let (middle_x, middle_y) = (x - dx / 2.0, y - dy / 2.0);
        self.xx += length * (middle_x * middle_x + dx * dx / 12.0);
        self.xy += length * (middle_x * middle_y + dx * dy / 12.0);
        self.yy += length * (middle_y * middle_y + dy * dy / 12.0);
        if worth > 0.0 {
            self.worth += worth;
            self.worth_in_row += if middle_y == 0.0 { worth } else { 0.0 };
            self.worth_in_column += if middle_x == 0.0 { worth } else { 0.0 };
        }
        (self.x, self.y) = (x, y);
    }

    /// The squared distance from the line towards (x, y), summed along the edges, is
    /// (y²·∫u² − 2xy·∫uv + x²·∫v²) / (x² + y²) for their points (u, v).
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
