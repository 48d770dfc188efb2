//! Tiled's maps, in XML or JSON. A map in one format may name tile sets and templates in the other.

mod cells;
mod classes;
mod header;
mod layers;
mod library;
mod objects;
mod placement;
mod project;
mod properties;
mod tileset;
mod tilesets;
mod world;

use collider_core::__private::level::LevelInfo;
use header::Header;
use layers::LayerReader;
use library::Library;

use super::files::Files;
use super::limits::Budget;
use super::links::named_by;
use super::model::{Map, MapLevel};
use super::node::{self, Node, Result};
use super::sheet::TileSets;
use crate::paths;

pub fn read(map: &Node<'_>, files: &mut Files<'_>) -> Result<Map> {
    let (level, warnings) = level(map, files, &Budget::default())?;
    Ok(Map { levels: vec![level], is_list: false, warnings })
}

/// A world's maps are in memory together, so they share the limits of one.
pub fn read_world(world: &Node<'_>, files: &mut Files<'_>) -> Result<Map> {
    let (mut levels, mut warnings, budget) = (Vec::new(), Vec::new(), Budget::default());
    for world::Placed { link, path, corner } in world::maps(world, files)? {
        let bytes = files.read(&path).map_err(|error| {
            link.fault(format!(
                "its map {path} cannot be read ({error}); put it there, or take it out of the world"
            ))
        })?;
        let (mut level, doubts) = node::parse(&path, &bytes, |map| level(map, files, &budget))?;
        level.info.corner = corner;
        levels.push(level);
        warnings.extend(doubts);
    }
    if levels.is_empty() {
        warnings.push("the world has no map; add one in Tiled, or correct its patterns".to_owned());
    }
    warnings.sort();
    warnings.dedup();
    Ok(Map { levels, is_list: true, warnings })
}

/// A map's level, and the warnings about it.
fn level(
    map: &Node<'_>,
    files: &mut Files<'_>,
    budget: &Budget,
) -> Result<(MapLevel, Vec<String>)> {
    if !map.tag().map_or_else(|| map.has("layers"), |tag| tag == "map") {
        return Err(
            map.fault("holds no Tiled map; name the map itself, not a tile set, template or world")
        );
    }
    let header = Header::read(map)?;
    let properties = project::reader_for(map.path(), files, budget)?;
    let labels = properties.with_defaults(properties.stated(map, "class")?, "map");
    let mut library = Library::new(files, budget, properties);
    let (layers, extent) = LayerReader::read(map, header, &mut library)?;

    let [start, end] = extent.bounds;
    let info = LevelInfo {
        name: paths::stem(paths::split(map.path()).1).to_owned(),
        size: [end[0] - start[0], end[1] - start[1]],
        start,
        tiling: header.tiling,
        properties: labels.properties.into_iter().collect(),
        ..LevelInfo::default()
    };
    let level = MapLevel { info, path: map.path().to_owned(), range: extent.range, layers };
    let disputes = library.properties.disputes.into_inner();
    Ok((level, library.warnings.into_iter().chain(disputes).collect()))
}

/// The tile sets that a map holds or names, or the one that this file is.
pub fn tile_sets(root: &Node<'_>) -> Result<TileSets> {
    let mut found = TileSets::default();
    if root.text("tilewidth").is_none() {
        return Ok(found);
    }
    found.sheets.extend(tileset::sheet(root)?);
    for entry in root.list("tilesets", &["tileset"])? {
        match entry.text("source") {
            // Tiled has that one built in, for automapping.
            Some(source) if source.starts_with(":/") => {}
            Some(source) => found.external.push(named_by(root.path(), &source)),
            None => found.sheets.extend(tileset::sheet(&entry)?),
        }
    }
    Ok(found)
}
