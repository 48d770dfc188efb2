//! Divides a shape into slabs, with a level cut from each reflex vertex.
//!
//! Most slabs of a tile map are convex already, so only a few need the search that cuts sprites, which is a hundred times
//! slower. Level cuts also never split a floor between two parts.
//!
//! A sweep goes down the rows that have vertices. A *door* is a stretch of a row that is solid both over and under it. It is
//! cut if an end is reflex and both ends are lattice points. Otherwise the slabs on its two sides are one.

use alloc::{vec, vec::Vec};

use super::order::{self, AtPoint};
use crate::generate::concave::Point;
use crate::generate::concave::lattice::turn;
use crate::generate::concave::sweep::Sets;

/// An edge that is not level, or what is left of it below the last cut.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub top: Point,
    pub bottom: Point,
    /// Whether it is a left side, with the solid on its right.
    pub is_left: bool,
    slab: u32,
}

impl AtPoint for Side {
    #[inline(always)]
    fn point(&self) -> Point {
        self.top
    }
}

/// Hands over the sides of each slab, in reading order. The rings may meet only at vertices that both have.
///
/// No cut leaves an edge under `min_edge`, or ends at one of the `spared` points, which are sorted.
pub(super) fn slabs(
    rings: &[Vec<Point>],
    min_edge: f64,
    spared: &[Point],
    mut visit: impl FnMut(&[Side]),
) {
    let starts = sides(rings);
    let mut sweep = Sweep {
        min_edge,
        spared,
        below: Vec::new(),
        done: Vec::new(),
        slabs: 0,
        joins: Vec::new(),
        next_row: i32::MAX,
    };
    let (mut starts, mut above) = (&starts[..], Vec::new());
    while !starts.is_empty() || !above.is_empty() {
        let y = starts.first().map_or(i32::MAX, |side| side.top.y).min(sweep.next_row);
        sweep.next_row = i32::MAX;
        starts = sweep.walk_row(y, &above, starts);
        core::mem::swap(&mut above, &mut sweep.below);
        sweep.below.clear();
    }

    let mut sets = Sets::new(sweep.slabs as usize);
    sweep.joins.iter().for_each(|&[a, b]| _ = sets.join(a as usize, b as usize));
    let (mut latest, mut earlier) =
        (vec![u32::MAX; sweep.slabs as usize], Vec::with_capacity(sweep.done.len()));
    for (index, side) in sweep.done.iter().enumerate() {
        earlier.push(core::mem::replace(&mut latest[sets.first(side.slab as usize)], index as u32));
    }
    let mut slab = Vec::new();
    for mut index in latest.into_iter().filter(|&index| index != u32::MAX) {
        while index != u32::MAX {
            slab.push(sweep.done[index as usize]);
            index = earlier[index as usize];
        }
        visit(&slab);
        slab.clear();
    }
}

/// In reading order of their tops, and then from left to right.
fn sides(rings: &[Vec<Point>]) -> Vec<Side> {
    let mut sides = Vec::new();
    for ring in rings {
        let mut from = ring[ring.len() - 1];
        for &to in ring {
            if from.y != to.y {
                let is_left = to.y < from.y;
                let (top, bottom) = if is_left { (to, from) } else { (from, to) };
                sides.push(Side { top, bottom, is_left, slab: 0 });
            }
            from = to;
        }
    }
    order::sort(&mut sides);
    for fan in sides.chunk_by_mut(|a, b| a.top == b.top).filter(|fan| fan.len() > 1) {
        fan.sort_unstable_by(|a, b| turn(a.top, a.bottom, b.bottom).cmp(&0));
    }
    sides
}

struct Sweep<'a> {
    min_edge: f64,
    spared: &'a [Point],
    /// The sides that leave the current row, so far.
    below: Vec<Side>,
    done: Vec<Side>,
    slabs: u32,
    joins: Vec<[u32; 2]>,
    /// The first row where a side of `below` ends.
    next_row: i32,
}

#[derive(Clone, Copy)]
enum DoorEnd {
    Vertex {
        point: Point,
        is_reflex: bool,
    },
    /// On the side at this index of `below`, which passes through the row.
    Side(usize),
}

