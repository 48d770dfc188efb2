//! Packs a sprite: the one step from the model to words.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use super::writer::hash;
use super::{FrameBuf, RegionBuf, ShapesBuf, Writer};
use crate::shape::record::{
    FrameRecord, HitboxRecord, RegionRecord, ShapesRecord, SliceRecord, SpriteRecord, TagRecord,
    UNSET,
};
use crate::shape::table::{Span, as_words};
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

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + self.text.len()
    }

    /// The same sprite, with these as its hitboxes.
    pub(crate) fn holding(self, hitboxes: &BTreeMap<&str, SpriteBuf>) -> Self {
        let mut writer = Writer::resume(self.words, self.text);
        let record = |(&name, hitbox): (&&str, &SpriteBuf)| HitboxRecord {
            name: writer.name(Some(name)),
            words: writer.table(&hitbox.words),
            text: writer.name(Some(&hitbox.text)),
        };
        let records: Vec<_> = hitboxes.iter().map(record).collect();
        let header = writer.read(Span::<SpriteRecord>::new(0, 1))[0];
        let header = SpriteRecord { hitboxes: writer.table(&records), ..header };
        let (words, text) = writer.finish(header);
        Self { words, text }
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
    header: SpriteRecord,
    frames: Vec<HeldFrame>,
    tags: Vec<TagRecord>,
}

struct HeldFrame {
    record: FrameRecord,
    cell: Option<Rect>,
    regions: Option<Span<RegionRecord>>,
    slices: Option<Span<SliceRecord>>,
    hull: HullRow,
    hull_vertices: usize,
}

impl SpritePacker {
    /// Takes what the sprite tells of how it was baked.
    pub(crate) fn new(y_up: bool, pixels_per_unit: f64, scale: f64) -> Self {
        let header = SpriteRecord {
            hulls: Span::ABSENT,
            frames: Span::ABSENT,
            cells: Span::ABSENT,
            tags: Span::ABSENT,
            hitboxes: Span::ABSENT,
            y_up: y_up.into(),
            pixels_per_unit: pixels_per_unit as f32,
            scale: scale as f32,
        };
        Self { writer: Writer::new::<SpriteRecord>(), header, frames: Vec::new(), tags: Vec::new() }
    }

    pub(crate) fn frame_count(&self) -> usize {
        self.frames.len()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.writer.bytes() + self.frames.len() * size_of::<HullRow>()
    }

    /// Adds a frame, which is empty until [`shapes`](Self::shapes) names it.
    pub(crate) fn frame(&mut self, frame: &FrameBuf<'_>) {
        let &FrameBuf { placement, size: [width, height], name, milliseconds, .. } = frame;
        let regions = frame.regions.as_ref().map(|regions| self.regions(regions));
        let slices = frame.slices.as_ref().map(|slices| self.writer.slices(slices, placement));
        let far_corner = [width as f64, height as f64];
        let record = FrameRecord {
            bounds: Rect::default(),
            picture: Rect::new(placement.point([0.0; 2]), placement.point(far_corner)),
            hull: Span::ABSENT,
            shapes: Span::ABSENT,
            name: self.writer.name(name),
            milliseconds: milliseconds.map_or(UNSET, |given| given.min(UNSET - 1)),
        };
        let hull = [Vec2::ZERO; HULL_CAPACITY];
        self.frames.push(HeldFrame {
            record,
            cell: frame.cell,
            regions,
            slices,
            hull,
            hull_vertices: 0,
        });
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
        let fitted = (!shapes.fitted.is_empty()).then(|| writer.fitted(&shapes.fitted, placement));

        let mut bounds = Rect::around(&hull).unwrap_or_default();
        if let Some(parts) = parts {
            bounds = writer.read(parts).iter().map(|part| part.bounds).fold(bounds, Rect::union);
        }
        if let Some(outlines) = outlines {
            let outers = writer.read(outlines).iter().map(|outline| writer.read(outline.outer));
            bounds = outers.filter_map(Rect::around).fold(bounds, Rect::union);
        }
        for shape in fitted.map_or(&[][..], |fitted| writer.read(fitted)) {
            let core = Rect::around(writer.read(shape.vertices));
            let reach = Vec2::new(shape.radius, shape.radius);
            bounds = core.map_or(bounds, |core| bounds.union(core.grown(reach)));
        }

        let has_more = parts.is_some() || outlines.is_some() || mask.is_some() || fitted.is_some();
        for index in frames {
            let frame = &mut self.frames[index];
            if has_more || frame.regions.is_some() || frame.slices.is_some() {
                frame.record.shapes = writer.table(&[ShapesRecord {
                    parts: parts.unwrap_or(Span::ABSENT),
                    tree: tree.unwrap_or(Span::ABSENT),
                    tolerance: shapes.tolerance as f32,
                    outlines: outlines.unwrap_or(Span::ABSENT),
                    mask: mask.unwrap_or(Span::ABSENT),
                    regions: frame.regions.unwrap_or(Span::ABSENT),
                    fitted: fitted.unwrap_or(Span::ABSENT),
                    fitted_is_exact: shapes.fitted_is_exact.into(),
                    slices: frame.slices.unwrap_or(Span::ABSENT),
                }]);
            }
            (frame.record.bounds, frame.hull, frame.hull_vertices) = (bounds, row, hull.len());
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
        let Self { mut writer, header, frames, tags } = self;
        let (mut hulls, mut known) = (Vec::<HullRow>::new(), BTreeMap::new());
        let row_of = |HeldFrame { hull, .. }: &HeldFrame| {
            let row = *known.entry(hash(as_words(hull))).or_insert(hulls.len());
            if row < hulls.len() && as_words(&hulls[row]) == as_words(hull) {
                return row;
            }
            hulls.push(*hull);
            hulls.len() - 1
        };
        let rows: Vec<_> = frames.iter().map(row_of).collect();
        let hulls = writer.table(&hulls);
        let with_hull = |(frame, row): (&HeldFrame, usize)| FrameRecord {
            hull: hulls.start_of_row(row, frame.hull_vertices),
            ..frame.record
        };
        let cells = Vec::from_iter(frames.iter().map(|frame| frame.cell.unwrap_or_default()));
        let has_cells = frames.iter().any(|frame| frame.cell.is_some());
        let cells = if has_cells { writer.table(&cells) } else { Span::ABSENT };
        let frames: Vec<_> = frames.iter().zip(rows).map(with_hull).collect();
        let (frames, tags) = (writer.table(&frames), writer.table(&tags));
        let header = SpriteRecord { hulls, frames, cells, tags, ..header };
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
