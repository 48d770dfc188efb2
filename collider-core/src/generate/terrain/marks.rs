//! Marks the corners of a terrain's exact border. The ends of floors, walls and ceilings are *pinned*: they must be vertices, so
//! that those stay level or upright.
//!
//! A *flat* is a long run of edges on one level or upright line, with the bumps between them that the tolerance hides.

use alloc::vec::Vec;

use crate::generate::concave::simplify::Corner;
use crate::generate::lattice::border::{Node, points};
use crate::generate::lattice::{Point, area, bounds, turn};

/// An edge of this many tolerances is long, as it is in a sprite.
const LONG: f64 = 8.0;
/// A vertex where the border touches itself pinches the shape, so a neighbour is better. In vertices.
const PINCH: f64 = 0.4;

/// What is known of the tiles that a border came from.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub tolerance: f64,
    pub grid: Option<TileGrid>,
    /// The shortest side of any whole cell.
    pub cell_side: i32,
}

#[derive(Clone, Copy)]
pub(super) struct TileGrid {
    pub corner: Point,
    pub cell: Point,
}

impl TileGrid {
    /// How far a point has come from the last line of the grid, going in a level or upright direction.
    fn behind(self, point: Point, [dx, dy]: [i32; 2]) -> i32 {
        let along = (point.x - self.corner.x) * dx + (point.y - self.corner.y) * dy;
        along.rem_euclid(if dy == 0 { self.cell.x } else { self.cell.y })
    }
}

/// The corners of a ring, with a few more where a ramp may end. Nothing, if it is a hole that closes.
pub(super) fn marked(mut ring: Vec<Node>, rules: &Rules) -> Option<Vec<Corner>> {
    let is_cells = ring.iter().all(|node| node.is_cell);
    if !is_cells && is_pinhole(&ring, rules.tolerance) {
        return None;
    }
    if is_cells || ring.len() <= 4 || rules.tolerance == 0.0 {
        let survey = Survey { ring: &ring, rules };
        return Some((0..ring.len()).map(|at| Corner { slack: 0.0, ..survey.plain(at) }).collect());
    }
    // The longest edge is the best guess at the level of a bumpy floor.
    let survey = Survey { ring: &ring, rules };
    let longest = (0..ring.len()).max_by_key(|&edge| survey.length(edge)).unwrap_or(0);
    ring.rotate_left(longest);

    let survey = Survey { ring: &ring, rules };
    let (mut corners, mut pins) = (Vec::with_capacity(ring.len()), Vec::new());
    let extra = |point| Corner::new(point, false, rules.tolerance);
    let mut at = 0;
    while at < ring.len() {
        corners.push(survey.plain(at));
        let Some(end) = survey.flat_from(at) else {
            corners.extend(survey.tile_border(at).map(extra));
            at += 1;
            continue;
        };
        corners.extend(survey.foot(at, Way::Back).map(extra));
        pins.push(corners.len() - 1);
        corners.extend((at + 1..end).map(|at| survey.plain(at)));
        pins.push(corners.len());
        corners.extend(survey.foot(end, Way::On).map(extra));
        at = end;
    }
    let count = corners.len();
    pins.into_iter().for_each(|pin| corners[pin % count].is_pinned = true);
    Some(corners)
}

/// Whether a ring is a hole that the tolerance covers. At 2 px or less across, it has no room for an island.
fn is_pinhole(ring: &[Node], tolerance: f64) -> bool {
    let is_narrow = |[low, high]: [Point; 2]| {
        ((high.x - low.x).min(high.y - low.y) as f64) <= (2.0 * tolerance).min(2.0)
    };
    bounds(ring.iter().map(|node| node.point)).is_some_and(is_narrow)
        && !ring.iter().any(|node| node.touches)
        && area(&points(ring)) < 0
}

#[derive(Clone, Copy)]
enum Way {
    On,
    Back,
}

/// Edge `i` runs from corner `i` to the next. Indices go on round the ring.
struct Survey<'a> {
    ring: &'a [Node],
    rules: &'a Rules,
}

