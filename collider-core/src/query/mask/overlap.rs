//! A mask against a box or another mask.

use core::ops::ControlFlow;

use super::PlacedMask;
use super::block::{Block, Pixel};
use super::common::Common;
use super::strip::join;
use super::tally::Tally;
use crate::query::search::stop_if;
use crate::{Rect, Vec2};

/// The solid pixels of a mask that overlap something, from [`PlacedMask::overlap`] or [`PlacedMask::overlap_rect`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MaskOverlap {
    /// How many there are: at least 1.
    pub pixels: usize,
    /// The least box around them, in the world.
    pub bounds: Rect,
    /// The middle of the first of them in the picture's reading order, in the world.
    pub point: Vec2,
}

impl PlacedMask<'_> {
    /// Whether a solid pixel of each shares area with one of the other.
    ///
    /// Masks that were baked with different `pixels_per_unit` are compared a pixel at a time, which is slower.
    #[inline]
    #[must_use]
    pub fn overlaps(&self, other: &PlacedMask<'_>) -> bool {
        if !self.has_same_grid(other) {
            return self.shared_pixels(other, &mut |_, _| stop_if(true)).is_break();
        }
        let Some(common) = Common::new(self, other) else { return false };
        word_starts(common.own).any(|start| common.any_from(start))
    }

    /// Where and how many of this mask's solid pixels [overlap](Self::overlaps) the other's.
    #[must_use]
    pub fn overlap(&self, other: &PlacedMask<'_>) -> Option<MaskOverlap> {
        let mut tally = Tally::NONE;
        if !self.has_same_grid(other) {
            let _ = self.shared_pixels(other, &mut |start, word| tally.add(start, word));
            return tally.finish(self);
        }
        let common = Common::new(self, other)?;
        for start in word_starts(common.own) {
            tally.add_rows([start, common.own.min[1]], common.rows(), common.words_from(start));
        }
        tally.finish(self)
    }

    /// Whether a solid pixel shares area with a box in the world. The box does not snap, and may be infinite.
    #[must_use]
    pub fn overlaps_rect(&self, rect: Rect) -> bool {
        self.is_solid_in(self.covering(rect))
    }

    /// Where and how many of its solid pixels [share area with a box](Self::overlaps_rect).
    #[must_use]
    pub fn overlap_rect(&self, rect: Rect) -> Option<MaskOverlap> {
        let mut tally = Tally::NONE;
        let _ = self.words_in(self.covering(rect), |start, word| tally.add(start, word));
        tally.finish(self)
    }

    fn covering(&self, rect: Rect) -> Block {
        if !rect.has_area() {
            return Block::EMPTY;
        }
        Block::covering(self.in_pixels(rect.min), self.in_pixels(rect.max))
    }

    fn is_solid_in(&self, block: Block) -> bool {
        self.words_in(block, |_, _| stop_if(true)).is_break()
    }

    /// Visits each word with solid pixels in a block of the world, along with the column and row of its bit 0.
    fn words_in(
        &self,
        block: Block,
        mut visit: impl FnMut(Pixel, u64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let stored = self.to_stored(block.intersection(self.block()));
        for start in word_starts(stored) {
            let columns = stored.columns_from(start);
            for (row, word) in self.column_of_words(start, stored) {
                if word & columns != 0 {
                    visit([start, row], word & columns)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn has_same_grid(&self, other: &PlacedMask<'_>) -> bool {
        self.mask.record.pixels_per_unit == other.mask.record.pixels_per_unit
    }

    /// For pixels of another size: each solid pixel is tested as a box.
    #[cold]
    fn shared_pixels(
        &self,
        other: &PlacedMask<'_>,
        visit: &mut dyn FnMut(Pixel, u64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let ratio = other.pixels_per_unit() / self.pixels_per_unit();
        let scaled = |block: Block, by: f64| {
            Block::covering(block.min.map(|at| at as f64 * by), block.max.map(|at| at as f64 * by))
        };
        self.words_in(scaled(other.block(), 1.0 / ratio), |[start, row], word| {
            for column in (0..64).filter(|bit| word >> bit & 1 != 0).map(|bit| start + bit) {
                if other.is_solid_in(scaled(self.to_world(Block::pixel([column, row])), ratio)) {
                    visit([column, row], 1)?;
                }
            }
            ControlFlow::Continue(())
        })
    }

    /// The stored word that begins at column `start`, in each row of `stored`.
    #[inline]
    fn column_of_words(&self, start: i64, stored: Block) -> impl Iterator<Item = (i64, u64)> {
        let (stride, index) = (self.mask.width().div_ceil(64), start as usize / 64);
        (stored.min[1]..stored.max[1])
            .map(move |row| (row, join(self.mask.bits[row as usize * stride + index])))
    }
}

/// The first column of each stored word that a block reaches.
#[inline]
fn word_starts(stored: Block) -> impl Iterator<Item = i64> {
    let end = if stored.is_empty() { i64::MIN } else { (stored.max[0] + 63) >> 6 };
    (stored.min[0] >> 6..end).map(|index| index * 64)
}
