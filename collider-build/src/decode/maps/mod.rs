//! Maps from Tiled and LDtk, read into one model of layers, tiles and objects. No shape is made here.
#![cfg_attr(not(all(feature = "tiled", feature = "ldtk")), allow(dead_code))]

mod files;
#[cfg(feature = "ldtk")]
mod ldtk;
mod limits;
pub mod model;
#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod node;
#[cfg(any(feature = "tiled", feature = "ldtk"))]
mod properties;
mod sheet;
#[cfg(feature = "tiled")]
mod tiled;

use std::path::Path;

use files::read_whole;
pub use files::{Files, Fingerprints};
use model::Map;
pub use sheet::TileSheet;

use crate::error::Problem;
use crate::paths;

#[derive(Clone, Copy, PartialEq)]
enum Editor {
    Tiled,
    Ldtk,
}

impl Editor {
    fn of_path(path: &str) -> Option<Self> {
        match paths::extension(path).as_str() {
            "tmx" | "tmj" => Some(Self::Tiled),
            "ldtk" => Some(Self::Ldtk),
            _ => None,
        }
    }

    /// Goes by words, not by parsing, so that a damaged map is still a map and gets its error.
    fn of_content(bytes: &[u8]) -> Option<Self> {
        // Without its zero bytes UTF-16 is recognised too, and can then be refused by name.
        let text = String::from_utf8_lossy(bytes).replace('\0', "");
        let has = |word: &&str| text.contains(word);
        // Aseprite's atlases have layers too, and their tags can be called anything.
        let is_cut_off =
            || !has(&"\"frames\"") && ["\"infinite\"", "\"tilelayer\""].iter().any(has);
        let tiled_json = || has(&"\"layers\"") && (has(&"\"tilewidth\"") || is_cut_off());
        if ["\"jsonVersion\"", "\"defs\""].iter().all(has) {
            Some(Self::Ldtk)
        } else {
            (["<map ", "tilewidth="].iter().all(has) || tiled_json()).then_some(Self::Tiled)
        }
    }
}

/// Whether a file's name allows it to be a map.
pub fn could_be_map(path: &str) -> bool {
    Editor::of_path(path).is_some() || matches!(paths::extension(path).as_str(), "json" | "xml")
}

/// Whether the file at a relative path is a map. Tile sets and atlases end in `.json` too, so there content decides.
pub fn is_map(base: &Path, path: &str) -> bool {
    let holds_a_map =
        || read_whole(&base.join(path)).is_ok_and(|bytes| Editor::of_content(&bytes).is_some());
    Editor::of_path(path).is_some() || could_be_map(path) && holds_a_map()
}

/// Reads the map at a relative path, with the tile sets, templates and levels that it names.
pub fn read(path: &str, files: &mut Files<'_>) -> Result<Map, Problem> {
    let bytes = files.read(path).map_err(|error| unreadable(path, &error))?;
    match Editor::of_path(path).or_else(|| Editor::of_content(&bytes)) {
        #[cfg(feature = "tiled")]
        Some(Editor::Tiled) => node::parse(path, &bytes, |map| tiled::read(map, files)),
        #[cfg(feature = "ldtk")]
        Some(Editor::Ldtk) => node::parse(path, &bytes, |project| ldtk::read(project, files)),
        #[cfg(not(feature = "tiled"))]
        Some(Editor::Tiled) => {
            Err(Problem::new(path, super::format::needs_feature("Tiled", "tiled")))
        }
        #[cfg(not(feature = "ldtk"))]
        Some(Editor::Ldtk) => Err(Problem::new(path, super::format::needs_feature("LDtk", "ldtk"))),
        None => Err(Problem::new(
            path,
            "is no map; name a .tmx or JSON map from Tiled, or a .ldtk project",
        )),
    }
}

fn unreadable(path: &str, error: &std::io::Error) -> Problem {
    Problem::new(path, format!("cannot be read ({error}); check its path, permissions and size"))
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
    for path in external {
        found.extend(
            tile_sheets(&path, &read(&path)?)?.into_iter().map(|sheet| (path.clone(), sheet)),
        );
    }
    Ok(found)
}

/// The tile sets of one file.
#[derive(Default)]
struct TileSets {
    sheets: Vec<TileSheet>,
    /// The relative paths of those that have files of their own.
    external: Vec<String>,
}

#[cfg(any(feature = "tiled", feature = "ldtk"))]
fn tile_sets(path: &str, bytes: &[u8]) -> Result<TileSets, Problem> {
    node::parse(path, bytes, |root| match root.text("jsonVersion")? {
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
