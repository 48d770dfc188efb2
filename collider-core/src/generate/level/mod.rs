//! Merges a level's terrains, and packs them with its objects and tiles.

mod info;
mod tables;
mod tile_map;

use alloc::{format, string::String, vec::Vec};

pub use info::{LevelInfo, ObjectInfo, Property, TerrainInfo, TileInfo};

use super::terrain::{Figure, Grid, Merged, TerrainBuilder, nearest};
use super::{Error, Options, limits, options};
use crate::level::record::{BodyRecord, LayerRecord, LevelRecord, ObjectRecord, TerrainRecord};
use crate::model::{PartBuf, Placement, Writer, validate};
use crate::{Level, ObjectShape, Rect, TerrainKind};
use tables::Tables;

/// Owns a level that was made at run time.
#[derive(Clone, PartialEq, Eq)]
pub struct LevelBuf {
    pub(crate) words: Vec<u32>,
    pub(crate) text: String,
}

impl LevelBuf {
    /// The same view that baked levels have.
    #[must_use]
    pub fn as_level(&self) -> Level<'_> {
        Level::new(&self.words, &self.text)
    }
}

impl core::fmt::Debug for LevelBuf {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.as_level().fmt(f)
    }
}

/// A level that is being made. Each method fails if the level passes a limit.
pub struct LevelBuilder {
    info: LevelInfo,
    options: Options,
    tables: Tables,
    terrains: Vec<TerrainRecord>,
    objects: Vec<ObjectRecord>,
    layers: Vec<LayerRecord>,
}

impl LevelBuilder {
    /// Starts a level, unless an option is out of range.
    pub fn new(info: LevelInfo, options: &Options) -> Result<Self, Error> {
        options::check(options)?;
        let &Options { pixels_per_unit, y_up, .. } = options;
        let placement = Placement { origin: [0.0; 2], pixels_per_unit, y_up };
        let tables = Tables { writer: Writer::new::<LevelRecord>(), placement };
        let (terrains, objects, layers) = Default::default();
        Ok(Self { info, options: options.clone(), tables, terrains, objects, layers })
    }

    /// Merges a terrain and adds it.
    pub fn terrain(&mut self, info: TerrainInfo, shapes: TerrainBuilder) -> Result<(), Error> {
        let merged = self.merged(shapes, info.kind);
        let Merged { parts, outlines } =
            merged.map_err(|error| Error::new(format!("terrain `{}`: {error}", info.name)))?;
        let Tables { writer, placement } = &mut self.tables;
        let (name, layer) = (writer.name(Some(&info.name)), writer.name(info.layer.as_deref()));
        let outlines = writer.outlines(&{ outlines }, *placement);
        let body = self.body(parts, info.kind == TerrainKind::OneWay);
        let (value, kind, is_declared) =
            (info.value.unwrap_or(0), info.kind as u32, info.declared.into());
        self.terrains.push(TerrainRecord { name, layer, value, kind, is_declared, body, outlines });
        limits::check_baked_size(self.tables.writer.bytes())
    }

    fn merged(&self, shapes: TerrainBuilder, kind: TerrainKind) -> Result<Merged, Error> {
        let is_one_way = kind == TerrainKind::OneWay;
        let merged = if is_one_way {
            shapes.merge_one_way(&self.options)?
        } else {
            shapes.merge(&self.options)?
        };
        validate::outlines(&merged.outlines)?;
        if !is_one_way {
            validate::parts(&merged.parts, self.options.max_part_vertices)?;
        }
        Ok(merged)
    }

    /// Adds a layer's cells, for [`Level::tile_at`]. `tile` says what each key stands for.
    pub fn tiles(&mut self, layer: &str, grid: &Grid, tile: impl FnMut(u32) -> TileInfo) {
        self.layers.push(self.tables.layer(layer, grid, tile));
    }

