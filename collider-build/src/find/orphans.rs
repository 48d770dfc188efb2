//! Finds what was written beside art that is no longer there.

use std::collections::BTreeSet;

use super::folder::{Folder, Search};
use super::walk::{self, Kind};
use crate::paths;

impl Folder {
    /// The files in the relative folder `under` that are called `<stem>.<ending>`, where no art or map has that stem.
    /// Excluded ones are left out, but excluded art counts.
    pub fn without_art(&self, under: &str, endings: &[&str]) -> Vec<String> {
        let files = Vec::from_iter(
            walk::every_file(&self.base().join(under)).map(|path| paths::join(under, &path)),
        );
        let is_art = |path: &&String| Kind::Art.could_be(path) || Kind::Map.could_be(path);
        let stems = BTreeSet::from_iter(files.iter().filter(is_art).map(|path| paths::stem(path)));
        let is_orphan = |path: &&String| {
            let stem =
                endings.iter().find_map(|ending| path.strip_suffix(ending)?.strip_suffix('.'));
            stem.is_some_and(|stem| !stems.contains(stem))
                && !walk::is_within_skipped(path, &Search { folder: self, pattern: None })
        };
        Vec::from_iter(BTreeSet::from_iter(files.iter().filter(is_orphan).cloned()))
    }
}
