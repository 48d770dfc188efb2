//! Lines up two masks whose pixels have the same size.

use core::slice::ChunksExact;

use super::PlacedMask;
use super::block::Block;
use super::strip::{Strip, join};
use crate::Mask;

/// The pixels of the world where both masks may be solid, in each one's own columns and rows.
pub(super) struct Common<'a> {
    pub own: Block,
    theirs: Block,
    masks: [Mask<'a>; 2],
    /// Whether their columns and rows run in opposite directions.
    opposed: [bool; 2],
}

impl<'a> Common<'a> {
    #[inline]
    pub fn new(own: &PlacedMask<'a>, other: &PlacedMask<'a>) -> Option<Self> {
        let block = own.solid_block().intersection(other.solid_block());
        (!block.is_empty()).then(|| Self {
            own: own.to_stored(block),
            theirs: other.to_stored(block),
            masks: [own.mask, other.mask],
            opposed: [own.reversed[0] != other.reversed[0], own.reversed[1] != other.reversed[1]],
        })
    }

    #[inline]
    pub fn rows(&self) -> usize {
        (self.own.max[1] - self.own.min[1]) as usize
    }

    /// Whether any of [`words_from`](Self::words_from) has a pixel. Whole rows as slices spare it the checks on each index.
    #[inline]
    pub fn any_from(&self, start: i64) -> bool {
        let (strip, index) = (self.strip(start), start as usize / 64);
        let (own, theirs) = (rows_of(self.masks[0], self.own), rows_of(self.masks[1], self.theirs));
        let plain = |(own, theirs): (&[[u32; 2]], _)| join(own[index]) & strip.of(theirs) != 0;
        let mirrored = |(own, theirs): (&[[u32; 2]], _)| {
            join(own[index]).reverse_bits() & strip.of(theirs) != 0
        };
        match self.opposed {
            [false, false] => own.zip(theirs).any(plain),
            [false, true] => own.zip(theirs.rev()).any(plain),
            [true, false] => own.zip(theirs).any(mirrored),
            [true, true] => own.zip(theirs.rev()).any(mirrored),
        }
    }

    /// For each of the common rows, the pixels that are solid in both, of the own word that begins at column `start`.
    #[inline]
    pub fn words_from(&self, start: i64) -> impl Fn(usize) -> u64 {
        let Self { own, theirs, masks: [mask, _], opposed: [mirrored, upside_down] } = *self;
        let strip = self.strip(start);
        let (first, step) = if upside_down { (theirs.max[1] - 1, -1) } else { (theirs.min[1], 1) };
        let stride = mask.width().div_ceil(64);
        let bits = &mask.bits[own.min[1] as usize * stride + start as usize / 64..];
        move |row| {
            let their_word = strip.row((first + step * row as i64) as usize);
            join(bits[row * stride]) & if mirrored { their_word.reverse_bits() } else { their_word }
        }
    }

    /// The other's columns that lie on the own word that begins at column `start`.
    #[inline]
    fn strip(&self, start: i64) -> Strip<'a> {
        let (skipped, theirs) = (self.own.min[0] - start, self.theirs);
        let column =
            if self.opposed[0] { theirs.max[0] + skipped - 64 } else { theirs.min[0] - skipped };
        Strip::new(self.masks[1], column)
    }
}

#[inline]
fn rows_of(mask: Mask<'_>, stored: Block) -> ChunksExact<'_, [u32; 2]> {
    let stride = mask.width().div_ceil(64);
    mask.bits[stored.min[1] as usize * stride..stored.max[1] as usize * stride].chunks_exact(stride)
}
