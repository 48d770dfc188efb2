//! Where the macro keeps its results. It has no folder of its own to write to, so it borrows this crate's.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::bake::cache;

const OUT_DIR: &str = env!("OUT_DIR");
const MAX_FILES: usize = 512;
const MAX_BYTES: u64 = 256 << 20;

/// The folder, made if it can be.
pub fn folder() -> PathBuf {
    // OUT_DIR is `<target>/<profile>/build/<package>/out`. Once a project is moved or copied with its target folder,
    // that is the old place, and rustc's own output folder is the nearest thing that is known to be in the new one.
    let target = Path::new(OUT_DIR).ancestors().nth(4).unwrap_or(Path::new(OUT_DIR));
    let rustc_output = env::args_os().skip_while(|argument| argument != "--out-dir").nth(1);
    let moved = rustc_output.map(PathBuf::from).filter(|output| !output.starts_with(target));
    let folder = moved.unwrap_or_else(|| OUT_DIR.into()).join("collider-macro-cache");
    let _ = fs::create_dir(&folder);
    folder
}

pub fn prune(folder: &Path) {
    cache::prune(folder, MAX_FILES, MAX_BYTES);
}
