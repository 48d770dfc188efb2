//! Packs a sprite: the one step from the model to words.

use alloc::{string::String, vec::Vec};

use super::{FrameBuf, RegionBuf, ShapesBuf, Writer};
use crate::shape::record::{
    FrameRecord, RegionRecord, ShapesRecord, SpriteRecord, TagRecord, UNSET,
};
use crate::shape::table::Span;
use crate::shape::{HULL_CAPACITY, HullRow};
use crate::{Direction, Rect, Sprite, Vec2};

/// Owns the shapes of a sprite that was made at run time.
#[derive(Clone, PartialEq, Eq)]
pub struct SpriteBuf {
    pub(crate) words: Vec<u32>,
    pub(crate) text: String,
}

impl SpriteBuf {
    /// The same view that baked sprites have.
    #[must_use]
    pub fn as_sprite(&self) -> Sprite<'_> {
        Sprite::new(&self.words, &self.text)
    }
}

impl core::fmt::Debug for SpriteBuf {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.as_sprite().fmt(f)
    }
}

/// Takes a sprite's model bit by bit, so that only one frame of it needs to be in memory.
///
/// Hulls, frames and tags are held back, since each must end up as one table.
pub(crate) struct SpritePacker {
    writer: Writer,
    hulls: Vec<HullRow>,
    frames: Vec<HeldFrame>,
    tags: Vec<TagRecord>,
}

struct HeldFrame {
    record: FrameRecord,
    regions: Option<Span<RegionRecord>>,
    hull_vertices: usize,
}

impl SpritePacker {
    pub(crate) fn new() -> Self {
        let writer = Writer::new::<SpriteRecord>();
        Self { writer, hulls: Vec::new(), frames: Vec::new(), tags: Vec::new() }
    }

    pub(crate) fn frame_count(&self) -> usize {
        self.frames.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.writer.bytes() + size_of_val(&self.hulls[..])
    }

    /// Adds a frame, which is empty until [`shapes`](Self::shapes) names it.
    pub(crate) fn frame(&mut self, frame: &FrameBuf<'_>) {
        let &FrameBuf { placement, size: [width, height], name, milliseconds, .. } = frame;
        let regions = frame.regions.as_ref().map(|regions| self.regions(regions));
        let far_corner = [width as f64, height as f64];
        let record = FrameRecord {
            bounds: Rect::default(),
            picture: Rect::new(placement.point([0.0; 2]), placement.point(far_corner)),
            hull: Span::ABSENT,
            shapes: Span::ABSENT,
            name: self.writer.name(name),
            milliseconds: milliseconds.map_or(UNSET, |given| given.min(UNSET - 1)),
        };
        self.frames.push(HeldFrame { record, regions, hull_vertices: 0 });
        self.hulls.push([Vec2::ZERO; HULL_CAPACITY]);
    }

    /// Gives the same shapes to each of some frames that were added.
    pub(crate) fn shapes(&mut self, shapes: &ShapesBuf, frames: impl IntoIterator<Item = usize>) {
        let (writer, placement) = (&mut self.writer, shapes.placement);
        let hull = placement.ring(&shapes.hull);
        let mut row = [hull.last().copied().unwrap_or_default(); HULL_CAPACITY];
        row[..hull.len()].copy_from_slice(&hull);

        let parts = shapes.parts.as_ref().map(|parts| writer.parts(parts, placement));
        let tree = parts.map(|parts| writer.tree(parts));
        let outlines = shapes.outlines.as_ref().map(|all| writer.outlines(all, placement));
        let mask = shapes.mask.as_ref().map(|bitmap| writer.mask(bitmap, placement));

        let mut bounds = Rect::around(&hull).unwrap_or_default();
        if let Some(parts) = parts {
            bounds = writer.read(parts).iter().map(|part| part.bounds).fold(bounds, Rect::union);
        }
        if let Some(outlines) = outlines {
            let outers = writer.read(outlines).iter().map(|outline| writer.read(outline.outer));
            bounds = outers.filter_map(Rect::around).fold(bounds, Rect::union);
        }

        for index in frames {
            let frame = &mut self.frames[index];
            if parts.is_some() || outlines.is_some() || mask.is_some() || frame.regions.is_some() {
                frame.record.shapes = writer.table(&[ShapesRecord {
                    parts: parts.unwrap_or(Span::ABSENT),
                    tree: tree.unwrap_or(Span::ABSENT),
                    tolerance: shapes.tolerance as f32,
                    outlines: outlines.unwrap_or(Span::ABSENT),
                    mask: mask.unwrap_or(Span::ABSENT),
                    regions: frame.regions.unwrap_or(Span::ABSENT),
                }]);
            }
            (frame.record.bounds, frame.hull_vertices) = (bounds, hull.len());
            self.hulls[index] = row;
        }
    }

    pub(crate) fn tag(&mut self, name: &str, direction: Direction, frames: &[u32]) {
        self.tags.push(TagRecord {
            name: self.writer.name(Some(name)),
            direction: direction as u32,
            frames: self.writer.table(frames),
        });
    }

    pub(crate) fn finish(self) -> SpriteBuf {
        let Self { mut writer, hulls, frames, tags } = self;
        let hulls = writer.table(&hulls);
        let with_hull = |(row, frame): (usize, &HeldFrame)| FrameRecord {
            hull: hulls.start_of_row(row, frame.hull_vertices),
            ..frame.record
        };
        let frames: Vec<_> = frames.iter().enumerate().map(with_hull).collect();
        let header =
            SpriteRecord { hulls, frames: writer.table(&frames), tags: writer.table(&tags) };
        let (words, text) = writer.finish(header);
        SpriteBuf { words, text }
    }

    fn regions(&mut self, regions: &[RegionBuf]) -> Span<RegionRecord> {
        let record = |region: &RegionBuf| {
            let parts = self.writer.parts(&region.parts, region.placement);
            RegionRecord {
                color: region.color as u32,
                pixels: region.pixels,
                parts,
                tree: self.writer.tree(parts),
                outlines: self.writer.outlines(&region.outlines, region.placement),
            }
        };
        let records: Vec<_> = regions.iter().map(record).collect();
        self.writer.table(&records)
    }
}
