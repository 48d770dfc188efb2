//! Merges a level's terrains, and packs them with its objects and tiles.

mod info;
mod marker;
mod tables;
mod tile_map;

use alloc::{format, string::String, vec::Vec};

pub use info::{LevelInfo, ObjectInfo, Property, TerrainInfo, TileInfo};

use super::terrain::{Figure, Grid, Merged, TerrainBuilder, nearest};
use super::{Error, Options, limits, options};
use crate::level::record::{
    BodyRecord, LayerRecord, LevelRecord, ObjectRecord, PieceRecord, TerrainRecord, TilingRecord,
};
use crate::model::{PartBuf, Placement, Writer};
use crate::query::tree;
use crate::shape::record::{OutlineRecord, PartRecord, UNSET};
use crate::shape::table::Span;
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
        let (body, outlines) = self.write_merged(shapes, &info)?;
        self.add_terrain(info, body, outlines, &[])
    }

    /// Adds a terrain with the shapes of the one at `index`, which is merged and of the same kind.
    pub fn terrain_like(&mut self, info: TerrainInfo, index: usize) -> Result<(), Error> {
        let TerrainRecord { body, outlines, .. } = self.terrains[index];
        self.add_terrain(info, body, outlines, &[])
    }

    /// Adds a terrain whose pieces stay apart. A piece that is an object comes with its index among the level's.
    pub fn terrain_of_pieces(
        &mut self,
        info: TerrainInfo,
        pieces: impl Iterator<Item = Result<(Option<usize>, TerrainBuilder), Error>>,
    ) -> Result<(), Error> {
        let (mut records, mut all_parts, mut all_outlines) = (Vec::new(), Vec::new(), Vec::new());
        for piece in pieces {
            let (object, shapes) = piece?;
            let (body, outlines) = self.write_merged(shapes, &info)?;
            let writer = &self.tables.writer;
            if !writer.read(body.parts).is_empty() {
                all_parts.extend_from_slice(writer.read(body.parts));
                all_outlines.extend_from_slice(writer.read(outlines));
                records.push(PieceRecord {
                    object: object.map_or(UNSET, |index| index as u32),
                    body,
                    outlines,
                });
            }
            limits::check_level_size(writer.bytes())?;
        }
        let writer = &mut self.tables.writer;
        let (parts, outlines) = (writer.table(&all_parts), writer.table(&all_outlines));
        let body = self.body(parts);
        self.add_terrain(info, body, outlines, &records)
    }

    fn add_terrain(
        &mut self,
        info: TerrainInfo,
        body: BodyRecord,
        outlines: Span<OutlineRecord>,
        pieces: &[PieceRecord],
    ) -> Result<(), Error> {
        let writer = &mut self.tables.writer;
        let piece_bounds = Vec::from_iter(pieces.iter().map(|piece| piece.body.bounds));
        let names = |(layer, set): &(String, Option<String>)| {
            [Some(&**layer), set.as_deref()].map(|name| writer.name(name))
        };
        let sources = Vec::from_iter(info.sources.iter().map(names));
        self.terrains.push(TerrainRecord {
            sources: writer.table(&sources),
            name: writer.name(Some(&info.name)),
            layer: writer.name(info.layer.as_deref()),
            value: info.value.unwrap_or(0),
            kind: info.kind as u32,
            is_declared: info.declared.into(),
            body,
            outlines,
            pieces: writer.table(pieces),
            piece_tree: writer.table(&tree::build(&piece_bounds)),
        });
        limits::check_level_size(writer.bytes())
    }

    fn write_merged(
        &mut self,
        shapes: TerrainBuilder,
        info: &TerrainInfo,
    ) -> Result<(BodyRecord, Span<OutlineRecord>), Error> {
        let merged = self.merged(shapes, info.kind);
        let Merged { parts, outlines } =
            merged.map_err(|error| Error::new(format!("terrain `{}`: {error}", info.name)))?;
        let tables = &mut self.tables;
        // The braces drop each list once it is written, which lowers the peak of memory.
        let outlines = tables.writer.outlines(&{ outlines }, tables.placement);
        let parts = match info.kind {
            TerrainKind::OneWay => tables.edges(&{ parts }),
            _ => tables.writer.parts(&{ parts }, tables.placement),
        };
        Ok((self.body(parts), outlines))
    }

    fn merged(&self, shapes: TerrainBuilder, kind: TerrainKind) -> Result<Merged, Error> {
        match kind {
            TerrainKind::OneWay => shapes.merge_one_way(&self.options),
            _ => shapes.merge(&self.options),
        }
    }

    /// Adds a layer's cells, for [`Level::tile_at`]. `tile` says what each key stands for.
    pub fn tiles(&mut self, layer: &str, grid: &Grid, tile: impl FnMut(u32) -> TileInfo) {
        self.layers.push(self.tables.layer(layer, grid, tile));
    }

    /// Adds an object. Its area is `shapes`, or with none its figure.
    pub fn object(
        &mut self,
        object: ObjectInfo,
        shapes: Option<TerrainBuilder>,
    ) -> Result<(), Error> {
        let points = object.figure.points(object.to_level);
        points.iter().chain([&object.position]).try_for_each(|&point| nearest(point).map(drop))?;
        let parts = match shapes {
            Some(shapes) => self.merged(shapes, TerrainKind::Sensor)?.parts,
            None => self.area_of(&object, &points)?,
        };
        let parts = self.tables.writer.parts(&parts, self.tables.placement);
        let (body, tables) = (self.body(parts), &mut self.tables);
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
        limits::check_level_size(tables.writer.bytes())
    }

    /// A rectangle is one exact part. Any other area is made as a terrain of its own would be.
    fn area_of(&self, object: &ObjectInfo, points: &[[f64; 2]]) -> Result<Vec<PartBuf>, Error> {
        let mut area = TerrainBuilder::new();
        match (&object.figure, points) {
            (Figure::Rectangle(_), &[a, b, c, d]) if self.options.max_part_vertices >= 4 => {
                let turn = (b[0] - a[0]) * (d[1] - a[1]) - (b[1] - a[1]) * (d[0] - a[0]);
                let ring = if turn > 0.0 { [a, b, c, d] } else { [d, c, b, a] };
                return Ok(Vec::from_iter((turn != 0.0).then(|| PartBuf::polygon(ring.into()))));
            }
            (Figure::Point, _) => return Ok(Vec::new()),
            (figure, _) => area.figure(figure, object.to_level)?,
        }
        Ok(self.merged(area, TerrainKind::Sensor)?.parts)
    }

    fn body(&mut self, parts: Span<PartRecord>) -> BodyRecord {
        let writer = &mut self.tables.writer;
        let bounds = writer.read(parts).iter().map(|part| part.bounds).reduce(Rect::union);
        BodyRecord { bounds: bounds.unwrap_or_default(), parts, tree: writer.tree(parts) }
    }

    /// Packs the level.
    pub fn finish(self) -> Result<LevelBuf, Error> {
        let Self { info, mut tables, .. } = self;
        let ([left, top], [width, height]) = (info.start, info.size);
        let corners =
            [info.start, [left + width, top + height]].map(|corner| tables.placement.point(corner));
        let solids = self.terrains.iter().filter(|terrain| terrain.collides());
        let bodies = solids
            .map(|terrain| terrain.body)
            .filter(|body| !tables.writer.read(body.parts).is_empty());
        let solid_bounds = bodies.map(|body| body.bounds).reduce(Rect::union).unwrap_or_default();
        let header = LevelRecord {
            id: tables.text(&info.id),
            path: tables.text(&info.path),
            solid_bounds,
            name: tables.text(&info.name),
            bounds: Rect::around(&corners).unwrap_or_default(),
            corner: tables.placement.point(info.corner),
            tiling: TilingRecord::new(info.tiling),
            world: tables.text(&info.world),
            depth: info.depth as u32,
            pixels_per_unit: tables.placement.pixels_per_unit as f32,
            y_up: tables.placement.y_up.into(),
            properties: tables.properties(&info.properties),
            terrains: tables.writer.table(&self.terrains),
            objects: tables.writer.table(&self.objects),
            layers: tables.writer.table(&self.layers),
        };
        limits::check_level_size(tables.writer.bytes())?;
        let (words, text) = tables.writer.finish(header);
        Ok(LevelBuf { words, text })
    }
}
