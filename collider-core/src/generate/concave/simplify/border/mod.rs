//! One ring of the exact border, and the corners that it keeps as vertices.

mod mirrored;
mod straying;

use alloc::{vec, vec::Vec};
use core::ops::RangeInclusive;

use super::corner::Corner;
use super::prices::Prices;
use super::shortcuts::cheapest_path;
use crate::generate::concave::limits::Limits;
use crate::generate::lattice::{Point, distance_squared, turn};
pub(crate) use straying::Stray;

/// Vertices on each side of the arbitrary first one that are chosen again.
const RESTART: usize = 3;
/// How often an island of one part is fitted again, each time at four times the price of error.
const CLOSER_FITS: usize = 4;

#[derive(Clone)]
pub(crate) struct Border {
    /// The index of its ring in the exact border.
    pub source: usize,
    corners: Vec<Corner>,
    /// Rising indices into `corners`. Edge `i` starts at vertex `i`.
    vertices: Vec<usize>,
    /// The corners whose vertices [`Self::settle`] will choose again.
    loose: Vec<usize>,
    /// The corners whose slack it will lower first, and to what.
    tightened: Vec<(usize, f64)>,
    /// The corners that have been moved outward since it last did.
    offset: Vec<usize>,
}

impl Border {
    pub(crate) fn new(source: usize, corners: Vec<Corner>, prices: &Prices) -> Self {
        let vertices = (0..corners.len()).collect();
        let (loose, tightened, offset) = Default::default();
        let mut border = Self { source, corners, vertices, loose, tightened, offset };
        if border.corners.iter().any(|corner| corner.slack > 0.0) {
            border.choose_all(prices);
            border.fill_out(prices);
        }
        border
    }

    /// Fits an island that is one part more closely, for as long as it stays one part.
    fn fill_out(&mut self, prices: &Prices) {
        let limits = Limits { vertices: prices.free_vertices, ..prices.limits };
        let mut finer = *prices;
        for _ in 0..CLOSER_FITS {
            if self.vertices.len() >= prices.free_vertices || !limits.is_part(&self.ring()) {
                return;
            }
            finer = finer.finer();
            let looser = self.vertices.clone();
            self.choose_all(&finer);
            if !limits.is_part(&self.ring()) {
                self.vertices = looser;
                return;
            }
        }
    }

    pub(crate) fn ring(&self) -> Vec<Point> {
        self.vertices.iter().map(|&at| self.corners[at].place).collect()
    }

    /// Each vertex, with the index of the corner that it stands for.
    pub(crate) fn vertices(&self) -> Vec<(usize, Point)> {
        self.vertices.iter().map(|&at| (at, self.corners[at].place)).collect()
    }

    /// The corners that an edge stands for, with those at both ends. The indices go on round the ring.
    fn span(&self, edge: usize) -> RangeInclusive<usize> {
        let end = self.vertices.get(edge + 1).copied();
        self.vertices[edge]..=end.unwrap_or(self.vertices[0] + self.corners.len())
    }

    #[inline(always)]
    fn corner(&self, at: usize) -> &Corner {
        &self.corners[at % self.corners.len()]
    }

    fn vertex(&self, index: usize) -> Point {
        self.corners[self.vertices[index % self.vertices.len()]].place
    }

    /// Whether an edge leaves the exact border.
    pub(crate) fn is_shortcut(&self, edge: usize) -> bool {
        let (first, last) = self.span(edge).into_inner();
        let is_moved = |at: usize| self.corner(at).place != self.corner(at).point;
        let (a, b) = (self.corner(first).point, self.corner(last).point);
        let is_skipped = |at: usize| turn(a, b, self.corner(at).point) != 0;
        is_moved(first) || is_moved(last) || (first + 1..last).any(is_skipped)
    }

    /// Moves the corners on both sides of a vertex out of the solid, by up to `distance` each way,
    /// which thickens what is too thin to make a part.
    pub(crate) fn offset_outward(&mut self, vertex: usize, distance: i32, tolerance: f64) {
        let (count, edges) = (self.corners.len(), self.vertices.len());
        let before = (vertex + edges - 1) % edges;
        for at in self.span(before).chain(self.span(vertex)).map(|at| at % count) {
            let [previous, next] = [count - 1, 1].map(|step| self.corners[(at + step) % count]);
            let point = self.corners[at].point;
            let place = offset_corner([previous.point, point, next.point], distance, tolerance);
            // Off a slanted edge, a step is a diagonal one.
            let is_near = distance_squared(point, place) as f64 <= tolerance * tolerance;
            if is_near && ![previous.point, previous.place, next.point, next.place].contains(&place)
            {
                self.corners[at] = Corner {
                    place,
                    slack: tolerance,
                    penalty: 0.0,
                    is_pinned: false,
                    ..self.corners[at]
                };
                self.offset.push(at);
            }
        }
        (before..before + 3).for_each(|vertex| self.loosen(vertex));
    }

