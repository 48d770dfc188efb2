//! What the folder holds. The page asks again and again, and so sees every save.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::catalog::Catalog;
use super::hashed;
use super::survey::Finding;

#[derive(Default, Serialize)]
pub struct Listing {
    folder: String,
    file: File,
    /// And maps.
    sprites: Vec<Item>,
    /// What is wrong with `colliders.toml`, or the folder itself.
    problem: Option<String>,
    warnings: Vec<String>,
    /// Changes when `colliders.toml` does.
    stamp: String,
}

/// Where `colliders.toml` is or belongs.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct File {
    path: String,
    exists: bool,
    can_save: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Item {
    name: String,
    is_map: bool,
    #[serde(flatten)]
    finding: Finding,
    /// Changes when any of its files does.
    stamp: String,
}

impl Listing {
    pub fn new(catalog: &Catalog) -> Self {
        let (path, name) = catalog.options_path().unwrap_or_default();
        let file = File { path: name, exists: path.exists(), can_save: catalog.can_save };
        let mut listing = Self { folder: catalog.folder_name(), file, ..Self::default() };
        let filled = catalog.options_file().and_then(|file| listing.fill(catalog, file.text()));
        if let Err(why) = filled {
            // The art is listed all the same, as it would be with no options.
            let _ = listing.fill(catalog, "");
            (listing.stamp, listing.problem) = (why.clone(), Some(why));
        }
        listing
    }

    fn fill(&mut self, catalog: &Catalog, toml: &str) -> Result<(), String> {
        let (project, entries) = (catalog.open(toml)?, catalog.entries(toml)?);
        let mut survey = catalog.survey.resume(&project.folder);
        self.sprites =
            Vec::from_iter(entries.sprites.clone().into_iter().map(
                |(name, sprite)| match sprite {
                    Ok(source) => {
                        let stamp = stamp(&source.files);
                        Item { name, is_map: false, finding: survey.sprite(&source, &stamp), stamp }
                    }
                    Err(why) => Item { name, is_map: false, finding: Finding::BROKEN, stamp: why },
                },
            ));
        self.sprites.extend(entries.maps.iter().cloned().map(|name| {
            let path = entries.path(&name);
            let mut files = catalog.survey.inputs(&path);
            files.push(project.folder.base().join(&path));
            let stamp = stamp(&files);
            Item { name, is_map: true, finding: survey.map(&path, &stamp), stamp }
        }));
        self.sprites.sort_by(|a, b| a.name.cmp(&b.name));
        let mut paths = Vec::from_iter(self.sprites.iter().map(|item| entries.path(&item.name)));
        // Each of these is warned of when it is in view. Asking lists a file's folder, so one file answers for all there.
        let mut is_ours = HashMap::new();
        paths.retain(|path| {
            let folder = Path::new(path).parent().map(Path::to_owned);
            *is_ours.entry(folder).or_insert_with(|| project.folder.nearer_base(path).is_none())
        });
        let doubts = project.folder.doubts(&Vec::from_iter(paths.iter().map(String::as_str)));
        self.warnings = doubts.iter().map(|doubt| project.describe(doubt)).collect();
        self.stamp = hashed(toml);
        Ok(())
    }
}

fn stamp(files: &[PathBuf]) -> String {
    let state =
        |file: &PathBuf| file.metadata().map(|found| (found.len(), found.modified().ok())).ok();
    hashed((files, Vec::from_iter(files.iter().map(state))))
}
