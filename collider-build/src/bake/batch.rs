//! Bakes many sprites and maps into Rust: from the cache where it can, and in parallel where it cannot.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Instant;

use super::advice::advice;
use super::cache::{self, Cache};
use super::job::{Done, Job};
use super::level::guess::Guess;
use super::packed::{Packed, PackedMap, PackedSprite};
use super::parallel::on_threads;
use super::suggestion::Suggestion;
use crate::emit::{self, List, Naming, names};
use crate::error::Problem;
use crate::find::Found;
use crate::find::folder::Folder;

/// What to bake, and where earlier results are.
pub struct Batch<'a> {
    pub folder: &'a Folder,
    pub found: &'a Found,
    pub naming: Naming<'a>,
    /// All are read. The first is rewritten to hold this batch's results and no others.
    pub cache_files: Vec<PathBuf>,
    pub threads: usize,
}

/// What a batch gives.
pub struct Output {
    /// Rust items, or every fault.
    pub code: Result<String, Vec<Problem>>,
    /// Doubts about single files.
    pub warnings: Vec<Problem>,
    /// The pictures that may be cut wrongly.
    pub suggestions: Vec<Suggestion>,
    /// Whether there was nothing to bake.
    pub is_empty: bool,
    /// The maps, and the files that they name.
    pub map_files: Vec<PathBuf>,
    /// The `colliders.toml` that was applied, and those that were warned of.
    pub options_files: Vec<PathBuf>,
    /// How many sprites and maps were not in the cache.
    pub decoded: usize,
    /// Lines to show after a slow, unoptimised bake.
    pub advice: Vec<String>,
}

impl<'a> Batch<'a> {
    /// All of a folder, with the list `ALL`.
    pub fn whole(
        folder: &'a Folder,
        found: &'a Found,
        cache_file: Option<PathBuf>,
        threads: usize,
    ) -> Self {
        let naming = Naming { under: "", list: Some(List::Sprites(names::LIST)) };
        Self { folder, found, naming, cache_files: Vec::from_iter(cache_file), threads }
    }

    pub fn run(self) -> Output {
        let (Self { folder, found, naming, .. }, started) = (&self, Instant::now());
        let cache = Cache::open(&self.cache_files);
        let (done, mut problems) = self.bake(&cache);
        let (mut sprites, mut maps) = (Vec::new(), Vec::new());
        for (path, Done { entry, .. }) in &done {
            match &entry.packed {
                Packed::Sprite(sprite) => sprites.push((*path, sprite)),
                Packed::Map(map) => maps.push(map),
            }
        }

        let mut tree = naming.module_tree(found.sources.iter().map(|source| source.path.as_str()));
        problems.extend(naming.add_maps(&mut tree, &found.maps));
        problems.extend(naming.list_clash(&tree));
        let code = if problems.is_empty() {
            let sprites = Vec::from_iter(sprites.iter().map(|&(_, sprite)| sprite));
            Ok(emit::items(&tree, &sprites, &maps, naming.list))
        } else {
            Err(problems)
        };

        let map_files =
            BTreeSet::from_iter(maps.iter().flat_map(|map| map.files.existing(folder.base())));
        let files = found.sources.iter().flat_map(|source| &source.files).chain(&map_files);
        let doubts = folder.doubts(&found.paths());
        // A warning of a `colliders.toml` must go once that file does.
        let warned_of = doubts.iter().map(|doubt| folder.base().join(&doubt.path));
        Output {
            code,
            options_files: warned_of
                .chain([folder.options_file()])
                .filter(|file| file.is_file())
                .collect(),
            warnings: warnings(&sprites, &maps)
                .into_iter()
                .chain(tree.clashes())
                .chain(doubts)
                .collect(),
            suggestions: sprites
                .iter()
                .filter_map(|(path, sprite)| Suggestion::guessed(path, sprite.sighting.as_ref()?))
                .collect(),
            is_empty: found.is_empty(),
            decoded: done.iter().filter(|(_, done)| !done.was_cached).count(),
            advice: advice(started.elapsed(), env!("COLLIDER_OPT_LEVEL"), files),
            map_files: Vec::from_iter(map_files),
        }
    }

    /// What did bake, in the order of the paths, and every fault.
    fn bake<'b>(&'b self, cache: &'b Cache) -> (Vec<(&'b str, Done<'b>)>, Vec<Problem>) {
        let mut jobs = Job::all(self.folder, self.found, cache);
        // Large files go first, so that no thread is left with one at the end.
        jobs.sort_by_key(|job| Reverse(job.bytes));
        let results = on_threads(&jobs, self.threads, |job| job.run(self.folder, cache));

        let (mut done, mut problems) = (Vec::new(), self.found.problems.clone());
        for (job, result) in jobs.iter().zip(results) {
            match result {
                Ok(result) => done.push((job.path, result)),
                Err(problem) => problems.push(problem),
            }
        }
        done.sort_by_cached_key(|&(path, _)| path);
        // Maps share tile sets, and a fault in one is told once.
        let mut told = BTreeSet::new();
        problems.retain(|problem| told.insert(problem.to_string()));
        // A cache that cannot be written only costs time. What did bake is kept, even if other files failed.
        if let Some(file) = self.cache_files.first() {
            let _ = cache::store(file, &Vec::from_iter(done.iter().map(|(_, done)| &done.entry)));
        }
        (done, problems)
    }
}

fn warnings(sprites: &[(&str, &PackedSprite)], maps: &[&PackedMap]) -> Vec<Problem> {
    let of_sprites = sprites.iter().map(|&(path, sprite)| (path, &sprite.warnings));
    let each = of_sprites.chain(maps.iter().map(|map| (map.path.as_str(), &map.warnings)));
    let guesses = maps.iter().flat_map(|map| map.guesses.iter().cloned());
    each.flat_map(|(path, warnings)| {
        warnings.iter().map(move |warning| Problem::new(path, warning))
    })
    .chain(Guess::warning(guesses))
    .collect()
}
