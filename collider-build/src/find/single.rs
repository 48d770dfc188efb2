//! One file that the user named.

use std::path::Path;

use super::companions;
use super::locate::Locator;
use super::selection::Selection;
use crate::decode::{Problem, Source, description};
use crate::paths;

/// The file at `path`, read as itself, with its companions. An atlas's description brings its image.
///
/// # Errors
/// If there is no such file, or it describes no atlas, or its image is missing.
pub fn single(base: &Path, path: &str, selection: &dyn Selection) -> Result<Source, Problem> {
    let mut sources = vec![source(base, path).map_err(|why| Problem::new(path, why))?];
    let folder = paths::split(path).0;
    let entries = base.join(folder).join(".").read_dir().into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut beside = Vec::from_iter(
        names.filter(|name| !name.starts_with('.')).map(|name| paths::join(folder, &name)),
    );
    beside.retain(|other| !selection.excluded(other) && base.join(other).is_file());
    beside.sort_unstable();
    // An atlas's image is asked for as a plain picture, so nothing beside it is taken to describe it.
    let is_its_atlas = |other: &String| {
        other != path
            && paths::stem(other) == paths::stem(path)
            && description::is_atlas(&base.join(other))
    };
    if beside.iter().any(is_its_atlas) {
        beside.clear();
    }
    companions::attach(base, &mut sources, &beside, selection);
    Ok(sources.remove(0))
}

fn source(base: &Path, path: &str) -> Result<Source, String> {
    if base.join(path).metadata().map_err(description::unreadable)?.is_dir() {
        return Err("is a folder; name a file in it".to_owned());
    }
    if !description::could_be(path) {
        return Ok(Source::file(base, path));
    }
    match Locator::new(base, &|_| false).images(path)? {
        Some(images) => Ok(Source::atlas(base, path, &images)),
        None => Err(description::why_not(&base.join(path))),
    }
}
