//! The way out of many parts at once.
//!
//! The shortest way out of one part may lead into its neighbour. So each normal of the two parts that overlap most is
//! tried: the shape moves along it until it is clear of all that it overlaps, and again from there. The route that has
//! come least far always goes next. So the first to end in the clear is the shortest, and none crosses a whole level.

use core::ops::ControlFlow;

use super::difference::{Difference, HalfPlane, LeastEdge, MOST_EDGES};
use super::lanes::Lanes;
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
            let distance = deepest.difference.way_out(direction).map_or(0.0, |exit| exit.distance);
            Route { direction, distance, touch: None }
        };
        let first =
            Route { direction: deepest.plane.normal, distance: deepest.plane.depth, touch: None };
        let best = match self.advanced(&first) {
            None => first,
            Some(first) => {
                let (mut routes, mut count) = ([first; MOST_EDGES + 2], 1);
                let diagonal = if tries_diagonal { self.diagonal(&deepest.plane) } else { None };
                for direction in deepest.difference.normals().chain(diagonal) {
                    if routes[..count].iter().all(|route| route.direction != direction) {
                        (routes[count], count) = (route(direction), count + 1);
                    }
                }
                self.first_clear(&mut routes[..count])?
            }
        };
        let touch = best.touch.or_else(|| {
            let Deepest { tag, parts, difference, .. } = &deepest;
            let point = difference.way_out(best.direction)?.point(difference, best.direction);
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
        let mut difference = Difference::EMPTY;
        self.search(shift, |parts, tag| {
            if let Some(exit) = difference.set(parts).way_out(route.direction)
                && route.distance + exit.distance > furthest.distance
            {
                let point = shift + exit.point(&difference, route.direction);
                furthest.touch = Some(Touch { tag, parts: parts.indices(), point });
                furthest.distance = route.distance + exit.distance;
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
        let (mut deepest, mut difference) = (None::<Deepest<T>>, Difference::EMPTY);
        self.search(shift, |parts, tag| {
            let Some(plane) = difference.set(parts).shallowest() else { return };
            // Ties go to the first parts, in whatever order a tree gives them.
            let parts = parts.indices();
            if deepest
                .as_ref()
                .is_none_or(|best| (plane.depth, best.parts) > (best.plane.depth, parts))
            {
                deepest = Some(Deepest { tag, parts, difference: difference.clone(), plane });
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

/// Where a straight move leaves a Minkowski difference.
struct Exit {
    distance: f64,
    /// The edge that it leaves by, unless it leaves by an arc.
    edge: LeastEdge,
    tangent: Option<HalfPlane>,
}

impl Exit {
    /// Where the parts then touch.
    fn point(&self, difference: &Difference, direction: Wide) -> Wide {
        let plane = self
            .tangent
            .unwrap_or_else(|| difference.half_plane(self.edge.index().unwrap_or_default()));
        difference.touch(&plane, direction * self.distance)
    }
}

impl Difference {
    /// How far the own part must go along the unit vector `direction` to be clear: the least
    /// `depth / (normal · direction)`. `None` if it is clear already.
    fn way_out(&self, direction: Wide) -> Option<Exit> {
        // Half the slop is left for rounding in the caller's own move.
        let is_sunk = |depth: f64, slop: f64| depth > slop * 0.5;
        let (mut least, mut edge) = (Lanes::splat(f64::INFINITY), LeastEdge::NONE);
        let gap = self.edges(|edges| {
            let distances = edges.depth / edges.dot(direction).max(Lanes::splat(0.0));
            least = least.min(distances);
            edge.add(edges, distances);
            stop_if(edges.depth.bits(edges.slop, is_sunk) != 0b1111)
        });
        if gap.is_break() || self.tangent_away().is_some_and(|away| !is_sunk(away.depth, away.slop))
        {
            return None;
        }
        let tangent = self.tangent_ahead(direction);
        let distance = tangent.map_or(least.least(), |arc| arc.depth / arc.normal.dot(direction));
        distance.is_finite().then_some(Exit { distance, edge, tangent })
    }
}
