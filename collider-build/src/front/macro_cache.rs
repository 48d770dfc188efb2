//! Where the macro keeps its results: a file for each call, in a folder of bounded size.

use std::path::{Path, PathBuf};
use std::{env, fs};

const MAX_FILES: usize = 512;
const MAX_BYTES: u64 = 256 << 20;

/// The folder, made if it can be. Cargo gives a game an `OUT_DIR` only if it has a build script, so the macro otherwise
/// borrows this crate's.
pub fn folder() -> PathBuf {
    let out_dir = env::var_os("OUT_DIR").unwrap_or_else(|| env!("OUT_DIR").into());
    let folder = Path::new(&out_dir).join("collider-macro-cache");
    let _ = fs::create_dir(&folder);
    folder
}

pub fn prune(folder: &Path) {
    prune_to(folder, MAX_FILES, MAX_BYTES);
}

/// Deletes the least recently written files of a folder until the rest are within both bounds. The newest always stays.
fn prune_to(folder: &Path, max_files: usize, max_bytes: u64) {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> =
        files.filter_map(|file| Some((file.metadata().ok()?, file.path()))).collect();
    files.sort_by_key(|(metadata, _)| std::cmp::Reverse(metadata.modified().ok()));
    let mut bytes = 0;
    for (index, (metadata, path)) in files.iter().enumerate() {
        bytes += metadata.len();
        if index > 0 && (index >= max_files || bytes > max_bytes) {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn pruning_keeps_the_newest_that_fit() {
        let folder = tempfile::tempdir().unwrap();
        for age in 0..5 {
            let file = fs::File::create(folder.path().join(age.to_string())).unwrap();
            file.set_len(10).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age * 60)).unwrap();
        }
        let kept = || {
            (0..5).filter(|age| folder.path().join(age.to_string()).exists()).collect::<Vec<_>>()
        };
        prune_to(folder.path(), 4, 100);
        assert_eq!(kept(), [0, 1, 2, 3]);
        prune_to(folder.path(), 4, 25);
        assert_eq!(kept(), [0, 1]);
    }
}
