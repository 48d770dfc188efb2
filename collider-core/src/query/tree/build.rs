//! Builds the tree: sorts the boxes along a Hilbert curve, and gives each node a run of them.
//!
//! The curve passes through every cell of a square grid, and any stretch of it stays in a compact patch. So boxes that are
//! close in its order are close in the plane. Sorting is one counting pass over a grid with about a cell for each box. A cell
//! that is crowded is sorted again on a grid of its own, so clusters and far outliers do no harm. Ties keep their order,
//! which gives the same bytes everywhere.
//!
//! Every node but the last of its level is full, and all leaves are equally deep.

use alloc::{vec, vec::Vec};

use super::{LEAF, NO_CHILD, NodeRecord, WIDTH};
use crate::{Rect, Vec2};

/// Testing this many boxes in a row is as quick as searching a tree, and takes no bytes.
const MOST_WITHOUT_A_TREE: usize = 32;

const EMPTY_NODE: NodeRecord = NodeRecord {
    min_x: [0.0; WIDTH],
    min_y: [0.0; WIDTH],
    max_x: [0.0; WIDTH],
    max_y: [0.0; WIDTH],
    children: [NO_CHILD; WIDTH],
};

/// The tree over parts with these `bounds`. A few parts get none.
pub(crate) fn build(bounds: &[Rect]) -> Vec<NodeRecord> {
    if bounds.len() <= MOST_WITHOUT_A_TREE {
        return Vec::new();
    }
    let mut tree = TreeBuf::default();
    tree.rebuild(bounds.iter().copied().enumerate());
    tree.nodes
}

/// A tree, and the memory that building it again needs.
#[derive(Clone)]
pub(crate) struct TreeBuf {
    pub nodes: Vec<NodeRecord>,
    leaves: Vec<Leaf>,
    unsorted: Vec<Leaf>,
    /// For each cell of the grid, where its next leaf goes.
    places: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Leaf {
    bounds: Rect,
    index: u32,
    /// In the grid that it was last sorted on, row by row.
    cell: u32,
}

impl Default for TreeBuf {
    fn default() -> Self {
        let (leaves, unsorted, places) = Default::default();
        Self { nodes: vec![EMPTY_NODE], leaves, unsorted, places }
    }
}

impl TreeBuf {
    /// Makes it the tree over these indices and boxes. With none it is a root with no child.
    pub fn rebuild(&mut self, boxes: impl Iterator<Item = (usize, Rect)>) {
        self.leaves.clear();
        self.leaves.extend(boxes.map(|(index, bounds)| Leaf {
            bounds,
            index: index as u32,
            cell: 0,
        }));
        sort(&mut self.leaves, &mut self.unsorted, &mut self.places);
        self.nodes.clear();
        let levels_below_root = (self.leaves.len().max(2) - 1).ilog(WIDTH);
        add_node(&mut self.nodes, &self.leaves, WIDTH.pow(levels_below_root));
    }
}

/// Adds the subtree over `leaves`, of which each child gets `per_child`. It returns its box and its place.
fn add_node(nodes: &mut Vec<NodeRecord>, leaves: &[Leaf], per_child: usize) -> (Rect, u32) {
    let (place, mut around) = (nodes.len(), Rect::NOWHERE);
    nodes.push(EMPTY_NODE);
    for (slot, run) in leaves.chunks(per_child).enumerate() {
        let (bounds, child) = match per_child {
            1 => (run[0].bounds, run[0].index | LEAF),
            _ => add_node(nodes, run, per_child / WIDTH),
        };
        let node = &mut nodes[place];
        (node.min_x[slot], node.min_y[slot]) = (bounds.min.x, bounds.min.y);
        (node.max_x[slot], node.max_y[slot]) = (bounds.max.x, bounds.max.y);
        node.children[slot] = child;
        around = Rect { min: around.min.min(bounds.min), max: around.max.max(bounds.max) };
    }
    (around, place as u32)
}

fn sort(leaves: &mut [Leaf], unsorted: &mut Vec<Leaf>, places: &mut Vec<u32>) {
    let Some(grid) = Grid::around(leaves) else { return };
    places.clear();
    places.resize(grid.side * grid.side, 0);
    for leaf in &mut *leaves {
        leaf.cell = grid.cell_of(leaf.middle());
        places[leaf.cell as usize] += 1;
    }

    let (mut before, mut most) = (0, 0);
    hilbert(0, 1, grid.side as isize, grid.side as isize, &mut |cell| {
        let count = core::mem::replace(&mut places[cell], before);
        (before, most) = (before + count, count.max(most));
    });
    unsorted.clear();
    unsorted.extend_from_slice(leaves);
    for leaf in &*unsorted {
        let place = &mut places[leaf.cell as usize];
        leaves[*place as usize] = *leaf;
        *place += 1;
    }

    if most as usize > WIDTH {
        leaves.chunk_by_mut(|a, b| a.cell == b.cell).for_each(|run| sort(run, unsorted, places));
    }
}

/// Visits the cells of a square of `side` × `side`, from its `corner` to the corner that lies `along` from it.
///
/// `along` and `across` are what a step adds to a cell's number. The curve makes a U through the four quarters, and is
/// mirrored in the first and the last so that each quarter starts beside where the one before ended.
fn hilbert(corner: isize, along: isize, across: isize, side: isize, visit: &mut impl FnMut(usize)) {
    if side == 2 {
        for step in [0, across, across + along, along] {
            visit((corner + step) as usize);
        }
        return;
    }
    let half = side / 2;
    hilbert(corner, across, along, half, visit);
    hilbert(corner + across * half, along, across, half, visit);
    hilbert(corner + (across + along) * half, along, across, half, visit);
    hilbert(corner + across * (half - 1) + along * (side - 1), -across, -along, half, visit);
}

/// A square of cells around the middles of some leaves.
struct Grid {
    corner: Vec2,
    cells_per_unit: f32,
    /// A power of two.
    side: usize,
}

impl Grid {
    /// `None` if the leaves need no sorting: they fit in a node, or are all in one spot.
    fn around(leaves: &[Leaf]) -> Option<Self> {
        if leaves.len() <= WIDTH {
            return None;
        }
        let Rect { mut min, mut max } = Rect::NOWHERE;
        for leaf in leaves {
            (min, max) = (leaf.middle().min(min), leaf.middle().max(max));
        }
        // From half a cell to two cells for each leaf.
        let side = 1 << leaves.len().ilog2().div_ceil(2);
        let cells_per_unit = side as f32 / (max.x - min.x).max(max.y - min.y);
        cells_per_unit.is_normal().then_some(Self { corner: min, cells_per_unit, side })
    }

    fn cell_of(&self, point: Vec2) -> u32 {
        let (Vec2 { x, y }, side) = ((point - self.corner) * self.cells_per_unit, self.side as u32);
        (y as u32).min(side - 1) * side + (x as u32).min(side - 1)
    }
}

impl Leaf {
    /// At half scale, so that no difference between two overflows.
    fn middle(&self) -> Vec2 {
        self.bounds.min * 0.25 + self.bounds.max * 0.25
    }
}
