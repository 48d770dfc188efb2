//! Any 64 neighbouring columns of a mask, as one word for each row.

use crate::Mask;

/// Works out once which two stored words hold the columns, so that each row costs two loads and a shift.
#[derive(Clone, Copy)]
pub(super) struct Strip<'a> {
    bits: &'a [[u32; 2]],
    stride: usize,
    /// Each stored word's place in its row, and the bits to take from it: none where the strip hangs over a side.
    words: [(usize, u64); 2],
    shift: u32,
}

impl<'a> Strip<'a> {
    #[inline]
    pub fn new(mask: Mask<'a>, first_column: i64) -> Self {
        let stride = mask.width().div_ceil(64);
        let word = |index: i64, bits: u64| {
            if (0..stride as i64).contains(&index) { (index as usize, bits) } else { (0, 0) }
        };
        let (first, shift) = (first_column >> 6, (first_column & 63) as u32);
        let words = [word(first, !0 << shift), word(first + 1, !(!0 << shift))];
        Self { bits: mask.bits, stride, words, shift }
    }

    /// Bit 0 is the first column. The row must exist.
    #[inline]
    pub fn row(&self, row: usize) -> u64 {
        self.of(&self.bits[row * self.stride..])
    }

    /// The same, from the stored words of a row.
    #[inline]
    pub fn of(&self, row: &[[u32; 2]]) -> u64 {
        let read = |(index, bits): (usize, u64)| join(row[index]) & bits;
        (read(self.words[0]) | read(self.words[1])).rotate_right(self.shift)
    }
}

#[inline]
pub(super) fn join([low, high]: [u32; 2]) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}
