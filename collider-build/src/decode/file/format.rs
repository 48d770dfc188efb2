//! The formats of art: how each is recognised, and what to say when one cannot be read.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::paths;

/// Pictures that get saved under another's extension, each with the place and bytes of its signature.
const OTHER_FORMATS: [(&str, usize, &[u8]); 9] = [
    ("AVIF", 4, b"ftypavif"),
    ("BMP", 0, b"BM"),
    ("DDS", 0, b"DDS "),
    ("HEIC", 4, b"ftypheic"),
    ("ICO", 0, b"\0\0\x01\0"),
    ("PSD", 0, b"8BPS"),
    ("QOI", 0, b"qoif"),
    ("TIFF", 0, b"II*\0"),
    ("TIFF", 0, b"MM\0*"),
];

/// In the order of preference for an atlas's image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Png,
    WebP,
    Gif,
    Jpeg,
    Aseprite,
}

impl Format {
    /// What a file's name claims, which decides only whether it is art.
    pub fn of_path(path: &str) -> Option<Self> {
        match paths::extension(path).as_str() {
            "png" | "apng" => Some(Self::Png),
            "webp" => Some(Self::WebP),
            "gif" => Some(Self::Gif),
            "jpg" | "jpeg" => Some(Self::Jpeg),
            "aseprite" | "ase" => Some(Self::Aseprite),
            _ => None,
        }
    }

    /// What a file really holds, which decides how it is read.
    pub fn of_content(bytes: &[u8]) -> Result<Self, String> {
        // An Aseprite file starts with its length, which could pass for a short signature.
        if bytes.get(4..6) == Some(&[0xE0, 0xA5]) && !bytes.starts_with(b"RIFF") {
            return Ok(Self::Aseprite);
        }
        let other = match bytes {
            [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1A, b'\n', ..] => return Ok(Self::Png),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
                return Ok(Self::WebP);
            }
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => return Ok(Self::Gif),
            [0xFF, 0xD8, 0xFF, ..] => return Ok(Self::Jpeg),
            _ => OTHER_FORMATS
                .iter()
                .find(|(_, at, mark)| bytes.get(*at..at + mark.len()) == Some(mark)),
        };
        Err(match other {
            Some((name, ..)) => {
                format!("holds {name} data, which is not supported; export it as PNG")
            }
            None => why_unknown(bytes).to_owned(),
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::WebP => "WebP",
            Self::Gif => "GIF",
            Self::Jpeg => "JPEG",
            Self::Aseprite => "Aseprite",
        }
    }

    /// The message for a file that breaks its format.
    pub fn damaged(self, cause: impl Display) -> String {
        format!(
            "the {} file is cut off or damaged ({cause}); restore it or export it again",
            self.name()
        )
    }

    /// The same with a decoder's error, which often goes on to print its own types. Only plain words are kept.
    pub fn rejected(self, error: impl Display) -> String {
        let error = error.to_string();
        let clause =
            error.split([':', '.', '\n']).next().unwrap_or_default().trim().trim_matches('"');
        let is_identifier =
            |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
        let is_plain = !clause.is_empty()
            && !clause.contains(['{', '[', '(', '"', '_'])
            && !clause.as_bytes().windows(2).any(is_identifier);
        self.damaged(if is_plain { clause } else { "its data is not valid" })
    }

    /// The message for a file in this format when its Cargo feature is off.
    pub fn switched_off(self) -> String {
        needs_feature(self.name(), &self.name().to_lowercase())
    }

    /// Runs a decoder, so that damage which makes it panic is still an error about this file.
    pub fn guard<T>(self, decode: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
        catch_unwind(AssertUnwindSafe(decode))
            .unwrap_or_else(|_| Err(self.damaged("its decoder gave up")))
    }
}

/// The message for a `kind` of file whose Cargo feature is off.
pub fn needs_feature(kind: &str, feature: &str) -> String {
    format!(
        "{kind} files need the `{feature}` feature of collider-build or collider-macros; \
         turn it on in Cargo.toml, or leave this file out with `exclude`"
    )
}

/// The message for a file that only holds the place of the real one.
pub fn placeholder(bytes: &[u8]) -> Option<&'static str> {
    if bytes.is_empty() {
        Some("is empty; export it again, or leave it out with `exclude`")
    } else if bytes.starts_with(b"version https://git-lfs") {
        Some("is a Git LFS pointer, not the file itself; run `git lfs pull`")
    } else {
        None
    }
}

fn why_unknown(bytes: &[u8]) -> &'static str {
    if let Some(why) = placeholder(bytes) {
        why
    } else if bytes.starts_with(b"\x89PN") {
        "the PNG file is cut off, or was damaged by a change of line endings; \
         restore it, and have version control treat it as binary"
    } else {
        "is not a PNG, GIF, WebP, JPEG or Aseprite file; \
         export it as PNG, or leave it out with `exclude`"
    }
}
