//! The one way that the command and its page write a user's file.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Writes a file whole or not at all. An old one keeps its mode, its owner and any symbolic link to it, and is left
/// untouched if it already holds these bytes.
///
/// An error continues a sentence that starts with the file.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), String> {
    let written = match path.metadata() {
        // A device or a pipe is written to, never replaced.
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        Ok(_) if fs::read(path).is_ok_and(|old| old == bytes) => Ok(()),
        // The new file takes the old one's place, which the old one's mode would not stop.
        Ok(old) if old.permissions().readonly() => {
            return Err("is read-only; make it writable".into());
        }
        Ok(_) => path.canonicalize().and_then(|real| in_one_step(&real, bytes)),
        Err(_) => in_one_step(path, bytes),
    };
    written.map_err(|error| {
        let remedy = match error.kind() {
            ErrorKind::NotFound => "make its folder first",
            ErrorKind::IsADirectory => "name a file",
            ErrorKind::StorageFull => "free some room on the disk",
            _ => "check that its folder is writable, and that no other program has it open",
        };
        format!("cannot be written ({error}); {remedy}")
    })
}

fn in_one_step(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
