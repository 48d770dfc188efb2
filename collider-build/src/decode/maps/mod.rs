//! Maps from Tiled and LDtk, read into one model of layers, tiles and objects. No shape is made here.
#![cfg_attr(not(all(feature = "tiled", feature = "ldtk")), allow(dead_code))]

mod art;
mod files;
mod fingerprints;
#[cfg(feature = "ldtk")]
mod ldtk;
mod limits;
mod links;
pub mod model;
#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod node;
#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod properties;
mod recognise;
mod sheet;
#[cfg(feature = "tiled")]
mod tiled;

use std::path::Path;

pub use files::Files;
use files::{read_whole, unreadable};
pub use fingerprints::Fingerprints;
pub use limits::MAX_LAYER_CELLS;
use model::Map;
use recognise::Kind;
pub use recognise::{could_be_map, is_map, is_part_of_map};
use sheet::TileSets;
pub use sheet::TileSheet;

use crate::error::Problem;
use crate::listings::Listings;

/// Reads the map at a relative path, with the tile sets, templates and levels that it names.
pub fn read(path: &str, files: &mut Files<'_>) -> Result<Map, Problem> {
    let bytes = files.need(path)?;
    match Kind::of_path(path).or_else(|| Kind::of_content(&bytes)) {
        #[cfg(feature = "tiled")]
        Some(Kind::TiledMap) => node::parse(path, &bytes, |map| tiled::read(map, files)),
        #[cfg(feature = "tiled")]
        Some(Kind::TiledWorld) => {
            node::parse(path, &bytes, |world| tiled::read_world(world, files))
        }
        #[cfg(feature = "ldtk")]
        Some(Kind::LdtkProject) => node::parse(path, &bytes, |project| ldtk::read(project, files)),
        #[cfg(not(feature = "tiled"))]
        Some(Kind::TiledMap | Kind::TiledWorld) => {
            Err(Problem::new(path, super::format::needs_feature("Tiled", "tiled")))
        }
        #[cfg(not(feature = "ldtk"))]
        Some(Kind::LdtkProject) => {
            Err(Problem::new(path, super::format::needs_feature("LDtk", "ldtk")))
        }
        None => Err(Problem::new(
            path,
            "is no map; name a .tmx, .world or JSON map from Tiled, or a .ldtk project",
        )),
    }
}

/// The sheets that one file holds itself, be it a tile set, a map or an LDtk project. Any other file has none.
pub fn tile_sheets(path: &str, bytes: &[u8]) -> Result<Vec<TileSheet>, Problem> {
    Ok(tile_sets(path, bytes)?.sheets)
}

/// Those sheets and the ones in the tile sets that the file names, each with the relative path of the file that states it.
pub fn tile_sheets_of_map(base: &Path, path: &str) -> Result<Vec<(String, TileSheet)>, Problem> {
    let read = |path: &str| read_whole(&base.join(path)).map_err(|error| unreadable(path, &error));
    let TileSets { sheets, external } = tile_sets(path, &read(path)?)?;
    let mut found: Vec<_> = sheets.into_iter().map(|sheet| (path.to_owned(), sheet)).collect();
    let mut listings = Listings::new(base);
    for path in external.iter().map(|path| listings.real_path(path)) {
        found.extend(
            tile_sheets(&path, &read(&path)?)?.into_iter().map(|sheet| (path.clone(), sheet)),
        );
    }
    found.iter_mut().for_each(|(_, sheet)| sheet.picture = listings.real_path(&sheet.picture));
    Ok(found)
}

#[cfg(any(feature = "tiled", feature = "ldtk"))]
fn tile_sets(path: &str, bytes: &[u8]) -> Result<TileSets, Problem> {
    node::parse(path, bytes, |root| match root.text("jsonVersion") {
        #[cfg(feature = "ldtk")]
        Some(_) => Ok(TileSets { sheets: ldtk::sheets(root)?, external: Vec::new() }),
        #[cfg(feature = "tiled")]
        None => tiled::tile_sets(root),
        #[cfg(not(all(feature = "tiled", feature = "ldtk")))]
        _ => Ok(TileSets::default()),
    })
}

#[cfg(not(any(feature = "tiled", feature = "ldtk")))]
fn tile_sets(_path: &str, _bytes: &[u8]) -> Result<TileSets, Problem> {
    Ok(TileSets::default())
}
