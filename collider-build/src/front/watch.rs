//! Which paths Cargo is told to watch for a folder of art.
//!
//! Cargo watches a folder by the newest time of anything in it, links followed. So one line covers edits, new files and
//! `colliders.toml`. But if that reaches a target folder, which every build changes, the script would run forever.

use std::fs;
use std::path::{Path, PathBuf};

/// The folder itself where that is safe, and otherwise what is in it, around the target folders.
pub fn paths(folder: &Path) -> Vec<PathBuf> {
    let base = folder.canonicalize().ok();
    match base.map(|base| watch(folder, &mut vec![base])) {
        Some(Watch::Pieces(pieces)) => pieces,
        _ => vec![folder.to_owned()],
    }
}

enum Watch {
    Whole,
    /// It links back to a folder that holds it, so it is safe only as a part of that.
    Loop(Vec<PathBuf>),
    Pieces(Vec<PathBuf>),
}

/// `way` has the canonical base folder, and the end of each link that was followed to get here.
fn watch(folder: &Path, way: &mut Vec<PathBuf>) -> Watch {
    let (mut pieces, mut is_split, mut loops) = (Vec::new(), false, false);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        if name == ".cargo-lock" || name == "CACHEDIR.TAG" && !is_hidden(folder) {
            return Watch::Pieces(Vec::new());
        }
        let inner = match entry.file_type() {
            Ok(kind) if kind.is_dir() => watch(&path, way),
            Ok(kind) if kind.is_symlink() && path.is_dir() => behind_link(&path, way),
            // On its own, a broken link would count as a change every time.
            Ok(kind) if kind.is_symlink() && !path.exists() => continue,
            _ => Watch::Whole,
        };
        is_split |= matches!(inner, Watch::Pieces(_));
        loops |= matches!(inner, Watch::Loop(_));
        match inner {
            _ if is_hidden(&path) => {}
            Watch::Whole => pieces.push(path),
            Watch::Loop(inner) | Watch::Pieces(inner) => pieces.extend(inner),
        }
    }
    match (is_split, loops) {
        (true, _) => Watch::Pieces(pieces),
        (false, true) => Watch::Loop(pieces),
        (false, false) => Watch::Whole,
    }
}

fn behind_link(link: &Path, way: &mut Vec<PathBuf>) -> Watch {
    let ends = [link, link.parent().unwrap_or(link)].map(Path::canonicalize);
    let [Ok(target), Ok(here)] = ends else { return Watch::Whole };
    // A bake follows no link above its folder either.
    if target != way[0] && way[0].starts_with(&target) {
        return Watch::Pieces(Vec::new());
    }
    if way.contains(&target) || here.starts_with(&target) && target.starts_with(&way[0]) {
        return Watch::Loop(Vec::new());
    }
    way.push(target);
    let inner = watch(link, way);
    way.pop();
    inner
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// What is watched for `art`, among files and links written as `link>target`.
    fn watched(entries: &str) -> String {
        let root = tempfile::tempdir().unwrap();
        for entry in entries.split(' ') {
            let (path, target) = entry.split_once('>').unwrap_or((entry, ""));
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            match target {
                "" => fs::write(path, "").unwrap(),
                _ => std::os::unix::fs::symlink(target, path).unwrap(),
            }
        }
        let mut paths = paths(&root.path().join("art"));
        paths.sort();
        let paths = paths.iter().map(|path| path.strip_prefix(&root).unwrap().to_str().unwrap());
        paths.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_folder_that_leads_to_no_build_is_watched_whole() {
        assert_eq!(
            watched("art/a/b.png art/a/loop>.. art/out>../more more/c.png art/broken>no"),
            "art"
        );
        assert_eq!(watched("art/a.png art/.cache/CACHEDIR.TAG"), "art");
    }

    #[test]
    fn no_watched_path_leads_to_a_build() {
        assert_eq!(
            watched("art/a.png art/b/c.png art/.git/x art/target/CACHEDIR.TAG"),
            "art/a.png art/b"
        );
        assert_eq!(watched("art/a.png art/.out/debug/.cargo-lock art/broken>no"), "art/a.png");
        assert_eq!(watched("art/a/b.png art/a/up>../.. art/c/d.png"), "art/a/b.png art/c");
        assert_eq!(watched("art/a/b.png art/a/loop>.. art/t/CACHEDIR.TAG"), "art/a/b.png");
        assert_eq!(watched("art/out>../more more/c.png more/t/CACHEDIR.TAG"), "art/out/c.png");
    }
}
