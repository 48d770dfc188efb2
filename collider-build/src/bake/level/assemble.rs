//! Builds each level of one map from its terrains, tiles and objects, and notes the terrains that come out empty.

use std::collections::{BTreeMap, BTreeSet};

use collider_core::__private::level::{
    LevelBuilder, LevelInfo, ObjectInfo, TerrainBuilder, TerrainInfo, TileInfo,
};
use collider_core::TerrainKind;
use collider_core::generate::{self, LevelBuf};

use super::choose::{self, Chosen};
use super::filter::Candidate;
use super::gather::{Gathered, Gatherer};
use super::marks::Mark;
use super::shapes::{Blank, Shape, Shapes, Style};
use super::words::Meaning;
use crate::decode::maps::model::{Layer, MapLevel, Object, PlacedTile, Role};
use crate::error::Problem;
use crate::options::levels::LevelSettings;
use crate::options::terrains::{Rule, Shaping};

pub struct Assembler<'a, 'f> {
    shapes: Shapes<'a, 'f>,
    settings: &'a LevelSettings,
    rules: &'a [Rule],
    /// The terrains that have an area in some level.
    filled: BTreeSet<String>,
    /// Those that took a tile which has none, and why.
    blanks: BTreeMap<String, Blank>,
}

impl<'a, 'f> Assembler<'a, 'f> {
    pub fn new(shapes: Shapes<'a, 'f>, settings: &'a LevelSettings, rules: &'a [Rule]) -> Self {
        Self { shapes, settings, rules, filled: BTreeSet::new(), blanks: BTreeMap::new() }
    }

    pub fn level(&mut self, level: &MapLevel) -> Result<LevelBuf, Problem> {
        let info = LevelInfo { path: level.path.clone(), ..level.info.clone() };
        let mut builder =
            LevelBuilder::new(info, &self.settings.options).map_err(blame(level, ""))?;
        let terrains = choose::terrains(level, self.rules, self.settings.keep_layers);
        for index in 0..terrains.len() {
            self.add_terrain(&mut builder, level, &terrains, index)?;
        }
        if self.settings.enclosed {
            let outside = Gathered::outside(level)
                .map_err(|why| Problem::new(&level.path, format!("`enclosed`: {why}")))?;
            let info = TerrainInfo::declared("outside", TerrainKind::Solid);
            outside
                .merged()
                .and_then(|shapes| builder.terrain(info, shapes))
                .map_err(blame(level, ""))?;
        }
        for layer in &level.layers {
            if let Some(cells) = layer.cells.as_ref().filter(|_| layer.role == Role::Fixed) {
                builder.tiles(&layer.path(), &cells.grid, |key| {
                    cells.tiles.get(&key).map(tile_info).unwrap_or_default()
                });
            }
            for object in &layer.objects {
                let area = self.area(Candidate::of_object(layer, object), &terrains);
                let added = area.and_then(|area| builder.object(object_info(object, layer), area));
                added.map_err(blame(
                    level,
                    &format!("object {} of layer {:?}: ", object.id, layer.path()),
                ))?;
            }
        }
        builder.finish().map_err(blame(level, ""))
    }

