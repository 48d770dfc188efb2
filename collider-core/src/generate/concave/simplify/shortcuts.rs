//! Finds the cheapest path of shortcuts along a stretch of border (after Imai and Iri).

use alloc::{vec, vec::Vec};

use super::cone::{TAIL, shortcuts_from};
use super::corner::Corner;
use super::prices::Prices;
use crate::generate::lattice::Point;

/// Corners visited for each corner of the stretch, after which shortcuts are kept to [`TAIL`].
const VISITS: usize = 400;

/// The indices of the path's vertices, without the last corner. `before` and `after` are the
/// vertices that come before and after the stretch, where those are known.
pub(crate) fn cheapest_path(
    corners: &[Corner],
    [before, after]: [Option<Point>; 2],
    prices: &Prices,
) -> Vec<usize> {
    if corners.len() == 2 {
        return vec![0];
    }
    let unreached = Arrival { cost: f64::INFINITY, from: 0, furthest: 0 };
    let mut search = Search {
        corners,
        prices,
        error_price: prices.error_along(corners),
        after,
        arrivals: vec![unreached; corners.len()],
        visits_left: VISITS * corners.len(),
    };
    search.arrivals[0].cost = 0.0;
    search.leave(0, before);
    // Most stretches of a tile map are one edge, and cost less than any path with one more vertex could.
    let vertices = 1 + usize::from(before.is_some()) + usize::from(after.is_some());
    if search.arrivals[corners.len() - 1].cost - corners[0].penalty <= prices.least_for(vertices) {
        return vec![0];
    }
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
    error_price: f64,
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
        shortcuts_from(corners, from, self.error_price, &mut self.visits_left, |to, misfit| {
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
