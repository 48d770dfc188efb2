//! The `.level.json` format.

use std::io;

use collider_core::generate::LevelBuf;
use collider_core::{
    Level, Object, ObjectShape, Outlines, Parts, Properties, Property, Terrain, TerrainKind,
};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use serde_json::{Value, json};

use crate::json::{Point, RingJson, outline, point, ring};

pub const ENDING: &str = "level.json";

pub fn to_bytes(levels: &[LevelBuf]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut serializer = Serializer::with_formatter(&mut bytes, LinePerShape::default());
    MapJson::new(levels).serialize(&mut serializer).expect("every key is a string");
    bytes.push(b'\n');
    bytes
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
pub struct MapJson<'a> {
    levels: Vec<LevelJson<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct LevelJson<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    id: &'a str,
    corner: Point,
    /// The least and the greatest corner.
    bounds: [Point; 2],
    #[serde(skip_serializing_if = "str::is_empty")]
    world: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<i32>,
    properties: Value,
    terrains: Vec<TerrainJson<'a>>,
    objects: Vec<ObjectJson<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct TerrainJson<'a> {
    name: &'a str,
    kind: &'static str,
    /// Whether the whole level collides with it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    collides: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    layer: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u32>,
    #[serde(serialize_with = "each_part")]
    parts: Parts<'a>,
    #[serde(serialize_with = "each_outline")]
    outlines: Outlines<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct ObjectJson<'a> {
    id: &'a str,
    name: &'a str,
    class: &'a str,
    layer: &'a str,
    position: Point,
    shape: &'static str,
    points: RingJson,
    properties: Value,
}

impl<'a> MapJson<'a> {
    pub fn new(levels: &'a [LevelBuf]) -> Self {
        Self { levels: levels.iter().map(LevelBuf::as_level).map(level).collect() }
    }
}

fn level(level: Level<'_>) -> LevelJson<'_> {
    let solids = Vec::from_iter(level.solids().map(Terrain::index));
    LevelJson {
        name: level.name(),
        id: level.id(),
        corner: point(level.corner()),
        bounds: [level.bounds().min, level.bounds().max].map(point),
        world: level.world(),
        depth: Some(level.depth()).filter(|&depth| depth != 0),
        properties: properties(level.properties()),
        terrains: level.terrains().map(|one| terrain(one, solids.contains(&one.index()))).collect(),
        objects: level.objects().map(object).collect(),
    }
}

fn terrain(terrain: Terrain<'_>, collides: bool) -> TerrainJson<'_> {
    TerrainJson {
        name: terrain.name(),
        kind: match terrain.kind() {
            TerrainKind::Sensor => "sensor",
            TerrainKind::OneWay => "one_way",
            _ => "solid",
        },
        collides,
        layer: terrain.layer(),
        value: terrain.value(),
        parts: terrain.parts(),
        outlines: terrain.outlines(),
    }
}

/// One at a time, since a copy of all would be larger than the level itself.
fn each_part<S: serde::Serializer>(parts: &Parts<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(parts.clone().map(ring))
}

fn each_outline<S: serde::Serializer>(
    outlines: &Outlines<'_>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(outlines.clone().map(outline))
}

fn object(object: Object<'_>) -> ObjectJson<'_> {
    ObjectJson {
        id: object.id(),
        name: object.name(),
        class: object.class(),
        layer: object.layer(),
        position: point(object.position()),
        shape: match object.shape() {
            ObjectShape::Point => "point",
            ObjectShape::Rectangle => "rectangle",
            ObjectShape::Ellipse => "ellipse",
            ObjectShape::Capsule => "capsule",
            ObjectShape::Polyline => "polyline",
            _ => "polygon",
        },
        points: ring(object.points()),
        properties: properties(object.properties()),
    }
}

fn properties(properties: Properties<'_>) -> Value {
    properties.map(|(name, value)| (name, property(value))).collect()
}

fn property(value: Property<'_>) -> Value {
    match value {
        Property::Bool(switch) => json!(switch),
        Property::Int(number) => json!(number),
        Property::Float(number) => json!(number),
        Property::Text(text) => json!(text),
        Property::Point(at) => json!(point(at)),
        Property::List(items) => items.map(|(_, item)| property(item)).collect(),
        Property::Map(members) => properties(members),
        _ => Value::Null,
    }
}

/// Starts a line for each level, terrain, object, part and outline. A line for each number would make a large level's
/// file four times the size.
#[derive(Default)]
struct LinePerShape {
    open_arrays: usize,
}

impl Formatter for LinePerShape {
    fn begin_array<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.open_arrays += 1;
        writer.write_all(b"[")
    }

    fn end_array<W: ?Sized + io::Write>(&mut self, writer: &mut W) -> io::Result<()> {
        self.open_arrays -= 1;
        writer.write_all(b"]")
    }

    fn begin_array_value<W: ?Sized + io::Write>(
        &mut self,
        writer: &mut W,
        first: bool,
    ) -> io::Result<()> {
        const DEEPEST_LINE: usize = 3;
        writer.write_all(if first { b"" } else { b"," })?;
        if self.open_arrays <= DEEPEST_LINE {
            write!(writer, "\n{:1$}", "", 2 * self.open_arrays)?;
        }
        Ok(())
    }
}
