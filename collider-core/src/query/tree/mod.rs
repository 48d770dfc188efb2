//! A bounding-volume tree over a table of parts or bodies, so that a query reads only those near it.
//!
//! A node holds the boxes of eight children, a coordinate to an array, so that four are tested at once.
//! The root is node 0. A leaf is a part's index, so the parts keep their order.

#[cfg(feature = "alloc")]
mod build;
#[cfg(feature = "alloc")]
mod pairs;
mod path;
#[cfg(test)]
mod tests;

use core::hint::select_unpredictable;
use core::ops::ControlFlow;

#[cfg(feature = "alloc")]
pub(crate) use build::{TreeBuf, build};
#[cfg(feature = "alloc")]
pub(super) use pairs::pairs;
pub(super) use path::Path;

use super::index_set::IndexSet;
use super::simd::{LANES, Rectx4, Vec2x4, f32x4};
use crate::shape::plain::plain;
use crate::{Rect, Vec2};

const WIDTH: usize = 2 * LANES;

/// Set in a child that is a part, and not a node.
const LEAF: u32 = 1 << 31;

/// Fills a node that has fewer children. The root is no node's child.
const NO_CHILD: u32 = 0;

/// The most children that wait in a search: the tree is balanced, so it has at most 11 levels, and each leaves seven.
const MOST_WAITING: usize = 11 * (WIDTH - 1) + 1;

plain! {
    pub(crate) struct NodeRecord {
        min_x: [f32; WIDTH],
        min_y: [f32; WIDTH],
        max_x: [f32; WIDTH],
        max_y: [f32; WIDTH],
        children: [u32; WIDTH],
    }
}

impl NodeRecord {
    /// The least box around its children.
    pub(super) fn bounds(&self) -> Option<Rect> {
        let used = (0..WIDTH).filter(|&slot| self.children[slot] != NO_CHILD);
        used.map(|slot| self.bounds_of(slot)).reduce(Rect::union)
    }

    fn bounds_of(&self, slot: usize) -> Rect {
        Rect {
            min: Vec2::new(self.min_x[slot], self.min_y[slot]),
            max: Vec2::new(self.max_x[slot], self.max_y[slot]),
        }
    }

    /// Those of its first four children, or of its last.
    #[inline]
    fn boxes(&self, half: usize) -> Rectx4 {
        let of = |all: &[f32; WIDTH]| f32x4::new(all.as_chunks().0[half]);
        Rectx4 {
            min: Vec2x4 { x: of(&self.min_x), y: of(&self.min_y) },
            max: Vec2x4 { x: of(&self.max_x), y: of(&self.max_y) },
        }
    }
}

/// The slots of a node, from a mask of its first four and one of its last.
#[inline]
fn slots(first: f32x4, last: f32x4) -> IndexSet {
    IndexSet::of_lanes(0, first).union(IndexSet::of_lanes(LANES, last))
}

/// Visits the index of each part whose box meets `near`, until a visit breaks.
#[inline]
pub(super) fn search(
    nodes: &[NodeRecord],
    near: &Rect,
    mut visit: impl FnMut(usize) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (mut waiting, mut count, near) = ([0; MOST_WAITING], 0, Rectx4::splat(*near));
    let mut node = &nodes[0];
    loop {
        let slots = slots(node.boxes(0).meets(&near), node.boxes(1).meets(&near));
        // Each child is written, and only those that are near are counted, which takes no branch.
        for slot in 0..WIDTH {
            waiting[count] = node.children[slot];
            count += usize::from(slots.contains(slot));
        }
        node = loop {
            let Some(last) = count.checked_sub(1) else { return ControlFlow::Continue(()) };
            count = last;
            match waiting[last] {
                NO_CHILD => {}
                leaf @ LEAF.. => visit((leaf ^ LEAF) as usize)?,
                next => break &nodes[next as usize],
            }
        };
    }
}

/// Visits the index of each part whose box `path` reaches by the time `limit`. A visit returns the new limit.
///
/// The nearest child comes first, so that an early hit rules out the rest.
#[inline]
pub(super) fn search_along(
    nodes: &[NodeRecord],
    path: &Path,
    mut limit: f32,
    mut visit: impl FnMut(usize) -> f32,
) {
    let (mut waiting, mut count) = ([(0.0, 0); MOST_WAITING], 0);
    let mut node = &nodes[0];
    loop {
        let (first, last) =
            (path.entries(&node.boxes(0), limit), path.entries(&node.boxes(1), limit));
        let entries = [first.0.to_array(), last.0.to_array()];
        let mut children =
            slots(first.1, last.1).map(|slot| (entries.as_flattened()[slot], node.children[slot]));
        let mut next = NO_CHILD;
        if let Some(mut nearest) = children.next() {
            for other in children {
                (nearest, waiting[count]) =
                    select_unpredictable(other.0 < nearest.0, (other, nearest), (nearest, other));
                count += 1;
            }
            next = nearest.1;
        }
        node = loop {
            match next {
                NO_CHILD => {}
                LEAF.. => limit = visit((next ^ LEAF) as usize),
                _ => break &nodes[next as usize],
            }
            let Some(last) = count.checked_sub(1) else { return };
            count = last;
            next = if waiting[last].0 <= limit { waiting[last].1 } else { NO_CHILD };
        };
    }
}
