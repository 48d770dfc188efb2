//! The paths that one file writes to name another.

use std::path::Path;

use crate::paths;

/// The relative path of a file that the file `holder` names as `written`.
pub fn named_by(holder: &str, written: &str) -> String {
    let written = written.replace('\\', "/");
    if Path::new(&written).has_root() || written.get(1..3) == Some(":/") {
        return written;
    }
    paths::resolve(paths::split(holder).0, &written)
}

/// A path that the file `holder` has as `written`, as the file `viewer` would write it.
pub fn seen_from(viewer: &str, holder: &str, written: &str) -> String {
    let folder = paths::split(viewer).0;
    let is_relative = !written.is_empty() && !written.starts_with('/') && !written.contains(':');
    if !is_relative || folder == paths::split(holder).0 {
        return written.to_owned();
    }
    let target = named_by(holder, written);
    let (from, to) =
        (Vec::from_iter(folder.split_terminator('/')), Vec::from_iter(target.split('/')));
    let shared = from.iter().zip(&to).take_while(|(one, other)| one == other).count();
    [&vec![".."; from.len() - shared][..], &to[shared..]].concat().join("/")
}
