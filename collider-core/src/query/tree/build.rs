//! Builds the tree from the top down: each node's parts are split by their middles, across the way they spread most.
//!
//! A split falls on a multiple of the size of a full subtree. So the nodes are full, there is about one for every seven
//! parts, and all leaves are about as deep. Ties go by index, which gives the same bytes everywhere.

use alloc::vec::Vec;

use super::{LEAF, NO_CHILD, NodeRecord, WIDTH};
use crate::Rect;

/// Testing this many boxes in a row is as quick as searching a tree, and takes no bytes.
const MOST_WITHOUT_A_TREE: usize = 32;

/// A part's middle and index as one number for each axis, which sorts by the middle first.
type Keys = [u64; 2];

/// The tree over parts with these `bounds`. A few parts get none.
pub(crate) fn build(bounds: &[Rect]) -> Vec<NodeRecord> {
    let mut builder = Builder { bounds, nodes: Vec::new() };
    if bounds.len() > MOST_WITHOUT_A_TREE {
        let keys = |(bounds, index): (&Rect, u64)| {
            let middle = bounds.center();
            [sortable(middle.x) << 32 | index, sortable(middle.y) << 32 | index]
        };
        builder.child(&mut bounds.iter().zip(0..).map(keys).collect::<Vec<_>>());
    }
    builder.nodes
}

struct Builder<'a> {
    bounds: &'a [Rect],
    nodes: Vec<NodeRecord>,
}

impl Builder<'_> {
    /// Adds the subtree over `parts`, and returns its box and what its parent holds.
    fn child(&mut self, parts: &mut [Keys]) -> (Rect, u32) {
        if let [only] = parts {
            return (self.bounds[index(only[0])], index(only[0]) as u32 | LEAF);
        }
        let (place, unused) = (self.nodes.len(), [0.0; WIDTH]);
        let children = [NO_CHILD; WIDTH];
        let mut node =
            NodeRecord { min_x: unused, min_y: unused, max_x: unused, max_y: unused, children };
        self.nodes.push(node);
        let per_child = WIDTH.pow((parts.len() - 1).ilog(WIDTH));
        self.split(parts, per_child);
        let mut around = self.bounds[index(parts[0][0])];
        for (slot, parts) in parts.chunks_mut(per_child).enumerate() {
            let (bounds, child) = self.child(parts);
            (node.min_x[slot], node.min_y[slot]) = (bounds.min.x, bounds.min.y);
            (node.max_x[slot], node.max_y[slot]) = (bounds.max.x, bounds.max.y);
            (node.children[slot], around) = (child, around.union(bounds));
        }
        self.nodes[place] = node;
        (around, place as u32)
    }

    /// Orders `parts` so that each run of `per_child` lies together.
    fn split(&self, parts: &mut [Keys], per_child: usize) {
        let runs = parts.len().div_ceil(per_child);
        if runs > 1 {
            let axis = usize::from(self.spread(parts, 1) > self.spread(parts, 0));
            let middle = runs / 2 * per_child;
            parts.select_nth_unstable_by(middle, |a, b| a[axis].cmp(&b[axis]));
            let (before, after) = parts.split_at_mut(middle);
            self.split(before, per_child);
            self.split(after, per_child);
        }
    }

    /// How far apart the outermost middles are along `axis`.
    fn spread(&self, parts: &[Keys], axis: usize) -> f32 {
        // A bake runs unoptimised, where an iterator costs ten times as much.
        let (mut least, mut most, mut at) = (u64::MAX, 0, 0);
        while at < parts.len() {
            let key = parts[at][axis];
            least = if key < least { key } else { least };
            most = if key > most { key } else { most };
            at += 1;
        }
        let spread = self.bounds[index(most)].center() - self.bounds[index(least)].center();
        [spread.x, spread.y][axis]
    }
}

const fn index(key: u64) -> usize {
    key as u32 as usize
}

/// Bits that sort as the number does.
const fn sortable(number: f32) -> u64 {
    let bits = number.to_bits();
    (if number.is_sign_negative() { !bits } else { bits | 1 << 31 }) as u64
}
