//! Places shapes, and lays them out as tables of words.

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};

use super::bitmap::Bitmap;
use super::{FittedBuf, OutlineBuf, PartBuf, Placement, SliceBuf};
use crate::Rect;
use crate::query::tree::{self, NodeRecord};
use crate::shape::plain::Plain;
use crate::shape::record::{
    FittedRecord, MaskRecord, Name, OutlineRecord, PartRecord, SliceRecord, UNSET,
};
use crate::shape::table::{Span, as_words};

/// A run of words and a string of names that are being written.
///
/// Equal tables are stored once. Equal shapes then have equal spans, so the records that hold them are shared too.
pub(crate) struct Writer {
    words: Vec<u32>,
    text: String,
    /// Where each table starts, by its [`hash`].
    tables: BTreeMap<u64, usize>,
    names: BTreeMap<String, Name>,
}

impl Writer {
    /// Leaves room at word 0 for the header that [`finish`](Self::finish) takes.
    pub(crate) fn new<Header: Plain>() -> Self {
        Self::resume(vec![0; size_of::<Header>() / 4], String::new())
    }

    /// Goes on after what was finished before.
    pub(crate) fn resume(words: Vec<u32>, text: String) -> Self {
        Self { words, text, tables: BTreeMap::new(), names: BTreeMap::new() }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + self.text.len()
    }

    pub(crate) fn table<T: Plain>(&mut self, items: &[T]) -> Span<T> {
        let (words, end) = (as_words(items), self.words.len());
        let known = *self.tables.entry(hash(words)).or_insert(end);
        if self.words[known..].starts_with(words) {
            return Span::new(known, items.len());
        }
        self.words.extend_from_slice(words);
        Span::new(end, items.len())
    }

    pub(crate) fn read<T: Plain>(&self, span: Span<T>) -> &[T] {
        span.read(&self.words)
    }

    pub(crate) fn name(&mut self, name: Option<&str>) -> Name {
        let Some(name) = name else { return Name { start: UNSET, len: 0 } };
        *self.names.entry(name.into()).or_insert_with(|| {
            let start = self.text.len() as u32;
            self.text.push_str(name);
            Name { start, len: name.len() as u32 }
        })
    }

    pub(crate) fn parts(&mut self, parts: &[PartBuf], placement: Placement) -> Span<PartRecord> {
        let record = |part: &PartBuf| {
            let vertices = placement.ring(&part.vertices);
            PartRecord {
                bounds: Rect::around(&vertices).unwrap_or_default(),
                vertices: self.table(&vertices),
            }
        };
        let records: Vec<_> = parts.iter().map(record).collect();
        self.table(&records)
    }

    /// The tree over parts that were written. It is empty if they are few.
    pub(crate) fn tree(&mut self, parts: Span<PartRecord>) -> Span<NodeRecord> {
        let bounds: Vec<_> = self.read(parts).iter().map(|part| part.bounds).collect();
        self.table(&tree::build(&bounds))
    }

    pub(crate) fn outlines(
        &mut self,
        outlines: &[OutlineBuf],
        placement: Placement,
    ) -> Span<OutlineRecord> {
        let record = |outline: &OutlineBuf| {
            let outer = self.table(&placement.ring(&outline.outer));
            let holes: Vec<_> =
                outline.holes.iter().map(|hole| self.table(&placement.ring(hole))).collect();
            OutlineRecord { outer, holes: self.table(&holes) }
        };
        let records: Vec<_> = outlines.iter().map(record).collect();
        self.table(&records)
    }

    pub(crate) fn fitted(&mut self, all: &[FittedBuf], placement: Placement) -> Span<FittedRecord> {
        let record = |shape: &FittedBuf| FittedRecord {
            kind: shape.kind as u32,
            vertices: self.table(&placement.ring(&shape.vertices)),
            radius: (shape.radius / placement.pixels_per_unit) as f32,
        };
        let records: Vec<_> = all.iter().map(record).collect();
        self.table(&records)
    }

    pub(crate) fn slices(
        &mut self,
        all: &[SliceBuf<'_>],
        placement: Placement,
    ) -> Span<SliceRecord> {
        let record = |&SliceBuf { name, corners: [a, b], pivot }: &SliceBuf<'_>| SliceRecord {
            name: self.name(Some(name)),
            rect: Rect::new(placement.point(a), placement.point(b)),
            point: placement.point(pivot.unwrap_or([(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0])),
            has_pivot: pivot.is_some().into(),
        };
        let records: Vec<_> = all.iter().map(record).collect();
        self.table(&records)
    }

    pub(crate) fn mask(&mut self, bitmap: &Bitmap, placement: Placement) -> Span<MaskRecord> {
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

    pub(crate) fn finish<Header: Plain>(mut self, header: Header) -> (Vec<u32>, String) {
        self.words[..size_of::<Header>() / 4].copy_from_slice(as_words(&[header]));
        (self.words, self.text)
    }
}

/// A multiplicative hash that is cheap at opt-level 0. Two tables that clash are both stored, so it decides no result.
pub(super) fn hash(words: &[u32]) -> u64 {
    let (mut hash, mut at) = (words.len() as u64, 0);
    while at < words.len() {
        let product = (hash ^ words[at] as u64) as u128 * 0x9e37_79b9_7f4a_7c15;
        hash = product as u64 ^ (product >> 64) as u64;
        at += 1;
    }
    hash
}

/// See [`MaskRecord::solid`].
fn solid_ranges(bitmap: &Bitmap) -> [[u32; 2]; 2] {
    let (mut columns, mut rows) = ([bitmap.width(), 0], [bitmap.height(), 0]);
    for y in 0..bitmap.height() {
        let Some(solid) = bitmap.extent(y) else { continue };
        columns = [columns[0].min(solid.start), columns[1].max(solid.end)];
        rows = [rows[0].min(y), y + 1];
    }
    [columns, rows].map(|range| range.map(|at| at as u32))
}
