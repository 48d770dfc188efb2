//! What one dig or fill did.

use alloc::vec::Vec;
use core::ops::Range;

/// What [`carve`](super::Destructible::carve) or [`fill`](super::Destructible::fill) changed, so that a texture or a
/// physics engine can follow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// A row, and columns side by side in it.
    runs: Vec<(usize, Range<usize>)>,
    chunks: Vec<usize>,
}

impl Change {
    /// The column and the row of each pixel that changed, in reading order. Row 0 is the top of the picture.
    pub fn pixels(&self) -> impl Iterator<Item = [usize; 2]> + Clone {
        self.runs().flat_map(|(y, columns)| columns.map(move |x| [x, y]))
    }

    /// The index of each [`chunk`](super::Destructible::chunk) whose parts changed, in rising order.
    #[must_use]
    pub fn chunks(&self) -> &[usize] {
        &self.chunks
    }

    /// Whether nothing changed.
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub(super) fn runs(&self) -> impl Iterator<Item = (usize, Range<usize>)> + Clone {
        self.runs.iter().cloned()
    }

    pub(super) fn add_pixel(&mut self, x: usize, y: usize) {
        match self.runs.last_mut() {
            Some((row, columns)) if (*row, columns.end) == (y, x) => columns.end += 1,
            _ => self.runs.push((y, x..x + 1)),
        }
    }

    pub(super) fn add_chunk(&mut self, index: usize) {
        self.chunks.push(index);
    }
}
