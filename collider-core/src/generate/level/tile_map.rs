//! Merges a map that was made at run time.

use alloc::{format, vec::Vec};
use core::cell::Cell;

use super::{LevelBuf, LevelBuilder, LevelInfo, TerrainInfo};
use crate::generate::terrain::{Affine, Grid, Stamp, TerrainBuilder, nearest};
use crate::generate::{Error, Options};
use crate::{MapTile, TerrainKind, TileMap, Vec2};

/// The most cells that are merged, as in a layer of a map file.
const MAX_CELLS: usize = 1 << 24;

impl<F: Fn(usize, usize) -> Option<MapTile>> TileMap<'_, F> {
    /// Merges the tiles as a bake merges a map, for a physics engine or for faster queries. Needs the `generate` feature.
    ///
    /// The level has the terrains `solid` and `one_way`, in this map's own coordinates. So `y_up` and `pixels_per_unit` are the
    /// sheet's, and of the options only `tolerance`, `max_part_vertices` and `min_edge` apply.
    ///
    /// ```
    /// use collider_core::generate::{self, Image, Options};
    /// use collider_core::{MapTile, TileMap};
    ///
    /// let options = Options::default();
    /// let sheet = generate::sprite(Image::new(&[255; 16 * 16 * 4], 16, 16), &options)?;
    /// let map = TileMap::new(sheet.as_sprite(), [40, 10], |_, row| (row >= 8).then_some(MapTile::new(0)));
    ///
    /// let merged = map.merged(&options)?;
    /// assert_eq!(merged.as_level().terrain("solid").unwrap().parts().len(), 1);
    /// # Ok::<(), generate::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a tile's frame is not in the sheet, an option is out of range or cannot be met, or the map is past a limit.
    pub fn merged(&self, options: &Options) -> Result<LevelBuf, Error> {
        let (y_up, pixels_per_unit) = (self.sheet.y_up(), f64::from(self.sheet.pixels_per_unit()));
        let cell =
            <[f32; 2]>::from(self.cell).map(|side| libm::round(f64::from(side) * pixels_per_unit));
        let size = [0, 1].map(|axis| self.size[axis] as f64 * cell[axis]);
        nearest(size)?;
        // The builder's y runs down, so under `y_up` the map lies above its origin.
        let start = [0.0, if y_up { -size[1] } else { 0.0 }];
        let grid = self.grid(start, cell)?;

        let lone_tile = Cell::new(None);
        let lone = TileMap::new(self.sheet, [1, 1], |_, _| lone_tile.get());
        let from_top_left = |point: Vec2| {
            let [x, y] = [point.x, point.y].map(|at| f64::from(at) * pixels_per_unit);
            [x, if y_up { cell[1] - y } else { y }]
        };
        let stamp = |tile| {
            lone_tile.set(Some(tile));
            let (_, frame, pose) = lone.placed_tile([0, 0])?;
            let rings = frame.at(pose).polygons().map(|ring| ring.map(from_top_left).collect());
            Some((Stamp::polygons(cell, rings.collect()), Affine::IDENTITY))
        };

        let options = Options { y_up, pixels_per_unit, ..options.clone() };
        let mut level = LevelBuilder::new(
            LevelInfo { size, start, tiling: grid.tiling(), ..LevelInfo::default() },
            &options,
        )?;
        for (name, kind) in [("solid", TerrainKind::Solid), ("one_way", TerrainKind::OneWay)] {
            let is_of_kind = |tile: &MapTile| tile.one_way == (kind == TerrainKind::OneWay);
            let mut terrain = TerrainBuilder::new();
            terrain.grid(&grid, |key| Some(tile_of(key)).filter(is_of_kind).and_then(stamp))?;
            let info = TerrainInfo::declared(name, kind);
            level.terrain(info, terrain)?;
        }
        level.finish()
    }

    /// Asks about each cell once.
    fn grid(&self, corner: [f64; 2], cell: [f64; 2]) -> Result<Grid, Error> {
        let ([columns, rows], frames) = (self.size, self.sheet.len());
        if columns.saturating_mul(rows) > MAX_CELLS {
            return Err(Error::new(format!(
                "a map of {columns}x{rows} cells is over the limit of {MAX_CELLS}; merge it in pieces"
            )));
        }
        let (mut grid, mut keys) = (Grid::new(corner, cell), Vec::with_capacity(columns));
        for row in 0..rows {
            keys.clear();
            for column in 0..columns {
                let tile = (self.tile_at)(column, row);
                if let Some(MapTile { frame, .. }) = tile.filter(|tile| tile.frame >= frames) {
                    return Err(Error::new(format!(
                        "cell {column}, {row} has frame {frame}, but the sheet's last is {}; correct the map, or the sheet's grid",
                        frames - 1
                    )));
                }
                keys.push(tile.map_or(0, key_of));
            }
            let down = if self.sheet.y_up() { rows - 1 - row } else { row };
            grid.add(0, down as i32, columns, &keys);
        }
        Ok(grid)
    }
}

/// One more than the frame, and then a bit for each flag.
fn key_of(MapTile { frame, flips: [diagonal, x, y], one_way }: MapTile) -> u32 {
    [diagonal, x, y, one_way]
        .into_iter()
        .fold(frame as u32 + 1, |key, flag| key << 1 | u32::from(flag))
}

fn tile_of(key: u32) -> MapTile {
    let [diagonal, x, y, one_way] = [8, 4, 2, 1].map(|bit| key & bit != 0);
    MapTile { frame: (key >> 4) as usize - 1, flips: [diagonal, x, y], one_way }
}
