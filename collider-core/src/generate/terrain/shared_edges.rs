//! Cancels the edges that neighbouring tiles share, before the union has to sort them.
//!
//! Square cells join into rows for nothing, but each diamond or hexagon brings all its sides. So an edge waits in a table,
//! in a slot that its ends choose. If its reverse comes, both vanish. If another edge wants the slot, it goes on to the
//! union, which cancels whatever is missed here.

use alloc::{vec, vec::Vec};

use crate::generate::lattice::{Point, union::Union};

/// Slots for each edge that waits. About one pair in this many is parted by a third edge.
const SPARE: usize = 16;
/// The table then takes 16 MiB.
const MAX_SLOTS: usize = 1 << 20;
/// An edge of no length, which a union ignores.
const VACANT: [Point; 2] = [Point { x: 0, y: 0 }; 2];

pub(super) struct SharedEdges {
    slots: Vec<[Point; 2]>,
}

impl SharedEdges {
    /// `waiting` is about how many edges come between one and its reverse.
    pub(super) fn new(waiting: usize) -> Self {
        Self { slots: vec![VACANT; waiting.saturating_mul(SPARE).clamp(1, MAX_SLOTS)] }
    }

    /// Adds a ring that is moved by `at`.
    pub(super) fn add_ring(&mut self, ring: &[Point], at: Point, union: &mut Union) {
        let Some(&last) = ring.last() else { return };
        let slots = &mut self.slots[..];
        let (mut from, mut index) = (Point { x: last.x + at.x, y: last.y + at.y }, 0);
        while index < ring.len() {
            let to = Point { x: ring[index].x + at.x, y: ring[index].y + at.y };
            // The sum of the ends is the same in both directions. Fibonacci hashing spreads it.
            let middle = ((from.x + to.x) as u64) << 32 ^ (from.y + to.y) as u32 as u64;
            let share = middle.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
            let slot = &mut slots[((share * slots.len() as u64) >> 32) as usize];
            if slot[0] == to && slot[1] == from {
                *slot = VACANT;
            } else {
                union.add_edge(slot[0], slot[1], false);
                *slot = [from, to];
            }
            (from, index) = (to, index + 1);
        }
    }

    /// Hands over the edges that still wait.
    pub(super) fn finish(self, union: &mut Union) {
        self.slots.into_iter().for_each(|[from, to]| union.add_edge(from, to, false));
    }
}