    fn add_terrain(
        &mut self,
        builder: &mut LevelBuilder,
        level: &MapLevel,
        all: &[Chosen<'_>],
        index: usize,
    ) -> Result<(), Problem> {
        let terrain = &all[index];
        self.shapes.blank = None;
        let gathered =
            Gatherer::new(level, &mut self.shapes).gather(terrain, all, self.settings)?;
        let info = TerrainInfo { sources: gathered.sources.clone(), ..terrain.info.clone() };
        if !gathered.is_empty() {
            self.filled.insert(info.name.clone());
        } else if let Some(blank) = self.shapes.blank.filter(|_| self.must_have_area(terrain)) {
            self.blanks.insert(info.name.clone(), blank);
        }

        let named = format!("terrain `{}`: ", info.name);
        match kept_twin(all, index) {
            Some(twin) => builder.terrain_like(info, twin),
            None if terrain.rule.is_some_and(|rule| !rule.merge) => {
                builder.terrain_of_pieces(info, gathered.pieces())
            }
            None => builder.terrain(info, gathered.merged().map_err(blame(level, &named))?),
        }
        .map_err(blame(level, ""))
    }

    /// A kept layer may well be too faint to have one, if it is a shadow or a table has passed it over.
    fn must_have_area(&self, terrain: &Chosen<'_>) -> bool {
        let is_art = |layer: &&Layer| Mark::of_layer(layer).says(&[Meaning::Art]);
        terrain.rule.is_some()
            || self.settings.terrains.is_none() && !terrain.layers.iter().any(is_art)
    }

    /// A tile object has the shape that a terrain gives it, or else the level's. With none, it is its own figure.
    fn area(
        &mut self,
        whole: Candidate<'_>,
        terrains: &[Chosen<'_>],
    ) -> Result<Option<TerrainBuilder>, generate::Error> {
        let placed = whole.object.and_then(|object| object.tile.as_ref());
        let Some(placed) = placed.filter(|_| whole.layer.role == Role::Fixed) else {
            return Ok(None);
        };
        let is_taken =
            |terrain: &&Chosen<'_>| terrain.rule.is_some() && terrain.takes(&whole, terrains);
        let shapings =
            terrains.iter().filter(is_taken).map(Chosen::shaping).chain([Shaping::default()]);
        let mut shape: Option<Shape> = None;
        for shaping in shapings {
            self.shapes.blank = None;
            let style = Style::new(shaping, self.settings, whole.layer);
            match self.shapes.of_tile(placed, whole, None, style, &|_| true) {
                Ok(None) => continue,
                Ok(found) => shape = found,
                // No terrain needs that picture, so the level can do without it.
                Err(problem) => {
                    self.shapes
                        .warnings
                        .insert(format!("some objects are only boxes, because of {problem}"));
                    return Ok(None);
                }
            }
            break;
        }
        let mut area = TerrainBuilder::new();
        match (shape, self.shapes.blank) {
            (Some((stamp, place)), _) => area.stamp(&stamp, place)?,
            // An icon that can hardly be seen marks a zone.
            (None, Some(Blank::Faint(_))) => return Ok(None),
            (None, _) => {}
        }
        Ok(Some(area))
    }

    /// `levels` are those that were built.
    pub fn into_warnings(self, levels: &[MapLevel]) -> Vec<String> {
        let threshold = self.settings.options.threshold;
        let blanks = self.blanks.iter().filter(|(name, _)| !self.filled.contains(*name));
        let mut warnings = Vec::from_iter(blanks.map(|(name, blank)| {
            let why = match blank {
                Blank::Undrawn => "none of its tiles has a drawn shape; draw some in Tiled, or change `tile_shape`".into(),
                Blank::Faint(0) => "its tiles are wholly clear; set `tile_shape = \"cell\"`".into(),
                Blank::Faint(alpha) => format!(
                    "the greatest alpha of its tiles is {alpha} and the threshold is {threshold}; \
                     set `threshold = {alpha}` or less, or `tile_shape = \"cell\"`"
                ),
            };
            format!("terrain `{name}` is empty, as {why}")
        }));

        let solids = || {
            self.rules.iter().filter(|rule| rule.kind != TerrainKind::Sensor).map(|rule| &rule.name)
        };
        let is_explained =
            solids().any(|name| self.filled.contains(name) || self.blanks.contains_key(name));
        if let Some(name) = solids().next().filter(|_| !is_explained) {
            let mut layers = levels.iter().flat_map(|level| &level.layers);
            let aside = match layers.find(|layer| layer.role == Role::Parallax) {
                Some(layer) => {
                    format!(" (the layer {:?} is skipped, since it has parallax)", layer.path())
                }
                None => String::new(),
            };
            warnings.push(format!(
                "collides with nothing, as terrain `{name}` finds nothing in it{aside}; \
                 correct `terrains` in colliders.toml, or give this map a [[levels]] table of its own"
            ));
        }
        warnings.into_iter().chain(self.shapes.warnings).collect()
    }
}

/// The kept layer or value that a terrain is the same as. `solid` often is, and then need not be merged again.
fn kept_twin(all: &[Chosen<'_>], index: usize) -> Option<usize> {
    let is_plain =
        |rule: &Rule| *rule == Rule::new(&rule.name, TerrainKind::Solid, rule.filter.clone());
    let haul = all[index].rule.is_some_and(is_plain).then(|| all[index].haul(all))?;
    all[..index].iter().position(|kept| kept.rule.is_none() && kept.haul(all) == haul)
}

fn blame(level: &MapLevel, what: &str) -> impl Fn(generate::Error) -> Problem {
    move |error| Problem::new(&level.path, format!("{what}{error}"))
}

fn tile_info(PlacedTile { tile, flips, .. }: &PlacedTile) -> TileInfo {
    TileInfo {
        id: tile.id,
        tileset: tile.tileset.clone(),
        class: tile.labels.class.clone(),
        flips: *flips,
        properties: tile.labels.properties.clone().into_iter().collect(),
    }
}

fn object_info(object: &Object, layer: &Layer) -> ObjectInfo {
    let Object { id, name, labels, position, figure, place, .. } = object.clone();
    ObjectInfo {
        id,
        name,
        class: labels.class,
        layer: layer.path(),
        position,
        figure,
        to_level: place,
        tile: object.tile.as_ref().map(tile_info),
        properties: labels.properties.into_iter().collect(),
    }
}
