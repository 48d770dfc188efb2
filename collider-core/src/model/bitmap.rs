//! The solid pixels of one frame, a bit each.

use alloc::{vec, vec::Vec};
use core::ops::Range;

/// Rows of whole words. Pixel `x` is bit `x % 64` of word `x / 64`; bits past the width are clear.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Bitmap {
    width: usize,
    height: usize,
    stride: usize,
    words: Vec<u64>,
}

impl Bitmap {
    /// A bitmap with nothing solid.
    pub(crate) fn new(width: usize, height: usize) -> Self {
        let stride = width.div_ceil(64);
        Self { width, height, stride, words: vec![0; stride * height] }
    }

    pub(crate) fn width(&self) -> usize {
        self.width
    }

    pub(crate) fn height(&self) -> usize {
        self.height
    }

    pub(crate) fn row(&self, y: usize) -> &[u64] {
        &self.words[y * self.stride..(y + 1) * self.stride]
    }

    /// The caller keeps the bits past the width clear.
    pub(crate) fn row_mut(&mut self, y: usize) -> &mut [u64] {
        &mut self.words[y * self.stride..(y + 1) * self.stride]
    }

    /// Whether a pixel is solid. Nothing outside the bitmap is.
    pub(crate) fn get(&self, x: i32, y: i32) -> bool {
        let (x, y) = (x as usize, y as usize);
        x < self.width
            && y < self.height
            && self.words[y * self.stride + x / 64] >> (x % 64) & 1 != 0
    }

    /// Makes a stretch of one row solid.
    pub(crate) fn fill(&mut self, y: usize, run: Range<usize>) {
        assert!(run.end <= self.width, "a run ends past the bitmap");
        let row = self.row_mut(y);
        let mut x = run.start;
        while x < run.end {
            let count = (64 - x % 64).min(run.end - x);
            row[x / 64] |= u64::MAX >> (64 - count) << (x % 64);
            x += count;
        }
    }

    /// Clears all but this many rows, counted up from the lowest solid pixel.
    pub(crate) fn keep_lowest_rows(&mut self, rows: usize) {
        let end =
            self.words.iter().rposition(|&word| word != 0).map_or(0, |last| last / self.stride + 1);
        self.words[..end.saturating_sub(rows) * self.stride].fill(0);
    }

    /// Whether no pixel is solid.
    pub(crate) fn is_blank(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// How many pixels are solid in a stretch of one row.
    pub(crate) fn count(&self, y: usize, columns: Range<usize>) -> u32 {
        let (row, mut x, mut solid) = (self.row(y), columns.start, 0);
        while x < columns.end {
            let taken = (64 - x % 64).min(columns.end - x);
            solid += (row[x / 64] >> (x % 64) << (64 - taken)).count_ones();
            x += taken;
        }
        solid
    }

    /// From the first solid pixel of row `y` to just past its last.
    pub(crate) fn extent(&self, y: usize) -> Option<Range<usize>> {
        let row = self.row(y);
        let first = row.iter().position(|&word| word != 0)?;
        let last = row.iter().rposition(|&word| word != 0)?;
        Some(
            first * 64 + row[first].trailing_zeros() as usize
                ..last * 64 + row[last].ilog2() as usize + 1,
        )
    }

    /// Solid and empty pixels swapped.
    pub(crate) fn inverted(&self) -> Self {
        let mut inverse = Self::new(self.width, self.height);
        for y in 0..self.height {
            let mut end = 0;
            for run in self.runs(y) {
                inverse.fill(y, end..run.start);
                end = run.end;
            }
            inverse.fill(y, end..self.width);
        }
        inverse
    }

    /// The solid stretches of one row, left to right.
    pub(crate) fn runs(&self, y: usize) -> impl Iterator<Item = Range<usize>> {
        let row = self.row(y);
        let mut end = 0;
        core::iter::from_fn(move || {
            let start = next_bit(row, end, 0)?;
            end = next_bit(row, start, u64::MAX).unwrap_or(self.width);
            Some(start..end)
        })
    }
}

/// The first bit at or after `from` that differs from `skipped`, which is all zeros or all ones.
fn next_bit(row: &[u64], from: usize, skipped: u64) -> Option<usize> {
    let mut index = from / 64;
    let mut wanted = u64::MAX << (from % 64);
    while index < row.len() {
        let found = (row[index] ^ skipped) & wanted;
        if found != 0 {
            return Some(index * 64 + found.trailing_zeros() as usize);
        }
        wanted = u64::MAX;
        index += 1;
    }
    None
}

#[cfg(test)]
impl Bitmap {
    pub(crate) fn from_fn(
        width: usize,
        height: usize,
        mut solid: impl FnMut(usize, usize) -> bool,
    ) -> Self {
        let mut bitmap = Self::new(width, height);
        for y in 0..height {
            (0..width).filter(|&x| solid(x, y)).for_each(|x| bitmap.fill(y, x..x + 1));
        }
        bitmap
    }

    /// A bitmap from a drawing in which `#` is solid.
    pub(crate) fn drawn(rows: &[&str]) -> Self {
        Self::from_fn(rows[0].len(), rows.len(), |x, y| rows[y].as_bytes()[x] == b'#')
    }
}

impl core::fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        (0..self.height as i32).try_for_each(|y| {
            f.write_str("\n")?;
            (0..self.width as i32)
                .try_for_each(|x| f.write_str(if self.get(x, y) { "#" } else { "." }))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_come_back_as_they_were_filled_across_word_borders() {
        let runs = [0..1, 60..64, 65..129, 190..192];
        let mut bitmap = Bitmap::new(192, 2);
        runs.iter().for_each(|run| bitmap.fill(1, run.clone()));
        assert_eq!(bitmap.runs(0).count(), 0);
        assert_eq!(bitmap.runs(1).collect::<Vec<_>>(), runs);
    }

    #[test]
    fn nothing_outside_is_solid() {
        let bitmap = Bitmap::drawn(&["#"]);
        assert!(bitmap.get(0, 0));
        assert!([(-1, 0), (0, -1), (1, 0), (0, 1)].iter().all(|&(x, y)| !bitmap.get(x, y)));
    }
}
