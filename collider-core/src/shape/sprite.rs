//! All the frames of one file.

use super::record::{FrameRecord, SpriteRecord};
use super::table::Span;
use super::{Frame, HullRow, Tag, find, tag};

/// The colliders of one file: at least one [`Frame`], in the order that a renderer counts them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sprite<'a> {
    pub(crate) words: &'a [u32],
    pub(crate) text: &'a str,
}

impl<'a> Sprite<'a> {
    pub(crate) const fn new(words: &'a [u32], text: &'a str) -> Self {
        Self { words, text }
    }

    #[inline]
    pub(super) const fn header(self) -> &'a SpriteRecord {
        &Span::new(0, 1).read(self.words)[0]
    }

    #[inline]
    const fn records(self) -> &'a [FrameRecord] {
        self.header().frames.read(self.words)
    }

    /// A copy of each frame's row of the table of hulls.
    pub(crate) const fn padded_hulls<const N: usize>(self) -> [HullRow; N] {
        let table = self.header().hulls;
        let (rows, frames) = (table.read(self.words), self.records());
        // With no row shared, one copy spares rustc's interpreter the loop.
        if let Some(&all) = rows.first_chunk() {
            return all;
        }
        let (mut all, mut index) = ([rows[0]; N], 0);
        while index < N {
            all[index] = rows[table.row_of(frames[index].hull)];
            index += 1;
        }
        all
    }

    /// Whether it was baked with `y_up`.
    #[must_use]
    pub const fn y_up(self) -> bool {
        self.header().y_up != 0
    }

    /// The `pixels_per_unit` that it was baked with.
    #[must_use]
    pub const fn pixels_per_unit(self) -> f32 {
        self.header().pixels_per_unit
    }

    /// The `scale` that it was baked with. One pixel of the art is `scale / pixels_per_unit` units long.
    #[must_use]
    pub const fn scale(self) -> f32 {
        self.header().scale
    }

    /// The number of frames, empty ones included.
    #[inline]
    #[must_use]
    #[expect(clippy::len_without_is_empty, reason = "a sprite always has a frame")]
    pub const fn len(self) -> usize {
        self.records().len()
    }

    /// The frame at `index`.
    ///
    /// # Panics
    /// Past the last frame, as indexing does. [`get`](Self::get) and [`looped`](Self::looped) do not.
    #[inline]
    #[must_use]
    #[track_caller]
    pub const fn frame(self, index: usize) -> Frame<'a> {
        let records = self.records();
        assert!(
            index < records.len(),
            "index out of bounds: the sprite has no such frame. If its picture is a sheet, state the grid with \
             `frame_width` and `frame_height`, or `columns` and `rows`; `collider init` can write them"
        );
        Frame { sprite: self, record: &records[index], index }
    }

    /// The frame at `index`, or `None` past the last.
    #[inline]
    #[must_use]
    pub const fn get(self, index: usize) -> Option<Frame<'a>> {
        if index < self.len() { Some(self.frame(index)) } else { None }
    }

    /// The frame at `step`, starting over after the last.
    #[inline]
    #[must_use]
    pub const fn looped(self, step: usize) -> Frame<'a> {
        self.frame(step % self.len())
    }

    /// Every frame, in order.
    pub fn frames(self) -> impl ExactSizeIterator<Item = Frame<'a>> + DoubleEndedIterator + Clone {
        (0..self.len()).map(move |index| self.frame(index))
    }

    /// The first frame that its file calls exactly `name`. It searches in order, so keep the result, or use a `const`.
    #[must_use]
    pub const fn named(self, name: &str) -> Option<Frame<'a>> {
        let records = self.records();
        find!(records, |record, index| record.name.is(name, self.text) => Frame { sprite: self, record, index })
    }

    /// The frame that shows after `milliseconds` when all frames play in a loop, timed as by [`Tag::frame_at`].
    #[must_use]
    pub fn frame_at(self, milliseconds: u64) -> Frame<'a> {
        tag::showing_at(self.frames(), milliseconds)
    }

    /// The first animation called exactly `name`.
    #[must_use]
    pub const fn tag(self, name: &str) -> Option<Tag<'a>> {
        let records = self.header().tags.read(self.words);
        find!(records, |record| record.name.is(name, self.text) => Tag { sprite: self, record })
    }

    /// The file's animations, in its order.
    pub fn tags(self) -> impl ExactSizeIterator<Item = Tag<'a>> + Clone {
        self.header().tags.read(self.words).iter().map(move |record| Tag { sprite: self, record })
    }
}

impl core::fmt::Debug for Sprite<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Sprite")
            .field("frames", &self.len())
            .field("tags", &self.tags().len())
            .finish_non_exhaustive()
    }
}
