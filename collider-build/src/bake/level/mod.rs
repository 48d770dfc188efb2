//! Bakes one map's levels. Every front end comes through here.
//!
//! 1. A `terrains` table says what a level's terrains are. With none, [`solid`] makes one from the map's own [`marks`].
//! 2. [`choose`] finds each terrain's layers, and [`filter`] what it takes of them.
//! 3. [`gather`] collects that, with each tile's shape from [`shapes`].
//! 4. [`assemble`] hands it to collider-core, which merges it.
//!
//! The map is never drawn: only each distinct tile is looked at, once.

mod assemble;
mod cells;
mod check;
mod choose;
mod filter;
mod floor;
mod gather;
pub mod guess;
pub mod inspect;
mod marks;
pub mod settle;
mod shapes;
pub mod solid;
#[cfg(all(test, feature = "tiled", feature = "ldtk"))]
mod tests;
mod typed;
mod words;

use std::collections::BTreeMap;
use std::path::PathBuf;

use assemble::Assembler;
use collider_core::__private::level::Affine;
use collider_core::generate::{Image, LevelBuf};
use guess::Guess;
use shapes::Shapes;
use solid::Choice;
use typed::TypedFrames;

use crate::decode::maps::model::{Layer, Map, Role};
use crate::decode::maps::{self, Files, Fingerprints};
use crate::error::Problem;
use crate::find::folder::Folder;
use crate::hash::hash;

/// One map in memory, with all that it takes to bake or show it.
pub struct MapFile<'a> {
    path: String,
    pub(super) map: Map,
    folder: &'a Folder,
    pub(super) files: Files<'a>,
}

/// A map's levels, and any doubts about them.
#[derive(Default)]
pub struct BakedMap {
    /// In the file's order.
    pub levels: Vec<LevelBuf>,
    /// They name no path.
    pub warnings: Vec<String>,
    /// Where it is in doubt what is solid. A front end tells those of all its maps in one [`Guess::warning`].
    pub guesses: Vec<Guess>,
}

impl<'a> MapFile<'a> {
    /// Reads the map at a relative path, with the files that it names.
    pub fn read(folder: &'a Folder, path: &str) -> Result<Self, Problem> {
        let mut files = Files::new(folder.base());
        let map = maps::read(path, &mut files)?;
        Ok(Self { path: path.to_owned(), map, folder, files })
    }

    /// The terrains that it gets where no table gives it any.
    pub fn default_choice(&self) -> Choice {
        Choice::of(&self.map.levels)
    }

    /// Makes its levels.
    pub fn bake(&mut self) -> Result<BakedMap, Problem> {
        let mut baked = BakedMap { warnings: self.map.warnings.clone(), ..BakedMap::default() };
        // The maps of a world each have their own tables and their own marks.
        for levels in self.map.levels.chunk_by(|a, b| a.path == b.path) {
            let own_path = levels[0].path.as_str();
            let paths = [self.path.as_str(), own_path];
            let (settings, mut warnings) = (self.folder.level_settings(&paths), Vec::new());
            let mut tables = self.folder.level_tables(&paths).into_iter();
            if let Some(table) = tables.rfind(|table| table.terrains.is_some()) {
                let checked = check::check(levels, table, self.folder, &mut self.files);
                warnings = checked.map_err(|why| Problem::new(own_path, why))?;
            }
            let choice = match settings.terrains.clone() {
                Some(rules) => Choice { rules, doubt: None },
                None => Choice::of(levels),
            };
            baked.guesses.extend(Guess::new(own_path, &choice));

            let shapes = Shapes::new(self.folder, &mut self.files, &settings.options);
            let mut assembler = Assembler::new(shapes, &settings, &choice.rules);
            for level in levels {
                baked.levels.push(assembler.level(level).map_err(|mut problem| {
                    if self.map.is_list && problem.path == self.path {
                        problem.message.insert_str(0, &format!("level `{}`: ", level.info.name));
                    }
                    problem
                })?);
            }
            warnings.extend(assembler.into_warnings(levels));
            let within =
                if own_path == self.path { String::new() } else { format!("{own_path}: ") };
            baked.warnings.extend(warnings.iter().map(|warning| format!("{within}{warning}")));
        }
        Ok(baked)
    }

    /// A hash of all that a folder's options say of this map and of the files that have been read for it.
    pub fn recipe(&self, folder: &Folder) -> u64 {
        recipe(folder, &self.path, self.files.opened())
    }

    /// Every file that has been read for it.
    pub fn inputs(&self) -> Vec<PathBuf> {
        self.files.opened().existing(self.folder.base()).collect()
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

/// A world's maps and a tile set's picture have tables of their own.
pub(super) fn recipe(folder: &Folder, path: &str, files: &Fingerprints) -> u64 {
    let of_file =
        |file: &str| (folder.level_settings(&[path, file]), TypedFrames::of(folder, file));
    hash(format!("{:?}", Vec::from_iter(files.paths().map(of_file))))
}
