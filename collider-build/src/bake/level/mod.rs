//! Bakes one map's levels. Every front end comes through here.
//!
//! [`choose`] decides which terrains a level has and what belongs to each, and [`shapes`] hands each tile's shape to
//! collider-core, which merges them. The map is never drawn: only each distinct tile is looked at, once.

pub mod batch;
mod choose;
mod conditions;
mod shapes;
#[cfg(all(test, feature = "tiled", feature = "ldtk"))]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use collider_core::__private::level::{Affine, LevelBuilder, ObjectInfo, TileInfo};
use collider_core::generate::{self, Image, LevelBuf};
use shapes::Shapes;

use crate::decode::maps::model::{Layer, Map, MapLevel, Object, PlacedTile, Role};
use crate::decode::maps::{self, Files};
use crate::error::Problem;
use crate::find::folder::Folder;
use crate::options::levels::LevelSettings;

/// One map in memory, with all that it takes to bake or show it.
pub struct MapFile<'a> {
    path: String,
    map: Map,
    base: &'a Path,
    files: Files<'a>,
    settings: LevelSettings,
}

/// A map's levels, and any doubts about them.
pub struct BakedMap {
    /// In the file's order.
    pub levels: Vec<LevelBuf>,
    /// They name no path.
    pub warnings: Vec<String>,
}

impl<'a> MapFile<'a> {
    /// Reads the map at a relative path, with the files that it names.
    pub fn read(folder: &'a Folder, path: &str) -> Result<Self, Problem> {
        let (base, mut files) = (folder.base(), Files::new(folder.base()));
        let map = maps::read(path, &mut files)?;
        Ok(Self { path: path.to_owned(), map, base, files, settings: folder.level_settings(path) })
    }

    /// Makes its levels.
    pub fn bake(&mut self) -> Result<BakedMap, Problem> {
        let rules = self.settings.terrains.as_deref();
        let warnings = conditions::check(&self.map, rules.unwrap_or_default());
        let mut warnings = warnings.map_err(|why| Problem::new(&self.path, why))?;
        warnings.extend(self.map.warnings.iter().cloned());
        let mut shapes = Shapes::new(&self.path, &mut self.files, &self.settings);
        let levels = self.map.levels.iter().map(|level| {
            bake_level(level, &self.settings, &mut shapes).map_err(|mut problem| {
                if self.map.is_list && problem.path == self.path {
                    problem.message.insert_str(0, &format!("level `{}`: ", level.info.name));
                }
                problem
            })
        });
        Ok(BakedMap { levels: levels.collect::<Result<_, _>>()?, warnings })
    }

    /// Every file that has been read for it.
    pub fn inputs(&self) -> Vec<PathBuf> {
        self.files.opened().existing(self.base).collect()
    }

    /// Hands `each` every tile of a level, bottom first: a number that stands for its picture, that picture, and the way
    /// from it to the level's pixels.
    pub fn tiles(
        &mut self,
        level: usize,
        each: &mut dyn FnMut(usize, Image<'_>, Affine),
    ) -> Result<(), Problem> {
        let mut pictures = BTreeMap::new();
        let layers =
            self.map.levels[level].layers.iter().filter(|layer| layer.role != Role::Parallax);
        for (tile, place) in layers.flat_map(Layer::placed_tiles) {
            let Some(art) = &tile.tile.art else { continue };
            if !pictures.contains_key(art) {
                pictures.insert(art, (pictures.len(), self.files.cut(art)?));
            }
            let (number, picture) = &pictures[art];
            each(*number, picture.image(), place);
        }
        Ok(())
    }
}

fn bake_level(
    level: &MapLevel,
    settings: &LevelSettings,
    shapes: &mut Shapes<'_, '_>,
) -> Result<LevelBuf, Problem> {
    let path = shapes.path;
    let blame =
        |what: String| move |error: generate::Error| Problem::new(path, format!("{what}{error}"));
    let mut builder =
        LevelBuilder::new(level.info.clone(), &settings.options).map_err(blame(String::new()))?;

    let terrains = choose::terrains(level, settings.terrains.as_deref());
    for terrain in &terrains {
        let gathered = shapes.gather(terrain, &terrains)?;
        let what = format!("terrain `{}`: ", terrain.info.name);
        builder.terrain(terrain.info.clone(), gathered).map_err(blame(what))?;
    }
    for layer in &level.layers {
        if let Some(cells) = layer.cells.as_ref().filter(|_| layer.role == Role::Fixed) {
            builder.tiles(&layer.path(), &cells.grid, |key| {
                cells.tiles.get(&key).map(tile_info).unwrap_or_default()
            });
        }
        for object in &layer.objects {
            let what = format!("object {} of layer {:?}: ", object.id, layer.path());
            builder.object(object_info(object, layer), None).map_err(blame(what))?;
        }
    }
    builder.finish().map_err(blame(String::new()))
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
