//! Sweeps a level line down through the events, and finds where clear meets solid.
//!
//! Each row that has events is walked from left to right with two windings: the one just over the row and the one just
//! under it. A *node* is a lattice point on the row where lines start, end or meet, or where a line passes while the two
//! windings differ. Only a node can be a corner of the border.

use alloc::vec::Vec;

use super::border::{Border, NO_EDGE, Ray};
use super::{Event, UPRIGHT, check_corners};
use crate::generate::Error;
use crate::generate::concave::Point;

/// A whole cell winds this many times, so that the winding also tells whether a place is in one.
const CELL: i64 = 1 << 32;

pub(super) enum Swept {
    Border(Border),
    /// Some slope crosses an edge between lattice points. These are the points nearest to all crossings.
    Crossings(Vec<Point>),
}

/// All the edges that lie on one line where the sweep is, as one.
#[derive(Clone, Copy)]
struct Line {
    origin: Point,
    dx: i64,
    /// Positive.
    dy: i64,
    /// What crossing it from the left adds to the winding. Never 0.
    weight: i64,
    /// Twice its x on the current row if that is whole, and otherwise the odd number between two such.
    place: i64,
    /// The edge of the border that it is, if any.
    edge: u32,
}

#[derive(Default)]
struct Sweep {
    border: Border,
    crossings: Vec<Point>,
    is_off_lattice: bool,
    /// The lines that leave the current row, so far.
    below: Vec<Line>,
    over: i64,
    under: i64,
    /// The level edge of the border that arrives from the left, while just one winding is 0.
    level: u32,
    rays: Vec<Ray>,
}

/// `events` are in reading order.
pub(super) fn sweep(mut events: &[Event], slopes: &[[Point; 2]]) -> Result<Swept, Error> {
    let (mut sweep, mut above) = (Sweep::default(), Vec::new());
    while let [first, ..] = events {
        let y = first.at.y;
        if !slopes.is_empty() {
            sweep.advance(&mut above, y)?;
        }
        events = sweep.walk_row(y, &above, events, slopes);
        core::mem::swap(&mut above, &mut sweep.below);
        sweep.below.clear();
    }
    Ok(if sweep.is_off_lattice {
        Swept::Crossings(sweep.crossings)
    } else {
        Swept::Border(sweep.border)
    })
}

impl Sweep {
    /// Moves the lines down to a row. Each pair that must swap to stay in order has crossed.
    fn advance(&mut self, lines: &mut [Line], y: i32) -> Result<(), Error> {
        let mut sorted = 0;
        while sorted < lines.len() {
            let line = &mut lines[sorted];
            if line.dx != 0 {
                let run = line.dx * (y - line.origin.y) as i64;
                let (whole, rest) = (run / line.dy, run % line.dy);
                line.place =
                    2 * (line.origin.x as i64 + whole) + (rest > 0) as i64 - (rest < 0) as i64;
            }
            let mut at = sorted;
            while at > 0
                && lines[at - 1].place >= lines[at].place
                && lines[at - 1].is_right_of(&lines[at], y)
            {
                self.crossings.push(lines[at - 1].crossing(&lines[at]));
                self.is_off_lattice = true;
                check_corners(self.crossings.len())?;
                lines.swap(at - 1, at);
                at -= 1;
            }
            sorted += 1;
        }
        Ok(())
    }