    /// Makes a vertex dearer, so that another corner may take its place.
    pub(crate) fn penalize(&mut self, vertex: usize, penalty: f64) {
        self.corners[self.vertices[vertex]].penalty += penalty;
        let count = self.vertices.len();
        (vertex + count - 1..=vertex + count + 1).for_each(|vertex| self.loosen(vertex));
    }

    fn loosen(&mut self, vertex: usize) {
        self.loose.push(self.vertices[vertex % self.vertices.len()]);
    }

    /// Lowers the slack wherever [`Self::tighten`] has asked to.
    pub(crate) fn apply_tightening(&mut self) {
        self.tightened.drain(..).for_each(|(at, slack)| self.corners[at].restrict(slack));
    }

    /// Chooses again the vertices that have been loosened.
    pub(crate) fn settle(&mut self, prices: &Prices) {
        if self.loose.is_empty() {
            return;
        }
        self.offset.clear();
        let count = self.vertices.len();
        let mut is_firm = vec![true; count];
        for vertex in self.loose.drain(..).filter_map(|at| self.vertices.binary_search(&at).ok()) {
            is_firm[vertex] = false;
        }
        let firm: Vec<_> = (0..count).filter(|&vertex| is_firm[vertex]).collect();
        if firm.is_empty() {
            return self.choose_all(prices);
        }
        let mut vertices = Vec::new();
        for (index, &from) in firm.iter().enumerate() {
            let to = firm.get(index + 1).copied().unwrap_or(firm[0] + count);
            if to == from + 1 {
                vertices.push(self.vertices[from]);
            } else {
                let beyond = [from + count - 1, to + 1]
                    .map(|vertex| is_firm[vertex % count].then(|| self.vertex(vertex)));
                let ends = [self.vertices[from], self.vertices[to % count]];
                vertices.extend(self.path(ends, beyond, prices));
            }
        }
        vertices.sort_unstable();
        self.vertices = vertices;
    }

    fn choose_all(&mut self, prices: &Prices) {
        let pin = self.corners.iter().position(|corner| corner.is_pinned);
        self.vertices = self.path([pin.unwrap_or(0); 2], [None; 2], prices);
        self.vertices.sort_unstable();
        if pin.is_none() {
            let count = self.vertices.len();
            let reach = RESTART.min((count - 2) / 2);
            (count - reach..=count + reach).for_each(|vertex| self.loosen(vertex));
            self.settle(prices);
        }
    }

    /// The best vertices from one corner up to another, or all the way round to the same one.
    fn path(
        &self,
        [from, to]: [usize; 2],
        [mut before, after]: [Option<Point>; 2],
        prices: &Prices,
    ) -> Vec<usize> {
        let (corners, count) = (&self.corners[..], self.corners.len());
        let end = if from < to { to } else { to + count };
        let (mut vertices, mut start) = (Vec::new(), from);
        // No shortcut passes a pin, so each stretch between two is a search of its own.
        for stop in (from + 1..=end).filter(|&at| at == end || self.corner(at).is_pinned) {
            let beyond = [before, after.filter(|_| stop == end)];
            let (first, last) = (start % count, stop % count);
            let path = if first < last {
                cheapest_path(&corners[first..=last], beyond, prices)
            } else {
                cheapest_path(&[&corners[first..], &corners[..=last]].concat(), beyond, prices)
            };
            vertices.extend(path.into_iter().map(|at| (start + at) % count));
            (before, start) = (vertices.last().map(|&at| corners[at].place), stop);
        }
        vertices
    }
}

/// A corner moved off its longer edge, and off the other as far as the tolerance allows.
fn offset_corner([previous, point, next]: [Point; 3], distance: i32, tolerance: f64) -> Point {
    let normal = |a: Point, b: Point| [(b.y - a.y).signum(), (a.x - b.x).signum()];
    let (mut main, mut other) = (normal(point, next), normal(previous, point));
    if distance_squared(previous, point) > distance_squared(point, next) {
        (main, other) = (other, main);
    }
    let far = distance.min(tolerance as i32);
    let aside = far.min(libm::sqrt(tolerance * tolerance - (far * far) as f64) as i32);
    Point {
        x: point.x + main[0] * far + other[0] * aside,
        y: point.y + main[1] * far + other[1] * aside,
    }
}
