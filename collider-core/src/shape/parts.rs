//! Convex parts.

use super::iterate_records;
use super::record::PartRecord;
use crate::Vec2;

/// An iterator over the convex polygons that make up a silhouette. [`nth`](Iterator::nth) takes constant time.
#[derive(Clone)]
pub struct Parts<'a> {
    pub(crate) words: &'a [u32],
    pub(crate) records: &'a [PartRecord],
}

impl<'a> Parts<'a> {
    #[inline]
    pub(crate) fn view(&self, record: &PartRecord) -> &'a [Vec2] {
        record.vertices.read(self.words)
    }
}

iterate_records!(Parts, &'a [Vec2]);
