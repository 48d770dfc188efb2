//! Tiled's maps, in XML or JSON. A map in one format may name tile sets and templates in the other.

mod cells;
mod layers;
mod library;
mod objects;
mod placement;
mod properties;
mod tileset;

use collider_core::__private::level::LevelInfo;
use layers::LayerReader;
use library::Library;

use super::files::{Files, named_by};
use super::model::{Layer, Map, MapLevel};
use super::node::{Node, Result};
use super::{TileSets, limits};
use crate::paths;

pub fn read(map: &Node<'_>, files: &mut Files<'_>) -> Result<Map> {
    check_is_orthogonal(map)?;
    let cell = map.tile_size(["tilewidth", "tileheight"])?.map(f64::from);
    // An infinite map's stated size means nothing; its chunks give one.
    let mut extent = None;
    if !matches!(map.name("infinite")?.as_str(), "1" | "true") {
        let cells = map.size(["width", "height"])?;
        let size = [0, 1].map(|axis| f64::from(cells[axis]) * cell[axis]);
        limits::check_cells(cells).and(limits::check_reach(size)).map_err(|why| map.fault(why))?;
        extent = Some([[0.0; 2], size]);
    }

    let mut library = Library::new(files);
    let tilesets = library.tilesets(map)?;
    let mut reader = LayerReader::new(library, tilesets, cell);
    reader.group(map, &Layer::default(), [0.0; 2])?;

    let [start, end] = extent.or(reader.extent).unwrap_or_default();
    let info = LevelInfo {
        name: paths::stem(paths::split(map.path()).1).to_owned(),
        size: [end[0] - start[0], end[1] - start[1]],
        start,
        cell,
        properties: properties::labels(map, "class")?.properties.into_iter().collect(),
        ..LevelInfo::default()
    };
    Ok(Map { levels: vec![MapLevel { info, layers: reader.layers }], is_list: false })
}

fn check_is_orthogonal(map: &Node<'_>) -> Result<()> {
    if map
        .tag()
        .map_or_else(|| map.get("layers").map(|layers| layers.is_none()), |tag| Ok(tag != "map"))?
    {
        return Err(
            map.fault("holds no Tiled map; name the map itself, not a tile set or template")
        );
    }
    match map.text("orientation")?.filter(|orientation| orientation != "orthogonal") {
        None => Ok(()),
        Some(orientation) => Err(map.fault(format!(
            "the map is {orientation}, and only orthogonal maps can be baked; \
             draw its collisions in an orthogonal map, or leave it out with `exclude`"
        ))),
    }
}

/// The tile sets that a map holds or names, or the one that this file is.
pub fn tile_sets(root: &Node<'_>) -> Result<TileSets> {
    let mut found = TileSets::default();
    if root.text("tilewidth")?.is_none() {
        return Ok(found);
    }
    found.sheets.extend(tileset::sheet(root)?);
    for entry in root.list("tilesets", &["tileset"])? {
        let entry = entry?;
        match entry.text("source")? {
            Some(source) => found.external.push(named_by(root.path(), &source)),
            None => found.sheets.extend(tileset::sheet(&entry)?),
        }
    }
    Ok(found)
}
