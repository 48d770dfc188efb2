//! The parts of a relative path, and where a project ends.

use std::path::{MAIN_SEPARATOR, Path};

/// A path for a message, with `/` between its parts on every platform.
pub fn shown(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// Whether a folder is the root of a package or a repository, where a search upward ends.
pub fn is_project_root(folder: &Path) -> bool {
    ["Cargo.toml", ".git"].iter().any(|marker| folder.join(marker).exists())
}

/// The folder, which is empty for the base, and the file's name.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// The path without its extension.
pub fn stem(path: &str) -> &str {
    match split(path).1.rsplit_once('.') {
        Some((_, extension)) => &path[..path.len() - extension.len() - 1],
        None => path,
    }
}

/// The extension, in lower case.
pub fn extension(path: &str) -> String {
    split(path).1.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase()
}

/// The path of `name` in `folder`.
pub fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

/// Follows `relative` from `folder`, so that one file has one path.
pub fn resolve(folder: &str, relative: &str) -> String {
    let mut parts: Vec<_> = folder.split('/').filter(|_| !folder.is_empty()).collect();
    for part in relative.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." && parts.last().is_some_and(|last| !matches!(*last, "" | "." | "..")) {
            parts.pop();
        } else {
            parts.push(part);
        }
    }
    parts.join("/")
}
