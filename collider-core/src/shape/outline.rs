//! Polygons with holes.

use super::iterate_records;
use super::record::OutlineRecord;
use crate::Vec2;

/// An iterator over the polygons of a silhouette.
#[derive(Clone)]
pub struct Outlines<'a> {
    pub(crate) words: &'a [u32],
    pub(crate) records: &'a [OutlineRecord],
}

impl<'a> Outlines<'a> {
    fn view(&self, record: &'a OutlineRecord) -> Outline<'a> {
        Outline { words: self.words, record }
    }
}

iterate_records!(Outlines, Outline<'a>);

/// One polygon with its holes. No ring touches itself, and two rings share at most single points.
#[derive(Clone, Copy)]
pub struct Outline<'a> {
    words: &'a [u32],
    record: &'a OutlineRecord,
}

impl<'a> Outline<'a> {
    /// The outer ring, which has positive area.
    #[must_use]
    pub const fn outer(self) -> &'a [Vec2] {
        self.record.outer.read(self.words)
    }

    /// The holes, which have negative area.
    pub fn holes(self) -> impl ExactSizeIterator<Item = &'a [Vec2]> + Clone {
        self.record.holes.read(self.words).iter().map(move |hole| hole.read(self.words))
    }

    /// The outer ring, then the holes.
    pub fn rings(self) -> impl Iterator<Item = &'a [Vec2]> + Clone {
        core::iter::once(self.outer()).chain(self.holes())
    }
}

impl core::fmt::Debug for Outline<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_list().entries(self.rings()).finish()
    }
}