impl Sweep<'_> {
    /// Returns the sides that start below the row.
    fn walk_row<'s>(&mut self, y: i32, mut above: &[Side], mut starts: &'s [Side]) -> &'s [Side] {
        // While it is solid over or under the row: the left side there. While it is both: where the door starts.
        let (mut upper, mut lower, mut door) = (None::<Side>, None::<Side>, None);
        loop {
            let start = match starts {
                [side, ..] if side.top.y == y => Some(side),
                _ => None,
            };
            if upper.is_none() && lower.is_none() {
                above = self.pass_untouched(y, above, start);
            }
            // At one point, the sides that end there go first.
            let old = above
                .first()
                .filter(|old| start.is_none_or(|new| turn(old.top, old.bottom, new.top) <= 0));
            let (ending, starting) = match (old, start) {
                (Some(&old), _) => {
                    above = &above[1..];
                    (Some(old), (old.bottom.y > y).then_some(old))
                }
                (None, Some(&new)) => {
                    starts = &starts[1..];
                    (None, Some(new))
                }
                (None, None) => return starts,
            };
            let (was_upper, was_lower) = (upper, lower);
            if let Some(side) = ending {
                upper = side.is_left.then_some(side);
                self.done.extend(starting.is_none().then_some(side));
            }
            if let Some(side) = starting {
                self.slabs += side.is_left as u32;
                // A side that passes stays in its slab until a cut reaches it.
                let slab = self.slabs - 1;
                lower = side.is_left.then_some(Side { slab, ..side });
                self.below.push(if ending.is_some() {
                    side
                } else {
                    Side { slab: was_lower.map_or(slab, |left| left.slab), ..side }
                });
                self.next_row = self.next_row.min(side.bottom.y);
            }
            let end = |over: Option<&Side>, under: Option<&Side>| match (ending, starting) {
                (Some(side), None) => DoorEnd::at(side.bottom, over, under),
                (None, Some(side)) => DoorEnd::at(side.top, over, under),
                _ => DoorEnd::Side(self.below.len() - 1),
            };
            if let (Some(left), Some(over), Some(under)) = (door.take(), was_upper, was_lower) {
                let right = end(ending.as_ref(), start);
                self.settle([left, right], y, [over.slab, under.slab]);
            } else if upper.is_some() && lower.is_some() {
                door = Some(end(upper.as_ref(), lower.as_ref()));
            }
        }
    }

    /// Copies the pairs of sides that go straight through the row, and returns the rest.
    fn pass_untouched<'s>(
        &mut self,
        y: i32,
        above: &'s [Side],
        start: Option<&Side>,
    ) -> &'s [Side] {
        let mut rest = above;
        while let [left, right, others @ ..] = rest {
            let ends = if left.bottom.y < right.bottom.y { left.bottom.y } else { right.bottom.y };
            if ends == y || matches!(start, Some(new) if turn(right.top, right.bottom, new.top) > 0)
            {
                break;
            }
            self.next_row = if ends < self.next_row { ends } else { self.next_row };
            rest = others;
        }
        self.below.extend_from_slice(&above[..above.len() - rest.len()]);
        rest
    }

    /// Cuts a door, or joins the slabs over and under it.
    fn settle(&mut self, ends: [DoorEnd; 2], y: i32, [over, under]: [u32; 2]) {
        let landing = |end| match end {
            DoorEnd::Vertex { point, .. } => Some(point),
            DoorEnd::Side(index) => {
                let Side { top, bottom, .. } = self.below[index];
                let (run, height) =
                    ((bottom.x - top.x) as i64 * (y - top.y) as i64, (bottom.y - top.y) as i64);
                let has_room = (y - top.y).min(bottom.y - y) as f64 >= self.min_edge;
                (run % height == 0 && has_room)
                    .then_some(Point { x: top.x + (run / height) as i32, y })
            }
        };
        let (Some(left), Some(right)) = (landing(ends[0]), landing(ends[1])) else {
            return self.joins.push([over, under]);
        };
        if left.x == right.x {
            return;
        }
        let is_reflex = |end| matches!(end, DoorEnd::Vertex { is_reflex: true, .. });
        let is_spared = |point| self.spared.binary_search(&point).is_ok();
        if !is_reflex(ends[0]) && !is_reflex(ends[1])
            || ((right.x - left.x) as f64) < self.min_edge
            || is_spared(left)
            || is_spared(right)
        {
            return self.joins.push([over, under]);
        }
        for (end, point) in [(ends[0], left), (ends[1], right)] {
            if let DoorEnd::Side(index) = end {
                let side = &mut self.below[index];
                self.done.push(Side { bottom: point, ..*side });
                (side.top, side.slab) = (point, under);
            }
        }
    }
}

impl DoorEnd {
    /// Unless a side ends at a vertex and another starts there, the solid runs on past it along the row, so it is reflex.
    fn at(point: Point, over: Option<&Side>, under: Option<&Side>) -> Self {
        let is_reflex = match (over, under) {
            (Some(over), Some(under)) if over.bottom == point && under.top == point => {
                let bend = turn(over.top, point, under.bottom);
                if over.is_left { bend > 0 } else { bend < 0 }
            }
            _ => true,
        };
        Self::Vertex { point, is_reflex }
    }
}
