//! What was seen on disk while a map was read, so that a change is noticed.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Fingerprints {
    /// For each relative path a hash of the file's bytes, or `None` if it could not be read.
    pub(super) files: BTreeMap<String, Option<u64>>,
    /// For a folder and an extension, the relative paths that were there.
    pub(super) listings: BTreeMap<(String, String), Vec<String>>,
}

impl Fingerprints {
    /// The relative path of each file that was asked for.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// The files that could be read.
    pub fn existing<'a>(&'a self, base: &'a Path) -> impl Iterator<Item = PathBuf> + 'a {
        self.files.iter().filter(|(_, hash)| hash.is_some()).map(|(path, _)| base.join(path))
    }
}
