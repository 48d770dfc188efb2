//! Bakes many sprites and maps into Rust: from the cache where it can, and in parallel where it cannot.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::advice::advice;
use super::cache::{self, Cache, Entry, Key, Packed, Recipe, Stamp};
use super::level::batch::Maps;
use super::parallel::on_threads;
use super::sprite::bake_sprite;
use super::suggestion::Suggestion;
use crate::decode::{Problem, Source, read_files};
use crate::emit::{self, List, Naming, names};
use crate::find::Found;
use crate::find::folder::Folder;
use crate::options::Settings;

/// What to bake, and where earlier results are.
pub struct Batch<'a> {
    pub folder: &'a Folder,
    pub found: &'a Found,
    pub naming: Naming<'a>,
    pub cache: Cache,
    /// Rewritten to hold this batch's results and no others.
    pub cache_file: Option<&'a Path>,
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

struct Job<'a> {
    source: &'a Source,
    settings: Settings,
    recipe: Recipe,
    stamp: Option<Stamp>,
    bytes: u64,
}

impl<'a> Batch<'a> {
    /// All of a folder, with the list `ALL`.
    pub fn whole(
        folder: &'a Folder,
        found: &'a Found,
        cache_file: Option<&'a Path>,
        threads: usize,
    ) -> Self {
        let cache = cache_file.into_iter().fold(Cache::default(), Cache::with_file);
        let naming = Naming { under: "", list: Some(List::Sprites(names::LIST)) };
        Self { folder, found, naming, cache, cache_file, threads }
    }
}

impl Batch<'_> {
    pub fn run(self) -> Output {
        let started = Instant::now();
        let mut jobs = Vec::with_capacity(self.found.sources.len());
        for source in &self.found.sources {
            jobs.push(self.job(source, jobs.last()));
        }
        // Large files go first, so that no thread is left with one at the end.
        jobs.sort_by_cached_key(|job| Reverse(job.bytes));
        let results = on_threads(&jobs, self.threads, |job| self.entry(job));

        let (mut sprites, mut problems) = (Vec::new(), self.found.problems.clone());
        for (job, result) in jobs.iter().zip(results) {
            match result {
                Ok(entry) => sprites.push((job.source.path.as_str(), entry)),
                Err(problem) => problems.push(problem),
            }
        }
        sprites.sort_by_cached_key(|&(path, _)| path);
        // A cache that cannot be written only costs time. What did bake is kept, even if other files failed.
        if let Some(file) = self.cache_file {
            let _ = cache::store(file, &sprites.iter().map(|(_, entry)| entry).collect::<Vec<_>>());
        }

        let maps = Maps::bake(self.folder, &self.found.maps, &self.cache.files, self.threads);
        problems.extend(maps.problems.iter().cloned());

        let paths = self.found.sources.iter().map(|source| source.path.as_str());
        let mut tree = self.naming.module_tree(paths);
        problems.extend(self.naming.add_maps(&mut tree, &self.found.maps));
        problems.extend(self.naming.list_clash(&tree));
        let code = if problems.is_empty() {
            let packed: Vec<_> = sprites.iter().map(|(_, entry)| &entry.packed).collect();
            Ok(emit::items(&tree, &packed, &maps.packed, self.naming.list))
        } else {
            Err(problems)
        };
        let map_files = maps.inputs(self.folder.base());
        let files = self.found.sources.iter().flat_map(|source| &source.files).chain(&map_files);
        let doubts = self.folder.doubts(&self.found.paths());
        // A warning of a `colliders.toml` must go once that file does.
        let mut options_files =
            Vec::from_iter(doubts.iter().map(|doubt| self.folder.base().join(&doubt.path)));
        options_files.push(self.folder.options_file());
        options_files.retain(|file| file.is_file());
        Output {
            options_files,
            code,
            warnings: sprites
                .iter()
                .flat_map(|(path, entry)| warnings(path, entry))
                .chain(maps.warnings())
                .chain(tree.clashes())
                .chain(doubts)
                .collect(),
            suggestions: sprites
                .iter()
                .filter_map(|(path, entry)| {
                    Suggestion::guessed(path, entry.packed.sighting.as_ref()?)
                })
                .collect(),
            is_empty: sprites.is_empty() && self.found.maps.is_empty(),
            decoded: maps.decoded
                + sprites
                    .iter()
                    .filter(|(_, entry)| self.cache.by_key(entry.key).is_none())
                    .count(),
            advice: advice(started.elapsed(), env!("COLLIDER_OPT_LEVEL"), files),
            map_files,
        }
    }

    fn job<'a>(&self, source: &'a Source, previous: Option<&Job<'_>>) -> Job<'a> {
        let settings = self.folder.settings(&source.aliases);
        // Neighbours mostly share their settings, and spelling them out is a tenth of a warm bake.
        let alike = previous.filter(|previous| previous.settings == settings);
        let recipe = alike.map_or_else(|| Recipe::new(&settings), |previous| previous.recipe);
        // Taken before the files are read, so that a save in between shows as a change next time.
        let metadata: Option<Vec<_>> =
            source.files.iter().map(|file| file.metadata().ok()).collect();
        let stamp = metadata.as_ref().and_then(|metadata| Stamp::new(source, metadata, recipe));
        Job {
            source,
            settings,
            recipe,
            stamp,
            bytes: metadata.iter().flatten().map(Metadata::len).sum(),
        }
    }

    fn entry(
        &self,
        &Job { source, ref settings, recipe, stamp, .. }: &Job<'_>,
    ) -> Result<Cow<'_, Entry>, Problem> {
        if let Some(entry) = stamp.and_then(|stamp| self.cache.by_stamp(stamp)) {
            return Ok(Cow::Borrowed(entry));
        }
        let contents = read_files(source)?;
        let key = Key::new(source, &contents, recipe);
        let packed = match self.cache.by_key(key) {
            Some(entry) => entry.packed.clone(),
            None => Packed::new(bake_sprite(source, &contents, settings)?, settings),
        };
        Ok(Cow::Owned(Entry { key, stamp, packed }))
    }
}

fn warnings<'a>(path: &'a str, entry: &'a Entry) -> impl Iterator<Item = Problem> + 'a {
    entry
        .packed
        .warnings
        .iter()
        .map(|message| Problem { path: path.to_owned(), message: message.clone() })
}
