//! Measures how far an edge strays from the corners that it skips, and lowers their slack to rule it out.

use core::ops::RangeInclusive;

use super::Border;
use crate::generate::concave::simplify::corner::Corner;
use crate::generate::lattice::{Point, distance_squared, dot, offset_squared, turn};

/// How many corners on each side of a fault are tightened, so that one fault does not roughen a whole floor.
const LOCAL: usize = 16;

/// A way for an edge to stray from the border.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stray {
    /// Cutting solid pixels away.
    Inward,
    /// Covering clear ones.
    Outward,
}

impl Border {
    /// An edge's corners that lie beside a spot, or all of them if there is none.
    fn span_beside(&self, edge: usize, spot: Option<Point>) -> RangeInclusive<usize> {
        let (first, last) = self.span(edge).into_inner();
        let Some(spot) = spot else { return first..=last };
        // The corners follow the edge closely enough to search them as if they were in order along it.
        let (a, b) = (self.vertex(edge), self.vertex(edge + 1));
        let (mut low, mut high) = (first, last);
        while high - low > 1 {
            let middle = low.midpoint(high);
            let is_before = dot(a, b, self.corner(middle).point) < dot(a, b, spot);
            *(if is_before { &mut low } else { &mut high }) = middle;
        }
        low.saturating_sub(LOCAL).max(first)..=(high + LOCAL).min(last)
    }

    /// How far an edge strays one way from a corner, squared. One in line with it counts both ways.
    fn strays_from(&self, edge: usize, corner: usize, way: Stray) -> f64 {
        let (a, b) = (self.vertex(edge), self.vertex(edge + 1));
        let Corner { point, place, .. } = *self.corner(corner);
        match (turn(a, b, point), way) {
            (1.., Stray::Inward) | (..0, Stray::Outward) => 0.0,
            // An edge to a moved vertex may run through the corner and beyond it.
            (0, _) => offset_squared(a, b, point).max(distance_squared(point, place) as f64),
            _ => offset_squared(a, b, point),
        }
    }

    /// The furthest that an edge strays one way, beside a spot or anywhere.
    pub(crate) fn strays(&self, edge: usize, way: Stray, spot: Option<Point>) -> f64 {
        let each = self.span_beside(edge, spot).map(|at| self.strays_from(edge, at, way));
        libm::sqrt(each.fold(0.0, f64::max))
    }

    /// The nearest corner to a spot that an edge passes by: its squared distance, and which way the edge strays from it.
    pub(crate) fn nearest_skipped(&self, edge: usize, spot: Point) -> Option<(i64, Stray)> {
        let (a, b) = (self.vertex(edge), self.vertex(edge + 1));
        let points = self.span_beside(edge, Some(spot)).map(|at| self.corner(at).point);
        let skipped = points.filter(|&point| turn(a, b, point) != 0);
        let point = skipped.min_by_key(|&point| distance_squared(point, spot))?;
        let way = if turn(a, b, point) > 0 { Stray::Outward } else { Stray::Inward };
        Some((distance_squared(point, spot), way))
    }

    /// Lets what replaces an edge stray one way by only a `share` of what it does now, beside a spot or anywhere.
    /// Tells whether that rules the edge out.
    pub(crate) fn tighten(
        &mut self,
        edge: usize,
        way: Stray,
        spot: Option<Point>,
        share: f64,
    ) -> bool {
        let strays = self.strays(edge, way, spot);
        if strays == 0.0 {
            return false;
        }
        // A wide detour shrinks faster, to save rounds. Under a quarter pixel, no shortcut is left.
        let slack = strays * if strays > 3.0 { share * share } else { share };
        let slack = if slack < 0.25 { 0.0 } else { slack };
        for at in self.span_beside(edge, spot) {
            // A convex corner is what holds an edge back from cutting inward.
            let binds = self.corner(at).convex == (way == Stray::Inward);
            if binds || self.strays_from(edge, at, way) > strays * strays * 0.99 {
                self.tightened.push((at % self.corners.len(), slack));
            }
        }
        self.loosen(edge);
        self.loosen(edge + 1);
        true
    }

    /// Gives up all shortcuts along an edge for good.
    pub(crate) fn make_exact(&mut self, edge: usize) {
        let count = self.corners.len();
        self.tightened.extend(self.span(edge).map(|at| (at % count, 0.0)));
        self.loosen(edge);
        self.loosen(edge + 1);
    }
}
