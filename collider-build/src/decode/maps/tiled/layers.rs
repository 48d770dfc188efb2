//! Flattens a map's tree of groups into layers.

use std::collections::BTreeMap;

use collider_core::__private::level::{Grid, Tiling};

use super::super::limits::{self, MAX_DEPTH};
use super::super::model::{CellRange, Cells, Layer, Object, Role};
use super::super::node::{Node, Result};
use super::cells;
use super::header::{self, Bounds, Header};
use super::library::Library;
use super::objects::TileName;
use super::tilesets::Tilesets;

/// Some cells, and the rectangle around them.
#[derive(Clone, Default)]
pub struct Extent {
    pub range: CellRange,
    pub bounds: Bounds,
}

impl Extent {
    /// That of a map, layer or chunk, unless it has no cell.
    fn read(block: &Node<'_>, header: &Header) -> Result<Option<Self>> {
        let (first, size) = (block.pair(["x", "y"])?, block.size(["width", "height"])?);
        limits::check_cells(size).map_err(|why| block.fault(why))?;
        let range = [0, 1].map(|axis| {
            // Whatever is clamped is far past the limit.
            let first = first[axis].clamp(-1e9, 1e9) as i32;
            first..first.saturating_add_unsigned(size[axis])
        });
        let Some(bounds) = header.bounds(&range) else { return Ok(None) };
        bounds.into_iter().try_for_each(limits::check_reach).map_err(|why| block.fault(why))?;
        Ok(Some(Self { range, bounds }))
    }

    fn join(self, other: Self) -> Self {
        let range = [0, 1].map(|axis| {
            let (own, other) = (&self.range[axis], &other.range[axis]);
            own.start.min(other.start)..own.end.max(other.end)
        });
        Self { range, bounds: header::join(self.bounds, other.bounds) }
    }
}

/// What a group passes down to the layers in it.
#[derive(Default)]
struct Group {
    layer: Layer,
    offset: [f64; 2],
    parallax: [f64; 2],
}

pub struct LayerReader<'l, 'a, 'f> {
    header: Header,
    library: &'l mut Library<'a, 'f>,
    tilesets: Tilesets,
    layers: Vec<Layer>,
    /// That of all chunks so far.
    extent: Option<Extent>,
}

impl<'l, 'a, 'f> LayerReader<'l, 'a, 'f> {
    /// A map's layers, bottom first, and its extent. An infinite map is as large as its chunks.
    pub fn read(
        map: &Node<'_>,
        header: Header,
        library: &'l mut Library<'a, 'f>,
    ) -> Result<(Vec<Layer>, Extent)> {
        let is_infinite = matches!(map.name("infinite").as_str(), "1" | "true");
        let stated = if is_infinite { None } else { Extent::read(map, &header)? };
        let tilesets = Tilesets::read(map, library)?;
        let mut reader = Self { header, library, tilesets, layers: Vec::new(), extent: None };
        reader.group(map, &Group { parallax: [1.0; 2], ..Group::default() })?;
        let extent = stated.or(reader.extent).unwrap_or_default();
        for cells in reader.layers.iter_mut().filter_map(|layer| layer.cells.as_mut()) {
            cells.range = extent.range.clone();
        }
        Ok((reader.layers, extent))
    }

    /// Reads the layers in a map or group.
    fn group(&mut self, group: &Node<'_>, outer: &Group) -> Result<()> {
        if outer.layer.names.len() > MAX_DEPTH {
            return Err(group.fault(format!("groups nest over {MAX_DEPTH} deep; flatten them")));
        }
        for node in group.list("layers", &["layer", "objectgroup", "group"])? {
            let mut own = self.within(&node, outer)?;
            let corner = [0, 1].map(|axis| self.header.tiling.corner[axis] + own.offset[axis]);
            let header = Header { tiling: Tiling { corner, ..self.header.tiling }, ..self.header };
            match node.tag().map_or_else(|| node.name("type"), str::to_owned).as_str() {
                "layer" | "tilelayer" => own.layer.cells = Some(self.cells(&node, &header)?),
                "objectgroup" => own.layer.objects = self.objects(&node, &header)?,
                "group" => {
                    self.group(&node, &own)?;
                    continue;
                }
                "imagelayer" => continue,
                other => return Err(node.damaged(format!("a layer's type cannot be {other:?}"))),
            }
            self.layers.push(own.layer);
        }
        Ok(())
    }

