//! One layer of one level: its IntGrid, its tiles or its entities.

use std::collections::BTreeMap;
use std::rc::Rc;

use collider_core::__private::level::{Affine, Grid, Tiling};

use super::super::files::Files;
use super::super::limits::{Budget, MAX_INTGRID_VALUES};
use super::super::model::{Cells, Labels, Layer, PlacedTile, Role, Tile};
use super::super::node::{Node, Result};
use super::definitions::{Definitions, Tileset};
use super::entities;

/// Where a layer's cells lie, and how many it has.
struct Extent {
    tiling: Tiling,
    columns: usize,
    rows: usize,
}

impl Extent {
    fn cells(&self, keys: &[u32], tile: impl Fn(u32) -> PlacedTile) -> Cells {
        let mut grid = Grid::of(self.tiling);
        grid.add(0, 0, self.columns, keys);
        let tiles = grid.keys().iter().map(|&key| (key, tile(key))).collect();
        Cells { grid, range: [0..self.columns as i32, 0..self.rows as i32], tiles }
    }

    /// The index of the cell whose top left is at this point of the layer, if one is.
    fn index(&self, [x, y]: [f64; 2]) -> Option<usize> {
        let [column, row] = [x / self.tiling.size[0], y / self.tiling.size[1]];
        let is_cell = [column, row].iter().all(|at| *at >= 0.0 && at.fract() == 0.0);
        (is_cell && column < self.columns as f64 && row < self.rows as f64)
            .then(|| row as usize * self.columns + column as usize)
    }
}

/// Top first. An IntGrid that has tiles painted over it gives two layers.
pub fn read(
    node: &Node<'_>,
    level_size: [f64; 2],
    definitions: &Definitions,
    budget: &Budget,
    files: &mut Files<'_>,
) -> Result<Vec<Layer>> {
    let definition = node.whole("layerDefUid")?.and_then(|uid| definitions.layers.get(&uid));
    let definition =
        definition.ok_or_else(|| node.damaged("the project does not define this layer"))?;
    budget.add_layer(&Labels::default()).map_err(|why| node.fault(why))?;
    let offset = node.pair(["__pxTotalOffsetX", "__pxTotalOffsetY"])?;
    let tiling = Tiling::orthogonal(offset, node.tile_size(["__gridSize"; 2])?.map(f64::from));
    // A layer ends at its level's far edge, which need not be a cell's. Only its definition's offset moves that end.
    let own_offset = node.pair(["pxOffsetX", "pxOffsetY"])?;
    let [right, bottom] = [0, 1].map(|axis| offset[axis] + level_size[axis] - own_offset[axis]);
    let name = node.name("__identifier");
    let empty = || Layer {
        names: vec![name.clone()],
        role: if definition.has_parallax { Role::Parallax } else { Role::Fixed },
        clip: Some([offset[0], offset[1], right, bottom]),
        ..Layer::default()
    };
    let kind = node.name("__type");
    if kind == "Entities" {
        let objects = entities::read(node, tiling, definitions, budget)?;
        return Ok(vec![Layer { objects, clip: None, ..empty() }]);
    }

    let size = node.size(["__cWid", "__cHei"])?;
    budget.add_cells(size).map_err(|why| node.fault(why))?;
    let extent = Extent { tiling, columns: size[0] as usize, rows: size[1] as usize };
    let tileset = node.whole("__tilesetDefUid")?.and_then(|uid| definitions.tilesets.get(&uid));
    let mut with_tiles = |key, pivot| tiles(node, key, &extent, tileset, pivot, files, empty());
    match kind.as_str() {
        "Tiles" => Ok(vec![with_tiles("gridTiles", definition.tile_pivot)?]),
        "AutoLayer" => {
            let source = definition.source.and_then(|uid| definitions.layers.get(&uid));
            let paints = source.map(|source| source.name.clone());
            Ok(vec![Layer { paints, ..with_tiles("autoLayerTiles", [0.0; 2])? }])
        }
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
            let paint =
                paint.map(|layer| Layer { role: Role::Paint, paints: Some(name.clone()), ..layer });
            let grid = Layer { cells: Some(cells), values: Some(values), ..empty() };
            Ok(paint.into_iter().chain([grid]).collect())
        }
        other => Err(node.damaged(format!("a layer's type cannot be {other:?}"))),
    }
}

