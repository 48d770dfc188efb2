//! Finds all pairs of leaves whose boxes meet, by searching the tree against itself.
//!
//! Two leaves meet only if their parents do, or are the same node. So the search starts with the root against the root, and
//! goes down to each two children that meet. All leaves are equally deep, so it reaches them on both sides at once.

use super::{LANES, LEAF, NO_CHILD, NodeRecord, Rectx4, WIDTH};

/// With a bit for each two slots as in [`meetings`], those whose first slot is the lesser.
const ABOVE_DIAGONAL: u64 = 0x0080_c0e0_f0f8_fcfe;
const DIAGONAL: u64 = 0x8040_2010_0804_0201;

/// Visits the indices of each two different leaves whose boxes meet, once.
pub(in crate::query) fn pairs(nodes: &[NodeRecord], mut visit: impl FnMut(usize, usize)) {
    between(nodes, [0, 0], &mut visit);
}

fn between(nodes: &[NodeRecord], places: [u32; 2], visit: &mut impl FnMut(usize, usize)) {
    let [first, second] = places.map(|place| &nodes[place as usize]);
    let holds_leaves = first.children[0] >= LEAF;
    let mut found = meetings(first, second);
    if places[0] == places[1] {
        found &= if holds_leaves { ABOVE_DIAGONAL } else { ABOVE_DIAGONAL | DIAGONAL };
    }
    while found != 0 {
        let bit = found.trailing_zeros() as usize;
        found &= found - 1;
        match [first.children[bit / WIDTH], second.children[bit % WIDTH]] {
            [NO_CHILD, _] | [_, NO_CHILD] => {}
            [a, b] if holds_leaves => visit((a ^ LEAF) as usize, (b ^ LEAF) as usize),
            children => between(nodes, children, visit),
        }
    }
}

/// Bit `a * WIDTH + b` tells whether slot `a` of the first node meets slot `b` of the second.
fn meetings(first: &NodeRecord, second: &NodeRecord) -> u64 {
    let halves = [second.boxes(0), second.boxes(1)];
    (0..WIDTH).fold(0, |found, slot| {
        let own = Rectx4::splat(first.bounds_of(slot));
        let row = halves[0].meets(&own).move_mask() | halves[1].meets(&own).move_mask() << LANES;
        found | (row as u64) << (slot * WIDTH)
    })
}
