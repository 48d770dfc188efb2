//! Sets of cells: those that a filter finds, and grids that no layer holds, such as the cells around a map.

use std::collections::BTreeSet;

use collider_core::__private::level::{Grid, Tiling};

use super::filter::Candidate;
use crate::decode::maps::MAX_LAYER_CELLS;
use crate::decode::maps::model::{CellRange, Cells, Layer, MapLevel};
use crate::options::terrains::Filter;

/// The column and row of each of a layer's cells whose tile is taken.
pub fn taken_cells<'a>(
    layer: &Layer,
    cells: &'a Cells,
    takes: &dyn Fn(&Candidate<'_>) -> bool,
) -> impl Iterator<Item = [i32; 2]> + use<'a> {
    let tiles =
        cells.tiles.iter().filter(|(_, placed)| takes(&Candidate::of_tile(layer, &placed.tile)));
    let keys = BTreeSet::from_iter(tiles.map(|(&key, _)| key));
    let all = (!keys.is_empty()).then(|| cells.grid.cells()).into_iter().flatten();
    all.filter_map(move |(cell, key)| keys.contains(&key).then_some(cell))
}

/// How much of a map the cells that meet a filter cover, where 1 is all of it.
pub fn share(levels: &[MapLevel], filter: &Filter) -> f64 {
    let of_layer = |layer: &Layer| {
        let cells = layer.cells.as_ref()?;
        let room = cells.range.iter().map(|range| range.len().max(1) as f64).product::<f64>();
        Some(taken_cells(layer, cells, &|tile| tile.meets(filter)).count() as f64 / room)
    };
    levels.iter().flat_map(MapLevel::fixed_layers).filter_map(of_layer).sum::<f64>()
        / levels.len() as f64
}

/// A key for every cell of a range, row by row.
#[derive(Clone)]
pub struct Keys {
    tiling: Tiling,
    range: CellRange,
    keys: Vec<u32>,
}

impl Keys {
    /// Fails if the range is too large, as that of an infinite map with far-flung chunks can be.
    pub fn new(
        tiling: Tiling,
        range: CellRange,
        key: impl Fn([i32; 2]) -> u32,
    ) -> Result<Self, String> {
        let [columns, rows] = range.clone();
        if columns.len() as u64 * rows.len() as u64 > MAX_LAYER_CELLS {
            return Err(format!(
                "its {}x{} cells are over the limit of {MAX_LAYER_CELLS}; split the map",
                columns.len(),
                rows.len()
            ));
        }
        let cells = rows.flat_map(|row| columns.clone().map(move |column| [column, row]));
        Ok(Self { tiling, range, keys: cells.map(key).collect() })
    }

    /// The same key in every cell that a layer has room for.
    pub fn like(cells: &Cells, key: u32) -> Result<Self, String> {
        Self::new(cells.grid.tiling(), cells.range.clone(), |_| key)
    }

    /// 1 in each cell that is not the map's own, but reaches into its bounds. Rectangular cells leave none.
    pub fn around(level: &MapLevel) -> Result<Self, String> {
        let (tiling, low, size) = (level.info.tiling, level.info.start, level.info.size);
        if tiling == Tiling::orthogonal(tiling.corner, tiling.size) {
            return Self::new(tiling, [0..0, 0..0], |_| 0);
        }
        let high = [0, 1].map(|axis| low[axis] + size[axis]);
        let corners =
            [low, [high[0], low[1]], high, [low[0], high[1]]].map(|corner| tiling.cell_at(corner));
        let range = [0, 1].map(|axis| {
            let along = corners.map(|cell| cell[axis]);
            along.into_iter().fold(i32::MAX, i32::min) - 1
                ..along.into_iter().fold(i32::MIN, i32::max) + 2
        });
        Self::new(tiling, range, |cell| {
            let place = tiling.place(cell);
            let is_own = (0..2).all(|axis| level.range[axis].contains(&cell[axis]));
            // A slanted cell reaches past its box, but by less than that box's size.
            let is_near = |axis: usize| {
                (low[axis] - 2.0 * tiling.size[axis]..high[axis] + tiling.size[axis])
                    .contains(&place[axis])
            };
            u32::from(!is_own && is_near(0) && is_near(1))
        })
    }

    /// 0 outside the range.
    pub fn get(&self, cell: [i32; 2]) -> u32 {
        self.index(cell).map_or(0, |index| self.keys[index])
    }

    /// It does nothing outside the range.
    pub fn set(&mut self, cell: [i32; 2], key: u32) {
        if let Some(index) = self.index(cell) {
            self.keys[index] = key;
        }
    }

    fn index(&self, [column, row]: [i32; 2]) -> Option<usize> {
        let [columns, rows] = &self.range;
        (columns.contains(&column) && rows.contains(&row)).then(|| {
            (row - rows.start) as usize * columns.len() + (column - columns.start) as usize
        })
    }

    pub fn into_grid(self) -> Grid {
        let ([columns, rows], mut grid) = (self.range, Grid::of(self.tiling));
        grid.add(columns.start, rows.start, columns.len(), &self.keys);
        grid
    }
}
