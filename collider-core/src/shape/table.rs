//! Typed tables inside a run of 32-bit words. All the `unsafe` that reads them is here and in `plain`.
//!
//! A sprite is generated as one byte string because rustc checks 10,000 frames of literals in 4.7 s and the same
//! bytes, read whole, in 0.5 s. A safe `const` loop over the bytes is as slow as the literals.

#![allow(unsafe_code)]

use core::marker::PhantomData;

use super::plain::Plain;

// SAFETY: two words, `repr(C)`, whatever `T` is. So a record may hold a table of its own kind.
unsafe impl<T: Copy> Plain for Span<T> {}

/// Where a table of `T` lies in a sprite's words.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Span<T> {
    start: u32,
    len: u32,
    item: PhantomData<T>,
}

impl<T: Plain> Span<T> {
    const WORDS_PER_ITEM: usize = size_of::<T>() / 4;

    /// Marks a table that was not baked. An empty table is different: it never starts at 0, where the header is.
    #[cfg(feature = "generate")]
    pub(crate) const ABSENT: Self = Self::new(0, 0);

    pub(crate) const fn new(start: usize, len: usize) -> Self {
        Self { start: start as u32, len: len as u32, item: PhantomData }
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.len == 0
    }

    #[inline]
    pub(crate) const fn read(self, words: &[u32]) -> &[T] {
        let table = words.split_at(self.start as usize).1;
        assert!(
            self.len as usize <= table.len() / Self::WORDS_PER_ITEM,
            "a table ends past its sprite"
        );
        // SAFETY: the words are in range, and `Plain` makes them aligned for `T` and valid as `T`.
        unsafe { core::slice::from_raw_parts(table.as_ptr().cast(), self.len as usize) }
    }

    #[inline]
    pub(crate) const fn read_if_present(self, words: &[u32]) -> Option<&[T]> {
        if self.start == 0 { None } else { Some(self.read(words)) }
    }
}

impl<T: Plain, const N: usize> Span<[T; N]> {
    /// The row that `items` start.
    pub(crate) const fn row_of(self, items: Span<T>) -> usize {
        (items.start - self.start) as usize / Self::WORDS_PER_ITEM
    }

    /// The first `len` items of one row.
    #[cfg(feature = "generate")]
    pub(crate) const fn start_of_row(self, row: usize, len: usize) -> Span<T> {
        Span::new(self.start as usize + row * Self::WORDS_PER_ITEM, len)
    }
}

#[cfg(feature = "alloc")]
pub(crate) fn as_words<T: Plain>(items: &[T]) -> &[u32] {
    // SAFETY: `Plain` items are whole, aligned, initialised words.
    unsafe { core::slice::from_raw_parts(items.as_ptr().cast(), size_of_val(items) / 4) }
}

pub(crate) const fn from_le_bytes<const N: usize>(bytes: &[u8]) -> [u32; N] {
    assert!(bytes.len() == size_of::<[u32; N]>(), "the bytes are not N words");
    // SAFETY: the length is checked, the read needs no alignment, and any bytes are valid words.
    let mut words = unsafe { bytes.as_ptr().cast::<[u32; N]>().read_unaligned() };
    let mut index = 0;
    while cfg!(target_endian = "big") && index < N {
        words[index] = words[index].swap_bytes();
        index += 1;
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Vec2;

    #[test]
    fn bytes_are_little_endian_at_any_alignment() {
        let bytes = [9, 1, 0, 0, 0, 0, 0, 0x80, 0x3f];
        assert_eq!(from_le_bytes::<2>(&bytes[1..]), [1, 1f32.to_bits()]);
    }

    #[test]
    #[should_panic(expected = "ends past its sprite")]
    fn a_table_past_the_end_is_never_read() {
        Span::<Vec2>::new(1, 2).read(&[0; 4]);
    }
}
