//! Groups the files of a folder into sprites. No image is decoded.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::locate::Locator;
use super::selection::Selection;
use super::{companions, walk};
use crate::decode::description::is_libgdx_path;
use crate::decode::format::Format;
use crate::decode::{Makeup, Problem, Source, description};
use crate::paths;

/// The sprites in a folder.
#[derive(Debug, Default)]
pub struct Found {
    /// Those with a wanted alias, sorted by path.
    pub sources: Vec<Source>,
    /// The relative paths of the wanted maps, sorted.
    pub maps: Vec<String>,
    /// What is wrong with wanted files, sorted by path.
    pub problems: Vec<Problem>,
    /// Other files that were opened to decide.
    pub consulted: Vec<PathBuf>,
}

impl Found {
    /// The relative path of each sprite and map.
    pub fn paths(&self) -> Vec<&str> {
        self.sources
            .iter()
            .map(|source| &source.path)
            .chain(&self.maps)
            .map(String::as_str)
            .collect()
    }

    /// Whether there is nothing to bake, and nothing wrong.
    pub fn is_empty(&self) -> bool {
        self.sources.is_empty() && self.maps.is_empty() && self.problems.is_empty()
    }
}

/// Finds the sprites in the relative folder `under`, which is empty for all of `base`.
pub fn discover(base: &Path, under: &str, selection: &dyn Selection) -> Found {
    let mut found = Found::default();
    let files = walk::files(base, under.trim_end_matches('/'), selection, &mut found.problems);
    let mut search = Search { base, selection, found, claimed: BTreeSet::new() };
    let of_kind =
        |is: fn(&str) -> bool| files.iter().map(String::as_str).filter(move |path| is(path));

    // Packers often write a `.atlas` beside their JSON, which says more, and so goes first.
    let descriptions = of_kind(description::could_be).filter(|path| !is_libgdx_path(path));
    let mut sources = search.atlases(descriptions.chain(of_kind(is_libgdx_path)));
    let images = of_kind(is_image).filter(|path| !search.claimed.contains(*path));
    sources.extend(images.map(|path| Source::file(base, path)));
    sources.retain(|source| search.is_asked_for(source));
    search.add_aseprite_files(&mut sources, of_kind(is_aseprite));
    search.found.consulted.extend(companions::attach(base, &mut sources, &files, selection));
    sources.retain(|source| search.wants(&source.aliases));
    sources.sort_by(|a, b| a.path.cmp(&b.path));

    let mut found = search.found;
    // Paths are slow to compare, so the set is of the few files that were opened.
    let mut consulted = BTreeSet::from_iter(found.consulted);
    for file in sources.iter().flat_map(|source| &source.files) {
        consulted.remove(file);
    }
    found.consulted = Vec::from_iter(consulted);
    found.problems.sort_by(|a, b| a.path.cmp(&b.path));
    Found { sources, ..found }
}

struct Search<'a> {
    base: &'a Path,
    selection: &'a dyn Selection,
    found: Found,
    /// Images that belong to an atlas, and so are no sprites of their own.
    claimed: BTreeSet<String>,
}

impl Search<'_> {
    fn atlases<'p>(&mut self, descriptions: impl Iterator<Item = &'p str>) -> Vec<Source> {
        let selection = self.selection;
        let excluded = |path: &str| walk::is_within_excluded(path, selection);
        let mut locator = Locator::new(self.base, &excluded);
        let mut atlases = BTreeMap::<String, Source>::new();
        for path in descriptions {
            let images = match locator.images(path) {
                Ok(images) => images.unwrap_or_default(),
                Err(why) => {
                    self.report(path, locator.namesakes(path), why);
                    continue;
                }
            };
            self.found.consulted.push(self.base.join(path));
            if is_libgdx_path(path) && images.iter().any(|image| self.claimed.contains(image)) {
                continue;
            }
            self.claimed.extend(Source::images_of_atlas(path, &images).iter().cloned());
            if images.is_empty() || images.iter().any(|image| excluded(image)) {
                continue;
            }
            let atlas = Source::atlas(self.base, path, &images);
            if let Some(first) = atlases.get(&atlas.path) {
                let why = format!(
                    "describes {}, and so does {}; leave one of the two out with `exclude`",
                    atlas.path,
                    first.makeup.first()
                );
                self.report(path, first.aliases.clone(), why);
            } else {
                atlases.insert(atlas.path.clone(), atlas);
            }
        }
        atlases.into_values().collect()
    }

    /// Reports a description, if it or one of the files that go with it is wanted.
    fn report(&mut self, path: &str, companions: Vec<String>, why: String) {
        let is_wanted =
            |path: &String| self.selection.wanted(path) && !self.selection.excluded(path);
        let is_left_out =
            !companions.is_empty() && companions.iter().all(|path| self.selection.excluded(path));
        if !is_left_out && (self.selection.wanted(path) || companions.iter().any(is_wanted)) {
            self.found.problems.push(Problem::new(path, why));
        }
        self.claimed.extend(companions);
    }

    /// Makes each file the source of the exports that share its stem, or else a sprite of its own.
    fn add_aseprite_files<'p>(
        &mut self,
        sources: &mut Vec<Source>,
        files: impl Iterator<Item = &'p str>,
    ) {
        let files = Vec::from_iter(files);
        let stems = BTreeSet::from_iter(files.iter().map(|path| paths::stem(path)));
        let mut exports = BTreeMap::<&str, BTreeSet<usize>>::new();
        for (index, source) in sources.iter().enumerate() {
            for stem in source.aliases.iter().filter_map(|alias| stems.get(paths::stem(alias))) {
                exports.entry(stem).or_default().insert(index);
            }
        }
        for path in files {
            if companions::is_swatch_file(self.base, path) {
                self.found.consulted.push(self.base.join(path));
                continue;
            }
            let Some(exports) = exports.remove(paths::stem(path)) else {
                sources.push(Source::file(self.base, path));
                continue;
            };
            for index in exports {
                let export = &mut sources[index];
                export.aliases.push(path.to_owned());
                if self.selection.layout(&export.aliases).chosen_layer().is_some() {
                    let aliases = std::mem::take(&mut export.aliases);
                    *export = Source::new(self.base, Makeup::File(path.to_owned()), aliases);
                }
            }
        }
    }

    /// A JPEG has no alpha, so it has a shape only where ink or regions are asked for.
    fn is_asked_for(&self, source: &Source) -> bool {
        match (Format::of_path(&source.path), &source.makeup) {
            (Some(Format::Jpeg), _) => self.selection.layout(&source.aliases).drawing,
            (Some(format), Makeup::File(path)) if format.is_on_request() => {
                self.selection.names(path)
            }
            _ => true,
        }
    }

    fn wants(&self, aliases: &[String]) -> bool {
        aliases.iter().any(|alias| self.selection.wanted(alias))
    }
}

fn is_aseprite(path: &str) -> bool {
    Format::of_path(path) == Some(Format::Aseprite)
}

fn is_image(path: &str) -> bool {
    Format::of_path(path).is_some_and(|format| format != Format::Aseprite)
}
