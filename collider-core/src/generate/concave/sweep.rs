//! Visits the vertices of rings in reading order, knowing which edges lie beside each.
//!
//! Edges must not cross or overlap. One that runs through a vertex both ends and starts there.

use alloc::{vec, vec::Vec};

use super::lattice::{Point, sides, turn};

/// An edge of a ring, with its ends in reading order.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub top: Point,
    pub bottom: Point,
    /// Whether crossing it from the left leads into the shape.
    pub enters: bool,
    pub ring: usize,
}

/// What meets at one point. Edges are given by index, from left to right.
pub(crate) struct Vertex<'a> {
    pub point: Point,
    /// The nearest edge that passes on the left.
    pub left: Option<usize>,
    pub ending: &'a [usize],
    pub starting: &'a [usize],
}

/// The edges of all rings, in order.
pub(crate) fn edges(rings: &[Vec<Point>]) -> Vec<Edge> {
    let mut edges = Vec::new();
    for (ring, points) in rings.iter().enumerate() {
        edges.extend(sides(points).map(|[from, to]| {
            let enters = to < from;
            let (top, bottom) = if enters { (to, from) } else { (from, to) };
            Edge { top, bottom, enters, ring }
        }));
    }
    edges
}

pub(crate) fn sweep(edges: &[Edge], mut visit: impl FnMut(Vertex<'_>)) {
    let mut ends = Vec::with_capacity(2 * edges.len());
    for (index, edge) in edges.iter().enumerate() {
        ends.push((edge.top, index));
        ends.push((edge.bottom, index));
    }
    ends.sort_unstable_by_key(|(point, _)| ((point.y as i64) << 32) + point.x as i64);

    let (mut active, mut starting) = (Vec::<usize>::new(), Vec::new());
    for meeting in ends.chunk_by(|a, b| a.0 == b.0) {
        let point = meeting[0].0;
        starting.clear();
        starting.extend(meeting.iter().map(|end| end.1).filter(|&edge| edges[edge].top == point));
        let side = |edge: usize| turn(edges[edge].top, edges[edge].bottom, point);
        let first = active.partition_point(|&edge| side(edge) < 0);
        let mut ending = first..first;
        while ending.end < active.len() && side(active[ending.end]) == 0 {
            if edges[active[ending.end]].bottom != point {
                starting.push(active[ending.end]);
            }
            ending.end += 1;
        }
        starting.sort_unstable_by(|&a, &b| turn(point, edges[a].bottom, edges[b].bottom).cmp(&0));
        let left = first.checked_sub(1).map(|before| active[before]);
        visit(Vertex { point, left, ending: &active[ending.clone()], starting: &starting });
        active.splice(ending, starting.iter().copied());
    }
}

/// How rings lie in one another.
pub(crate) struct Nesting {
    /// For each ring, the first ring of the island that it bounds.
    pub islands: Vec<usize>,
    /// Vertices of what is covered twice.
    pub doubled: Vec<Point>,
    /// Vertices of what is inside out.
    pub inverted: Vec<Point>,
}

/// With `join_touching`, rings that share a point bound one island.
pub(crate) fn nesting(rings: &[Vec<Point>], join_touching: bool) -> Nesting {
    let edges = edges(rings);
    let mut cover_on_right = vec![0; edges.len()];
    let mut islands = Sets::new(rings.len());
    let (mut doubled, mut inverted) = (Vec::new(), Vec::new());
    sweep(&edges, |Vertex { point, mut left, ending, starting }| {
        for &index in starting {
            let edge = edges[index];
            let before = left.map_or(0, |left| cover_on_right[left]);
            cover_on_right[index] = if edge.enters { before + 1 } else { before - 1 };
            match (cover_on_right[index], left) {
                (2.., _) => doubled.push(point),
                (..0, _) => inverted.push(point),
                (0, Some(left)) => _ = islands.join(edge.ring, edges[left].ring),
                _ => {}
            }
            left = Some(index);
        }
        if join_touching && ending.len() + starting.len() > 2 {
            ending.iter().chain(starting).map(|&edge| edges[edge].ring).reduce(|a, b| {
                islands.join(a, b);
                b
            });
        }
    });
    let islands = (0..rings.len()).map(|ring| islands.first(ring)).collect();
    Nesting { islands, doubled, inverted }
}

/// Disjoint sets, each named by its least member.
pub(crate) struct Sets(Vec<usize>);

impl Sets {
    pub(crate) fn new(members: usize) -> Self {
        Self((0..members).collect())
    }

    pub(crate) fn first(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Tells whether they were apart.
    pub(crate) fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.first(a), self.first(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }
}

/// The indices of each island's rings, given [`Nesting::islands`].
pub(crate) fn by_island(islands: &[usize]) -> Vec<Vec<usize>> {
    let mut groups = vec![Vec::new(); islands.len()];
    for (ring, &island) in islands.iter().enumerate() {
        groups[island].push(ring);
    }
    groups.retain(|group| !group.is_empty());
    groups
}
