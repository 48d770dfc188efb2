//! Divides a shape into *slabs*, with a level cut from each reflex vertex.
//!
//! Most slabs of a tile map are convex already, so only a few need the search, which is a hundred times slower. Level cuts also
//! never split a floor between two parts. If all edges are level or upright, every slab is a rectangle.
//!
//! A *door* is a stretch of a row, from a vertex to the next vertex or edge, that is solid both over and under it. It is cut if
//! an end is reflex and both ends are lattice points.

use alloc::vec::Vec;

use crate::generate::lattice::border::{interiors, points};
use crate::generate::lattice::sweep::{Edge, Vertex, edges, sweep};
use crate::generate::lattice::{Point, Rings, turn};

/// The rings of each slab of a valid shape.
///
/// No cut leaves an edge under `min_edge`, or ends at one of the `spared` points, which are sorted.
pub(crate) fn slabs(rings: &[Vec<Point>], min_edge: f64, spared: &[Point]) -> Vec<Rings> {
    let mut edges = edges(rings);
    let tops = edges.iter().map(|edge| edge.top.y).collect();
    let mut doors = Doors { edges: &edges, min_edge, spared, tops, open: None, cuts: Vec::new() };
    sweep(&edges, |vertex| doors.visit(&vertex));
    for [left, right] in doors.cuts {
        edges.extend([Edge::new([left, right], 1), Edge::new([right, left], 1)]);
    }
    interiors(&edges, points)
}

#[derive(Clone, Copy)]
enum DoorEnd {
    Vertex {
        point: Point,
        is_reflex: bool,
    },
    /// On an edge that passes through the row.
    Edge(usize),
}

struct Doors<'a> {
    edges: &'a [Edge],
    min_edge: f64,
    spared: &'a [Point],
    /// For each edge, the row of its top or of the last cut that ended on it.
    tops: Vec<i32>,
    /// The door on the right of the last vertex: its row, its left end, and the edge that it reaches if no vertex is in the way.
    open: Option<(i32, DoorEnd, usize)>,
    cuts: Vec<[Point; 2]>,
}

impl Doors<'_> {
    fn visit(&mut self, &Vertex { point, left, right, ending, starting }: &Vertex<'_>) {
        let edges = self.edges;
        let mut before = left.map(DoorEnd::Edge);
        if let Some((y, start, far)) = self.open.take() {
            if y == point.y && turn(edges[far].top, edges[far].bottom, point) >= 0 {
                before = Some(start);
            } else {
                self.try_cut(y, [start, DoorEnd::Edge(far)]);
            }
        }
        // The vertex's neighbours along the border, from left to right.
        let above = |edge: Option<&usize>| edge.map(|&edge| edges[edge].top);
        let below = |edge: Option<&usize>| edge.map(|&edge| edges[edge].bottom);
        let (up_left, up_right) = (above(ending.first()), above(ending.last()));
        let (down_left, down_right) = (below(starting.first()), below(starting.last()));
        let is_in_row = |end: Option<Point>| end.is_some_and(|end| end.y == point.y);
        let end = |from: Option<Point>, to: Option<Point>| {
            let is_reflex = from.zip(to).is_some_and(|(from, to)| turn(from, point, to) < 0);
            DoorEnd::Vertex { point, is_reflex }
        };
        if let (Some(left), Some(start)) = (left, before)
            && edges[left].enters()
            && !is_in_row(up_left)
        {
            self.try_cut(point.y, [start, end(up_left.or(down_right), down_left.or(up_right))]);
        }
        if let Some(right) = right
            && !edges[right].enters()
            && !is_in_row(down_right)
        {
            self.open = Some((point.y, end(down_right.or(up_left), up_right.or(down_left)), right));
        }
    }

    fn try_cut(&mut self, y: i32, ends: [DoorEnd; 2]) {
        let is_reflex = |end| matches!(end, DoorEnd::Vertex { is_reflex: true, .. });
        if (is_reflex(ends[0]) || is_reflex(ends[1]))
            && let (Some(left), Some(right)) = (self.landing(y, ends[0]), self.landing(y, ends[1]))
            && (right.x - left.x) as f64 >= self.min_edge
            && self.spared.binary_search(&left).is_err()
            && self.spared.binary_search(&right).is_err()
        {
            self.cuts.push([left, right]);
            for end in ends {
                if let DoorEnd::Edge(edge) = end {
                    self.tops[edge] = y;
                }
            }
        }
    }

    /// The point at the end of a door, if a cut may end there.
    fn landing(&self, y: i32, end: DoorEnd) -> Option<Point> {
        match end {
            DoorEnd::Vertex { point, .. } => Some(point),
            DoorEnd::Edge(edge) => {
                let Edge { top, bottom, .. } = self.edges[edge];
                let run = (bottom.x - top.x) as i64 * (y - top.y) as i64;
                let height = (bottom.y - top.y) as i64;
                let has_room = (y - self.tops[edge]).min(bottom.y - y) as f64 >= self.min_edge;
                (has_room && run % height == 0)
                    .then_some(Point { x: top.x + (run / height) as i32, y })
            }
        }
    }
}
