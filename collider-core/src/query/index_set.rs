//! Which of a few edges or boxes passed a test.

use super::simd::{LANES, f32x4};

/// A set of indices, a bit each. It iterates from the least.
///
/// Tests fill it four at a time and with no branch, since their answers follow no pattern that a processor could learn.
#[derive(Clone, Copy)]
pub(super) struct IndexSet(u32);

impl IndexSet {
    /// Every index is less than this.
    pub const ROOM: usize = u32::BITS as usize;
    pub const EMPTY: Self = Self(0);

    /// The `count` indices from `first`.
    #[inline]
    pub const fn run(first: usize, count: usize) -> Self {
        Self((((1u64 << count) - 1) << first) as u32)
    }

    /// Those of the four indices from `first` whose lane of `mask` holds.
    #[inline]
    pub fn of_lanes(first: usize, mask: f32x4) -> Self {
        Self((mask.move_mask() as u32) << first)
    }

    #[inline]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Those that are multiples of [`LANES`].
    #[inline]
    pub const fn every_fourth(self) -> Self {
        Self(self.0 & (u32::MAX / ((1 << LANES) - 1)))
    }

    #[inline]
    pub const fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }
}

impl Iterator for IndexSet {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let least = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(least)
    }
}
