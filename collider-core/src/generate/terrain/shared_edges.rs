//! Cancels the sides that neighbouring cells share, before the union has to sort them.
//!
//! A side waits in a table, in a slot that its ends choose. If its reverse comes, both vanish. If another side wants the
//! slot, the first is kept for the union, which cancels whatever is missed here.

use alloc::{vec, vec::Vec};

use crate::generate::lattice::Point;

/// Slots for each cell of a row, which leaves two or three sides waiting for the next. About 2% are then missed.
const SLOTS_PER_CELL: usize = 128;
/// The table then takes 16 MiB.
const MAX_SLOTS: usize = 1 << 20;
/// 2⁶⁴ divided by the golden ratio.
const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
const VACANT: [Point; 2] = [Point { x: 0, y: 0 }; 2];

pub(super) struct SharedEdges {
    slots: Vec<[Point; 2]>,
    kept: Vec<[Point; 2]>,
}

impl SharedEdges {
    pub(super) fn new(longest_row: usize) -> Self {
        let count = longest_row.saturating_mul(SLOTS_PER_CELL).clamp(1, MAX_SLOTS);
        Self { slots: vec![VACANT; count], kept: Vec::new() }
    }

    /// Adds sides that are moved by `at`.
    pub(super) fn add(&mut self, mut sides: &[[Point; 2]], at: Point) {
        let slots = &mut self.slots[..];
        while let [[from, to], others @ ..] = sides {
            let (from, to) = (from.moved(at.x, at.y), to.moved(at.x, at.y));
            // The sum of the ends is the same in both directions. Fibonacci hashing spreads it.
            let middle = ((from.x + to.x) as u64) << 32 ^ (from.y + to.y) as u32 as u64;
            let mixed = middle.wrapping_mul(GOLDEN);
            let share = (mixed ^ mixed >> 32).wrapping_mul(GOLDEN) >> 32;
            let slot = &mut slots[((share * slots.len() as u64) >> 32) as usize];
            if slot[0] == to && slot[1] == from {
                *slot = VACANT;
            } else {
                if slot[0] != slot[1] {
                    self.kept.push(*slot);
                }
                *slot = [from, to];
            }
            sides = others;
        }
    }

    /// How many sides are already known to be left.
    pub(super) fn kept(&self) -> usize {
        self.kept.len()
    }

    /// Takes out the sides that were not cancelled.
    pub(super) fn take(&mut self) -> Vec<[Point; 2]> {
        self.kept.extend(self.slots.iter().filter(|[from, to]| from != to));
        self.slots.fill(VACANT);
        core::mem::take(&mut self.kept)
    }
}
