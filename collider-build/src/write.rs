//! Writes files whole or not at all.

use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{fs, io, process};

/// Replaces a file in one step, keeping a link to it. One that already holds these bytes is left untouched.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    static DRAFTS: AtomicU32 = AtomicU32::new(0);
    if path.metadata().is_ok_and(|old| !old.is_file()) {
        // A device or a pipe is written to, never replaced.
        return fs::write(path, bytes);
    }
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let same_size = path.metadata().is_ok_and(|old| old.len() == bytes.len() as u64);
    if same_size && fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    // Hidden, so that a bake that walks this folder meanwhile passes it by.
    let draft = path.with_file_name(format!(
        ".collider-{}-{}",
        process::id(),
        DRAFTS.fetch_add(1, Ordering::Relaxed)
    ));
    fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })
}
