//! The shapes of one picture.

use super::record::{FrameRecord, ShapesRecord, UNSET};
use super::{Mask, Outlines, Parts, Regions, Sprite};
use crate::query::PartTable;
use crate::{Rect, Vec2};

/// The shapes of one picture of a [`Sprite`], relative to its own origin.
///
/// The hull is always there. Each other shape is `None` unless the `shapes` option asked for it.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub(crate) sprite: Sprite<'a>,
    pub(crate) record: &'a FrameRecord,
    pub(crate) index: usize,
}

impl<'a> Frame<'a> {
    /// Its place in the sprite, which is also its index in the renderer's atlas.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.index
    }

    /// The name that its file gives it.
    #[must_use]
    pub const fn name(self) -> Option<&'a str> {
        if self.record.name.start == UNSET {
            None
        } else {
            Some(self.record.name.read(self.sprite.text))
        }
    }

    /// How long its file shows it.
    #[must_use]
    pub const fn milliseconds(self) -> Option<u32> {
        if self.record.milliseconds == UNSET { None } else { Some(self.record.milliseconds) }
    }

    /// Whether no pixel is solid. An empty frame keeps its index, and its shapes have no vertices.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.record.hull.is_empty()
    }

    /// The whole picture, clear pixels included: where to draw it so that it lines up with its shapes.
    #[inline]
    #[must_use]
    pub const fn picture(self) -> Rect {
        self.record.picture
    }

    /// The rectangle of its sheet that it was cut from, in that image's pixels with y down.
    ///
    /// It is `None` if there is no such rectangle: in an animation, on one of several pages, or if an atlas has trimmed or
    /// turned it.
    #[must_use]
    pub fn cell(self) -> Option<Rect> {
        let cell = *self.sprite.header().cells.read(self.sprite.words).get(self.index)?;
        cell.has_area().then_some(cell)
    }

    /// Where in its picture the origin is, as fractions from the top left, y down: the middle is (0.5, 0.5).
    #[must_use]
    pub const fn origin(self) -> Vec2 {
        let Rect { min, max } = self.record.picture;
        let down = if self.sprite.y_up() { max.y } else { 0.0 - min.y };
        Vec2::new((0.0 - min.x) / (max.x - min.x), down / (max.y - min.y))
    }

    /// The least box around the hull, parts, outlines and fitted shapes, or `None` for an empty frame.
    #[inline]
    #[must_use]
    pub const fn bounds(self) -> Option<Rect> {
        if self.is_empty() { None } else { Some(self.record.bounds) }
    }

    /// The convex hull: 3 to 16 vertices, or none for an empty frame.
    #[inline]
    #[must_use]
    pub const fn hull(self) -> &'a [Vec2] {
        self.record.hull.read(self.sprite.words)
    }

    /// The silhouette as convex polygons that do not overlap.
    #[inline]
    #[must_use]
    pub const fn parts(self) -> Option<Parts<'a>> {
        let Some(shapes) = self.shapes() else { return None };
        let Some(records) = shapes.parts.read_if_present(self.sprite.words) else { return None };
        Some(Parts { words: self.sprite.words, records })
    }

    /// The parts to test against. A typed circle, capsule or box is tested as itself.
    #[inline(always)]
    pub(crate) fn part_table(self) -> Option<PartTable<'a>> {
        let shapes = self.shapes().filter(|shapes| shapes.fitted_is_exact == 0)?;
        let Parts { words, records } = self.parts()?;
        Some(PartTable { words, records, tree: shapes.tree.read(words) })
    }

    /// How far the parts may stray from the solid pixels, in pixels: the `tolerance` option, or more where `max_parts`
    /// raised it. `None` without parts.
    #[must_use]
    pub const fn tolerance(self) -> Option<f32> {
        match (self.shapes(), self.parts()) {
            (Some(shapes), Some(_)) => Some(shapes.tolerance),
            _ => None,
        }
    }

    /// The silhouette as polygons with holes.
    #[must_use]
    pub const fn outlines(self) -> Option<Outlines<'a>> {
        let Some(shapes) = self.shapes() else { return None };
        let Some(records) = shapes.outlines.read_if_present(self.sprite.words) else { return None };
        Some(Outlines { words: self.sprite.words, records })
    }

    /// The solid pixels, a bit each.
    #[inline]
    #[must_use]
    pub const fn mask(self) -> Option<Mask<'a>> {
        let Some(shapes) = self.shapes() else { return None };
        let Some(record) = shapes.mask.read(self.sprite.words).first() else { return None };
        Some(Mask { record, bits: record.bits.read(self.sprite.words) })
    }

    /// The areas of one colour each, in reading order of their first pixels.
    #[must_use]
    pub const fn regions(self) -> Option<Regions<'a>> {
        let Some(shapes) = self.shapes() else { return None };
        let Some(records) = shapes.regions.read_if_present(self.sprite.words) else { return None };
        Some(Regions { words: self.sprite.words, records })
    }

    #[inline]
    pub(super) const fn shapes(self) -> Option<&'a ShapesRecord> {
        self.record.shapes.read(self.sprite.words).first()
    }
}

impl core::fmt::Debug for Frame<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Frame")
            .field("index", &self.index)
            .field("name", &self.name())
            .field("hull", &self.hull())
            .finish_non_exhaustive()
    }
}
