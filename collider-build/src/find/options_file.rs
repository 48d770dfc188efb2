//! Which `colliders.toml` applies. Only one ever does to a file, and every route warns of the others.
//!
//! A base folder that is named to a build script, a macro, a loader or `emit` ends the search, so only its own file
//! applies. Otherwise the base is the nearest folder that has one, at or above the art.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::folder::{Folder, Search};
use super::walk;
use crate::error::Problem;
use crate::options::file::{self, FILE_NAME};
use crate::paths;

/// Each `colliders.toml` at or above a canonical folder, nearest first, as far as the project's root.
fn at_or_above(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let folders = std::iter::successors(Some(folder), move |folder| {
        folder.parent().filter(|_| !paths::is_project_root(folder))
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

    /// The folder within the base at which the search ends, if it starts from the file at a relative path.
    pub fn nearer_base(&self, path: &str) -> Option<PathBuf> {
        let within =
            Path::new(path).ancestors().skip(1).filter(|folder| folder.file_name().is_some());
        let mut folders = within.map(|folder| self.base().join(folder));
        folders.find(|folder| file::find(folder).is_some() || paths::is_project_root(folder))
    }

    /// Skips from now on each folder below the relative folder `under` that has a `colliders.toml` of its own.
    ///
    /// Gives the outermost of them, as paths from `under`, each with those of its files that are left out here.
    pub fn split_off_nested(&mut self, under: &str) -> Vec<(String, BTreeSet<String>)> {
        let files = Vec::from_iter(walk::every_file(&self.base().join(under)));
        let search = Search { folder: self, pattern: None };
        let is_skipped = |path: &str| walk::is_within_skipped(&paths::join(under, path), &search);
        let bases = files.iter().filter_map(|path| {
            let (folder, name) = paths::split(path);
            (!folder.is_empty() && name.eq_ignore_ascii_case(FILE_NAME))
                .then_some(Path::new(folder))
        });
        let mut bases = Vec::from_iter(bases);
        bases.sort();
        bases.dedup_by(|inner, outer| inner.starts_with(outer));

        let with_left_out = |base: String| {
            let prefix = format!("{base}/");
            let left_out = files.iter().filter_map(|path| {
                path.strip_prefix(&prefix).filter(|_| is_skipped(path)).map(str::to_owned)
            });
            (base, left_out.collect())
        };
        let bases = bases.into_iter().map(paths::shown).filter(|base| !is_skipped(base));
        let nested = Vec::from_iter(bases.map(with_left_out));
        self.skip(nested.iter().map(|(base, _)| paths::join(under, base)));
        nested
    }

    /// Has walks pass over these relative paths.
    pub fn skip(&mut self, paths: impl IntoIterator<Item = String>) {
        self.skipped.extend(paths);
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