/// As in LDtk, the cells past the end of the data are empty.
fn int_grid(layer: &Node<'_>, extent: &Extent, names: &BTreeMap<u32, String>) -> Result<Cells> {
    let data = layer.need("intGridCsv")?;
    let (values, count) = (data.whole_numbers()?, extent.columns * extent.rows);
    if values.len() > count {
        let found = values.len();
        return Err(
            data.damaged(format!("the layer's size is {count} cells, but its data has {found}"))
        );
    }
    Ok(extent.cells(&values, |id| {
        let labels =
            Labels { class: names.get(&id).cloned().unwrap_or_default(), ..Labels::default() };
        let tile = Tile { id, labels, size: extent.tiling.size, ..Tile::default() };
        PlacedTile { tile: Rc::new(tile), flips: [false; 3], place: Affine::IDENTITY }
    }))
}

/// Gives an `empty` layer the top tile of each cell, and the tiles that lie under those or between cells.
fn tiles(
    layer: &Node<'_>,
    key: &str,
    extent: &Extent,
    tileset: Option<&Tileset>,
    pivot: [f64; 2],
    files: &mut Files<'_>,
    empty: Layer,
) -> Result<Layer> {
    let Tiling { corner: [left, top], size: [step, _], .. } = extent.tiling;
    // A cell's key counts the kinds of tile from 1, in the order that they are met.
    let (mut kinds, mut keys_of_kinds) = (Vec::<PlacedTile>::new(), BTreeMap::new());
    let (mut keys, mut loose_tiles) = (vec![0; extent.columns * extent.rows], Vec::new());
    for node in layer.list(key, &[])? {
        let tileset = tileset.ok_or_else(|| {
            layer.fault("the layer's tile set is missing; choose one for it in LDtk")
        })?;
        let source = node.need("src")?.value::<[f64; 2]>("two pixel counts")?.map(|at| at as u32);
        let id = node.whole("t")?.or_else(|| tileset.id_at(source)).unwrap_or(0);
        let flips = node.whole("f")?.unwrap_or(0);
        let key = *keys_of_kinds.entry((id, source, flips)).or_insert_with(|| {
            kinds.push(in_cell(tile(tileset, id, source, files), flips, step, pivot));
            kinds.len() as u32
        });
        let at: [f64; 2] = node.need("px")?.value("two pixel counts")?;
        let displaced =
            extent.index(at).map_or(key, |index| std::mem::replace(&mut keys[index], key));
        if let Some(index) = displaced.checked_sub(1) {
            loose_tiles.push(([left + at[0], top + at[1]], kinds[index as usize].clone()));
        }
    }
    let cells = Some(extent.cells(&keys, |key| kinds[key as usize - 1].clone()));
    Ok(Layer { cells, loose_tiles, ..empty })
}

fn tile(tileset: &Tileset, id: u32, source: [u32; 2], files: &mut Files<'_>) -> Tile {
    let properties = tileset.properties.get(&id).cloned().unwrap_or_default();
    Tile {
        id,
        tileset: tileset.name.clone(),
        labels: Labels { properties, ..Labels::default() },
        size: tileset.tile_size.map(f64::from),
        art: tileset.sheet.as_ref().map(|sheet| sheet.art_at(source, files)),
        ..Tile::default()
    }
}

/// A tile is never scaled. It shares its pivot with its cell, and is mirrored about the cell's middle.
fn in_cell(tile: Tile, flip_bits: u32, step: f64, pivot: [f64; 2]) -> PlacedTile {
    let flips = [flip_bits & 1 != 0, flip_bits & 2 != 0, false];
    let [(scale_x, x), (scale_y, y)] = [0, 1].map(|axis| {
        let start = pivot[axis] * (step - tile.size[axis]);
        if flips[axis] { (-1.0, step - start) } else { (1.0, start) }
    });
    PlacedTile { tile: Rc::new(tile), flips, place: Affine([scale_x, 0.0, 0.0, scale_y, x, y]) }
}
