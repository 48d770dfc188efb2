//! The one `colliders.toml`, as it was when it was read.

use std::path::PathBuf;
use std::{fs, io};

use collider_build::__private::write_whole;

pub struct OptionsFile {
    path: PathBuf,
    /// Its path as it would be typed where the server was started.
    pub name: String,
    /// `None` if there is no such file yet.
    text: Option<String>,
}

impl OptionsFile {
    pub fn read(path: PathBuf, name: String) -> Result<Self, String> {
        let text = match fs::read_to_string(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            read => Some(read.map_err(|error| {
                format!("{name}: cannot be read ({error}); it must be a text file, saved as UTF-8")
            })?),
        };
        Ok(Self { path, name, text })
    }

    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }

    /// Writes it whole or not at all, unless it has changed since it was read.
    pub fn replace(&self, text: &str) -> Result<(), String> {
        let Self { path, name, .. } = self;
        if Self::read(path.clone(), name.clone())?.text != self.text {
            return Err(format!("{name}: changed on disk just now; save again"));
        }
        // The new file takes the old one's place, which its permissions would neither stop nor survive.
        let permissions = path.metadata().map(|old| old.permissions()).ok();
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(format!("{name}: is read-only; make it writable"));
        }
        write_whole(path, text.as_bytes()).map_err(|error| {
            format!("{name}: cannot be written ({error}); check that its folder is writable")
        })?;
        // It is saved by now, even where permissions cannot be set.
        let _ = permissions.map(|old| fs::set_permissions(path, old));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_between_reading_and_writing_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("colliders.toml");
        let file = OptionsFile::read(path.clone(), "colliders.toml".into()).unwrap();
        fs::write(&path, "y_up = true").unwrap();
        assert!(file.replace("dilate = 1").unwrap_err().contains("changed on disk"));
        assert_eq!(fs::read_to_string(path).unwrap(), "y_up = true");
    }
}
