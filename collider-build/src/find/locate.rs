//! Finds the images of an atlas: the one with its description's stem, else those that it names.

use std::collections::BTreeMap;
use std::path::Path;

#[cfg(feature = "atlas")]
use crate::decode::atlas::image_names;
use crate::decode::description::{self, Verdict, is_libgdx_path};
use crate::decode::format::Format;
use crate::{listings, paths};

/// The names of a folder's images, by stem in lower case.
type Listing = BTreeMap<String, Vec<String>>;

/// Lists each folder once, however many atlases it holds.
pub struct Locator<'a> {
    base: &'a Path,
    /// An excluded image is taken only if there is no other.
    excluded: &'a dyn Fn(&str) -> bool,
    folders: BTreeMap<String, Listing>,
}

impl<'a> Locator<'a> {
    pub fn new(base: &'a Path, excluded: &'a dyn Fn(&str) -> bool) -> Self {
        Self { base, excluded, folders: BTreeMap::new() }
    }

    /// The relative path of each page's image, or `None` if the file is no atlas.
    pub fn images(&mut self, path: &str) -> Result<Option<Vec<String>>, String> {
        let file = self.base.join(path);
        let verdict = description::recognise(&file).map_err(description::unreadable)?;
        if matches!(verdict, Verdict::Other | Verdict::Unread) {
            return Ok(None);
        }
        let own = self.namesakes(path);
        match (verdict, own.len()) {
            (Verdict::Damaged, 0) => return Ok(None),
            (Verdict::Damaged, _) => return Err(description::why_not(&file)),
            // The usual case needs no more of the description until it is baked.
            (Verdict::OnePage, 1) if cfg!(feature = "atlas") => return Ok(Some(own)),
            _ => {}
        }
        let names = image_names(path, &description::read(&file)?)?;
        let own = if names.len() == 1 { own } else { Vec::new() };
        let images = names.iter().map(|name| self.image(path, name.as_deref(), own.clone()));
        let images = Vec::from_iter(images);
        // Spine projects keep atlases for other sizes and platforms. With no image here, none can be misread.
        if is_libgdx_path(path) && images.iter().all(Result::is_err) {
            return Ok(None);
        }
        images.into_iter().collect::<Result<_, _>>().map(Some)
    }

    /// The images with the folder and stem of `path`. Case matters only if it tells some apart.
    pub fn namesakes(&mut self, path: &str) -> Vec<String> {
        let (folder, name) = paths::split(path);
        let stem = paths::stem(name);
        let listing = self.folders.entry(folder.to_owned());
        let listing = listing.or_insert_with(|| list(&self.base.join(folder)));
        let names = listing.get(&stem.to_lowercase()).map_or(&[][..], Vec::as_slice);
        let any_exact = names.iter().any(|name| paths::stem(name) == stem);
        let names = names.iter().filter(|name| !any_exact || paths::stem(name) == stem);
        names.map(|name| paths::join(folder, name)).collect()
    }

    fn image(
        &mut self,
        path: &str,
        named: Option<&str>,
        own: Vec<String>,
    ) -> Result<String, String> {
        let named = named.filter(|named| !named.is_empty());
        let written = named.unwrap_or_default().replace('\\', "/");
        let (folder, name) = (paths::split(path).0, paths::split(&written).1);
        let mut candidates = own;
        // A path from the root of the artist's disk says nothing here but the file's name.
        let is_relative = !written.starts_with('/') && !written.contains(':');
        if candidates.is_empty() && named.is_some() && is_relative {
            candidates = self.namesakes(&paths::resolve(folder, &written));
        }
        if candidates.is_empty() && named.is_some() {
            candidates = self.namesakes(&paths::join(folder, name));
        }
        let rank = |image: &String| {
            (
                (self.excluded)(image),
                paths::split(image).1 != name,
                Format::of_path(image),
                image.clone(),
            )
        };
        candidates.into_iter().min_by_key(rank).ok_or_else(|| missing(path, named))
    }
}

#[cfg(not(feature = "atlas"))]
fn image_names(_: &str, _: &[u8]) -> Result<Vec<Option<String>>, String> {
    Err(crate::decode::format::needs_feature("atlas", "atlas"))
}

fn list(folder: &Path) -> Listing {
    let mut listing = Listing::new();
    for name in listings::listing(folder) {
        let is_image = Format::of_path(&name).is_some_and(|format| format != Format::Aseprite);
        if is_image && folder.join(&name).is_file() {
            listing.entry(paths::stem(&name).to_lowercase()).or_default().push(name);
        }
    }
    listing
}

fn missing(path: &str, named: Option<&str>) -> String {
    let own = format!("{}.png", paths::stem(paths::split(path).1));
    let (cause, remedy) = match named {
        Some(named) => (format!("its image, \"{named}\", is missing"), "put it beside this file"),
        None => {
            (format!("it names no image, and \"{own}\" is missing"), "put that beside this file")
        }
    };
    format!("{cause}; {remedy}, or leave the atlas out with `exclude`")
}
