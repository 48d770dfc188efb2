//! Convex parts that a game owns.

use alloc::vec::Vec;

use super::{PartTable, Placed, Polygon, Pose, tree};
use crate::shape::record::PartRecord;
use crate::shape::table::{Span, as_words};
use crate::{Rect, Vec2};

/// One shape of several convex [`Polygon`]s, made at run time. Needs the `alloc` feature.
///
/// ```
/// use collider_core::{PartsBuf, Polygon, Vec2};
///
/// let wings = [1.0, -1.0].map(|side| [[0.0, 0.0], [9.0 * side, -4.0], [9.0 * side, 4.0]].map(Vec2::from));
/// let moth = PartsBuf::new(wings.iter().filter_map(|wing| Polygon::new(wing)));
/// assert_eq!(moth.at([100.0, 0.0]).part_at([95.0, 0.0]), Some(1));
/// assert_eq!(moth.at([100.0, 0.0]).mass().unwrap().area, 72.0);
/// ```
#[derive(Clone, Default)]
pub struct PartsBuf {
    /// The vertices, with positive area.
    words: Vec<u32>,
    records: Vec<PartRecord>,
    tree: Vec<tree::NodeRecord>,
    bounds: Rect,
}

impl PartsBuf {
    /// Copies the polygons, which should not overlap.
    pub fn new<'a>(polygons: impl IntoIterator<Item = Polygon<'a>>) -> Self {
        Self::of_rings(
            polygons
                .into_iter()
                .flat_map(|polygon| polygon.at(Pose::IDENTITY).polygons())
                .map(Vec::from_iter),
        )
    }

    /// Each ring is convex, and has positive area.
    pub(crate) fn of_rings(rings: impl Iterator<Item = Vec<Vec2>>) -> Self {
        let (mut words, mut records, mut boxes) = (Vec::new(), Vec::new(), Vec::new());
        for ring in rings {
            let bounds = Rect::around(&ring).unwrap_or_default();
            records.push(PartRecord { bounds, vertices: Span::new(words.len(), ring.len()) });
            words.extend_from_slice(as_words(&ring));
            boxes.push(bounds);
        }
        let bounds = boxes.iter().copied().reduce(Rect::union).unwrap_or_default();
        Self { words, records, tree: tree::build(&boxes), bounds }
    }

    /// Places it for hit tests.
    #[inline]
    pub fn at(&self, pose: impl Into<Pose>) -> Placed<'_> {
        let Self { words, records, tree, bounds } = self;
        Placed::of_terrain(PartTable { words, records, tree }, *bounds, pose.into())
    }
}

impl PartialEq for PartsBuf {
    fn eq(&self, other: &Self) -> bool {
        self.words == other.words && as_words(&self.records) == as_words(&other.records)
    }
}

impl core::fmt::Debug for PartsBuf {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("PartsBuf").field("parts", &self.records.len()).finish_non_exhaustive()
    }
}
