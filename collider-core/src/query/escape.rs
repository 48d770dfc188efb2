//! The way out of many parts at once.
//!
//! The shortest way out of one part may lead into its neighbour. So each normal of the two parts that overlap most is
//! tried: the shape moves along it until it is clear of all that it overlaps, and again from there. The route that has
//! come least far always goes next. So the first to end in the clear is the shortest, and none crosses a whole level.

use core::ops::ControlFlow;

use super::difference::{Difference, HalfPlane, MOST_HALF_PLANES};
use super::pair::{Pair, PartPair};
use super::search::stop_if;
use super::wide::Wide;
use super::{Contact, Placed};
use crate::Rect;

/// How many times a shape in a corner is pushed out of the deepest part, to find the diagonal. A right angle takes two.
const MOST_PUSHES: usize = 4;

/// Takes a shape, and a tag that tells it from the others.
pub(crate) type Visit<'v, T> = &'v mut dyn FnMut(&Placed<'_>, T);

/// A search for the way out of many parts.
pub(super) struct Escape<'a, T> {
    pub own: &'a Placed<'a>,
    /// Visits the shapes that are near a box of the world.
    pub others: &'a mut dyn FnMut(Rect, Visit<'_, T>),
}

/// The own and the other part that touch, and where, from the own position.
#[derive(Clone, Copy)]
pub(super) struct Touch<T> {
    pub tag: T,
    pub parts: [usize; 2],
    pub point: Wide,
}

/// The two parts that overlap most, and their shortest way out.
struct Deepest<T> {
    tag: T,
    parts: [usize; 2],
    difference: Difference,
    plane: HalfPlane,
}

/// How far the own shape has come in one direction.
#[derive(Clone, Copy)]
struct Route<T> {
    direction: Wide,
    distance: f64,
    /// What it left last, once it is past the deepest parts.
    touch: Option<Touch<T>>,
}

impl<T: Copy> Escape<'_, T> {
    pub fn shortest(&mut self, tries_diagonal: bool) -> Option<(T, Contact)> {
        let deepest = self.deepest(Wide::ZERO)?;
        let route = |direction| {
            let distance = deepest.difference.way_out(direction).map_or(0.0, |out| out.0);
            Route { direction, distance, touch: None }
        };
        let first =
            Route { direction: deepest.plane.normal, distance: deepest.plane.depth, touch: None };
        let best = match self.advanced(&first) {
            None => first,
            Some(first) => {
                let (mut routes, mut count) = ([first; MOST_HALF_PLANES + 1], 1);
                let mut add = |direction: Wide| {
                    if routes[..count].iter().all(|route| route.direction != direction) {
                        (routes[count], count) = (route(direction), count + 1);
                    }
                    ControlFlow::Continue(())
                };
                let _ = deepest.difference.half_planes(|plane| add(plane.normal));
                if tries_diagonal {
                    let _ = self.diagonal(&deepest.plane).map(add);
                }
                self.first_clear(&mut routes[..count])?
            }
        };
        let touch = best.touch.or_else(|| {
            let Deepest { tag, parts, difference, .. } = &deepest;
            let (distance, plane) = difference.way_out(best.direction)?;
            let point = difference.touch(&plane, best.direction * distance);
            Some(Touch { tag: *tag, parts: *parts, point })
        })?;
        Some(self.own.contact_at(best.direction, best.distance, touch))
    }

    fn first_clear(&mut self, routes: &mut [Route<T>]) -> Option<Route<T>> {
        loop {
            let least = routes.iter_mut().min_by(|a, b| a.distance.total_cmp(&b.distance))?;
            match self.advanced(least) {
                Some(further) => *least = further,
                None => return Some(*least),
            }
        }
    }

    /// The route past all the parts that it ends in, or `None` if it ends in the clear.
    fn advanced(&mut self, route: &Route<T>) -> Option<Route<T>> {
        let (shift, mut furthest) = (route.direction * route.distance, *route);
        self.search(shift, |parts, tag| {
            if parts.gjk() == Some(false) {
                return;
            }
            let difference = parts.difference();
            if let Some((more, plane)) = difference.way_out(route.direction)
                && route.distance + more > furthest.distance
            {
                let point = shift + difference.touch(&plane, route.direction * more);
                furthest.touch = Some(Touch { tag, parts: parts.indices(), point });
                furthest.distance = route.distance + more;
            }
        });
        (furthest.distance > route.distance).then_some(furthest)
    }

    /// The direction in which pushes out of one part after another lead, starting with `first`.
    fn diagonal(&mut self, first: &HalfPlane) -> Option<Wide> {
        let mut shift = first.normal * first.depth;
        for _ in 1..MOST_PUSHES {
            let Some(Deepest { plane, .. }) = self.deepest(shift) else { break };
            shift = shift + plane.normal * plane.depth;
        }
        (shift != Wide::ZERO).then(|| shift.unit())
    }

    fn deepest(&mut self, shift: Wide) -> Option<Deepest<T>> {
        let mut deepest: Option<Deepest<T>> = None;
        self.search(shift, |parts, tag| {
            let Some((difference, plane)) = parts.overlap() else { return };
            // Ties go to the first parts, in whatever order a tree gives them.
            let parts = parts.indices();
            if deepest
                .as_ref()
                .is_none_or(|best| (plane.depth, best.parts) > (best.plane.depth, parts))
            {
                deepest = Some(Deepest { tag, parts, difference, plane });
            }
        });
        deepest
    }

    /// Visits the pairs of parts that are near each other once the own shape has moved by `shift`.
    fn search(&mut self, shift: Wide, mut visit: impl FnMut(&PartPair<'_>, T)) {
        let own = self.own;
        let Some(bounds) = own.bounds() else { return };
        (self.others)(bounds.moved(shift.narrow()), &mut |other, tag| {
            let _ = Pair::shifted(own, shift, other).search(|parts| {
                visit(parts, tag);
                ControlFlow::Continue(())
            });
        });
    }
}

impl PartPair<'_> {
    /// Their difference and its shortest way out, if they overlap.
    #[inline]
    pub fn overlap(&self) -> Option<(Difference, HalfPlane)> {
        if self.gjk() == Some(false) {
            return None;
        }
        let difference = self.difference();
        difference.shallowest().map(|plane| (difference, plane))
    }
}

impl Difference {
    /// How far the own part must go along the unit vector `direction` to be clear, and the half-plane that it leaves by:
    /// the least `depth / (normal · direction)`. `None` if it is clear already.
    fn way_out(&self, direction: Wide) -> Option<(f64, HalfPlane)> {
        let mut nearest = (f64::INFINITY, HalfPlane::NONE);
        let mut clip = |plane: HalfPlane| {
            let rate = plane.normal.dot(direction);
            if rate > 0.0 && plane.depth < nearest.0 * rate {
                nearest = (plane.depth / rate, plane);
            }
            // Half the slop is left for rounding in the caller's own move.
            stop_if(plane.depth <= plane.slop * 0.5)
        };
        self.half_planes(&mut clip).continue_value()?;
        let _ = self.tangent_ahead(direction).map(clip);
        nearest.0.is_finite().then_some(nearest)
    }
}
