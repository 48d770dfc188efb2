//! Flattens a map's tree of groups into layers.

use std::collections::BTreeMap;

use collider_core::__private::level::{Affine, Grid};

use super::super::limits::{self, CellCount, MAX_DEPTH};
use super::super::model::{Cells, Layer, Role};
use super::super::node::{Node, Result};
use super::library::{Library, Tilesets};
use super::{cells, objects, properties};

pub struct LayerReader<'a, 'f> {
    library: Library<'a, 'f>,
    tilesets: Tilesets,
    cell: [f64; 2],
    count: CellCount,
    pub layers: Vec<Layer>,
    /// The top left and bottom right of all chunks so far.
    pub extent: Option<[[f64; 2]; 2]>,
    /// The parallax factors of the groups that are open, multiplied.
    parallax: [f64; 2],
}

impl<'a, 'f> LayerReader<'a, 'f> {
    pub fn new(library: Library<'a, 'f>, tilesets: Tilesets, cell: [f64; 2]) -> Self {
        let (count, layers) = Default::default();
        Self { library, tilesets, cell, count, layers, extent: None, parallax: [1.0; 2] }
    }

    /// Reads the layers in a map or group, which pass down their names, labels, offset and parallax.
    pub fn group(&mut self, group: &Node<'_>, outer: &Layer, offset: [f64; 2]) -> Result<()> {
        if outer.names.len() > MAX_DEPTH {
            return Err(group.fault(format!("groups nest over {MAX_DEPTH} deep; flatten them")));
        }
        let outer_parallax = self.parallax;
        for node in group.list("layers", &["layer", "objectgroup", "group"])? {
            let node = node?;
            let factor = |key| node.number(key).map(|factor| factor.unwrap_or(1.0));
            self.parallax = [
                outer_parallax[0] * factor("parallaxx")?,
                outer_parallax[1] * factor("parallaxy")?,
            ];
            let is_fixed = self.parallax.iter().all(|factor| (factor - 1.0).abs() < 1e-6);
            let mut layer = Layer {
                names: [&outer.names[..], &[node.name("name")?]].concat(),
                labels: properties::labels(&node, "class")?.inheriting(&outer.labels),
                role: if is_fixed { Role::Fixed } else { Role::Parallax },
                ..Layer::default()
            };
            let [x, y] = node.pair(["offsetx", "offsety"])?;
            let offset = [offset[0] + x, offset[1] + y];
            match node.tag().map_or_else(|| node.name("type"), |tag| Ok(tag.to_owned()))?.as_str() {
                "layer" | "tilelayer" => layer.cells = Some(self.cells(&node, offset)?),
                "objectgroup" => {
                    let to_level = Affine::translate(offset[0], offset[1]);
                    layer.objects =
                        objects::read(&node, to_level, &self.tilesets, &mut self.library)?;
                }
                "group" => {
                    self.group(&node, &layer, offset)?;
                    continue;
                }
                "imagelayer" => continue,
                other => return Err(node.damaged(format!("a layer's type cannot be {other:?}"))),
            }
            self.layers.push(layer);
        }
        Ok(())
    }

    fn cells(&mut self, layer: &Node<'_>, offset: [f64; 2]) -> Result<Cells> {
        let data = if layer.tag().is_some() { layer.need("data")? } else { layer.clone() };
        let encoding = cells::Encoding::of(&data)?;
        let mut grid = Grid::new(offset, self.cell);
        let mut add = |header: &Node<'_>, data: &Node<'_>| -> Result<()> {
            let (corner, size) = (header.pair(["x", "y"])?, header.size(["width", "height"])?);
            let count = self.add_block(corner, size).map_err(|why| header.fault(why))?;
            let gids = encoding.gids(data, count)?;
            if count > 0 {
                grid.add(corner[0] as i32, corner[1] as i32, size[0] as usize, &gids);
            }
            Ok(())
        };
        let mut chunks = data.list("chunks", &["chunk"])?.peekable();
        if chunks.peek().is_some() {
            chunks.try_for_each(|chunk| chunk.and_then(|chunk| add(&chunk, &chunk)))?;
        } else if !cells::is_absent(&data)? {
            add(layer, &data)?;
        }

        let mut tiles = BTreeMap::new();
        for &gid in grid.keys() {
            if let Some(tile) = self.tilesets.tile(gid, layer, self.library.files)? {
                tiles.insert(gid, tile.in_cell(self.cell));
            }
        }
        Ok(Cells { grid, size: self.cell, tiles })
    }

    /// Counts a layer or chunk against the limits, and returns how many cells it has.
    fn add_block(
        &mut self,
        corner: [f64; 2],
        size: [u32; 2],
    ) -> std::result::Result<usize, String> {
        let start = [0, 1].map(|axis| corner[axis] * self.cell[axis]);
        let end = [0, 1].map(|axis| start[axis] + f64::from(size[axis]) * self.cell[axis]);
        let count = self.count.add(size)?;
        limits::check_reach(start).and(limits::check_reach(end))?;
        let [least, most] = self.extent.unwrap_or([start, end]);
        self.extent = Some([
            [0, 1].map(|axis| least[axis].min(start[axis])),
            [0, 1].map(|axis| most[axis].max(end[axis])),
        ]);
        Ok(count)
    }
}
