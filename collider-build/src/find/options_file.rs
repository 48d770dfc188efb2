//! Which `colliders.toml` applies. Only one ever does, and every route warns of the others.
//!
//! A base folder that is named to a build script, a macro, a loader or `emit` ends the search, so only its own file
//! applies. Otherwise the base is the nearest folder that has one, at or above the art.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::folder::Folder;
use crate::error::Problem;
use crate::options::file::{self, FILE_NAME};
use crate::paths;

/// Each `colliders.toml` at or above a canonical folder, nearest first, as far as the project's root.
fn at_or_above(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_root =
        |folder: &Path| ["Cargo.toml", ".git"].iter().any(|marker| folder.join(marker).exists());
    let folders = std::iter::successors(Some(folder), move |folder| {
        folder.parent().filter(|_| !is_root(folder))
    });
    folders.filter_map(file::find)
}

/// A relative path from a folder that holds it.
fn path_from(outer: &Path, path: &Path) -> String {
    paths::shown(path.strip_prefix(outer).unwrap_or(path))
}

impl Folder {
    /// The base for the art in a canonical folder, where none is named, and that folder's relative path.
    pub fn base_for(art: &Path) -> (PathBuf, String) {
        let nearest = at_or_above(art).next();
        let base = nearest.as_deref().and_then(Path::parent).unwrap_or(art);
        (base.to_owned(), path_from(base, art))
    }

    /// The base's `colliders.toml`, or where it would be.
    pub fn options_file(&self) -> PathBuf {
        file::find(self.base()).unwrap_or_else(|| self.base().join(FILE_NAME))
    }

    /// A warning for each other `colliders.toml` that could be taken to apply to the files at these relative paths.
    pub fn unapplied_options(&self, art: &[&str]) -> Vec<Problem> {
        [self.unapplied_within(art), self.unapplied_above(art)].concat()
    }

    fn unapplied_within(&self, art: &[&str]) -> Vec<Problem> {
        let mut folders = BTreeSet::new();
        for path in art.iter().filter(|path| !path.starts_with("../")) {
            let mut folder = paths::split(path).0;
            while !folder.is_empty() && folders.insert(folder) {
                folder = paths::split(folder).0;
            }
        }
        let why = "is not applied, since only the base folder's colliders.toml is; move its options to \
                   that file, or leave this folder out with `exclude` and bake it on its own";
        let files = folders.into_iter().filter_map(|folder| file::find(&self.base().join(folder)));
        files.map(|file| Problem::new(&path_from(self.base(), &file), why)).collect()
    }

    /// One that says nothing of this art, or excludes it, is for other art.
    fn unapplied_above(&self, art: &[&str]) -> Vec<Problem> {
        let Ok(base) = self.base().canonicalize() else { return Vec::new() };
        let warn = |file: PathBuf| {
            let outer = file.parent().filter(|&outer| outer != base)?;
            let under = path_from(outer, &base);
            let speaks_of_art =
                |outer: Self| art.iter().any(|path| outer.speaks_of(&paths::join(&under, path)));
            let way_up = "../".repeat(under.split('/').count());
            let why = format!(
                "is not applied, since the base folder is `{under}`; move its options to \
                 {under}/{FILE_NAME}, or add \"{under}\" to its `exclude`"
            );
            let problem = Problem::new(&(way_up + &path_from(outer, &file)), why);
            Self::open(outer, &[], &[]).map_or(true, speaks_of_art).then_some(problem)
        };
        at_or_above(&base).filter_map(warn).collect()
    }
}
