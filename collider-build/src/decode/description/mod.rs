//! Tells an atlas's description from other JSON, XML and `.atlas` files, mostly by its first few kilobytes.
//!
//! This runs on every build, over level files of any size. It also has to recognise a description
//! that cannot be read, or the atlas's image would quietly be baked as one frame.

pub mod verdict;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::decode::file::format;
use crate::decode::limits;
use crate::paths;
use verdict::{Verdict, is_libgdx_path};

const HEAD_BYTES: u64 = 4096;
const XML_ROOT: &str = "<TextureAtlas";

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
    let (text, is_whole) = start(file, HEAD_BYTES)?;
    if is_libgdx_path(&file.to_string_lossy()) {
        return Ok(Verdict::of_libgdx(
            text.trim_start_matches(['\u{feff}', '\u{fffd}']).trim_start(),
        ));
    }
    match judge(&text) {
        Verdict::CutOff if !is_whole => Ok(judge(&start(file, limits::MAX_DESCRIPTION_BYTES)?.0)),
        verdict => Ok(verdict),
    }
}

/// The first bytes of a file as text, and whether they are all of it.
pub fn start(file: &Path, length: u64) -> io::Result<(String, bool)> {
    let mut bytes = Vec::with_capacity(HEAD_BYTES as usize);
    let is_whole = (File::open(file)?.take(length).read_to_end(&mut bytes)? as u64) < length;
    // Without its zero bytes UTF-16 is recognised too, and can then be refused by name.
    let text = String::from_utf8_lossy(&bytes).replace('\0', "");
    Ok((text, is_whole))
}

fn judge(text: &str) -> Verdict {
    if format::placeholder(text.as_bytes()).is_some() {
        return Verdict::CutOff;
    }
    let text = text.trim_start_matches(['\u{feff}', '\u{fffd}']).trim_start();
    if text.starts_with('<') && !text.starts_with("<<") {
        return judge_xml(text);
    }
    #[cfg(feature = "atlas")]
    return crate::decode::atlas::recognise_json(text);
    #[cfg(not(feature = "atlas"))]
    Verdict::of_json_words(text)
}

/// Goes by the root element, which follows any declaration and comments.
fn judge_xml(mut text: &str) -> Verdict {
    while text.starts_with("<?") || text.starts_with("<!") {
        let end = if text.starts_with("<!--") { "-->" } else { ">" };
        let Some((_, rest)) = text.split_once(end) else { return Verdict::CutOff };
        text = rest.trim_start();
    }
    match text {
        _ if text.starts_with(XML_ROOT) => Verdict::OnePage,
        _ if XML_ROOT.starts_with(text) => Verdict::CutOff,
        _ => Verdict::Other,
    }
}

/// All of a file that is within the limit for a description.
pub fn read(file: &Path) -> Result<Vec<u8>, String> {
    limits::check_description(file.metadata().map_err(unreadable)?.len())?;
    std::fs::read(file).map_err(unreadable)
}

/// The image that each page of a description names.
#[cfg(feature = "atlas")]
pub fn image_names(file: &Path) -> Result<Vec<Option<String>>, String> {
    crate::decode::atlas::image_names(crate::decode::file::File {
        path: &file.to_string_lossy(),
        bytes: &read(file)?,
    })
}

#[cfg(not(feature = "atlas"))]
pub fn image_names(_: &Path) -> Result<Vec<Option<String>>, String> {
    Err(format::needs_feature("atlas", "atlas"))
}

/// Why a file that was named as an atlas is none.
pub fn why_not(file: &Path) -> String {
    let bytes = start(file, HEAD_BYTES).unwrap_or_default().0.into_bytes();
    let is_cut_off = matches!(recognise(file), Ok(Verdict::CutOff));
    match format::placeholder(&bytes) {
        Some(why) => why,
        None if is_libgdx_path(&file.to_string_lossy()) => {
            "is no libGDX or Spine atlas, or its images are not beside it as PNG, WebP, GIF or JPEG; put them there, or name an image"
        }
        None if is_cut_off => "is cut off; restore it or export the atlas again",
        None => {
            "describes no atlas: it has neither `frames` with a `frame` rectangle each nor a \
             <TextureAtlas>; name an image, or JSON or XML from a sprite packer"
        }
    }
    .to_owned()
}

pub fn unreadable(error: io::Error) -> String {
    format!("cannot be read ({error}); check its path and permissions")
}
