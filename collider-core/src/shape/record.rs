//! The layout of a sprite's words. It is private, and free to change between versions.

use super::plain::plain;
use super::table::Span;
use super::{HullRow, same_text};
use crate::query::tree::NodeRecord;
use crate::{Rect, Vec2};

/// Stands for a name or a duration that the file did not give.
pub(crate) const UNSET: u32 = u32::MAX;

plain! {
    /// The header, at word 0.
    pub(crate) struct SpriteRecord {
        /// Each different hull, in the order that frames first use them.
        pub(crate) hulls: Span<HullRow>,
        pub(crate) frames: Span<FrameRecord>,
        /// Each frame's rectangle in its image, which is empty if it has none. There is no table if none has.
        pub(crate) cells: Span<Rect>,
        pub(crate) tags: Span<TagRecord>,
        pub(crate) hitboxes: Span<HitboxRecord>,
        pub(crate) y_up: u32,
        pub(crate) pixels_per_unit: f32,
        pub(crate) scale: f32,
    }

    pub(crate) struct HitboxRecord {
        pub(crate) name: Name,
        /// The words and the text of a sprite, whose spans and names count from their starts.
        pub(crate) words: Span<u32>,
        pub(crate) text: Name,
    }

    pub(crate) struct FrameRecord {
        /// Around the hull, parts, outlines and fitted shapes.
        pub(crate) bounds: Rect,
        pub(crate) picture: Rect,
        /// The used start of this frame's row in the table of hulls.
        pub(crate) hull: Span<Vec2>,
        /// One record, or none for a frame that has only a hull.
        pub(crate) shapes: Span<ShapesRecord>,
        pub(crate) name: Name,
        pub(crate) milliseconds: u32,
    }

    pub(crate) struct ShapesRecord {
        pub(crate) parts: Span<PartRecord>,
        pub(crate) tree: Span<NodeRecord>,
        pub(crate) tolerance: f32,
        pub(crate) outlines: Span<OutlineRecord>,
        pub(crate) mask: Span<MaskRecord>,
        pub(crate) regions: Span<RegionRecord>,
        /// In the order that `shapes` lists them, after one that was typed.
        pub(crate) fitted: Span<FittedRecord>,
        /// Whether the first of those was typed, so that any parts only come near it.
        pub(crate) fitted_is_exact: u32,
        pub(crate) slices: Span<SliceRecord>,
    }

    pub(crate) struct FittedRecord {
        pub(crate) kind: u32,
        /// One for a circle, two for a capsule of any length, four for a box, and none in an empty frame.
        pub(crate) vertices: Span<Vec2>,
        pub(crate) radius: f32,
    }

    pub(crate) struct SliceRecord {
        pub(crate) name: Name,
        pub(crate) rect: Rect,
        /// The pivot, or else the middle.
        pub(crate) point: Vec2,
        pub(crate) has_pivot: u32,
    }

    pub(crate) struct PartRecord {
        pub(crate) bounds: Rect,
        pub(crate) vertices: Span<Vec2>,
    }

    pub(crate) struct OutlineRecord {
        pub(crate) outer: Span<Vec2>,
        pub(crate) holes: Span<Span<Vec2>>,
    }

    pub(crate) struct MaskRecord {
        pub(crate) width: u32,
        pub(crate) height: u32,
        /// The frame's origin, in pixels right and down from the mask's top left corner.
        pub(crate) origin: Vec2,
        pub(crate) pixels_per_unit: f32,
        pub(crate) y_up: u32,
        /// The columns and the rows that have solid pixels, each as the first and one past the last.
        pub(crate) solid: [[u32; 2]; 2],
        /// Rows of whole 64-bit words, top row first, each word as its low and high half. Pixel `x` is bit `x % 64` of
        /// word `x / 64`; bits past the width are clear.
        pub(crate) bits: Span<[u32; 2]>,
    }

    pub(crate) struct RegionRecord {
        pub(crate) color: u32,
        pub(crate) pixels: u32,
        pub(crate) parts: Span<PartRecord>,
        pub(crate) tree: Span<NodeRecord>,
        pub(crate) outlines: Span<OutlineRecord>,
    }

    pub(crate) struct TagRecord {
        pub(crate) name: Name,
        pub(crate) direction: u32,
        pub(crate) frames: Span<u32>,
    }

    /// Bytes of the sprite's text.
    pub(crate) struct Name {
        pub(crate) start: u32,
        pub(crate) len: u32,
    }
}

impl Name {
    pub(crate) const fn read(self, text: &str) -> &str {
        text.split_at(self.start as usize).1.split_at(self.len as usize).0
    }

    /// Whether it is set, and reads as exactly `name`.
    pub(crate) const fn is(self, name: &str, text: &str) -> bool {
        self.start != UNSET && same_text(self.read(text), name)
    }
}
