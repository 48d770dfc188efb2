//! One layer of one level: its IntGrid, its tiles or its entities.

use std::collections::BTreeMap;
use std::rc::Rc;

use collider_core::__private::level::{Affine, Grid};

use super::super::limits::{CellCount, MAX_INTGRID_VALUES};
use super::super::model::{Cells, Labels, Layer, PlacedTile, Role, Tile};
use super::super::node::{Node, Result};
use super::definitions::{Definitions, Tileset};
use super::entities;

/// Where a layer's cells lie in its level.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub offset: [f64; 2],
    /// The side of a cell.
    pub step: f64,
}

/// A layer's lattice, with how many columns and rows it has.
struct Extent {
    lattice: Lattice,
    columns: usize,
    cells: usize,
}

impl Extent {
    fn cells(&self, keys: &[u32], tile: impl Fn(u32) -> PlacedTile) -> Cells {
        let size = [self.lattice.step; 2];
        let mut grid = Grid::new(self.lattice.offset, size);
        if self.cells > 0 {
            grid.add(0, 0, self.columns, keys);
        }
        let tiles = grid.keys().iter().map(|&key| (key, tile(key))).collect();
        Cells { grid, size, tiles }
    }

    /// The index of the cell whose top left is at this point of the layer, if one is.
    fn index(&self, [x, y]: [f64; 2]) -> Option<usize> {
        let [column, row] = [x / self.lattice.step, y / self.lattice.step];
        let is_cell = [column, row].iter().all(|at| *at >= 0.0 && at.fract() == 0.0);
        let index = row * self.columns as f64 + column;
        (is_cell && column < self.columns as f64 && index < self.cells as f64)
            .then_some(index as usize)
    }
}

/// Top first. An IntGrid that has tiles painted over it gives two layers.
pub fn read(
    node: &Node<'_>,
    level_size: [f64; 2],
    definitions: &Definitions,
    count: &mut CellCount,
) -> Result<Vec<Layer>> {
    let definition = node.whole("layerDefUid")?.and_then(|uid| definitions.layers.get(&uid));
    let definition =
        definition.ok_or_else(|| node.damaged("the project does not define this layer"))?;
    let offset = node.pair(["__pxTotalOffsetX", "__pxTotalOffsetY"])?;
    let lattice = Lattice { offset, step: node.tile_size(["__gridSize"; 2])?[0].into() };
    let name = node.name("__identifier")?;
    let empty = || Layer {
        names: vec![name.clone()],
        role: if definition.has_parallax { Role::Parallax } else { Role::Fixed },
        // A level need not be a whole number of cells.
        clip: Some([offset[0], offset[1], offset[0] + level_size[0], offset[1] + level_size[1]]),
        ..Layer::default()
    };
    let kind = node.name("__type")?;
    if kind == "Entities" {
        return Ok(vec![Layer {
            objects: entities::read(node, lattice, definitions)?,
            clip: None,
            ..empty()
        }]);
    }

    let size = node.size(["__cWid", "__cHei"])?;
    let extent = Extent {
        lattice,
        columns: size[0] as usize,
        cells: count.add(size).map_err(|why| node.fault(why))?,
    };
    let tileset = node.whole("__tilesetDefUid")?.and_then(|uid| definitions.tilesets.get(&uid));
    let with_tiles = |key, pivot| {
        let (cells, loose_tiles) = tiles(node, key, &extent, tileset, pivot)?;
        Ok(Layer { cells: Some(cells), loose_tiles, ..empty() })
    };
    match kind.as_str() {
        "Tiles" => Ok(vec![with_tiles("gridTiles", definition.tile_pivot)?]),
        "AutoLayer" => Ok(vec![with_tiles("autoLayerTiles", [0.0; 2])?]),
        "IntGrid" => {
            let cells = int_grid(node, &extent, &definition.values)?;
            let mut values = definition.values.clone();
            cells.tiles.keys().for_each(|&value| _ = values.entry(value).or_default());
            if values.len() > MAX_INTGRID_VALUES {
                return Err(node.fault(format!(
                    "the layer has {} IntGrid values, over the limit of {MAX_INTGRID_VALUES}; split it into several layers",
                    values.len()
                )));
            }
            let paint = tileset.map(|_| with_tiles("autoLayerTiles", [0.0; 2])).transpose()?;
            let paint = paint.map(|layer| Layer { role: Role::Paint, ..layer });
            Ok(paint
                .into_iter()
                .chain([Layer { cells: Some(cells), values: Some(values), ..empty() }])
                .collect())
        }
        other => Err(node.damaged(format!("a layer's type cannot be {other:?}"))),
    }
}

