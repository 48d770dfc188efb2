//! Parts are strictly convex, are no slivers, and share no area.
//!
//! A level line sweeps down, and keeps the parts that it crosses from left to right (Shamos and Hoey). The topmost
//! overlap is between two parts that are neighbours in that list, so only neighbours need comparing. A separating axis
//! both shows that two parts are apart, and tells which is on the left.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::grid::{Grid, GridPoint, turn};
use super::{Fault, FaultKind, Promise};
use crate::model::PartBuf;

struct Convex {
    vertices: Vec<GridPoint>,
    min: GridPoint,
    max: GridPoint,
}

/// Checks parts against a promise. They may touch in any way.
pub(crate) fn parts(parts: &[PartBuf], promise: Promise) -> Result<(), Fault> {
    let grid = Grid::reaching(parts.iter().map(|part| &part.vertices));
    let (mut all, mut events) = (Vec::with_capacity(parts.len()), Vec::new());
    for (index, PartBuf { vertices }) in parts.iter().enumerate() {
        let part = Convex::new(grid.ring(vertices, promise.max_vertices)?)
            .map_err(|vertex| grid.fault(FaultKind::NotConvex, vertex))?;
        if let Some(near) = thin_vertex(vertices, promise.min_edge) {
            return Err(Fault { kind: FaultKind::Sliver, near });
        }
        if promise.max_parts == Some(index) {
            return Err(Fault { kind: FaultKind::PartCount, near: vertices[0] });
        }
        // On one line, parts end before others start.
        events.push((2 * part.min.y + 1, index));
        events.push((2 * part.max.y, index));
        all.push(part);
    }
    events.sort_unstable_by_key(|event| event.0);

    let order = |a: usize, b: usize| {
        all[a]
            .beside(&all[b])
            .ok_or_else(|| grid.fault(FaultKind::PartsOverlap, all[b].vertices[0]))
    };
    let mut crossed = Vec::new();
    for (when, part) in events {
        // A search for a new part's place compares it with both of its neighbours.
        let (mut low, mut high) = (0, crossed.len());
        while low < high {
            let middle = (low + high) / 2;
            if crossed[middle] == part {
                (low, high) = (middle, middle);
            } else if order(crossed[middle], part)? == Ordering::Less {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if when & 1 == 1 {
            crossed.insert(low, part);
        } else {
            crossed.remove(low);
            if 0 < low && low < crossed.len() {
                order(crossed[low - 1], crossed[low])?;
            }
        }
    }
    Ok(())
}

/// A vertex that is under `min_edge` from the next, or no more than half that from the line through its neighbours.
fn thin_vertex(vertices: &[[f64; 2]], min_edge: f64) -> Option<[f64; 2]> {
    let squared =
        |[ax, ay]: [f64; 2], [bx, by]: [f64; 2]| (bx - ax) * (bx - ax) + (by - ay) * (by - ay);
    let (mut a, mut b) = (vertices[vertices.len() - 2], vertices[vertices.len() - 1]);
    let least = min_edge * min_edge;
    for &c in vertices {
        // Twice a triangle's area is its height times its base.
        let area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
        if squared(b, c) < least || least > 0.0 && 4.0 * area * area <= least * squared(a, c) {
            return Some(b);
        }
        (a, b) = (b, c);
    }
    None
}

impl Convex {
    /// Fails with a vertex that turns the wrong way, or that starts a second lap as in a pentagram.
    fn new(vertices: Vec<GridPoint>) -> Result<Self, GridPoint> {
        let (mut a, mut b) = (vertices[vertices.len() - 2], vertices[vertices.len() - 1]);
        let (mut min, mut max, mut laps) = (b, b, 0);
        for &c in &vertices {
            laps += (b.y < a.y && b.y <= c.y) as u32;
            if turn(a, b, c) <= 0 || laps > 1 {
                return Err(b);
            }
            min = GridPoint { x: min.x.min(c.x), y: min.y.min(c.y) };
            max = GridPoint { x: max.x.max(c.x), y: max.y.max(c.y) };
            (a, b) = (b, c);
        }
        Ok(Self { vertices, min, max })
    }

    /// `Less` if it is left of a part that shares some of its rows, or `None` if they overlap.
    fn beside(&self, other: &Self) -> Option<Ordering> {
        if self.max.x <= other.min.x {
            Some(Ordering::Less)
        } else if other.max.x <= self.min.x {
            Some(Ordering::Greater)
        } else {
            self.separating_edge(other).or_else(|| Some(other.separating_edge(self)?.reverse()))
        }
    }

    /// Looks for an edge with all of `other` outside it. One that runs down is on this part's right.
    fn separating_edge(&self, other: &Self) -> Option<Ordering> {
        let (mut from, others) = (self.vertices[self.vertices.len() - 1], &other.vertices[..]);
        for &to in &self.vertices {
            let mut outside = 0;
            while outside < others.len() && turn(from, to, others[outside]) <= 0 {
                outside += 1;
            }
            if outside == others.len() {
                return Some(from.y.cmp(&to.y));
            }
            from = to;
        }
        None
    }
}
