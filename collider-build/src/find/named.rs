//! Files that the user named one by one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::companions;
use super::discover::Found;
use super::locate::Locator;
use super::selection::Selection;
use super::walk::is_our_output;
use crate::decode::{Problem, Source, description, maps};
use crate::listings::Listings;
use crate::paths;

/// These files of a relative folder, each read as itself, with its companions. An atlas's description brings its image.
pub fn named(base: &Path, folder: &str, names: &[String], selection: &dyn Selection) -> Found {
    let mut listings = Listings::new(base);
    let (mut found, mut locator) = (Found::default(), Locator::new(base, &|_| false));
    for typed in names {
        // Where case does not count, the file's options and its output still go by its real name.
        let path = paths::join(folder, listings.find(folder, typed).unwrap_or(typed));
        if maps::is_map(base, &path) {
            found.maps.push(path);
            continue;
        }
        match source(base, &path, &mut locator) {
            Ok(source) => found.sources.push(source),
            Err(why) => found.problems.push(Problem::new(&path, why)),
        }
    }

    let visible =
        listings.names(folder).iter().filter(|name| !name.starts_with('.') && !is_our_output(name));
    let mut beside = Vec::from_iter(visible.map(|name| paths::join(folder, name)));
    beside.retain(|other| !selection.excluded(other) && base.join(other).is_file());
    let mut by_stem = BTreeMap::<_, Vec<_>>::new();
    beside.iter().for_each(|path| by_stem.entry(paths::stem(path)).or_default().push(path));
    // An atlas's image that is asked for is a plain picture, so nothing beside it is taken to describe it.
    let has_atlas = |source: &Source| {
        let own = source.makeup.first();
        let mut namesakes = by_stem.get(paths::stem(own)).into_iter().flatten();
        namesakes.any(|&other| other != own && description::is_atlas(&base.join(other)))
    };
    let (mut plain, mut others): (Vec<_>, _) = found.sources.into_iter().partition(has_atlas);
    companions::attach(base, &mut others, &beside, selection);
    // A glob may fit the atlas too.
    let atlas_images = BTreeSet::from_iter(others.iter().flat_map(|source| &source.aliases));
    plain.retain(|source| !atlas_images.contains(&source.path));
    companions::attach(base, &mut plain, &[], selection);
    Found { sources: [others, plain].concat(), ..found }
}

fn source(base: &Path, path: &str, locator: &mut Locator<'_>) -> Result<Source, String> {
    if base.join(path).metadata().map_err(description::unreadable)?.is_dir() {
        return Err("is a folder; name a file in it".to_owned());
    }
    if maps::is_part_of_map(path) {
        return Err(
            "is only read as a part of a map; name the map or LDtk project that uses it".to_owned()
        );
    }
    if !description::could_be(path) {
        return Ok(Source::file(base, path));
    }
    match locator.images(path)? {
        Some(images) => Ok(Source::atlas(base, path, &images)),
        None => Err(description::why_not(&base.join(path))),
    }
}