    /// Returns the events below the row.
    fn walk_row<'e>(
        &mut self,
        y: i32,
        above: &[Line],
        mut events: &'e [Event],
        slopes: &[[Point; 2]],
    ) -> &'e [Event] {
        let mut next = 0;
        loop {
            let event_place = match events {
                [event, ..] if event.at.y == y => 2 * event.at.x as i64,
                _ => i64::MAX,
            };
            next = self.pass_lone_lines(above, next, event_place);
            let is_line_first = next < above.len() && above[next].place < event_place;
            let place = if is_line_first { above[next].place } else { event_place };
            if place == i64::MAX {
                return events;
            }
            if place & 1 == 1 {
                self.pass_between_points(above[next], y);
                next += 1;
                continue;
            }
            let (point, first_below) = (Point { x: (place / 2) as i32, y }, self.below.len());
            self.rays.clear();
            if (self.over != 0) != (self.under != 0) {
                self.rays.push(Ray { edge: self.level, arrives: self.under != 0, dx: -1, dy: 0 });
            }
            while next < above.len() && above[next].place == place {
                self.arrive(above[next], point, first_below);
                next += 1;
            }
            while let [event, rest @ ..] = events
                && event.at.x == point.x
                && event.at.y == y
            {
                self.leave(Line::of(event, slopes), first_below);
                events = rest;
            }
            self.finish_node(point, first_below);
        }
    }

    /// Copies the lines that nothing happens to, which are most of them, and returns the index of the next.
    fn pass_lone_lines(&mut self, above: &[Line], first: usize, until: i64) -> usize {
        if self.over != self.under {
            return first;
        }
        let (mut next, count) = (first, above.len());
        while next < count
            && above[next].place < until
            && (next + 1 == count || above[next + 1].place != above[next].place)
        {
            self.over += above[next].weight;
            next += 1;
        }
        if next > first {
            self.under = self.over;
            self.below.extend_from_slice(&above[first..next]);
        }
        next
    }

    fn pass_between_points(&mut self, line: Line, y: i32) {
        if self.over != self.under {
            self.crossings.push(line.crossing(&Line {
                origin: Point { x: 0, y },
                dx: 1,
                dy: 0,
                ..line
            }));
            self.is_off_lattice = true;
        }
        self.over += line.weight;
        self.under += line.weight;
        self.below.push(line);
    }

    /// Takes a line from above through a node. The events there may then end it.
    fn arrive(&mut self, line: Line, node: Point, first_below: usize) {
        if line.edge != NO_EDGE {
            self.rays.push(Ray {
                edge: line.edge,
                arrives: self.over != 0,
                dx: -line.dx,
                dy: -line.dy,
            });
        }
        if line.dx != 0 {
            // Should slopes have to be bent, they must still meet here.
            self.crossings.push(node);
        }
        self.over += line.weight;
        self.leave(line, first_below);
    }

    /// Adds to the lines that leave a node downward, which stay in order from left to right.
    fn leave(&mut self, line: Line, first_below: usize) {
        let below = &mut self.below[..];
        let mut at = below.len();
        while at > first_below {
            let other = &mut below[at - 1];
            let order = other.dx * line.dy - line.dx * other.dy;
            if order == 0 {
                other.weight += line.weight;
                if other.weight == 0 {
                    self.below.remove(at - 1);
                }
                return;
            }
            if order < 0 {
                break;
            }
            at -= 1;
        }
        self.below.insert(at, line);
    }

    /// Starts the border's edges that leave a node downward or to the right, and joins all that meet there.
    fn finish_node(&mut self, node: Point, first_below: usize) {
        let (earlier, below) = (self.rays.len(), &mut self.below[..]);
        let mut at = first_below;
        while at < below.len() {
            let (line, left) = (&mut below[at], self.under);
            self.under += line.weight;
            line.edge = NO_EDGE;
            if (left != 0) != (self.under != 0) {
                line.edge = self.border.start_edge(left + self.under >= CELL);
                self.rays.insert(
                    earlier,
                    Ray { edge: line.edge, arrives: left == 0, dx: line.dx, dy: line.dy },
                );
            }
            at += 1;
        }
        if (self.over != 0) != (self.under != 0) {
            self.level = self.border.start_edge(self.over + self.under >= CELL);
            self.rays
                .insert(earlier, Ray { edge: self.level, arrives: self.under == 0, dx: 1, dy: 0 });
        }
        if !self.is_off_lattice {
            self.border.join(node, &self.rays);
        }
    }
}

impl Line {
    #[inline(always)]
    fn of(event: &Event, slopes: &[[Point; 2]]) -> Self {
        let (mut dx, mut dy) = (0, 1);
        if event.slope != UPRIGHT {
            let [from, to] = slopes[event.slope as usize];
            let sign = if to.y > from.y { 1 } else { -1 };
            (dx, dy) = (sign * (to.x - from.x) as i64, sign * (to.y - from.y) as i64);
        }
        let weight = event.change as i64 * if event.is_cell { CELL } else { 1 };
        Self { origin: event.at, dx, dy, weight, place: 2 * event.at.x as i64, edge: NO_EDGE }
    }

    fn is_right_of(&self, other: &Self, y: i32) -> bool {
        let x_times_dy = |line: &Self| {
            (line.origin.x as i64 * line.dy + line.dx * (y - line.origin.y) as i64) as i128
        };
        x_times_dy(self) * other.dy as i128 > x_times_dy(other) * self.dy as i128
    }

    /// The lattice point nearest to where two lines cross: `origin + t (dx, dy)`, with `t = (gap × other) / (self × other)`.
    fn crossing(&self, other: &Self) -> Point {
        let gap = [other.origin.x - self.origin.x, other.origin.y - self.origin.y].map(i64::from);
        let cross = |[x, y]: [i64; 2]| (x * other.dy - y * other.dx) as i128;
        let sign = cross([self.dx, self.dy]).signum();
        let (along, whole) = (sign * cross(gap), sign * cross([self.dx, self.dy]));
        let rounded = |step: i64| (2 * step as i128 * along + whole).div_euclid(2 * whole) as i32;
        Point { x: self.origin.x + rounded(self.dx), y: self.origin.y + rounded(self.dy) }
    }
}