    /// Adds an object.
    pub fn object(&mut self, object: ObjectInfo) -> Result<(), Error> {
        let points = object.figure.points(object.to_level);
        let parts = self
            .area_of(&object, &points)
            .map_err(|error| Error::new(format!("object {}: {error}", object.id)))?;
        let (body, tables) = (self.body(parts, false), &mut self.tables);
        let points: Vec<_> =
            points.into_iter().map(|point| tables.placement.point(point)).collect();
        let tile = Vec::from_iter(object.tile.map(|tile| tables.tile(&tile)));
        let shape = match object.figure {
            Figure::Point => ObjectShape::Point,
            Figure::Rectangle(_) => ObjectShape::Rectangle,
            Figure::Ellipse(_) => ObjectShape::Ellipse,
            Figure::Capsule(_) => ObjectShape::Capsule,
            Figure::Polygon(_) => ObjectShape::Polygon,
            Figure::Polyline(_) => ObjectShape::Polyline,
        };
        self.objects.push(ObjectRecord {
            id: tables.text(&object.id),
            name: tables.text(&object.name),
            class: tables.text(&object.class),
            layer: tables.text(&object.layer),
            position: tables.placement.point(object.position),
            shape: shape as u32,
            points: tables.writer.table(&points),
            body,
            tile: tables.writer.table(&tile),
            properties: tables.properties(&object.properties),
        });
        limits::check_baked_size(tables.writer.bytes())
    }

    /// A rectangle is one exact part. Any other area is made as a terrain of its own would be.
    fn area_of(&self, object: &ObjectInfo, points: &[[f64; 2]]) -> Result<Vec<PartBuf>, Error> {
        points.iter().chain([&object.position]).try_for_each(|&point| nearest(point).map(drop))?;
        let mut area = TerrainBuilder::new();
        match (&object.figure, points) {
            (Figure::Rectangle(_), &[a, b, c, d]) if self.options.max_part_vertices >= 4 => {
                let turn = (b[0] - a[0]) * (d[1] - a[1]) - (b[1] - a[1]) * (d[0] - a[0]);
                let ring = if turn > 0.0 { [a, b, c, d] } else { [d, c, b, a] };
                return Ok(Vec::from_iter((turn != 0.0).then(|| PartBuf::polygon(ring.into()))));
            }
            (figure, _) if figure.is_closed() => area.figure(figure, object.to_level)?,
            _ => return Ok(Vec::new()),
        }
        Ok(self.merged(area, TerrainKind::Sensor)?.parts)
    }

    fn body(&mut self, parts: Vec<PartBuf>, is_one_way: bool) -> BodyRecord {
        let tables = &mut self.tables;
        let parts = if is_one_way {
            tables.edges(&parts)
        } else {
            tables.writer.parts(&{ parts }, tables.placement)
        };
        let writer = &mut tables.writer;
        let bounds = writer.read(parts).iter().map(|part| part.bounds).reduce(Rect::union);
        BodyRecord { bounds: bounds.unwrap_or_default(), parts, tree: writer.tree(parts) }
    }

    /// Packs the level.
    pub fn finish(self) -> Result<LevelBuf, Error> {
        let Self { info, mut tables, .. } = self;
        let ([left, top], [width, height]) = (info.start, info.size);
        let corners =
            [info.start, [left + width, top + height]].map(|corner| tables.placement.point(corner));
        let header = LevelRecord {
            name: tables.text(&info.name),
            bounds: Rect::around(&corners).unwrap_or_default(),
            corner: tables.placement.point(info.corner),
            cell_size: info
                .cell
                .map(|side| (side / tables.placement.pixels_per_unit) as f32)
                .into(),
            world: tables.text(&info.world),
            depth: info.depth as u32,
            pixels_per_unit: tables.placement.pixels_per_unit as f32,
            y_up: tables.placement.y_up.into(),
            properties: tables.properties(&info.properties),
            terrains: tables.writer.table(&self.terrains),
            objects: tables.writer.table(&self.objects),
            layers: tables.writer.table(&self.layers),
        };
        limits::check_baked_size(tables.writer.bytes())?;
        let (words, text) = tables.writer.finish(header);
        Ok(LevelBuf { words, text })
    }
}