impl Survey<'_> {
    #[inline(always)]
    fn corner(&self, at: usize) -> &Node {
        &self.ring[at % self.ring.len()]
    }

    /// A corner before it is pinned.
    fn plain(&self, at: usize) -> Corner {
        let Node { point, touches, .. } = self.ring[at];
        let (before, after) = (self.corner(at + self.ring.len() - 1), self.corner(at + 1));
        let is_convex = turn(before.point, point, after.point) > 0;
        let penalty = if touches { PINCH } else { 0.0 };
        Corner { penalty, ..Corner::new(point, is_convex, self.rules.tolerance) }
    }

    #[inline(always)]
    fn step(&self, edge: usize) -> [i32; 2] {
        let (from, to) = (self.corner(edge).point, self.corner(edge + 1).point);
        [to.x - from.x, to.y - from.y]
    }

    /// The length of a level or upright edge, and 0 for a slope.
    #[inline(always)]
    fn length(&self, edge: usize) -> i32 {
        match self.step(edge) {
            [0, length] | [length, 0] => {
                if length < 0 {
                    -length
                } else {
                    length
                }
            }
            _ => 0,
        }
    }

    /// The corner where the flat that starts with an edge ends, if there is one.
    fn flat_from(&self, first: usize) -> Option<usize> {
        let (tolerance, length) = (self.rules.tolerance, self.length(first));
        if length == 0 {
            return None;
        }
        let [dx, dy] = self.step(first);
        let (dx, dy, start) = (dx / length, dy / length, self.ring[first].point);
        let (mut end, mut reach, mut on_line) = (first + 1, length, length);
        let (mut edge, mut along, mut aside) = (end, length, 0);
        while edge < self.ring.len() {
            let Point { x, y } = self.corner(edge + 1).point;
            let next_along = (x - start.x) * dx + (y - start.y) * dy;
            let next_aside = (y - start.y) * dx - (x - start.x) * dy;
            if next_along < along || next_aside as f64 > tolerance || -next_aside as f64 > tolerance
            {
                break;
            }
            if aside == 0 && next_aside == 0 {
                (end, reach, on_line) = (edge + 1, next_along, on_line + next_along - along);
            } else if (next_along - 3 * on_line) as f64 > LONG * tolerance || self.is_firm(edge) {
                // Another line has the better claim, or this edge may not be hidden.
                break;
            }
            (edge, along, aside) = (edge + 1, next_along, next_aside);
        }
        let is_flat = if end == first + 1 {
            length as f64 >= LONG * tolerance && !self.is_tread(first)
        } else {
            reach as f64 >= 2.0 * LONG * tolerance
        };
        if is_flat { Some(end) } else { self.is_firm(first).then_some(first + 1) }
    }

    /// Whether an edge must stay where it is: a whole cell's side, or a long edge with a neighbour in another ring. A mere
    /// corner of a cell that shows between two steps of a ramp belongs to the ramp.
    fn is_firm(&self, edge: usize) -> bool {
        let (start, end) = (self.corner(edge), self.corner(edge + 1));
        if !(start.is_cell || start.touches || end.touches) {
            return false;
        }
        let length = self.length(edge);
        let is_among_cells = end.is_cell && self.corner(edge + self.ring.len() - 1).is_cell;
        start.is_cell && (is_among_cells || length >= self.rules.cell_side && !self.is_tread(edge))
            || (start.touches || end.touches) && length as f64 >= LONG * self.rules.tolerance
    }

    /// Whether an edge is one step of a gentle slope: between two low risers that go the same way, and not much longer
    /// than a step beside it.
    fn is_tread(&self, edge: usize) -> bool {
        let edge = edge + self.ring.len();
        let is_low = |riser| self.length(riser) as f64 <= 2.0 * self.rules.tolerance;
        let beside = |other| if self.are_alike(edge, other) { self.length(other) } else { 0 };
        self.are_alike(edge - 1, edge + 1)
            && is_low(edge - 1)
            && is_low(edge + 1)
            && self.length(edge) <= 2 * beside(edge - 2).max(beside(edge + 2)) + 1
    }

    /// Whether two edges are level or upright, and run the same way.
    fn are_alike(&self, one: usize, other: usize) -> bool {
        self.length(one) > 0 && self.step(one).map(i32::signum) == self.step(other).map(i32::signum)
    }

    /// Where a short level or upright edge passes into the next tile. Two ramps may meet there, in a peak or a valley.
    fn tile_border(&self, edge: usize) -> Option<Point> {
        let (length, start) = (self.length(edge), self.ring[edge].point);
        if length < 2 {
            return None;
        }
        let direction = self.step(edge).map(i32::signum);
        let ahead = self.rules.grid?.behind(start, direction.map(|step| -step));
        (1..length).contains(&ahead).then_some(Point {
            x: start.x + direction[0] * ahead,
            y: start.y + direction[1] * ahead,
        })
    }

    /// Where a ramp should leave the flat that ends at a corner, if not there. A ramp drawn from a tile's corner takes up
    /// to one step to cover a pixel, so the flat runs on past that corner.
    fn foot(&self, corner: usize, way: Way) -> Option<Point> {
        let grid = self.rules.grid?;
        let around = corner + self.ring.len();
        let ([flat, riser, tread, next_riser], outward) = match way {
            Way::On => ([around - 1, around, around + 1, around + 2], 1),
            Way::Back => ([around, around - 1, around - 2, around - 3], -1),
        };
        if !self.are_alike(flat, tread) || !self.are_alike(riser, next_riser) {
            return None;
        }
        let [dx, dy] = self.step(flat).map(|step| outward * step.signum());
        let end = self.corner(corner).point;
        let past = grid.behind(end, [dx, dy]);
        // A higher riser, or a touch, makes a true corner.
        let is_ramp =
            self.length(riser) as f64 <= 2.0 * self.rules.tolerance && !self.corner(corner).touches;
        (is_ramp && (1..=self.length(tread)).contains(&past) && 2 * past < self.length(flat))
            .then_some(Point { x: end.x - dx * past, y: end.y - dy * past })
    }
}