fn int_grid(layer: &Node<'_>, extent: &Extent, names: &BTreeMap<u32, String>) -> Result<Cells> {
    let data = layer.need("intGridCsv")?;
    let values = data.whole_numbers()?;
    if values.len() != extent.cells {
        return Err(data.damaged(format!(
            "the layer's size is {} cells, but its data has {}",
            extent.cells,
            values.len()
        )));
    }
    Ok(extent.cells(&values, |id| {
        let labels =
            Labels { class: names.get(&id).cloned().unwrap_or_default(), ..Labels::default() };
        let tile = Tile { id, labels, size: [extent.lattice.step; 2], ..Tile::default() };
        PlacedTile { tile: Rc::new(tile), flips: [false; 3], place: Affine::IDENTITY }
    }))
}

/// The top tile of each cell, and the tiles that lie under those or between cells.
fn tiles(
    layer: &Node<'_>,
    key: &str,
    extent: &Extent,
    tileset: Option<&Tileset>,
    pivot: [f64; 2],
) -> Result<(Cells, Vec<PlacedTile>)> {
    let Lattice { offset, step } = extent.lattice;
    // A cell's key counts the kinds of tile from 1, in the order that they are met.
    let (mut kinds, mut keys_of_kinds) = (Vec::<PlacedTile>::new(), BTreeMap::new());
    let (mut keys, mut loose) = (vec![0; extent.cells], Vec::new());
    for node in layer.list(key, &[])? {
        let node = node?;
        let tileset = tileset.ok_or_else(|| {
            layer.fault("the layer's tile set is missing; choose one for it in LDtk")
        })?;
        let source = node.need("src")?.value::<[f64; 2]>("two pixel counts")?.map(|at| at as u32);
        let (id, flips) = (node.whole("t")?.unwrap_or(0), node.whole("f")?.unwrap_or(0));
        let key = *keys_of_kinds.entry((id, source, flips)).or_insert_with(|| {
            kinds.push(in_cell(tileset, id, source, flips, step, pivot));
            kinds.len() as u32
        });
        let at: [f64; 2] = node.need("px")?.value("two pixel counts")?;
        let displaced =
            extent.index(at).map_or(key, |index| std::mem::replace(&mut keys[index], key));
        if let Some(index) = displaced.checked_sub(1) {
            let kind = &kinds[index as usize];
            let place = kind.place.then(Affine::translate(offset[0] + at[0], offset[1] + at[1]));
            loose.push(PlacedTile { place, ..kind.clone() });
        }
    }
    Ok((extent.cells(&keys, |key| kinds[key as usize - 1].clone()), loose))
}

/// A tile is never scaled. It shares its pivot with its cell, and is mirrored about the cell's middle.
fn in_cell(
    tileset: &Tileset,
    id: u32,
    source: [u32; 2],
    flip_bits: u32,
    step: f64,
    pivot: [f64; 2],
) -> PlacedTile {
    let size = tileset.tile_size.map(f64::from);
    let tile = Tile {
        id,
        tileset: tileset.name.clone(),
        labels: Labels {
            properties: tileset.properties.get(&id).cloned().unwrap_or_default(),
            ..Labels::default()
        },
        size,
        art: tileset.sheet.as_ref().map(|sheet| sheet.art_at(source)),
        ..Tile::default()
    };
    let flips = [flip_bits & 1 != 0, flip_bits & 2 != 0, false];
    let [(scale_x, x), (scale_y, y)] = [0, 1].map(|axis| {
        let start = pivot[axis] * (step - size[axis]);
        if flips[axis] { (-1.0, step - start) } else { (1.0, start) }
    });
    PlacedTile { tile: Rc::new(tile), flips, place: Affine([scale_x, 0.0, 0.0, scale_y, x, y]) }
}
