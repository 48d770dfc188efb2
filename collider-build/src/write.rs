//! Writes a bake's own files, which all lie in Cargo's target folder.
//!
//! One that a kill cuts short does no harm: Cargo runs the script again, and a cache has a checksum.

use std::path::Path;
use std::{fs, io};

/// A file that already holds these bytes is left untouched, so that nothing is rebuilt for it.
pub fn write_if_changed(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == bytes) { Ok(()) } else { fs::write(path, bytes) }
}
