//! Counts pixels and finds the box around them.

use core::ops::ControlFlow;

use super::block::{Block, Pixel};
use super::{MaskOverlap, PlacedMask};

/// Works in the mask's own columns and rows. Words of one row must come from left to right.
pub(super) struct Tally {
    pixels: usize,
    bounds: Block,
    /// The least column in the least row.
    first_column: i64,
}

impl Tally {
    pub const NONE: Self =
        Self { pixels: 0, bounds: Block { min: [i64::MAX; 2], max: [0; 2] }, first_column: 0 };

    /// Adds the word whose bit 0 is at `start`, as a step of a search that goes on.
    pub fn add(&mut self, start: Pixel, word: u64) -> ControlFlow<()> {
        self.add_rows(start, 1, |_| word);
        ControlFlow::Continue(())
    }

    /// Adds a word for each of `rows` rows, from `start` down.
    #[inline]
    pub fn add_rows(&mut self, [column, row]: Pixel, rows: usize, word: impl Fn(usize) -> u64) {
        let Some(top) = (0..rows).find(|&row| word(row) != 0) else { return };
        let bottom = (top..rows).rfind(|&row| word(row) != 0).unwrap_or(top);
        let mut columns = 0;
        for word in (top..bottom + 1).map(&word) {
            columns |= word;
            self.pixels += word.count_ones() as usize;
        }
        let Block { min, max } = &mut self.bounds;
        if row + (top as i64) < min[1] {
            (self.first_column, min[1]) =
                (column + i64::from(word(top).trailing_zeros()), row + top as i64);
        }
        min[0] = min[0].min(column + i64::from(columns.trailing_zeros()));
        max[0] = max[0].max(column + 64 - i64::from(columns.leading_zeros()));
        max[1] = max[1].max(row + bottom as i64 + 1);
    }

    pub fn finish(self, mask: &PlacedMask<'_>) -> Option<MaskOverlap> {
        let place = |stored| mask.in_units(mask.to_world(stored));
        (self.pixels > 0).then(|| MaskOverlap {
            pixels: self.pixels,
            bounds: place(self.bounds),
            point: place(Block::pixel([self.first_column, self.bounds.min[1]])).center(),
        })
    }
}
