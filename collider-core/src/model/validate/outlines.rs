//! Outlines are a valid multipolygon, as the OGC's Simple Features define it.
//!
//! A sweep visits the vertices in reading order, and keeps the edges that it crosses from left to right (Shamos and
//! Hoey). The topmost crossing is between neighbours in that list. Neighbours must also agree on what lies between
//! them, clear space or the inside of one outline, which settles how the rings nest.

use alloc::vec::Vec;
use core::iter::once;

use super::grid::{Grid, GridPoint, turn};
use super::{Fault, FaultKind};
use crate::model::OutlineBuf;

/// An edge, with its ends in reading order.
#[derive(Clone, Copy)]
struct Edge {
    top: GridPoint,
    bottom: GridPoint,
    /// Whether its outline's inside is on its right.
    enters: bool,
    ring: usize,
    outline: usize,
}

struct Sweep {
    grid: Grid,
    edges: Vec<Edge>,
    /// Each vertex's place in reading order, and its two edges.
    vertices: Vec<(i64, [usize; 2])>,
    crossed: Vec<usize>,
    /// A forest in which rings of one outline that touch share a root.
    parents: Vec<usize>,
    /// The first fault of winding or nesting. A crossing causes these too, and says more, so they wait for the end.
    misplaced: Option<Fault>,
}

/// Checks the rings' winding, that each vertex turns, and that rings meet in single points at most.
pub(crate) fn outlines(outlines: &[OutlineBuf]) -> Result<(), Fault> {
    let rings = outlines.iter().flat_map(|outline| once(&outline.outer).chain(&outline.holes));
    let mut sweep = Sweep {
        grid: Grid::reaching(rings),
        edges: Vec::new(),
        vertices: Vec::new(),
        crossed: Vec::new(),
        parents: Vec::new(),
        misplaced: None,
    };
    for (index, OutlineBuf { outer, holes }) in outlines.iter().enumerate() {
        sweep.add_ring(outer, index, false)?;
        holes.iter().try_for_each(|hole| sweep.add_ring(hole, index, true))?;
    }
    let mut vertices = core::mem::take(&mut sweep.vertices);
    vertices.sort_unstable_by_key(|vertex| vertex.0);
    let mut starting = Vec::new();
    for meeting in vertices.chunk_by(|a, b| a.0 == b.0) {
        sweep.visit(meeting, &mut starting)?;
    }
    sweep.misplaced.map_or(Ok(()), Err)
}

impl Sweep {
    fn add_ring(&mut self, ring: &[[f64; 2]], outline: usize, is_hole: bool) -> Result<(), Fault> {
        let points = self.grid.ring(ring, usize::MAX)?;
        let (ring, count) = (self.parents.len(), points.len());
        self.parents.push(ring);
        let (mut a, mut b) = (points[count - 2], points[count - 1]);
        let mut arriving = self.edges.len() + count - 1;
        let (mut first, mut first_turn) = (b, turn(a, b, points[0]));
        for &c in &points {
            let bend = turn(a, b, c);
            if bend == 0 {
                return Err(self.grid.fault(FaultKind::NoTurn, b));
            }
            if b.reading_order() < first.reading_order() {
                (first, first_turn) = (b, bend);
            }
            let enters = c.reading_order() < b.reading_order();
            let (top, bottom) = if enters { (c, b) } else { (b, c) };
            self.vertices.push((b.reading_order(), [arriving, self.edges.len()]));
            arriving = self.edges.len();
            self.edges.push(Edge { top, bottom, enters, ring, outline });
            (a, b) = (b, c);
        }
        // A simple ring turns the way that it winds at its first vertex in reading order.
        if (first_turn < 0) != is_hole {
            self.misplaced.get_or_insert(self.grid.fault(FaultKind::Winding, first));
        }
        Ok(())
    }

