//! Gives each source the files beside it that bear on its frames.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::selection::Selection;
use super::unread;
use crate::decode::format::Format;
use crate::decode::{Makeup, Role, Source, description, maps, text};
use crate::listings::Listings;
use crate::paths;

/// Whether a file's name allows it to be a companion, though it is no art.
pub fn could_be(path: &str) -> bool {
    unread::could_be(path) || could_be_tile_set(path)
}

/// Looks among `files`, and returns those that it opened. Sources that are painted for another are dropped.
pub fn attach(
    base: &Path,
    sources: &mut Vec<Source>,
    files: &[String],
    selection: &dyn Selection,
) -> Vec<PathBuf> {
    let is_aseprite = |path: &&String| Format::of_path(path) == Some(Format::Aseprite);
    let originals: BTreeMap<_, _> =
        files.iter().filter(is_aseprite).map(|path| (paths::stem(path), path)).rev().collect();
    let pictures: BTreeSet<_> = sources.iter().filter_map(picture).collect();
    let mut opened = Vec::new();
    let read: BTreeSet<_> = sources.iter().map(|source| source.makeup.first()).collect();
    let others = files.iter().filter(|path| !read.contains(path.as_str()));
    let unread = unread::descriptions(base, others, &pictures, &mut opened);
    let mut listings = Listings::new(base);
    let tile_sets = tile_sets(base, files, &mut listings, &mut opened);

    let mut painted = BTreeSet::new();
    for source in sources.iter_mut() {
        let layout = selection.layout(&source.aliases);
        let is_picture = picture(source).is_some();
        let original = source.aliases.iter().find_map(|alias| originals.get(paths::stem(alias)));
        let is_needed = is_picture && cfg!(feature = "aseprite") || !layout.layers.is_empty();
        if let Some(&original) = original.filter(|_| is_needed)
            && Format::of_path(source.makeup.first()) != Some(Format::Aseprite)
            && !is_swatch_file(base, original)
        {
            source.add_companion(base, Role::Original, original.clone());
        }
        if is_picture && !layout.states_grid() {
            for path in tile_sets.get(&source.path).into_iter().flatten() {
                source.add_companion(base, Role::TileSet, path.to_string());
            }
            let description = unread.get(&source.path);
            description
                .into_iter()
                .for_each(|path| source.add_companion(base, Role::Unread, path.clone()));
        }
        for picture in &layout.painted {
            let path = listings.real_path(&painted_path(&source.path, picture));
            painted.extend((!source.aliases.contains(&path)).then(|| path.clone()));
            source.add_companion(base, Role::Painted, path);
        }
    }
    sources.retain(|source| !source.aliases.iter().any(|alias| painted.contains(alias)));
    opened
}

fn could_be_tile_set(path: &str) -> bool {
    matches!(paths::extension(path).as_str(), "tsx" | "tsj")
}

/// For each picture, the tile sets in its own folder that name it.
fn tile_sets<'a>(
    base: &Path,
    files: &'a [String],
    listings: &mut Listings<'_>,
    opened: &mut Vec<PathBuf>,
) -> BTreeMap<String, Vec<&'a str>> {
    let mut found = BTreeMap::<_, Vec<_>>::new();
    for path in files.iter().filter(|path| could_be_tile_set(path)) {
        let Ok(bytes) = description::read(&base.join(path)) else { continue };
        opened.push(base.join(path));
        let pictures = match maps::tile_sheets(path, &bytes) {
            Ok(sheets) => sheets.iter().map(|sheet| listings.real_path(&sheet.picture)).collect(),
            Err(_) if is_typescript(path, &bytes) => Vec::new(),
            // A damaged one is warned of by the picture with its stem.
            Err(_) => Vec::from_iter(
                files.iter().filter(|other| paths::stem(other) == paths::stem(path)).cloned(),
            ),
        };
        for picture in
            pictures.into_iter().filter(|picture| paths::split(picture).0 == paths::split(path).0)
        {
            found.entry(picture).or_default().push(path.as_str());
        }
    }
    found
}

/// TypeScript ends in `.tsx` too.
fn is_typescript(path: &str, bytes: &[u8]) -> bool {
    paths::extension(path) == "tsx"
        && text::of(bytes)
            .is_ok_and(|text| !matches!(text::root_element(text), Some("" | "tileset")))
}

/// Adobe's colour swatches share Aseprite's short extension.
pub fn is_swatch_file(base: &Path, path: &str) -> bool {
    let mut magic = [0; 4];
    paths::extension(path) == "ase"
        && File::open(base.join(path)).and_then(|mut file| file.read_exact(&mut magic)).is_ok()
        && magic == *b"ASEF"
}

/// The path of a source that is one image file.
fn picture(source: &Source) -> Option<&str> {
    let Makeup::File(path) = &source.makeup else { return None };
    (Format::of_path(path) != Some(Format::Aseprite)).then_some(path)
}

fn painted_path(art: &str, picture: &str) -> String {
    let (folder, name) = paths::split(art);
    paths::resolve(folder, &picture.replace('\\', "/").replace('*', paths::stem(name)))
}
