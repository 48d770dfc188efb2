//! Convex parts that know their neighbours.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use crate::generate::lattice::{Point, Rings, dot, sides, turn, turning};

/// From one vertex to the next, with its part on the solid side.
pub(crate) type Edge = [Point; 2];

/// Where a cut ends in the middle of a part's edge, that part has a vertex that does not turn. So each edge either has a twin
/// in the part across it, or is on the border.
#[derive(Default)]
pub(crate) struct Mesh {
    /// By *slot*. One with no vertices is free, and goes to the next part that is added.
    pub parts: Rings,
    free: Vec<usize>,
    owners: BTreeMap<u128, usize>,
}

impl Mesh {
    /// The parts, without the vertices that do not turn.
    pub(crate) fn strict_parts(&self) -> Rings {
        self.parts.iter().filter(|part| !part.is_empty()).map(|part| turning(part)).collect()
    }

    pub(crate) fn owner(&self, edge: Edge) -> Option<usize> {
        self.owners.get(&key(edge)).copied()
    }

    pub(crate) fn across(&self, [a, b]: Edge) -> Option<usize> {
        self.owner([b, a])
    }

    pub(crate) fn remove(&mut self, slot: usize) {
        for edge in sides(&core::mem::take(&mut self.parts[slot])) {
            self.owners.remove(&key(edge));
        }
        self.free.push(slot);
    }

    /// Adds a part that is [`noded`], and returns its slot.
    pub(crate) fn add(&mut self, part: Vec<Point>) -> usize {
        let slot = self.free.pop().unwrap_or_else(|| {
            self.parts.push(Vec::new());
            self.parts.len() - 1
        });
        self.owners.extend(sides(&part).map(|edge| (key(edge), slot)));
        self.parts[slot] = part;
        slot
    }
}

/// Parts joined as a tree, so that one ring of edges goes around them even if they circle a hole.
pub(crate) struct Cluster {
    /// Their slots.
    pub parts: Vec<usize>,
    pub rim: Vec<Edge>,
}

impl Cluster {
    pub(crate) fn new(mesh: &Mesh, seed: usize) -> Self {
        Self { parts: vec![seed], rim: sides(&mesh.parts[seed]).collect() }
    }

    /// Takes in the part across an edge of the rim.
    pub(crate) fn join(&mut self, mesh: &Mesh, edge: Edge, slot: usize) {
        let mut edges: Vec<_> = sides(&mesh.parts[slot]).collect();
        let shared = edges.iter().position(|&other| other == [edge[1], edge[0]]);
        if let (Some(at), Some(shared)) = (self.rim.iter().position(|&other| other == edge), shared)
        {
            edges.rotate_left(shared);
            self.rim.splice(at..=at, edges.into_iter().skip(1));
            self.parts.push(slot);
        }
    }
}

/// An edge as one number, which is quick to compare in an unoptimised build.
pub(crate) fn key([a, b]: Edge) -> u128 {
    let bits = |at: i32| at as u32 as u128;
    bits(a.x) << 96 | bits(a.y) << 64 | bits(b.x) << 32 | bits(b.y)
}

/// The parts, with a vertex wherever one of the points or another part's vertex lies on an edge.
pub(crate) fn noded(parts: &Rings, mut points: Vec<Point>) -> Rings {
    points.extend(parts.iter().flatten());
    points.sort_unstable();
    points.dedup();
    let node = |part: &Vec<Point>| {
        let mut ring = Vec::new();
        for edge in sides(part) {
            ring.push(edge[0]);
            ring.extend(within(edge, &points));
        }
        ring
    };
    parts.iter().map(node).collect()
}

/// Those of some sorted points that lie between an edge's ends, in order along it.
pub(crate) fn within([a, b]: Edge, points: &[Point]) -> Vec<Point> {
    let (first, last) = (a.min(b), a.max(b));
    let range = points.partition_point(|&at| at <= first)..points.partition_point(|&at| at < last);
    let mut found: Vec<_> =
        points[range].iter().copied().filter(|&at| turn(a, b, at) == 0).collect();
    found.sort_unstable_by_key(|&at| dot(a, b, at));
    found
}
