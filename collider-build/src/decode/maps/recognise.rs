//! Tells maps from other files.

use std::path::Path;

use super::files::read_whole;
use crate::paths;

/// What a Tiled map may end in.
pub const TILED_EXTENSIONS: [&str; 4] = ["tmx", "tmj", "json", "xml"];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    TiledMap,
    TiledWorld,
    LdtkProject,
}

impl Kind {
    /// Tile sets and atlases end in `.json` and `.xml` too, so there content decides.
    pub fn of_path(path: &str) -> Option<Self> {
        match paths::extension(path).as_str() {
            "tmx" | "tmj" => Some(Self::TiledMap),
            "world" => Some(Self::TiledWorld),
            "ldtk" => Some(Self::LdtkProject),
            _ => None,
        }
    }

    /// A damaged map is still a map, so that it gets its error. It goes by the keys before the fault.
    #[cfg(any(feature = "atlas", feature = "ldtk", feature = "tiled"))]
    pub fn of_content(bytes: &[u8]) -> Option<Self> {
        use crate::decode::text::{self, json::Json};

        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_start_matches('\u{feff}');
        if let Some(root) = text::root_element(text) {
            return (root == "map").then_some(Self::TiledMap);
        }
        let (root, fault) = Json::parse_partly(text);
        let has = |wanted| root.keys().any(|key| key == wanted);
        let fits = |early, late| has(early) && (has(late) || fault.is_some());
        if fits("jsonVersion", "defs") {
            Some(Self::LdtkProject)
        } else {
            fits("layers", "tilewidth").then_some(Self::TiledMap)
        }
    }

    #[cfg(not(any(feature = "atlas", feature = "ldtk", feature = "tiled")))]
    pub fn of_content(_: &[u8]) -> Option<Self> {
        None
    }

    /// That of the file at a relative path, which is opened only if its name does not tell.
    pub fn of_file(base: &Path, path: &str) -> Option<Self> {
        let by_content = || Self::of_content(&read_whole(&base.join(path)).ok()?);
        Self::of_path(path).or_else(|| could_be_map(path).then(by_content)?)
    }
}

/// Whether a file's name allows it to be a map.
pub fn could_be_map(path: &str) -> bool {
    Kind::of_path(path).is_some() || TILED_EXTENSIONS.contains(&paths::extension(path).as_str())
}

/// Whether a file is named as a tile set, template, Tiled project or single LDtk level is.
pub fn is_part_of_map(path: &str) -> bool {
    ["tsx", "tsj", "tx", "tj", "tiled-project", "ldtkl"].contains(&paths::extension(path).as_str())
}

/// Whether the file at a relative path is a map, a world or an LDtk project.
pub fn is_map(base: &Path, path: &str) -> bool {
    Kind::of_file(base, path).is_some()
}
