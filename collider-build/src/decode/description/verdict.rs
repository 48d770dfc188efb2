//! Whether a file describes an atlas, as far as its start can tell.

use crate::decode::file::format::Format;

/// What a file, or its start, looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(feature = "atlas"), allow(dead_code))]
pub enum Verdict {
    /// No atlas.
    Other,
    /// An atlas with one image.
    OnePage,
    /// An atlas with a list of images.
    Pages,
    /// It ends too soon to tell, so it is taken for an atlas only beside an image of its stem.
    CutOff,
}

impl Verdict {
    /// Judges a `.atlas` file. Those of libGDX and Spine start with an image's name; Defold's and others do not.
    pub fn of_libgdx(text: &str) -> Self {
        let mut lines = text.split(['\n', '\r']).map(str::trim);
        let first = lines.find(|line| !line.is_empty() && !line.contains(':'));
        let names_image = first.and_then(Format::of_path).is_some() && !text.starts_with('{');
        if names_image && cfg!(feature = "atlas") { Self::Pages } else { Self::Other }
    }

    /// Judges JSON that cannot be parsed, by the keys in it.
    pub fn of_json_words(text: &str) -> Self {
        let opens_object = |(at, key): (usize, &str)| {
            !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_')
                && text[at + key.len()..].trim_start_matches(PADDING).starts_with('{')
        };
        let is_atlas = text.contains("frames") && text.match_indices("frame").any(opens_object);
        if is_atlas { Self::OnePage } else { Self::Other }
    }
}

/// What lies between a key and its value, in JSON or in something that was meant to be.
const PADDING: [char; 7] = ['"', '\'', ':', ' ', '\t', '\r', '\n'];

/// Whether a file is named as libGDX and Spine name theirs. Unity needs the longer ending.
pub fn is_libgdx_path(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    path.ends_with(".atlas") || path.ends_with(".atlas.txt")
}
