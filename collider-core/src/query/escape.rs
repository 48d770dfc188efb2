//! The way out of many parts at once.
//!
//! The shortest way out of one part may lead into its neighbour. So each normal of the two parts that overlap most is
//! tried: the shape moves along it until it is clear of a part that it overlaps, and again from there. The route that has
//! come least far always goes next. So the first to end in the clear is the shortest, and none crosses a whole level.

use core::hint::select_unpredictable;
use core::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::difference::{Difference, HalfPlane, KeptDifference, MOST_EDGES};
use super::dvec2::DVec2;
use super::minmax::lesser;
use super::pair::Pair;
use super::search::stop_if;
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
    /// Whether there is only one, so that two indices tell a pair of parts from every other.
    pub is_one_shape: bool,
}

/// The own and the other part that touch, and where, from the own position.
#[derive(Clone, Copy)]
pub(super) struct Touch<T> {
    pub tag: T,
    pub parts: [usize; 2],
    pub point: DVec2,
}

/// The two parts that overlap most, and their shortest way out.
struct Deepest<T> {
    tag: T,
    parts: [usize; 2],
    difference: KeptDifference,
    plane: HalfPlane,
}

/// How far the own shape has come in one direction.
#[derive(Clone, Copy)]
struct Route<T> {
    direction: DVec2,
    distance: f64,
    /// What it left last, once it is past the deepest parts.
    touch: Option<Touch<T>>,
}

/// One for each edge, a tangent and the diagonal.
type Routes<T> = ArrayVec<Route<T>, { MOST_EDGES + 2 }>;

impl<T: Copy> Escape<'_, T> {
    pub fn shortest(&mut self, tries_diagonal: bool) -> Option<(T, Contact)> {
        let deepest = self.deepest(DVec2::ZERO)?;
        let difference = deepest.difference.get();
        let first =
            Route { direction: deepest.plane.normal, distance: deepest.plane.depth, touch: None };
        let best = match self.advanced(&first, deepest.parts) {
            None => first,
            Some(first) => {
                let diagonal = if tries_diagonal { self.diagonal(&deepest.plane) } else { None };
                let mut routes = Routes::from_iter([first]);
                difference.add_routes(&mut routes, diagonal);
                self.first_clear(&mut routes, deepest.parts)?
            }
        };
        let touch = best.touch.or_else(|| {
            let exit = difference.way_out(best.direction)?;
            let point = difference.touch(&exit.plane, best.direction * exit.distance);
            Some(Touch { tag: deepest.tag, parts: deepest.parts, point })
        })?;
        Some(self.own.contact_at(best.direction, best.distance, touch))
    }

    fn first_clear(&mut self, routes: &mut [Route<T>], deepest: [usize; 2]) -> Option<Route<T>> {
        loop {
            let least = routes
                .iter_mut()
                .reduce(|a, b| select_unpredictable(b.distance < a.distance, b, a))?;
            match self.advanced(least, deepest) {
                Some(further) => *least = further,
                None => return Some(*least),
            }
        }
    }

    /// The route past a part that it ends in, or `None` if it ends in the clear.
    fn advanced(&mut self, route: &Route<T>, deepest: [usize; 2]) -> Option<Route<T>> {
        let (&Route { direction, distance, .. }, mut further) = (route, None);
        let shift = direction * distance;
        // A straight route never comes back to parts that it has left. They still touch, which takes longest to rule out.
        let left = [deepest, route.touch.map_or(deepest, |touch| touch.parts)];
        let skipped: &[_] = if self.is_one_shape { &left } else { &[] };
        self.search(shift, skipped, |difference, parts, tag| {
            if further.is_none()
                && let Some(exit) = difference.way_out(direction)
                && distance + exit.distance > distance
            {
                let point = shift + difference.touch(&exit.plane, direction * exit.distance);
                let touch = Some(Touch { tag, parts, point });
                further = Some(Route { direction, distance: distance + exit.distance, touch });
            }
            stop_if(further.is_some())
        });
        further
    }

    /// The direction in which pushes out of one part after another lead, starting with `first`.
    fn diagonal(&mut self, first: &HalfPlane) -> Option<DVec2> {
        let mut shift = first.normal * first.depth;
        for _ in 1..MOST_PUSHES {
            let Some(Deepest { plane, .. }) = self.deepest(shift) else { break };
            shift = shift + plane.normal * plane.depth;
        }
        (shift != DVec2::ZERO).then(|| shift.unit())
    }

    fn deepest(&mut self, shift: DVec2) -> Option<Deepest<T>> {
        let mut deepest = None::<Deepest<T>>;
        self.search(shift, &[], |difference, parts, tag| {
            let least = deepest.as_ref().map_or(0.0, |best| best.plane.depth as f32);
            let Some(plane) = difference.shallowest_past(least) else {
                return ControlFlow::Continue(());
            };
            // Ties go to the first parts, in whatever order a tree gives them.
            if deepest
                .as_ref()
                .is_none_or(|best| (plane.depth, best.parts) > (best.plane.depth, parts))
            {
                deepest = Some(Deepest {
                    tag,
                    parts,
                    difference: KeptDifference::new(*difference),
                    plane,
                });
            }
            ControlFlow::Continue(())
        });
        deepest
    }

    /// Visits the pairs of parts that are near each other once the own shape has moved by `shift`, but for those
    /// that are `skipped`. A break passes over the rest of one shape.
    fn search(
        &mut self,
        shift: DVec2,
        skipped: &[[usize; 2]],
        mut visit: impl FnMut(&Difference<'_>, [usize; 2], T) -> ControlFlow<()>,
    ) {
        let own = self.own;
        let Some(bounds) = own.bounds() else { return };
        (self.others)(bounds.moved(shift.narrow()), &mut |other, tag| {
            let pair = Pair::shifted(own, shift, other);
            let slop = pair.slop();
            let _ = pair.search(|parts| {
                if skipped.contains(&parts.indices()) {
                    return ControlFlow::Continue(());
                }
                visit(&Difference::new(parts, slop), parts.indices(), tag)
            });
        });
    }
}

