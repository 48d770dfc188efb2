//! Lists the files of a folder that could be art, or maps.

use std::path::{MAIN_SEPARATOR, Path};

use walkdir::{DirEntry, WalkDir};

use super::companions;
use super::selection::Selection;
use crate::decode::format::Format;
use crate::decode::{Problem, description, maps};
use crate::paths;

/// The relative paths, sorted, of the art and the files that may describe it, which are not excluded.
pub fn files(
    base: &Path,
    under: &str,
    selection: &dyn Selection,
    problems: &mut Vec<Problem>,
) -> Vec<String> {
    files_of(Kind::Art, base, under, selection, problems)
}

/// What a walk looks for.
#[derive(Clone, Copy)]
pub enum Kind {
    Art,
    Map,
}

impl Kind {
    pub fn could_be(self, path: &str) -> bool {
        match self {
            Self::Art => could_be_art(path),
            Self::Map => maps::could_be_map(path),
        }
    }

    fn is_wanted(self, path: &str, selection: &dyn Selection) -> bool {
        match self {
            Self::Art => is_wanted_art(path, selection),
            Self::Map => maps::could_be_map(path) && selection.wanted(path),
        }
    }
}

/// As [`files`], for either kind.
pub fn files_of(
    kind: Kind,
    base: &Path,
    under: &str,
    selection: &dyn Selection,
    problems: &mut Vec<Problem>,
) -> Vec<String> {
    let root = base.join(under);
    if !root.is_dir() || is_within_skipped(under, selection) {
        return Vec::new();
    }
    let relative = |path: &Path| {
        let below = path.strip_prefix(&root).unwrap_or(path).to_string_lossy();
        if below.is_empty() {
            under.to_owned()
        } else {
            paths::join(under, &below.replace(MAIN_SEPARATOR, "/"))
        }
    };
    let is_left_out = |path: &Path| is_hidden(path) || selection.skipped(&relative(path));
    let entries = WalkDir::new(&root).follow_links(true).into_iter().filter_entry(|entry| {
        entry.depth() == 0 || !(is_left_out(entry.path()) || is_dead_end(entry, &root))
    });

    let mut files = Vec::new();
    for entry in entries {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                let path = relative(entry.path());
                let is_unicode = !path.contains(char::REPLACEMENT_CHARACTER)
                    || entry.path().strip_prefix(&root).is_ok_and(|path| path.to_str().is_some());
                if is_unicode {
                    files.extend(kind.could_be(&path).then_some(path));
                } else if kind.is_wanted(&path, selection) {
                    let why =
                        "its path is not valid Unicode; rename it, or leave it out with `exclude`";
                    problems.push(Problem::new(&path, why));
                }
            }
            Ok(_) => {}
            Err(error) => {
                // A loop has no I/O error, and nothing new lies behind it.
                if let (Some(path), Some(cause)) = (error.path(), error.io_error())
                    && (error.depth() == 0 || !is_left_out(path))
                {
                    problems.extend(unreadable(kind, path, &relative(path), cause, selection));
                }
            }
        }
    }
    files.sort_unstable();
    files
}

/// The relative path of each file that a walk could reach, of any kind and excluded or not.
pub fn every_file(base: &Path) -> impl Iterator<Item = String> {
    let entries = WalkDir::new(base).follow_links(true).into_iter().filter_entry(move |entry| {
        entry.depth() == 0 || !(is_hidden(entry.path()) || is_dead_end(entry, base))
    });
    entries.flatten().filter(|entry| entry.file_type().is_file()).filter_map(move |entry| {
        Some(entry.path().strip_prefix(base).ok()?.to_str()?.replace(MAIN_SEPARATOR, "/"))
    })
}

/// Whether `path`, or a folder that it is in, is excluded.
pub fn is_within_excluded(path: &str, selection: &dyn Selection) -> bool {
    !path.is_empty()
        && (selection.excluded(path) || is_within_excluded(paths::split(path).0, selection))
}

/// Whether a walk passes over `path`, or a folder that it is in.
pub fn is_within_skipped(path: &str, selection: &dyn Selection) -> bool {
    !path.is_empty()
        && (selection.skipped(path) || is_within_skipped(paths::split(path).0, selection))
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// A Cargo target folder, or a link back to a folder that holds the one being walked.
fn is_dead_end(entry: &DirEntry, root: &Path) -> bool {
    let leads_back = || match (entry.path().canonicalize(), root.canonicalize()) {
        (Ok(target), Ok(root)) => root.starts_with(target),
        _ => false,
    };
    entry.file_type().is_dir()
        && (entry.path().join("CACHEDIR.TAG").exists() || entry.path_is_symlink() && leads_back())
}

/// Whether the command wrote it beside a sprite.
pub fn is_our_output(path: &str) -> bool {
    let lower = path.to_ascii_lowercase();
    lower.ends_with(".collider-debug.png") || lower.ends_with(".collider.json")
}

fn could_be_art(path: &str) -> bool {
    !is_our_output(path)
        && (Format::of_path(path).is_some()
            || description::could_be(path)
            || companions::could_be(path))
}

fn is_wanted_art(path: &str, selection: &dyn Selection) -> bool {
    let is_taken = |format: Format| match format {
        Format::Jpeg => selection.layout(&[path.to_owned()]).drawing,
        _ => !format.is_on_request() || selection.names(path),
    };
    could_be_art(path) && selection.wanted(path) && Format::of_path(path).is_some_and(is_taken)
}

fn unreadable(
    kind: Kind,
    full: &Path,
    path: &str,
    cause: &std::io::Error,
    selection: &dyn Selection,
) -> Option<Problem> {
    let why = if full.is_dir() {
        format!("the folder cannot be read ({cause}); fix its permissions")
    } else if !kind.is_wanted(path, selection) {
        return None;
    } else if let Ok(target) = full.read_link() {
        format!("is a broken link to \"{}\"; mend it", target.display())
    } else {
        format!("cannot be read ({cause}); fix its permissions")
    };
    let path = if path.is_empty() { "." } else { path };
    Some(Problem::new(path, format!("{why}, or leave it out with `exclude`")))
}