    /// Moves the sweep past the vertices that share one point.
    fn visit(
        &mut self,
        meeting: &[(i64, [usize; 2])],
        starting: &mut Vec<usize>,
    ) -> Result<(), Fault> {
        let (grid, edges, crossed) = (self.grid, &self.edges[..], &self.crossed[..]);
        let (order, [any, _]) = meeting[0];
        let Edge { top, bottom, .. } = edges[any];
        let point = if top.reading_order() == order { top } else { bottom };
        let side = |edge: usize| turn(edges[edge].top, edges[edge].bottom, point);

        // An edge that passes through the point ends here and starts again.
        starting.clear();
        let start = crossed.partition_point(|&edge| side(edge) < 0);
        let mut end = start;
        while end < crossed.len() && side(crossed[end]) == 0 {
            if edges[crossed[end]].bottom != point {
                starting.push(crossed[end]);
            }
            end += 1;
        }
        if starting.len() > 1 {
            return Err(grid.fault(FaultKind::EdgesCross, point));
        }
        if meeting.len() + starting.len() > 1 {
            let touching = meeting.iter().map(|vertex| vertex.1[0]).chain(starting.iter().copied());
            let rings = touching.map(|edge| (edges[edge].outline, edges[edge].ring)).collect();
            join_rings(&mut self.parents, rings).map_err(|kind| grid.fault(kind, point))?;
        }
        for &(_, [arriving, leaving]) in meeting {
            if edges[arriving].top == point {
                starting.push(arriving);
            }
            if edges[leaving].top == point {
                starting.push(leaving);
            }
        }
        if starting.len() > 1 {
            let spread = |a: usize, b: usize| turn(point, edges[a].bottom, edges[b].bottom);
            starting.sort_unstable_by(|&a, &b| spread(a, b).cmp(&0));
            if starting.windows(2).any(|pair| spread(pair[0], pair[1]) == 0) {
                return Err(grid.fault(FaultKind::EdgesOverlap, point));
            }
        }
        if end - start == starting.len() {
            self.crossed[start..end].copy_from_slice(starting);
        } else {
            self.crossed.splice(start..end, starting.iter().copied());
        }
        (start..start + starting.len() + 1).try_for_each(|gap| self.check_gap(gap, point))
    }

    /// Checks the crossed edges on either side of a gap, where gap 0 is left of them all.
    fn check_gap(&mut self, gap: usize, point: GridPoint) -> Result<(), Fault> {
        let edge = |place: usize| &self.edges[self.crossed[place]];
        let left = if gap > 0 { Some(edge(gap - 1)) } else { None };
        let right = if gap < self.crossed.len() { Some(edge(gap)) } else { None };
        let agree = match (left, right) {
            (Some(left), Some(right)) => {
                if let Some(crossing) = crossing(left, right) {
                    return Err(self.grid.fault(FaultKind::EdgesCross, crossing));
                }
                left.enters != right.enters && (right.enters || left.outline == right.outline)
            }
            (Some(last), None) => !last.enters,
            (None, Some(first)) => first.enters,
            (None, None) => true,
        };
        if !agree {
            self.misplaced.get_or_insert(self.grid.fault(FaultKind::Nesting, point));
        }
        Ok(())
    }
}

/// Notes that rings, each given with its outline, touch in one point.
fn join_rings(parents: &mut [usize], mut rings: Vec<(usize, usize)>) -> Result<(), FaultKind> {
    rings.sort_unstable();
    for pair in rings.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
        if pair[0] == pair[1] {
            return Err(FaultKind::RingTouchesItself);
        }
        let [a, b] = [pair[0].1, pair[1].1].map(|mut ring| {
            while parents[ring] != ring {
                parents[ring] = parents[parents[ring]];
                ring = parents[ring];
            }
            ring
        });
        if a == b {
            return Err(FaultKind::InsideSplit);
        }
        parents[a.max(b)] = a.min(b);
    }
    Ok(())
}

/// About where two edges cross, if each has an end on either side of the other.
fn crossing(a: &Edge, b: &Edge) -> Option<GridPoint> {
    let (top, bottom) = (turn(b.top, b.bottom, a.top), turn(b.top, b.bottom, a.bottom));
    let differ = |one: i64, other: i64| (one < 0 && other > 0) || (one > 0 && other < 0);
    if !differ(top, bottom)
        || !differ(turn(a.top, a.bottom, b.top), turn(a.top, a.bottom, b.bottom))
    {
        return None;
    }
    let share = top as f64 / (top as f64 - bottom as f64);
    let along = |from: i64, to: i64| from + ((to - from) as f64 * share) as i64;
    Some(GridPoint { x: along(a.top.x, a.bottom.x), y: along(a.top.y, a.bottom.y) })
}
