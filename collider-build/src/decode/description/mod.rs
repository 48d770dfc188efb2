//! Tells an atlas's description from other JSON, XML and `.atlas` files.
//!
//! One that is damaged must be recognised too, or the atlas's image would quietly be baked as one frame.

#[cfg(feature = "atlas")]
pub mod json;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::file::format::{self, Format};
use super::{limits, text};
use crate::paths;
#[cfg(feature = "atlas")]
use json::judge as judge_json;

/// What a file looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(feature = "atlas"), allow(dead_code))]
pub enum Verdict {
    /// No atlas.
    Other,
    /// An atlas with one image.
    OnePage,
    /// An atlas with a list of images.
    Pages,
    /// Too damaged to tell, so it is taken for an atlas only beside an image of its stem.
    Damaged,
    /// JSON that is not read, but may describe the image of its stem.
    Unread,
}

/// Whether a file's name allows it to be a description.
pub fn could_be(path: &str) -> bool {
    matches!(paths::extension(path).as_str(), "json" | "xml") || is_libgdx_path(path)
}

/// Whether a file is a whole description.
pub fn is_atlas(file: &Path) -> bool {
    could_be(&file.to_string_lossy())
        && matches!(recognise(file), Ok(Verdict::OnePage | Verdict::Pages))
}

pub fn recognise(file: &Path) -> io::Result<Verdict> {
    Ok(judge(&file.to_string_lossy(), &start(file, limits::MAX_DESCRIPTION_BYTES)?))
}

/// The first bytes of a file as text. What is not UTF-8 is replaced, since only keys are looked at.
pub fn start(file: &Path, length: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(file)?.take(length).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Judges the file at `path` by its text, or the start of that.
pub fn judge(path: &str, text: &str) -> Verdict {
    let text = text.trim_start_matches('\u{feff}').trim_start();
    let is_text = !text.starts_with(char::REPLACEMENT_CHARACTER);
    match text::root_element(text) {
        _ if is_libgdx_path(path) && !text.starts_with('{') => judge_libgdx(text),
        _ if !is_text || format::placeholder(text.as_bytes()).is_some() => Verdict::Damaged,
        Some("TextureAtlas") => Verdict::OnePage,
        Some("") => Verdict::Damaged,
        Some(_) => Verdict::Other,
        None => match judge_json(text) {
            Verdict::Other => Verdict::Other,
            // Laya and Paper2D give their JSON extensions of their own.
            _ if is_libgdx_path(path) || !could_be(path) => Verdict::Unread,
            verdict => verdict,
        },
    }
}

#[cfg(not(feature = "atlas"))]
fn judge_json(_: &str) -> Verdict {
    Verdict::Unread
}

/// The `.atlas` files of libGDX and Spine start with an image's name; Defold's and others do not.
fn judge_libgdx(text: &str) -> Verdict {
    let mut lines = text.split(['\n', '\r']).map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.contains(':'));
    let names_image = first.and_then(Format::of_path).is_some();
    if names_image && cfg!(feature = "atlas") { Verdict::Pages } else { Verdict::Other }
}

/// Whether a file is named as libGDX and Spine name theirs. Unity needs the longer ending.
pub fn is_libgdx_path(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    path.ends_with(".atlas") || path.ends_with(".atlas.txt")
}

/// All of a file that is within the limit for a description.
pub fn read(file: &Path) -> Result<Vec<u8>, String> {
    limits::check_description(file.metadata().map_err(unreadable)?.len())?;
    std::fs::read(file).map_err(unreadable)
}

/// What keeps a file from being parsed, if anything does.
pub fn fault(path: &str, bytes: &[u8]) -> Option<String> {
    let text = match text::of(bytes) {
        Ok(text) => text,
        Err(why) => return Some(why),
    };
    match text::root_element(text) {
        Some("") => Some("is cut off; restore it, or leave it out with `exclude`".to_owned()),
        #[cfg(feature = "atlas")]
        None if paths::extension(path) == "json" => json::parse(text).err(),
        #[cfg(not(feature = "atlas"))]
        None if could_be(path) => Some(format::needs_feature("atlas", "atlas")),
        _ => None,
    }
}

/// Why a file that was named as an atlas is none.
pub fn why_not(file: &Path) -> String {
    let path = file.to_string_lossy();
    let why = match is_libgdx_path(&path) {
        true => {
            "is no libGDX or Spine atlas, or its images are not beside it; put them there, or name an image"
        }
        false => {
            "describes no atlas: it has neither `frames` with a `frame` rectangle each nor a \
             <TextureAtlas>; name an image, or JSON or XML from a sprite packer"
        }
    };
    read(file).map_or_else(Some, |bytes| fault(&path, &bytes)).unwrap_or_else(|| why.to_owned())
}

pub fn unreadable(error: io::Error) -> String {
    format!("cannot be read ({error}); check its path and permissions")
}
