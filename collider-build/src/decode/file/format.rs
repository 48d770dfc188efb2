//! The formats of art: how each is recognised, and what to say when one cannot be read.
//!
//! To add a picture format that `image` reads, give it a row here, and name it in `bake/advice.rs` and the page's `index.html`.
//! Give it a feature in this crate, and forward that from collider-macros.

use std::error::Error;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use image::ImageFormat;

use crate::paths;

/// In the order of preference for an atlas's image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Png,
    WebP,
    Gif,
    Qoi,
    Tga,
    Bmp,
    Jpeg,
    Aseprite,
}

/// Each format, with its name, its extensions, and whether its feature is on. The feature is its name in lower case.
const FORMATS: [(Format, &str, &[&str], bool); 8] = [
    (Format::Png, "PNG", &["png", "apng"], true),
    (Format::WebP, "WebP", &["webp"], cfg!(feature = "webp")),
    (Format::Gif, "GIF", &["gif"], cfg!(feature = "gif")),
    (Format::Qoi, "QOI", &["qoi"], cfg!(feature = "qoi")),
    (Format::Tga, "TGA", &["tga"], cfg!(feature = "tga")),
    (Format::Bmp, "BMP", &["bmp"], cfg!(feature = "bmp")),
    (Format::Jpeg, "JPEG", &["jpg", "jpeg"], cfg!(feature = "jpeg")),
    (Format::Aseprite, "Aseprite", &["aseprite", "ase"], cfg!(feature = "aseprite")),
];

impl Format {
    /// What a file's name claims, which decides only whether it is art.
    pub fn of_path(path: &str) -> Option<Self> {
        let extension = paths::extension(path);
        FORMATS.iter().find(|row| row.2.contains(&extension.as_str())).map(|row| row.0)
    }

    /// What a file really holds, which decides how it is read.
    pub fn of_content(bytes: &[u8]) -> Result<Self, String> {
        // An Aseprite file starts with its length, which could pass for a short signature.
        if bytes.get(4..6) == Some(&[0xE0, 0xA5]) && !bytes.starts_with(b"RIFF") {
            return Ok(Self::Aseprite);
        }
        let guess = image::guess_format(bytes).ok().or(is_tga(bytes).then_some(ImageFormat::Tga));
        let codec = guess.ok_or_else(|| why_unknown(bytes))?;
        let known = FORMATS.iter().map(|row| row.0).find(|format| format.codec() == Some(codec));
        known.ok_or_else(|| {
            let name = format!("{codec:?}").to_uppercase();
            format!("holds {name} data, which is not supported; export it as PNG")
        })
    }

    /// What `image` calls it.
    pub fn codec(self) -> Option<ImageFormat> {
        ImageFormat::from_extension(FORMATS[self as usize].2[0])
    }

    pub fn is_on(self) -> bool {
        FORMATS[self as usize].3
    }

    /// Whether it is art only where something names it. Such files mostly lie about as icons and textures.
    pub fn is_on_request(self) -> bool {
        matches!(self, Self::Bmp | Self::Qoi | Self::Tga)
    }

    fn name(self) -> &'static str {
        FORMATS[self as usize].1
    }

    /// The message for a file that breaks its format.
    pub fn damaged(self, cause: impl Display) -> String {
        format!(
            "the {} file is cut off or damaged ({cause}); restore it or export it again",
            self.name()
        )
    }

    /// The same with a decoder's error, which often goes on to print its own types. Only plain words are kept.
    pub fn rejected(self, error: &dyn Error) -> String {
        // `image` puts words of its own before those of the decoder.
        let error = error.source().unwrap_or(error).to_string();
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

/// TGA has no signature, but its header has few valid kinds of palette, of image and of pixel.
fn is_tga(bytes: &[u8]) -> bool {
    matches!(bytes, [_, 0 | 1, 1..=3 | 9..=11, ..])
        && matches!(bytes.get(16), Some(8 | 15 | 16 | 24 | 32))
}

fn why_unknown(bytes: &[u8]) -> &'static str {
    if let Some(why) = placeholder(bytes) {
        why
    } else if bytes.starts_with(b"\x89PN") {
        "the PNG file is cut off, or was damaged by a change of line endings; \
         restore it, and have version control treat it as binary"
    } else {
        "is not a PNG, nor any other kind of picture that is read; \
         export it as PNG, or leave it out with `exclude`"
    }
}
