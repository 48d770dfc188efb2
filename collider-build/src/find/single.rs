//! One file that the user named.

use std::path::Path;

use super::locate::Locator;
use crate::decode::{Problem, Source, description};

/// The file at `path`, read as itself. An atlas's description brings its image.
///
/// # Errors
/// If there is no such file, or it describes no atlas, or its image is missing.
pub fn single(base: &Path, path: &str) -> Result<Source, Problem> {
    let problem = |why| Problem::new(path, why);
    if base.join(path).metadata().map_err(description::unreadable).map_err(problem)?.is_dir() {
        return Err(Problem::new(path, "is a folder; name a file in it"));
    }
    if !description::could_be(path) {
        return Ok(Source::file(base, path));
    }
    match Locator::new(base, &|_| false).images(path).map_err(problem)? {
        Some(images) => Ok(Source::atlas(base, path, &images)),
        None => Err(problem(description::why_not(&base.join(path)))),
    }
}
