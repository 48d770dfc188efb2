//! A mesh of parts, with the stretch of the exact border that each outer edge stands for.

use alloc::{collections::BTreeMap, vec::Vec};

use super::track::Span;
use crate::generate::concave::cut::mesh::{Edge, Mesh, key};
use crate::generate::lattice::{Point, Rings, bounds, sides};

/// An edge of the shape's border.
#[derive(Clone, Copy)]
pub(super) struct Outer {
    pub edge: Edge,
    pub span: Span,
    /// Its price, as it was when the edge was last chosen.
    pub cost: u64,
}

#[derive(Default)]
pub(super) struct Partition {
    pub mesh: Mesh,
    /// The bounds of the part in each slot.
    boxes: Vec<[Point; 2]>,
    /// An edge of the border with no span is never moved.
    spans: BTreeMap<u128, Span>,
}

impl Partition {
    pub(super) fn span(&self, edge: Edge) -> Option<Span> {
        self.spans.get(&key(edge)).copied()
    }

    pub(super) fn remove(&mut self, slot: usize) {
        sides(&self.mesh.parts[slot]).for_each(|edge| _ = self.spans.remove(&key(edge)));
        self.mesh.remove(slot);
    }

    /// Adds parts that are noded, and the spans of their outer edges.
    pub(super) fn add(&mut self, parts: Rings, outers: &[Outer]) {
        for part in parts {
            let Some(around) = bounds(part.iter().copied()) else { continue };
            let slot = self.mesh.add(part);
            self.boxes.resize(self.mesh.parts.len(), around);
            self.boxes[slot] = around;
        }
        self.spans.extend(outers.iter().map(|outer| (key(outer.edge), outer.span)));
    }

    /// The slots of the parts whose boxes meet a box.
    pub(super) fn near(&self, [low, high]: [Point; 2]) -> Vec<usize> {
        let (mut near, mut slot, boxes) = (Vec::new(), 0, &self.boxes[..]);
        while slot < boxes.len() {
            let [from, to] = &boxes[slot];
            let meets = from.x <= high.x && low.x <= to.x && from.y <= high.y && low.y <= to.y;
            if meets && !self.mesh.parts[slot].is_empty() {
                near.push(slot);
            }
            slot += 1;
        }
        near
    }
}
