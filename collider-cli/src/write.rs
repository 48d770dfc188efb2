//! The one way that the command and its page write a user's file.

use std::fs::{self, File, Metadata};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// Writes a file whole or not at all. An old one keeps its mode, its owner and any symbolic link to it, and is left
/// untouched if it already holds these bytes.
///
/// An error continues a sentence that starts with the file.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), String> {
    replace_with(path, bytes, File::sync_all)
}

/// As [`replace`], but with no wait for the disk: what a power cut loses is made again from the art.
pub fn replace_output(path: &Path, bytes: &[u8]) -> Result<(), String> {
    replace_with(path, bytes, |_| Ok(()))
}

/// What is done to a full draft before it takes the file's place.
type Finish = fn(&File) -> io::Result<()>;

fn replace_with(path: &Path, bytes: &[u8], finish: Finish) -> Result<(), String> {
    let written = match path.metadata() {
        // A device or a pipe is written to, never replaced.
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        Ok(_) if fs::read(path).is_ok_and(|old| old == bytes) => Ok(()),
        // The new file takes the old one's place, which the old one's mode would not stop.
        Ok(old) if old.permissions().readonly() => {
            return Err("is read-only; make it writable".into());
        }
        Ok(old) => {
            path.canonicalize().and_then(|real| in_one_step(&real, Some(old), bytes, finish))
        }
        Err(error) if error.kind() == ErrorKind::NotFound => match path.read_link() {
            Ok(target) => return replace_with(&path.with_file_name(target), bytes, finish),
            Err(_) => in_one_step(path, None, bytes, finish),
        },
        Err(error) => Err(error),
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

fn in_one_step(path: &Path, old: Option<Metadata>, bytes: &[u8], finish: Finish) -> io::Result<()> {
    let (name, folder) = (draft_name(path), path.parent().unwrap_or(path));
    _ = fs::remove_file(folder.join(&name));
    let mut draft = tempfile::Builder::new()
        .prefix(&name)
        .rand_bytes(0)
        .make_in(folder, |draft| File::create_new(draft))?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, but anyone may choose among their own groups.
            _ = fchown(draft.as_file(), None, Some(old.gid()));
            _ = fchown(draft.as_file(), Some(old.uid()), None);
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    finish(draft.as_file())?;
    draft.persist(path)?;
    Ok(())
}

/// It is always the same for one file, so that the next run removes a draft that a kill left.
fn draft_name(path: &Path) -> String {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(path.file_name());
    format!(".collider-draft-{hash:x}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_that_a_kill_left_is_removed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.collider.json");
        fs::write(path.with_file_name(draft_name(&path)), "{ cut sh").unwrap();
        replace_output(&path, b"{}").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"{}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
