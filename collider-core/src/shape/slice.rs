//! Aseprite's slices: named boxes and points that follow their keys.

use super::record::SliceRecord;
use super::{Frame, find};
use crate::{Rect, Vec2};

/// A named box on one frame, in the coordinates of the frame's shapes.
#[derive(Clone, Copy)]
pub struct Slice<'a> {
    text: &'a str,
    record: &'a SliceRecord,
}

impl<'a> Slice<'a> {
    /// The name that the artist gave it.
    #[must_use]
    pub const fn name(self) -> &'a str {
        self.record.name.read(self.text)
    }

    /// Its box.
    #[must_use]
    pub const fn rect(self) -> Rect {
        self.record.rect
    }

    /// The pivot, if the artist gave it one.
    #[must_use]
    pub const fn pivot(self) -> Option<Vec2> {
        if self.record.has_pivot == 0 { None } else { Some(self.record.point) }
    }
}

impl<'a> Frame<'a> {
    /// The slices that show on this frame, in their file's order. It is `None` unless `shapes` lists `slices`.
    #[must_use]
    pub fn slices(self) -> Option<impl ExactSizeIterator<Item = Slice<'a>> + Clone> {
        let text = self.sprite.text;
        Some(self.slice_records()?.iter().map(move |record| Slice { text, record }))
    }

    /// The box of the first slice called exactly `name`. It is `None` if no such slice shows on this frame, and unless
    /// `shapes` lists `slices`.
    #[must_use]
    pub const fn slice(self, name: &str) -> Option<Rect> {
        match self.slice_named(name) {
            Some(slice) => Some(slice.rect()),
            None => None,
        }
    }

    /// A point such as a muzzle or a hand: the pivot of the first slice called exactly `name`, or else the middle of its
    /// box. It is `None` if no such slice shows on this frame.
    #[must_use]
    pub const fn point(self, name: &str) -> Option<Vec2> {
        match self.slice_named(name) {
            Some(slice) => Some(slice.record.point),
            None => None,
        }
    }

    const fn slice_named(self, name: &str) -> Option<Slice<'a>> {
        let (Some(records), text) = (self.slice_records(), self.sprite.text) else { return None };
        find!(records, |record| record.name.is(name, text) => Slice { text, record })
    }

    const fn slice_records(self) -> Option<&'a [SliceRecord]> {
        let Some(shapes) = self.shapes() else { return None };
        shapes.slices.read_if_present(self.sprite.words)
    }
}

impl core::fmt::Debug for Slice<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Slice")
            .field("name", &self.name())
            .field("rect", &self.rect())
            .field("pivot", &self.pivot())
            .finish()
    }
}
