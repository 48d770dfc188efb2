//! The layout of a level's words. It is private, and free to change between versions.

use crate::query::tree::NodeRecord;
use crate::shape::plain::plain;
use crate::shape::record::{Name, OutlineRecord, PartRecord};
use crate::shape::table::Span;
use crate::{Rect, TerrainKind, Vec2};

plain! {
    /// The header, at word 0.
    pub(crate) struct LevelRecord {
        pub(crate) id: Name,
        pub(crate) path: Name,
        pub(crate) name: Name,
        pub(crate) bounds: Rect,
        /// Around all that the whole level collides with.
        pub(crate) solid_bounds: Rect,
        pub(crate) corner: Vec2,
        pub(crate) tiling: TilingRecord,
        pub(crate) world: Name,
        /// The bits of an `i32`.
        pub(crate) depth: u32,
        pub(crate) pixels_per_unit: f32,
        pub(crate) y_up: u32,
        pub(crate) properties: Span<PropertyRecord>,
        pub(crate) terrains: Span<TerrainRecord>,
        pub(crate) objects: Span<ObjectRecord>,
        pub(crate) layers: Span<LayerRecord>,
    }
}

plain! {
    /// Convex parts, and the tree that finds them.
    pub(crate) struct BodyRecord {
        pub(crate) bounds: Rect,
        pub(crate) parts: Span<PartRecord>,
        pub(crate) tree: Span<NodeRecord>,
    }
}

plain! {
    pub(crate) struct TerrainRecord {
        pub(crate) name: Name,
        pub(crate) layer: Name,
        /// An IntGrid value, or 0 for none.
        pub(crate) value: u32,
        pub(crate) kind: u32,
        pub(crate) is_declared: u32,
        pub(crate) body: BodyRecord,
        pub(crate) outlines: Span<OutlineRecord>,
        /// With `merge = false`, what `body` is made of. A merged terrain has none.
        pub(crate) pieces: Span<PieceRecord>,
        pub(crate) piece_tree: Span<NodeRecord>,
        /// Each a layer, and a tile set or none.
        pub(crate) sources: Span<[Name; 2]>,
    }
}

impl TerrainRecord {
    pub(crate) const fn collides(&self) -> bool {
        self.is_declared != 0 && self.kind != TerrainKind::Sensor as u32
    }
}

plain! {
    /// One object or tile of a terrain that is not merged.
    pub(crate) struct PieceRecord {
        /// Its index among the level's objects, or `UNSET` for a tile.
        pub(crate) object: u32,
        pub(crate) body: BodyRecord,
        pub(crate) outlines: Span<OutlineRecord>,
    }
}

plain! {
    pub(crate) struct ObjectRecord {
        pub(crate) id: Name,
        pub(crate) name: Name,
        pub(crate) class: Name,
        pub(crate) layer: Name,
        pub(crate) position: Vec2,
        pub(crate) shape: u32,
        pub(crate) points: Span<Vec2>,
        pub(crate) body: BodyRecord,
        /// One record, or none.
        pub(crate) tile: Span<TileRecord>,
        pub(crate) properties: Span<PropertyRecord>,
    }
}

plain! {
    pub(crate) struct LayerRecord {
        pub(crate) name: Name,
        pub(crate) tiling: TilingRecord,
        /// Sorted by row, then column.
        pub(crate) strips: Span<StripRecord>,
        /// How many bits a cell takes: a power of two, so that none straddles two words.
        pub(crate) bits: u32,
        /// For each cell of each strip, 0 if it is empty, or else one more than its index in `tiles`.
        pub(crate) cells: Span<u32>,
        pub(crate) tiles: Span<TileRecord>,
    }
}

plain! {
    /// A `Tiling`, in pixels with y down.
    pub(crate) struct TilingRecord {
        pub(crate) corner: [f32; 2],
        pub(crate) size: [f32; 2],
        /// Which orientation it has. The other fields are that orientation's, or 0.
        pub(crate) kind: u32,
        pub(crate) skew: [f32; 2],
        pub(crate) axis: u32,
        pub(crate) shifts_odd: u32,
        pub(crate) side: f32,
    }
}

plain! {
    /// Cells side by side in one row.
    pub(crate) struct StripRecord {
        /// The bits of an `i32`, as is `column`.
        pub(crate) row: u32,
        pub(crate) column: u32,
        /// The place of its first cell among the layer's.
        pub(crate) start: u32,
        pub(crate) len: u32,
    }
}

plain! {
    pub(crate) struct TileRecord {
        pub(crate) id: u32,
        pub(crate) tileset: Name,
        pub(crate) class: Name,
        /// From the lowest bit: x, y, diagonal.
        pub(crate) flips: u32,
        pub(crate) properties: Span<PropertyRecord>,
    }
}

plain! {
    pub(crate) struct PropertyRecord {
        pub(crate) name: Name,
        /// One of the constants below, which says how to read the other fields.
        pub(crate) kind: u32,
        /// A number's low and high half, or a point's x and y.
        pub(crate) bits: [u32; 2],
        pub(crate) text: Name,
        pub(crate) items: Span<PropertyRecord>,
    }
}

impl PropertyRecord {
    pub(crate) const NULL: u32 = 0;
    pub(crate) const BOOL: u32 = 1;
    pub(crate) const INT: u32 = 2;
    pub(crate) const FLOAT: u32 = 3;
    pub(crate) const TEXT: u32 = 4;
    pub(crate) const POINT: u32 = 5;
    pub(crate) const LIST: u32 = 6;
    pub(crate) const MAP: u32 = 7;
}
