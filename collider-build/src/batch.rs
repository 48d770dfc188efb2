//! Bakes many sprites into Rust: from the cache where it can, and in parallel where it cannot.

use std::cmp::Reverse;
use std::fs::Metadata;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::cache::{self, Cache, Entry, Key, Stamp};
use crate::emit::{self, Naming};
use crate::folder::Folder;
use crate::options::Settings;
use crate::parallel::in_parallel;
use crate::source::{Found, Problem, Source, read_files};
use crate::sprite::bake_sprite;

/// After this long, an unoptimised bake says how to speed it up.
const PATIENCE: Duration = Duration::from_secs(5);

/// The crates that a bake spends its time in.
const HOT_CRATES: [&str; 7] =
    ["collider-core", "collider-build", "image", "png", "fdeflate", "crc32fast", "simd-adler32"];

/// What to bake, and where earlier results are.
pub struct Batch<'a> {
    pub folder: &'a Folder,
    pub found: &'a Found,
    pub naming: Naming<'a>,
    pub cache: Cache,
    /// Rewritten to hold this batch's results and no others.
    pub cache_file: &'a Path,
    pub threads: usize,
}

pub struct Output {
    /// Rust items, or every fault.
    pub code: Result<String, Vec<Problem>>,
    pub warnings: Vec<Problem>,
    /// How many sprites were not in the cache.
    pub decoded: usize,
    /// Lines to show after a slow, unoptimised bake.
    pub advice: Vec<String>,
}

struct Job<'a> {
    source: &'a Source,
    settings: Settings,
    stamp: Option<Stamp>,
    bytes: u64,
}

impl Batch<'_> {
    pub fn run(self) -> Output {
        let started = Instant::now();
        let mut jobs: Vec<_> = self.found.sources.iter().map(|source| self.job(source)).collect();
        // Large files go first, so that no thread is left with one at the end.
        jobs.sort_by_key(|job| Reverse(job.bytes));
        let results = in_parallel(&jobs, self.threads, |job| self.entry(job));

        let (mut sprites, mut problems) = (Vec::new(), self.found.problems.clone());
        for (job, result) in jobs.iter().zip(results) {
            match result {
                Ok(entry) => sprites.push((job.source.path.as_str(), entry)),
                Err(problem) => problems.push(problem),
            }
        }
        sprites.sort_by_key(|&(path, _)| path);
        // A cache that cannot be written only costs time. What did bake is kept, even if other files failed.
        let _ = cache::store(
            self.cache_file,
            &sprites.iter().map(|(_, entry)| entry).collect::<Vec<_>>(),
        );

        let paths = self.found.sources.iter().map(|source| source.path.as_str());
        let code = match self.naming.module_tree(paths) {
            Ok(tree) if problems.is_empty() => Ok(emit::items(
                &tree,
                &sprites.iter().map(|(_, entry)| &entry.packed).collect::<Vec<_>>(),
                self.naming.list,
            )),
            tree => Err(problems.into_iter().chain(tree.err().into_iter().flatten()).collect()),
        };
        Output {
            code,
            warnings: sprites
                .iter()
                .flat_map(|(path, entry)| warnings(path, entry))
                .chain(self.folder.idle_globs())
                .collect(),
            decoded: sprites
                .iter()
                .filter(|(_, entry)| self.cache.by_key(entry.key).is_none())
                .count(),
            advice: advice(started.elapsed(), env!("COLLIDER_OPT_LEVEL")),
        }
    }

    fn job<'a>(&self, source: &'a Source) -> Job<'a> {
        let settings = self.folder.settings(&source.aliases);
        // Taken before the files are read, so that a save in between shows as a change next time.
        let metadata: Option<Vec<_>> =
            source.files.iter().map(|file| file.metadata().ok()).collect();
        let stamp = metadata.as_ref().and_then(|metadata| Stamp::new(source, metadata, &settings));
        Job { source, settings, stamp, bytes: metadata.iter().flatten().map(Metadata::len).sum() }
    }

    fn entry(&self, &Job { source, ref settings, stamp, .. }: &Job<'_>) -> Result<Entry, Problem> {
        if let Some(entry) = stamp.and_then(|stamp| self.cache.by_stamp(stamp)) {
            return Ok(entry.clone());
        }
        let contents = read_files(source)?;
        let key = Key::new(source, &contents, settings);
        let packed = match self.cache.by_key(key) {
            Some(entry) => entry.packed.clone(),
            None => bake_sprite(source, &contents, settings)?.into(),
        };
        Ok(Entry { key, stamp, packed })
    }
}

fn warnings<'a>(path: &'a str, entry: &'a Entry) -> impl Iterator<Item = Problem> + 'a {
    entry
        .packed
        .warnings
        .iter()
        .map(|message| Problem { path: path.to_owned(), message: message.clone() })
}

fn advice(took: Duration, opt_level: &str) -> Vec<String> {
    if took < PATIENCE || opt_level != "0" {
        return Vec::new();
    }
    let opening = format!(
        "baking took {} s because Cargo does not optimise build scripts and macros. These lines in the workspace's \
         Cargo.toml make it about ten times as fast; repeat them under [profile.release.package]:",
        took.as_secs()
    );
    let lines = HOT_CRATES.map(|name| format!("{name}.opt-level = 2"));
    [opening, "[profile.dev.package]".into()].into_iter().chain(lines).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_slow_unoptimised_bake_gets_advice() {
        assert!(advice(PATIENCE, "0").contains(&"png.opt-level = 2".to_owned()));
        assert!(advice(PATIENCE / 2, "0").is_empty());
        assert!(advice(PATIENCE, "2").is_empty());
    }
}
