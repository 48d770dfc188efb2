//! Groups the files of a folder into sprites. No image is opened.

use std::path::{Path, PathBuf};

use super::format::Format;
use super::{Layout, Problem, Source, walk};

/// Which files the caller wants, and how it will read them. All paths are relative.
pub trait Selection {
    /// Whether this file or folder is left out.
    fn excluded(&self, path: &str) -> bool;
    /// Whether this file fits the caller's pattern.
    fn wanted(&self, path: &str) -> bool;
    /// The options of the sprite that goes by these paths.
    fn layout(&self, aliases: &[String]) -> Layout;
}

/// The sprites in a folder.
#[derive(Debug, Default)]
pub struct Found {
    /// Those with a wanted alias, sorted by path.
    pub sources: Vec<Source>,
    /// What is wrong with wanted files, sorted by path.
    pub problems: Vec<Problem>,
    /// Other files that were opened to decide.
    pub consulted: Vec<PathBuf>,
}

/// Finds the sprites in the relative folder `under`, which is empty for all of `base`.
pub fn discover(base: &Path, under: &str, selection: &dyn Selection) -> Found {
    let mut found = Found::default();
    let files = walk::files(base, under.trim_end_matches('/'), selection, &mut found.problems);
    for path in files.iter().filter(|path| selection.wanted(path)) {
        let source = Source::file(base, path);
        match Format::of_path(path) {
            Some(Format::Jpeg) if !selection.layout(&source.aliases).drawing => {}
            Some(_) => found.sources.push(source),
            None => {}
        }
    }
    found.problems.sort_by(|a, b| a.path.cmp(&b.path));
    found
}
