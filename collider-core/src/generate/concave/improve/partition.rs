//! Parts that know their neighbours, and what stretch of the exact border each outer edge stands for.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::track::Span;
use crate::generate::concave::lattice::{Point, Rings, bounds, dot, sides, turn, turning};

/// From one vertex to the next, with its part on the solid side.
pub(super) type Edge = [Point; 2];

/// An edge of the shape's border.
#[derive(Clone, Copy)]
pub(super) struct Outer {
    pub edge: Edge,
    pub span: Span,
    /// Its price, as it was when the edge was last chosen.
    pub cost: u64,
}

/// Where a cut ends in the middle of a part's edge, that part has a vertex that does not turn. So
/// each edge either has a twin in the part across it, or is on the border.
#[derive(Default)]
pub(super) struct Partition {
    /// One with no vertices is a free slot.
    pub parts: Rings,
    boxes: Vec<[Point; 2]>,
    free: Vec<usize>,
    owners: BTreeMap<u128, usize>,
    /// An edge of the border with no span is never moved.
    spans: BTreeMap<u128, Span>,
}

impl Partition {
    pub(super) fn strict_parts(&self) -> Rings {
        self.parts.iter().filter(|part| !part.is_empty()).map(|part| turning(part)).collect()
    }

    pub(super) fn owner(&self, edge: Edge) -> Option<usize> {
        self.owners.get(&key(edge)).copied()
    }

    pub(super) fn across(&self, [a, b]: Edge) -> Option<usize> {
        self.owner([b, a])
    }

    pub(super) fn span(&self, edge: Edge) -> Option<Span> {
        self.spans.get(&key(edge)).copied()
    }

    pub(super) fn remove(&mut self, slot: usize) {
        for edge in sides(&core::mem::take(&mut self.parts[slot])) {
            self.owners.remove(&key(edge));
            self.spans.remove(&key(edge));
        }
        self.free.push(slot);
    }

    /// Adds parts that are [`noded`], and the spans of their outer edges.
    pub(super) fn add(&mut self, parts: Rings, outers: &[Outer]) {
        for part in parts {
            let Some(around) = bounds(part.iter().copied()) else { continue };
            let slot = self.free.pop().unwrap_or_else(|| {
                self.parts.push(vec![]);
                self.boxes.push(around);
                self.parts.len() - 1
            });
            self.owners.extend(sides(&part).map(|edge| (key(edge), slot)));
            (self.parts[slot], self.boxes[slot]) = (part, around);
        }
        self.spans.extend(outers.iter().map(|outer| (key(outer.edge), outer.span)));
    }

    /// The slots of the parts whose boxes meet a box.
    pub(super) fn near(&self, [low, high]: [Point; 2]) -> Vec<usize> {
        let (mut near, mut slot, boxes) = (Vec::new(), 0, &self.boxes[..]);
        while slot < boxes.len() {
            let [from, to] = &boxes[slot];
            let meets = from.x <= high.x && low.x <= to.x && from.y <= high.y && low.y <= to.y;
            if meets && !self.parts[slot].is_empty() {
                near.push(slot);
            }
            slot += 1;
        }
        near
    }
}

/// An edge as one number, which is quick to compare in an unoptimised build.
pub(super) fn key([a, b]: Edge) -> u128 {
    let bits = |at: i32| at as u32 as u128;
    bits(a.x) << 96 | bits(a.y) << 64 | bits(b.x) << 32 | bits(b.y)
}

/// The parts, with a vertex wherever one of the points or another part's vertex lies on an edge.
pub(super) fn noded(parts: &Rings, mut points: Vec<Point>) -> Rings {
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
pub(super) fn within([a, b]: Edge, points: &[Point]) -> Vec<Point> {
    let (first, last) = (a.min(b), a.max(b));
    let range = points.partition_point(|&at| at <= first)..points.partition_point(|&at| at < last);
    let mut found: Vec<_> =
        points[range].iter().copied().filter(|&at| turn(a, b, at) == 0).collect();
    found.sort_unstable_by_key(|&at| dot(a, b, at));
    found
}