    /// A layer or group with nothing in it yet, and with what it has from the group around it.
    fn within(&self, node: &Node<'_>, outer: &Group) -> Result<Group> {
        let factor = |key| node.number(key).map(|factor| factor.unwrap_or(1.0));
        let parallax =
            [outer.parallax[0] * factor("parallaxx")?, outer.parallax[1] * factor("parallaxy")?];
        let is_fixed = parallax.iter().all(|factor| (factor - 1.0).abs() < 1e-6);
        let [x, y] = node.pair(["offsetx", "offsety"])?;

        let (properties, around) = (&self.library.properties, &outer.layer);
        let labels = properties.with_defaults(properties.stated(node, "class")?, "layer");
        let labels = labels.inheriting(&around.labels);
        self.library.budget.add_layer(&labels).map_err(|why| node.fault(why))?;
        let mut group_classes = around.group_classes.clone();
        group_classes.extend(Some(around.labels.class.clone()).filter(|class| !class.is_empty()));
        let layer = Layer {
            names: [&around.names[..], &[node.name("name")]].concat(),
            labels,
            group_classes,
            role: if is_fixed { Role::Fixed } else { Role::Parallax },
            ..Layer::default()
        };
        Ok(Group { layer, offset: [outer.offset[0] + x, outer.offset[1] + y], parallax })
    }

    fn objects(&mut self, layer: &Node<'_>, header: &Header) -> Result<Vec<Object>> {
        let object = |node: Node<'_>| {
            let library = &mut *self.library;
            let stated = library.object(&node)?;
            let tile = stated.tile.clone().map(|tile| self.tilesets.tile(tile, &node, library));
            let tile = tile.transpose()?.flatten();
            library.finish(&node, stated.place(&node, header, tile.as_ref())?)
        };
        layer.list("objects", &["object"])?.map(object).collect()
    }

    fn cells(&mut self, layer: &Node<'_>, header: &Header) -> Result<Cells> {
        let data = if layer.tag().is_some() { layer.need("data")? } else { layer.clone() };
        let encoding = cells::Encoding::of(&data)?;
        let mut grid = Grid::of(header.tiling);
        let mut add = |block: &Node<'_>, data: &Node<'_>| -> Result<()> {
            let extent = Extent::read(block, &self.header)?;
            let count = self.library.budget.add_cells(block.size(["width", "height"])?);
            let gids = encoding.gids(data, count.map_err(|why| block.fault(why))?)?;
            if let Some(Extent { range: [columns, rows], .. }) = &extent {
                grid.add(columns.start, rows.start, columns.len(), &gids);
            }
            self.extent = self.extent.take().into_iter().chain(extent).reduce(Extent::join);
            Ok(())
        };
        let mut chunks = data.list("chunks", &["chunk"])?.peekable();
        if chunks.peek().is_some() {
            chunks.try_for_each(|chunk| add(&chunk, &chunk))?;
        } else if !cells::is_absent(&data) {
            add(layer, &data)?;
        }

        let mut tiles = BTreeMap::new();
        for &gid in grid.keys() {
            let name = TileName { gid, tileset: None };
            if let Some(tile) = self.tilesets.tile(name, layer, self.library)? {
                self.library
                    .budget
                    .add_labels(&tile.tile.labels)
                    .map_err(|why| layer.fault(why))?;
                tiles.insert(gid, tile.in_cell(header));
            }
        }
        Ok(Cells { grid, range: CellRange::default(), tiles })
    }
}
