//! Any 64 neighbouring columns of a mask, as one word for each row.

use crate::Mask;

/// Works out once which two stored words hold the columns, so that each row costs two loads and a shift.
#[derive(Clone, Copy)]
pub(super) struct Strip<'a> {
    bits: &'a [[u32; 2]],
    stride: usize,
    /// Each stored word's place in its row, and all ones if it exists. A strip may hang over either side.
    words: [(usize, u64); 2],
    shift: u32,
}

impl<'a> Strip<'a> {
    #[inline]
    pub fn new(mask: Mask<'a>, first_column: i64) -> Self {
        let stride = mask.width().div_ceil(64);
        let word = |index: i64| {
            if (0..stride as i64).contains(&index) { (index as usize, !0) } else { (0, 0) }
        };
        let first = first_column >> 6;
        let words = [word(first), word(first + 1)];
        Self { bits: mask.bits, stride, words, shift: (first_column & 63) as u32 }
    }

    /// Bit 0 is the first column. The row must exist.
    #[inline]
    pub fn row(&self, row: usize) -> u64 {
        let read = |(index, exists)| join(self.bits[row * self.stride + index]) & exists;
        let (low, high): (u64, u64) = (read(self.words[0]), read(self.words[1]));
        ((u128::from(high) << 64 | u128::from(low)) >> (self.shift & 63)) as u64
    }
}

#[inline]
pub(super) fn join([low, high]: [u32; 2]) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}
