//! The sizes and times of the files that a build script has baked.
//!
//! Cargo runs a script again only for a file that is newer than the last run. So it misses one that is replaced by an
//! older file, which is what copying does on Windows. The macro compares these times instead.

use std::path::{Path, PathBuf};

use super::handover::Bake;
use crate::bake::cache;
use crate::hash::hash;

/// They are kept apart from the bake's record, which compiler caches compare, since every checkout has other times.
const ENDING: &str = ".times";

/// A failure costs only the check.
pub fn record<'a>(bake: &Bake, files: impl Iterator<Item = &'a PathBuf>) {
    let marks = files.map(|file| (file.strip_prefix(&bake.base).unwrap_or(file), mark(file)));
    let _ = cache::store(&bake.beside_output(ENDING), &Vec::from_iter(marks));
}

/// A file that is gone does not count: Cargo sees that, and a script may bake art that it then deletes.
pub fn any_replaced(bake: &Bake) -> bool {
    let marks: Vec<(PathBuf, Option<u64>)> =
        cache::load(&bake.beside_output(ENDING)).unwrap_or_default();
    marks
        .iter()
        .any(|(path, then)| mark(&bake.base.join(path)).is_some_and(|now| Some(now) != *then))
}

fn mark(file: &Path) -> Option<u64> {
    let metadata = file.metadata().ok()?;
    Some(hash((metadata.len(), metadata.modified().ok()?)))
}
