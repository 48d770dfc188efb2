//! Finds the points or edges near an edge, through a hashed grid of square buckets.

use alloc::{vec, vec::Vec};

use super::Point;

/// A bucket is at least 2⁴ steps a side.
const MIN_SHIFT: u32 = 4;

/// All that is within `margin` of a segment, in x and in y.
#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub ends: [Point; 2],
    pub margin: i32,
}

impl Stroke {
    pub(crate) fn at(point: Point) -> Self {
        Self { ends: [point; 2], margin: 0 }
    }

    fn length(self) -> u64 {
        let [a, b] = self.ends;
        a.x.abs_diff(b.x).max(a.y.abs_diff(b.y)) as u64 + 2 * self.margin as u64
    }
}

pub(crate) struct Nearby {
    buckets: Buckets,
    /// Where each bucket's items start, and where the last one's end.
    starts: Vec<u32>,
    items: Vec<u32>,
}

impl Nearby {
    /// `searches` are those to come. They only help to size the buckets, so that a stroke crosses about one on average.
    pub(crate) fn new(
        strokes: impl ExactSizeIterator<Item = Stroke> + Clone,
        searches: impl ExactSizeIterator<Item = Stroke>,
    ) -> Self {
        let count = (strokes.len() + searches.len()).max(1);
        let mean = strokes.clone().chain(searches).map(Stroke::length).sum::<u64>() / count as u64;
        let size = (2 * count).next_power_of_two();
        let buckets = Buckets { shift: mean.max(1).ilog2().max(MIN_SHIFT), mask: size - 1 };

        let mut starts = vec![0u32; size + 1];
        let ends = &mut starts[..];
        strokes.clone().for_each(|stroke| buckets.under(stroke, |bucket| ends[bucket] += 1));
        let mut bucket = 1;
        while bucket <= size {
            ends[bucket] += ends[bucket - 1];
            bucket += 1;
        }
        let mut items = vec![0; ends[size] as usize];
        for (index, stroke) in strokes.enumerate() {
            buckets.under(stroke, |bucket| {
                ends[bucket] -= 1;
                items[ends[bucket] as usize] = index as u32;
            });
        }
        Self { buckets, starts, items }
    }

    /// Visits the index of each stroke that meets this one, some more than once, and a few others.
    pub(crate) fn visit(&self, stroke: Stroke, mut visit: impl FnMut(usize)) {
        let (starts, items) = (&self.starts[..], &self.items[..]);
        self.buckets.under(stroke, |bucket| {
            let mut at = starts[bucket];
            while at < starts[bucket + 1] {
                visit(items[at as usize] as usize);
                at += 1;
            }
        });
    }
}

#[derive(Clone, Copy)]
struct Buckets {
    shift: u32,
    mask: usize,
}

impl Buckets {
    fn under(self, Stroke { ends: [a, b], margin }: Stroke, mut visit: impl FnMut(usize)) {
        let (top, bottom) = if a.y <= b.y { (a, b) } else { (b, a) };
        let (dx, dy, margin) =
            ((bottom.x - top.x) as i64, (bottom.y - top.y) as i64, margin as i64);
        let mut row = (top.y as i64 - margin) >> self.shift;
        while row <= (bottom.y as i64 + margin) >> self.shift {
            // How far right of its top the segment is where it enters and leaves the row, rounded outward.
            let (mut enters, mut leaves) = (0, dx);
            if dy > 0 && dx != 0 {
                let down = |y: i64| (y - top.y as i64).clamp(0, dy);
                enters = dx * down((row << self.shift) - margin) / dy;
                leaves = dx * down(((row + 1) << self.shift) + margin) / dy + dx.signum();
            }
            let (left, right) = if dx < 0 { (leaves, enters) } else { (enters, leaves) };
            // Fibonacci hashing scatters the rows, and a row's buckets stay side by side in memory.
            let row_start = (row as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) as i64 >> 32;
            let mut column = (top.x as i64 + left - margin) >> self.shift;
            while column <= (top.x as i64 + right + margin) >> self.shift {
                visit((row_start + column) as usize & self.mask);
                column += 1;
            }
            row += 1;
        }
    }
}
