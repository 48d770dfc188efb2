//! A bounding-volume tree over a table of parts, so that a query reads only those near it.
//!
//! A node holds the boxes of four children, a coordinate to an array, which lets the compiler test all four at once.
//! The root is node 0. A leaf is a part's index, so the parts keep their order.

#[cfg(feature = "generate")]
mod build;
mod path;
#[cfg(test)]
mod tests;

use core::ops::ControlFlow;

#[cfg(feature = "generate")]
pub(crate) use build::build;
pub(super) use path::Path;

use super::lanes::{LANES, Lanes};
use crate::shape::plain::plain;
use crate::{Rect, Vec2};

const WIDTH: usize = LANES;

/// Set in a child that is a part, and not a node.
const LEAF: u32 = 1 << 31;

/// Fills a node that has fewer children. The root is no node's child.
const NO_CHILD: u32 = 0;

/// The most children that wait in a search: the tree is balanced, so it has at most 16 levels, and each leaves three.
const MOST_WAITING: usize = 16 * (WIDTH - 1) + 1;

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

    #[inline(always)]
    fn bounds_of(&self, slot: usize) -> Rect {
        Rect {
            min: Vec2::new(self.min_x[slot], self.min_y[slot]),
            max: Vec2::new(self.max_x[slot], self.max_y[slot]),
        }
    }

    /// A bit for each child whose slot passes `test`.
    #[inline(always)]
    fn slots(&self, test: impl Fn(usize) -> bool) -> u32 {
        (0..WIDTH).fold(0, |slots, slot| {
            slots | u32::from(test(slot) & (self.children[slot] != NO_CHILD)) << slot
        })
    }
}

/// Visits the index of each part whose box meets `near`, until a visit breaks.
#[inline]
pub(super) fn search(
    nodes: &[NodeRecord],
    near: &Rect,
    mut visit: impl FnMut(usize) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (mut waiting, mut count) = ([0; MOST_WAITING], 1);
    while count > 0 {
        count -= 1;
        let next = waiting[count];
        if next & LEAF != 0 {
            visit((next ^ LEAF) as usize)?;
            continue;
        }
        let node = &nodes[next as usize];
        let gap =
            |min, max, from: f32, to: f32| (Lanes(min) - to).max(Lanes::splat(from) - Lanes(max));
        let gaps = gap(node.min_x, node.max_x, near.min.x, near.max.x)
            .max(gap(node.min_y, node.max_y, near.min.y, near.max.y));
        let slots = node.slots(|slot| gaps.0[slot] <= 0.0);
        // Each child is written, and only those that are near are counted, which takes no branch.
        for slot in 0..WIDTH {
            waiting[count] = node.children[slot];
            count += (slots >> slot & 1) as usize;
        }
    }
    ControlFlow::Continue(())
}

/// Visits the index of each part whose box `path` reaches by the time `limit`. A visit returns the new limit.
///
/// Nearer children come first, so that an early hit rules out the rest.
#[inline]
pub(super) fn search_along(
    nodes: &[NodeRecord],
    path: &Path,
    mut limit: f32,
    mut visit: impl FnMut(usize) -> f32,
) {
    let (mut waiting, mut count) = ([(0.0, 0); MOST_WAITING], 1);
    while count > 0 {
        count -= 1;
        let (entry, next) = waiting[count];
        if entry > limit {
            continue;
        } else if next & LEAF != 0 {
            limit = visit((next ^ LEAF) as usize);
            continue;
        }
        let node = &nodes[next as usize];
        let entries = path.entries(node);
        let (mut slots, first) = (node.slots(|slot| entries[slot] <= limit), count);
        while slots != 0 {
            let slot = slots.trailing_zeros() as usize % WIDTH;
            let mut place = count;
            while place > first && waiting[place - 1].0 < entries[slot] {
                waiting[place] = waiting[place - 1];
                place -= 1;
            }
            waiting[place] = (entries[slot], node.children[slot]);
            (slots, count) = (slots & (slots - 1), count + 1);
        }
    }
}
