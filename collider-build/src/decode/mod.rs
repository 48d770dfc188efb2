//! Files to frames: streams each sprite's frames as RGBA pixels.
//!
//! A path called relative is a string with `/` between its parts, starting at the base folder.

#[cfg(feature = "aseprite")]
mod aseprite;
#[cfg(feature = "atlas")]
mod atlas;
mod canvas;
pub mod description;
pub mod format;
#[cfg(feature = "gif")]
mod gif;
mod grid;
#[cfg(feature = "jpeg")]
mod jpeg;
mod layout;
mod limits;
mod picture;
mod png;
mod raster;
#[cfg(any(feature = "aseprite", feature = "atlas"))]
mod tags;
#[cfg(test)]
pub mod tests;
#[cfg(feature = "webp")]
mod webp;

use std::fmt;
use std::path::{Path, PathBuf};

use collider_core::Direction;
use collider_core::generate::Image;

use format::Format;
pub use layout::Layout;
pub(crate) use layout::layout_options;

/// What is wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The relative path of the file at fault.
    pub path: String,
    /// The cause, then the remedy.
    pub message: String,
}

impl Problem {
    pub(crate) fn new(path: &str, message: impl Into<String>) -> Self {
        Self { path: path.to_owned(), message: message.into() }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.message)
    }
}

/// One frame, lent for the length of a call.
#[derive(Clone, Copy, Debug)]
pub struct SourceFrame<'a> {
    /// The pixels, upright and untrimmed.
    pub image: Image<'a>,
    /// The name that an atlas gives it.
    pub name: Option<&'a str>,
    /// How long it is shown.
    pub milliseconds: Option<u32>,
    /// The file's own pivot, as fractions of the frame, y down.
    pub pivot: Option<[f64; 2]>,
}

impl<'a> SourceFrame<'a> {
    fn plain(image: Image<'a>) -> Self {
        Self { image, name: None, milliseconds: None, pivot: None }
    }
}

/// A named animation.
#[derive(Clone, Debug, PartialEq)]
pub struct SourceTag {
    /// The name that the artist gave it.
    pub name: String,
    /// How it plays, which `frames` already follows.
    pub direction: Direction,
    /// One cycle, in play order: ping-pong over frames 0 to 2 is `[0, 1, 2, 1]`.
    pub frames: Vec<u32>,
}

/// What a file holds besides its frames.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// The animations, in file order.
    pub tags: Vec<SourceTag>,
    /// Doubts about the result. They name no path, since results are cached by content.
    pub warnings: Vec<String>,
}

/// Takes each frame in turn.
type Each<'a> = &'a mut dyn FnMut(SourceFrame<'_>) -> Result<(), String>;

/// The files that make one sprite.
#[derive(Clone, Debug)]
pub struct Source {
    /// The relative path that names the sprite: for an atlas, its image.
    pub path: String,
    /// Every file whose bytes decide the result.
    pub files: Vec<PathBuf>,
    /// Every relative path by which a pattern finds this sprite, `path` first.
    pub aliases: Vec<String>,
    /// The relative path of each of `files`: one file of art, or a description and its images.
    pub(crate) names: Vec<String>,
}

impl Source {
    pub(crate) fn file(base: &Path, path: &str) -> Self {
        let names = vec![path.to_owned()];
        Self { path: path.to_owned(), files: vec![base.join(path)], aliases: names.clone(), names }
    }

    /// An atlas with several images, or with one beyond the base, goes by its description.
    pub(crate) fn atlas(base: &Path, description: &str, images: &[String]) -> Self {
        let names = [&[description.to_owned()], images].concat();
        let files = names.iter().map(|name| base.join(name)).collect();
        let mut aliases = names.clone();
        if matches!(images, [only] if !only.starts_with("../") || description.starts_with("../")) {
            aliases.reverse();
        }
        Self { path: aliases[0].clone(), files, aliases, names }
    }

    /// Hands each frame to `each`, in order, given the bytes of each of `files`.
    ///
    /// # Errors
    /// If a file is damaged, is past a limit or does not fit `layout`, or if `each` fails.
    pub fn read(
        &self,
        contents: &[Vec<u8>],
        layout: &Layout,
        each: &mut dyn FnMut(SourceFrame<'_>) -> Result<(), String>,
    ) -> Result<Summary, Problem> {
        assert_eq!(contents.len(), self.files.len(), "one buffer for each of the source's files");
        #[cfg(feature = "atlas")]
        if contents.len() > 1 {
            return atlas::read(&self.names, contents, layout, each);
        }
        let bytes = &contents[0];
        let summary = Format::of_content(bytes).and_then(|format| match format {
            #[cfg(feature = "aseprite")]
            Format::Aseprite => aseprite::read(bytes, layout, each),
            _ => raster::read(format, bytes, layout, each),
        });
        summary.map_err(|why| Problem::new(&self.names[0], why))
    }
}

/// The bytes of each of a source's files.
///
/// # Errors
/// If one cannot be read, or is longer than any art within the limits.
pub fn read_files(source: &Source) -> Result<Vec<Vec<u8>>, Problem> {
    let unreadable = |error| format!("cannot be read ({error}); check its permissions");
    let read = |file: &PathBuf| {
        limits::check_file(file.metadata().map_err(unreadable)?.len())?;
        std::fs::read(file).map_err(unreadable)
    };
    let files = source.files.iter().zip(&source.names);
    files.map(|(file, name)| read(file).map_err(|why| Problem::new(name, why))).collect()
}

/// One self-contained file held in memory, with the `contents` to read it by.
///
/// # Errors
/// If it is no image or Aseprite file.
pub fn upload(name: &str, bytes: &[u8]) -> Result<(Source, Vec<Vec<u8>>), Problem> {
    if description::could_be(name) {
        return Err(Problem::new(name, "an atlas needs its image too; put both in the folder"));
    }
    Format::of_content(bytes).map_err(|why| Problem::new(name, why))?;
    Ok((Source::file(Path::new(""), name), vec![bytes.to_vec()]))
}