/// Where a straight move leaves a Minkowski difference.
struct Exit {
    distance: f64,
    plane: HalfPlane,
}

impl Difference<'_> {
    /// Adds a route to its boundary along each of its normals, and along `diagonal`.
    fn add_routes<T>(&self, routes: &mut Routes<T>, diagonal: Option<DVec2>) {
        // Every half-plane is some route's way out, so an estimate would save nothing.
        let mut planes = ArrayVec::<_, MOST_EDGES>::new();
        self.edges().for_each(|index| planes.push(self.half_plane(index)));
        let normals = planes.iter().copied().chain(self.tangent_away()).map(|plane| plane.normal);
        for direction in normals.chain(diagonal) {
            if routes.iter().all(|route| route.direction != direction) {
                let distance = match self.tangent_ahead(direction) {
                    Some(tangent) => tangent.distance_out(direction),
                    None => planes
                        .iter()
                        .map(|plane| plane.distance_out(direction))
                        .fold(f64::INFINITY, lesser),
                };
                let distance = if distance.is_finite() { distance } else { 0.0 };
                routes.push(Route { direction, distance, touch: None });
            }
        }
    }

    /// How far the own part must go along the unit vector `direction` to be clear, or `None` if it is clear already.
    fn way_out(&self, direction: DVec2) -> Option<Exit> {
        // Half the slop is left for rounding in the caller's own move.
        let is_sunk = |plane: &HalfPlane| plane.depth > plane.slop * 0.5;
        let by = |plane: HalfPlane| Exit { distance: plane.distance_out(direction), plane };
        let mut exit = None::<Exit>;
        for index in self.edges_out(Some(direction.narrow()), 0.0)? {
            let plane = self.half_plane(index);
            if !is_sunk(&plane) {
                return None;
            }
            let next = by(plane);
            exit = exit.filter(|exit| exit.distance <= next.distance).or(Some(next));
        }
        if self.tangent_away().is_some_and(|away| !is_sunk(&away)) {
            return None;
        }
        self.tangent_ahead(direction).map(by).or(exit).filter(|exit| exit.distance.is_finite())
    }
}
