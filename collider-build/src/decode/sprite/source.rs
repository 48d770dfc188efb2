//! The files that make one sprite, and what each is for.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::decode::description;
use crate::decode::description::is_libgdx_path;
use crate::decode::file::format::Format;
use crate::decode::limits;
use crate::decode::sheet::notice::Name;
use crate::error::Problem;
use crate::paths;

/// The files that make one sprite.
#[derive(Clone, Debug)]
pub struct Source {
    /// The relative path that names the sprite: for an atlas, its image.
    pub path: String,
    /// Every file whose bytes decide the result: those of its makeup, and then its companions.
    pub files: Vec<PathBuf>,
    /// Every relative path by which a pattern finds this sprite, `path` first.
    pub aliases: Vec<String>,
    pub(crate) makeup: Makeup,
    pub(super) companions: Vec<(Role, String)>,
}

/// The files that hold a sprite's frames, by their relative paths.
#[derive(Clone, Debug)]
pub enum Makeup {
    /// An image or an Aseprite file.
    File(String),
    /// A description, and the image of each of its pages.
    Atlas { description: String, images: Vec<String> },
}

/// What a file beside the art is to it.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Role {
    /// The Aseprite file that it was exported from.
    Original,
    /// A Tiled tile set that names it.
    TileSet,
    /// A description of it as an atlas, in a format that is not read.
    Unread,
    /// One of the layout's `painted` pictures. They come in the layout's order.
    Painted,
}

impl Source {
    pub(crate) fn file(base: &Path, path: &str) -> Self {
        Self::new(base, Makeup::File(path.to_owned()), vec![path.to_owned()])
    }

    /// An atlas with several images, or with one beyond the base, goes by its description.
    pub(crate) fn atlas(base: &Path, description: &str, images: &[String]) -> Self {
        let own = Self::images_of_atlas(description, images);
        let mut aliases = [&[description.to_owned()], own].concat();
        if matches!(own, [only] if !only.starts_with("../") || description.starts_with("../")) {
            aliases.reverse();
        }
        let makeup = Makeup::Atlas { description: description.to_owned(), images: images.to_vec() };
        Self::new(base, makeup, aliases)
    }

    /// The images that are no sprites of their own. Games have names for every page of a libGDX atlas, from versions
    /// that did not read it, so its later pages stay sprites too.
    pub(crate) fn images_of_atlas<'a>(description: &str, images: &'a [String]) -> &'a [String] {
        if is_libgdx_path(description) { &images[..images.len().min(1)] } else { images }
    }

    /// A source that goes by these paths, and is named after the first.
    pub(crate) fn new(base: &Path, makeup: Makeup, aliases: Vec<String>) -> Self {
        let files = makeup.names().map(|name| base.join(name)).collect();
        Self { path: aliases[0].clone(), files, aliases, makeup, companions: Vec::new() }
    }

    pub(crate) fn add_companion(&mut self, base: &Path, role: Role, path: String) {
        self.files.push(base.join(&path));
        self.companions.push((role, path));
    }

    /// The relative path of each of `files`.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.makeup.names().chain(self.companions.iter().map(|(_, path)| path.as_str()))
    }

    /// All that its result takes from its paths: what its name says of its grid, and each companion's role and name,
    /// which warnings may give.
    pub(crate) fn taken_from_paths(&self) -> (Name, Vec<(Role, &str)>) {
        let companions = self.companions.iter().map(|(role, path)| (*role, paths::split(path).1));
        (Name::of(self.makeup.first()), companions.collect())
    }

    /// Which of the layout's `painted` pictures is at this relative path, as a [`Problem`] gives it.
    pub fn painted_index(&self, path: &str) -> Option<usize> {
        let mut painted = self.companions.iter().filter(|(role, _)| *role == Role::Painted);
        painted.position(|(_, own)| own == path)
    }
}

impl Makeup {
    /// The file itself, or the description.
    pub fn first(&self) -> &str {
        let (Self::File(path) | Self::Atlas { description: path, .. }) = self;
        path
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        let images = match self {
            Self::File(_) => &[][..],
            Self::Atlas { images, .. } => images,
        };
        [self.first()].into_iter().chain(images.iter().map(String::as_str))
    }
}

/// The bytes of each of a source's files.
///
/// # Errors
/// If one cannot be read, or is longer than any art within the limits.
pub fn read_files(source: &Source) -> Result<Vec<Vec<u8>>, Problem> {
    let read = |file: &PathBuf, name| {
        let unreadable = |error: std::io::Error| match error.kind() {
            ErrorKind::NotFound if source.painted_index(name).is_some() => {
                format!("does not exist; paint it beside {}, or correct `picture`", source.path)
            }
            _ => description::unreadable(error),
        };
        limits::check_file(file.metadata().map_err(unreadable)?.len())?;
        std::fs::read(file).map_err(unreadable)
    };
    let files = source.files.iter().zip(source.names());
    files.map(|(file, name)| read(file, name).map_err(|why| Problem::new(name, why))).collect()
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
