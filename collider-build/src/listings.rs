//! Names as their folders list them, so that letter case gives the same result on every system.
//!
//! Opening a file would not tell its case, since Windows and macOS take any.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// The names in a folder that are Unicode.
pub fn listing(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = folder.join(".").read_dir().into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// The folders at and around a base. Each is listed once.
pub struct Listings<'a> {
    base: &'a Path,
    /// As paths, `maps` and `maps/` are one key.
    by_folder: BTreeMap<PathBuf, BTreeSet<String>>,
}

impl<'a> Listings<'a> {
    pub fn new(base: &'a Path) -> Self {
        Self { base, by_folder: BTreeMap::new() }
    }

    /// The names in a relative folder.
    pub fn names(&mut self, folder: &str) -> &BTreeSet<String> {
        let list = || listing(&self.base.join(folder)).collect();
        self.by_folder.entry(folder.into()).or_insert_with(list)
    }

    /// The name in a relative folder that is `name` but for its case, and of several the very one.
    pub fn find(&mut self, folder: &str, name: &str) -> Option<&str> {
        let (names, lower) = (self.names(folder), name.to_lowercase());
        let other_case = || names.iter().find(|real| real.to_lowercase() == lower);
        names.get(name).or_else(other_case).map(String::as_str)
    }

    /// The path of the file that Windows would open. A part that is not listed, such as `..`, stays as it is.
    pub fn real_path(&mut self, path: &str) -> String {
        let (mut folder, mut rest) = (String::new(), path);
        while let Some((name, below)) = rest.split_once('/')
            && !self.names(&folder).is_empty()
        {
            folder = format!("{folder}{}/", self.find(&folder, name).unwrap_or(name));
            rest = below;
        }
        format!("{folder}{}", self.find(&folder, rest).unwrap_or(rest))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::paths;

    #[test]
    fn each_part_of_a_path_gets_its_listed_case() {
        let root = tempfile::tempdir().unwrap();
        let base = root.path().join("Art");
        fs::create_dir_all(base.join("tiles")).unwrap();
        fs::write(base.join("tiles/Soil.png"), "").unwrap();
        let mut listings = Listings::new(&base);
        assert_eq!(listings.real_path("TILES/soil.PNG"), "tiles/Soil.png");
        assert_eq!(listings.real_path("../art/Tiles/Gone.png"), "../Art/tiles/Gone.png");
        let whole = |path| paths::shown(&root.path().join(path));
        assert_eq!(listings.real_path(&whole("art/tiles/soil.png")), whole("Art/tiles/Soil.png"));
    }
}
