//! A baked sprite or map, as it is cached and emitted.

use collider_core::__private::{level, pack};
use serde::{Deserialize, Serialize};

use super::level::MapFile;
use super::level::guess::Guess;
use super::sprite::Baked;
use crate::decode::maps::Fingerprints;
use crate::decode::notice::Sighting;
use crate::emit::about;
use crate::error::Problem;
use crate::find::folder::Folder;
use crate::options::Settings;

#[derive(Clone, Serialize, Deserialize)]
pub enum Packed {
    Sprite(PackedSprite),
    Map(PackedMap),
}

/// The data of one sprite or level.
#[derive(Clone, Serialize, Deserialize)]
pub struct Words {
    /// Little-endian.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// The names that the words point into.
    pub text: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PackedSprite {
    pub words: Words,
    pub frames: usize,
    /// Its size, frames and tags, as a sentence has them.
    pub about: String,
    pub sighting: Option<Sighting>,
    pub warnings: Vec<String>,
}

impl PackedSprite {
    pub fn new(Baked { sprite, warnings, sighting }: Baked, settings: &Settings) -> Self {
        let frames = sprite.as_sprite().len();
        let about = about(sprite.as_sprite(), settings.shapes.pixels_per_unit);
        let (bytes, text) = pack(sprite);
        Self { words: Words { bytes, text }, frames, about, sighting, warnings }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PackedMap {
    pub path: String,
    pub levels: Vec<Words>,
    /// Whether it gives a `LevelList`, however many levels it has.
    pub is_list: bool,
    pub warnings: Vec<String>,
    pub guesses: Vec<Guess>,
    /// The files that it turned out to name.
    pub files: Fingerprints,
    /// A hash of the options for those files.
    pub recipe: u64,
}

impl PackedMap {
    /// Bakes the map at a relative path.
    pub fn bake(folder: &Folder, path: &str) -> Result<Self, Problem> {
        let mut file = MapFile::read(folder, path)?;
        let baked = file.bake()?;
        let levels = baked.levels.into_iter().map(level::pack);
        Ok(Self {
            path: path.to_owned(),
            levels: levels.map(|(bytes, text)| Words { bytes, text }).collect(),
            is_list: file.map.is_list,
            warnings: baked.warnings,
            guesses: baked.guesses,
            files: file.files.opened().clone(),
            recipe: file.recipe(folder),
        })
    }
}
