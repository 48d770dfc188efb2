//! The one `colliders.toml`, as it was when it was read.

use std::path::PathBuf;
use std::{fs, io};

use crate::write;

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
        write::replace(path, text.as_bytes()).map_err(|why| format!("{name}: {why}"))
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
