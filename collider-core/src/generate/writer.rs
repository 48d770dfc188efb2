//! Lays placed shapes out as a sprite's words.

use alloc::{string::String, vec, vec::Vec};

use super::bitmap::Bitmap;
use super::concave::{Polygon, Ring};
use super::place::Placement;
use super::{SpriteBuf, extent};
use crate::shape::record::{
    FrameRecord, MaskRecord, Name, OutlineRecord, PartRecord, SpriteRecord, TagRecord, UNSET,
};
use crate::shape::table::{Plain, Span, as_words};
use crate::shape::{HULL_CAPACITY, HullRow};
use crate::{Direction, Rect, Vec2};

const HEADER_WORDS: usize = size_of::<SpriteRecord>() / 4;

/// A sprite that is being written. Hulls, frames and tags are held back, since each must end up as one table.
pub(super) struct Writer {
    words: Vec<u32>,
    text: String,
    hulls: Vec<HullRow>,
    frames: Vec<(FrameRecord, usize)>,
    tags: Vec<TagRecord>,
}

impl Writer {
    pub(super) fn new() -> Self {
        Self {
            words: vec![0; HEADER_WORDS],
            text: String::new(),
            hulls: Vec::new(),
            frames: Vec::new(),
            tags: Vec::new(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + self.text.len() + size_of_val(&self.hulls[..])
    }

    pub(super) fn table<T: Plain>(&mut self, items: &[T]) -> Span<T> {
        let span = Span::new(self.words.len(), items.len());
        self.words.extend_from_slice(as_words(items));
        span
    }

    pub(super) fn read<T: Plain>(&self, span: Span<T>) -> &[T] {
        span.read(&self.words)
    }

    pub(super) fn name(&mut self, name: Option<&str>) -> Name {
        let Some(name) = name else { return Name { start: UNSET, len: 0 } };
        let start = self.text.len() as u32;
        self.text.push_str(name);
        Name { start, len: name.len() as u32 }
    }

    pub(super) fn parts(&mut self, rings: &[Ring], placement: Placement) -> Span<PartRecord> {
        let part = |ring: &Ring| {
            let vertices = placement.ring(ring);
            PartRecord {
                bounds: Rect::around(&vertices).unwrap_or_default(),
                vertices: self.table(&vertices),
            }
        };
        let records: Vec<_> = rings.iter().map(part).collect();
        self.table(&records)
    }

    pub(super) fn outlines(
        &mut self,
        polygons: &[Polygon],
        placement: Placement,
    ) -> Span<OutlineRecord> {
        let outline = |polygon: &Polygon| {
            let outer = self.table(&placement.ring(&polygon.outer));
            let holes: Vec<_> =
                polygon.holes.iter().map(|hole| self.table(&placement.ring(hole))).collect();
            OutlineRecord { outer, holes: self.table(&holes) }
        };
        let records: Vec<_> = polygons.iter().map(outline).collect();
        self.table(&records)
    }

    pub(super) fn mask(&mut self, bitmap: &Bitmap, placement: Placement) -> Span<MaskRecord> {
        let words = (0..bitmap.height()).flat_map(|y| bitmap.row(y));
        let halves: Vec<_> = words.map(|&word| [word as u32, (word >> 32) as u32]).collect();
        let record = MaskRecord {
            width: bitmap.width() as u32,
            height: bitmap.height() as u32,
            origin: placement.origin.map(|pixels| pixels as f32).into(),
            pixels_per_unit: placement.pixels_per_unit as f32,
            y_up: placement.y_up.into(),
            solid: solid_ranges(bitmap),
            bits: self.table(&halves),
        };
        self.table(&[record])
    }

    /// Adds a frame. Its `hull` span is filled in by [`finish`](Self::finish).
    pub(super) fn frame(&mut self, record: FrameRecord, hull: &[Vec2]) {
        let mut row = [hull.last().copied().unwrap_or_default(); HULL_CAPACITY];
        row[..hull.len()].copy_from_slice(hull);
        self.hulls.push(row);
        self.frames.push((record, hull.len()));
    }

    pub(super) fn tag(&mut self, name: &str, direction: Direction, frames: &[u32]) {
        let record = TagRecord {
            name: self.name(Some(name)),
            direction: direction as u32,
            frames: self.table(frames),
        };
        self.tags.push(record);
    }

    pub(super) fn finish(mut self) -> SpriteBuf {
        let row_starts = (self.words.len()..).step_by(size_of::<HullRow>() / 4);
        let frames = self.frames.iter().zip(row_starts);
        let frames: Vec<_> = frames
            .map(|(&(record, vertices), row)| FrameRecord {
                hull: Span::new(row, vertices),
                ..record
            })
            .collect();
        let (hulls, tags) = (core::mem::take(&mut self.hulls), core::mem::take(&mut self.tags));
        let header = SpriteRecord {
            hulls: self.table(&hulls),
            frames: self.table(&frames),
            tags: self.table(&tags),
        };
        self.words[..HEADER_WORDS].copy_from_slice(as_words(&[header]));
        SpriteBuf { words: self.words, text: self.text }
    }
}

/// See [`MaskRecord::solid`].
fn solid_ranges(bitmap: &Bitmap) -> [[u32; 2]; 2] {
    let (mut columns, mut rows) = ([bitmap.width(), 0], [bitmap.height(), 0]);
    for y in 0..bitmap.height() {
        let Some(solid) = extent::of_bitmap(bitmap, y) else { continue };
        columns = [columns[0].min(solid.start), columns[1].max(solid.end)];
        rows = [rows[0].min(y), y + 1];
    }
    [columns, rows].map(|range| range.map(|at| at as u32))
}
