//! Bakes many maps, and keeps each result for as long as its options and all its files stay the same.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use collider_core::__private::level::pack;
use serde::{Deserialize, Serialize};

use super::guess::Guess;
use super::{BakedMap, MapFile, recipe};
use crate::bake::cache;
use crate::bake::parallel::on_threads;
use crate::decode::maps::{Files, Fingerprints};
use crate::error::Problem;
use crate::find::folder::Folder;

/// A baked map as it is cached and emitted.
#[derive(Clone, Serialize, Deserialize)]
pub struct PackedMap {
    pub path: String,
    pub levels: Vec<PackedLevel>,
    /// Whether it gives a `LevelList`, however many levels it has.
    pub is_list: bool,
    pub warnings: Vec<String>,
    guesses: Vec<Guess>,
    /// A hash of its options.
    recipe: u64,
    files: Fingerprints,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PackedLevel {
    /// The level's words, little-endian.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    pub text: String,
}

#[derive(Default)]
pub struct Maps {
    /// Those that did bake, in the order of their paths.
    pub packed: Vec<PackedMap>,
    pub problems: Vec<Problem>,
    /// How many were not in a cache.
    pub decoded: usize,
}

impl Maps {
    /// Takes what it can from beside the sprites' `caches`. The first is the bake's own, and is left with just these maps.
    pub fn bake(folder: &Folder, paths: &[String], caches: &[PathBuf], threads: usize) -> Self {
        if paths.is_empty() {
            return Self::default();
        }
        let caches = Vec::from_iter(caches.iter().map(|cache| cache.with_extension("levels")));
        let mut earlier = Vec::from_iter(
            caches.iter().filter_map(|file| cache::load::<Vec<PackedMap>>(file)).flatten(),
        );
        let (mut maps, mut files, mut stale) =
            (Self::default(), Files::new(folder.base()), Vec::new());
        for path in paths {
            let is_fresh = |old: &PackedMap| {
                old.path == *path
                    && old.recipe == recipe(folder, path, &old.files)
                    && files.still_match(&old.files)
            };
            match earlier.iter().position(is_fresh) {
                Some(index) => maps.packed.push(earlier.swap_remove(index)),
                None => stale.push(path),
            }
        }
        drop(earlier);

        for result in on_threads(&stale, threads, |path| bake_one(folder, path)) {
            match result {
                Ok(packed) => maps.packed.push(packed),
                // Maps share tile sets, and a fault in one is told once.
                Err(problem) if maps.problems.contains(&problem) => {}
                Err(problem) => maps.problems.push(problem),
            }
        }
        maps.decoded = stale.len();
        maps.packed.sort_by(|a, b| a.path.cmp(&b.path));
        // A cache that cannot be written only costs time.
        let _ = caches.first().map(|own| cache::store(own, &maps.packed));
        maps
    }

    /// Every file that was read for any of them, once each.
    pub fn inputs(&self, base: &Path) -> Vec<PathBuf> {
        let files = self.packed.iter().flat_map(|map| map.files.existing(base));
        BTreeSet::from_iter(files).into_iter().collect()
    }

    pub fn warnings(&self) -> impl Iterator<Item = Problem> {
        let guesses = self.packed.iter().flat_map(|map| map.guesses.iter().cloned());
        self.packed
            .iter()
            .flat_map(|map| map.warnings.iter().map(|warning| Problem::new(&map.path, warning)))
            .chain(Guess::warning(guesses))
    }
}

fn bake_one(folder: &Folder, path: &str) -> Result<PackedMap, Problem> {
    let mut file = MapFile::read(folder, path)?;
    let BakedMap { levels, warnings, guesses } = file.bake()?;
    Ok(PackedMap {
        path: path.to_owned(),
        levels: levels
            .into_iter()
            .map(pack)
            .map(|(bytes, text)| PackedLevel { bytes, text })
            .collect(),
        is_list: file.map.is_list,
        warnings,
        guesses,
        recipe: file.recipe(folder),
        files: file.files.opened().clone(),
    })
}
