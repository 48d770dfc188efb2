//! Joins the edges that a sweep finds into rings.

use alloc::vec::Vec;

use crate::generate::concave::Point;

pub(super) const NO_EDGE: u32 = u32::MAX;

/// A corner of a union's border.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Corner {
    pub point: Point,
    /// Whether any of the edge that starts here is a side of a whole cell.
    pub is_cell: bool,
    /// Whether the border comes to this point more than once.
    pub touches: bool,
}

/// An edge of the border, seen from one of its ends.
#[derive(Clone, Copy)]
pub(super) struct Ray {
    pub edge: u32,
    /// Whether the ring runs along it towards this end.
    pub arrives: bool,
    pub dx: i64,
    pub dy: i64,
}

struct Edge {
    start: Corner,
    /// Whether it only carries on the edge before it, in a straight line.
    is_straight_on: bool,
    next: u32,
}

#[derive(Default)]
pub(super) struct Border {
    edges: Vec<Edge>,
}

impl Border {
    /// Adds an edge, whose ends are then given by [`join`](Self::join).
    #[inline(always)]
    pub(super) fn start_edge(&mut self, is_cell: bool) -> u32 {
        let start = Corner { point: Point { x: 0, y: 0 }, is_cell, touches: false };
        self.edges.push(Edge { start, is_straight_on: false, next: NO_EDGE });
        self.edges.len() as u32 - 1
    }

    /// Joins the rays around a point, which go clockwise on screen. The clear side of one that arrives lies clockwise
    /// from it, so the ring goes on along the next.
    pub(super) fn join(&mut self, point: Point, rays: &[Ray]) {
        let (edges, count) = (&mut self.edges[..], rays.len());
        let mut at = 0;
        while at < count {
            let (ray, next) = (&rays[at], &rays[(at + 1) % count]);
            if ray.arrives {
                edges[ray.edge as usize].next = next.edge;
                let edge = &mut edges[next.edge as usize];
                (edge.start.point, edge.start.touches) = (point, count > 2);
                edge.is_straight_on = count == 2 && ray.dx * next.dy == ray.dy * next.dx;
            }
            at += 1;
        }
    }

    /// The rings in reading order. Each starts at a corner.
    pub(super) fn into_rings(mut self) -> Vec<Vec<Corner>> {
        let (edges, mut rings, mut ring) = (&mut self.edges[..], Vec::new(), Vec::<Corner>::new());
        let mut first = 0;
        while first < edges.len() {
            if edges[first].next != NO_EDGE && !edges[first].is_straight_on {
                let mut edge = &mut edges[first];
                while edge.next != NO_EDGE {
                    if !edge.is_straight_on {
                        ring.push(edge.start);
                    } else if let [.., last] = &mut ring[..] {
                        last.is_cell |= edge.start.is_cell;
                    }
                    let next = edge.next as usize;
                    edge.next = NO_EDGE;
                    edge = &mut edges[next];
                }
                rings.push(ring.clone());
                ring.clear();
            }
            first += 1;
        }
        rings
    }
}
