//! Which tile is where.

use super::record::{LayerRecord, StripRecord, TileRecord};
use super::{Level, Properties};
use crate::Vec2;

/// A tile in a cell of a layer, the tile of an [`Object`](super::Object), or an IntGrid value.
#[derive(Clone, Copy)]
pub struct Tile<'a> {
    pub(super) level: Level<'a>,
    pub(super) record: &'a TileRecord,
    pub(super) cell: Option<[i32; 2]>,
}

impl<'a> Level<'a> {
    /// The tile in the cell under a point, or `None` if that cell is empty. `layer` is the layer's name, or in a
    /// group its path, such as `"cave/Ground"`.
    ///
    /// To find the tile that a ray or a body hit, step a little way in from the hit's point, against its normal.
    #[must_use]
    pub fn tile_at(self, layer: &str, point: impl Into<[f32; 2]>) -> Option<Tile<'a>> {
        let point = self.to_pixels(point.into());
        if !(point[0] + point[1]).is_finite() {
            return None;
        }
        let layers = self.header().layers.read(self.words).iter();
        layers.filter(|own| own.name.read(self.text) == layer).find_map(|layer| {
            let cell = layer.tiling.read().cell_at(point);
            Some(Tile { level: self, record: layer.tile(cell, self.words)?, cell: Some(cell) })
        })
    }

    /// The column and row of the cell under a point, as the editor counts them, be it a rectangle, diamond or hexagon.
    /// The cell may lie outside the map.
    ///
    /// These are the cells of the level's own grid. A layer with an offset, or with a grid of its own, has others.
    #[must_use]
    pub fn cell_at(self, point: impl Into<[f32; 2]>) -> [i32; 2] {
        self.header().tiling.read().cell_at(self.to_pixels(point.into()))
    }

    /// The middle of the cell with this column and row, which [`cell_at`](Self::cell_at) takes back to the cell.
    #[must_use]
    pub fn cell_center(self, cell: [i32; 2]) -> Vec2 {
        let center = self.header().tiling.read().center(cell);
        let [x, y] = center.map(|at| (at / f64::from(self.pixels_per_unit())) as f32);
        Vec2::new(x, if self.y_up() { -y } else { y })
    }

    /// A point in the editor's pixels. One on a cell's side belongs to the greater baked y, as in every hit test. Under
    /// `y_up` that is the cell above, so the point is raised by far less than an `f32` can tell.
    fn to_pixels(self, point: [f32; 2]) -> [f64; 2] {
        let [x, y] = point.map(|at| f64::from(at) * f64::from(self.pixels_per_unit()));
        [x, if self.y_up() { -y - 1e-9 } else { y }]
    }
}

impl LayerRecord {
    fn tile<'a>(&self, [column, row]: [i32; 2], words: &'a [u32]) -> Option<&'a TileRecord> {
        let strips = self.strips.read(words);
        let is_before =
            |strip: &StripRecord| (strip.row as i32, strip.column as i32) <= (row, column);
        let strip = strips[..strips.partition_point(is_before)].last()?;
        let along = column.abs_diff(strip.column as i32);
        if strip.row as i32 != row || along >= strip.len {
            return None;
        }
        let (place, per_word) = (strip.start + along, u32::BITS / self.bits);
        let word = self.cells.read(words)[(place / per_word) as usize];
        let number = word >> (place % per_word * self.bits) & u32::MAX >> (u32::BITS - self.bits);
        self.tiles.read(words).get(number.checked_sub(1)? as usize)
    }
}

impl<'a> Tile<'a> {
    /// Its number in its tile set, from 0, or the IntGrid value.
    #[must_use]
    pub const fn id(self) -> u32 {
        self.record.id
    }

    /// The name of its tile set, which is empty for an IntGrid value.
    #[must_use]
    pub const fn tileset(self) -> &'a str {
        self.record.tileset.read(self.level.text)
    }

    /// Its class in Tiled, or the IntGrid value's name. It is empty if there is none.
    #[must_use]
    pub const fn class(self) -> &'a str {
        self.record.class.read(self.level.text)
    }

    /// Its column and row, with rows counted downward. `None` for an object's tile.
    #[must_use]
    pub const fn cell(self) -> Option<[i32; 2]> {
        self.cell
    }

    /// Whether it is mirrored left to right.
    #[must_use]
    pub const fn is_flipped_x(self) -> bool {
        self.record.flips & 1 != 0
    }

    /// Whether it is mirrored top to bottom.
    #[must_use]
    pub const fn is_flipped_y(self) -> bool {
        self.record.flips & 2 != 0
    }

    /// Whether its x and y are swapped, before the other flips. On a hexagonal map, whether it is turned by 60°.
    #[must_use]
    pub const fn is_flipped_diagonally(self) -> bool {
        self.record.flips & 4 != 0
    }

    /// The custom properties that its tile set gives it.
    #[must_use]
    pub const fn properties(self) -> Properties<'a> {
        Properties::new(self.level, self.record.properties)
    }
}

impl core::fmt::Debug for Tile<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Tile")
            .field("id", &self.id())
            .field("tileset", &self.tileset())
            .field("cell", &self.cell)
            .finish_non_exhaustive()
    }
}
