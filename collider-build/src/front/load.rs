//! The front end for a running game: art to owned shapes, with no Rust in between.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use collider_core::generate::SpriteBuf;

use crate::bake::art::Art;
use crate::decode::{Problem, Source};
use crate::find::Found;
use crate::find::folder::Folder;
use crate::listings::Listings;
use crate::{Config, Error, paths};

/// Bakes a folder's art while a game runs: for mods, editors and reloading. [`Config::loader`] makes one.
///
/// ```no_run
/// use collider_build::{Config, Shape};
///
/// let loader = Config::new().shapes([Shape::Parts]).loader("mods/space")?;
/// let ship = loader.sprite("sprites/ship.png")?.value;
/// let hull = ship.as_sprite().frame(0).hull();
/// # Ok::<(), collider_build::Error>(())
/// ```
///
/// Each call reads the art afresh. `colliders.toml` and the list of files are read only once, so make a new loader after
/// that file changes, or after art is added or removed.
pub struct Loader {
    pub(crate) folder: Folder,
    /// Whether the folder is a real one.
    pub(super) is_on_disk: bool,
    found: OnceLock<Found>,
    /// Each `colliders.toml` that is not applied to the sprites.
    unapplied: OnceLock<Vec<Problem>>,
    options_file: Option<PathBuf>,
    pub(super) maps: OnceLock<Vec<String>>,
}

/// What a [`Loader`] made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded<T> {
    /// The shapes, which are those that a bake gives.
    pub value: T,
    /// What a bake would warn of.
    pub warnings: Vec<String>,
    /// The files that were read, and `colliders.toml` if there is one. Load again when any of them changes.
    pub files: Vec<PathBuf>,
}

impl Config {
    /// A loader for the art in `folder`, whose `colliders.toml` wins over these options.
    ///
    /// # Errors
    /// If there is no such folder, or an option here or in that file is refused.
    pub fn loader(&self, folder: impl AsRef<Path>) -> Result<Loader, Error> {
        let (base, settings) = (folder.as_ref(), self.checked_settings("the Config")?);
        if !base.is_dir() {
            return Err(Error::new(format!(
                "{base:?} is no folder; name the one that holds the art"
            )));
        }
        let folder =
            Folder::open(base, &settings, &[]).map_err(|problems| refuse(base, problems))?;
        let options_file = Some(folder.options_file()).filter(|file| file.is_file());
        let (found, unapplied, maps) = Default::default();
        Ok(Loader { folder, is_on_disk: true, found, unapplied, options_file, maps })
    }

    /// A loader that has no folder, for [`Loader::sprite_from_bytes`]. `toml` is the text of a `colliders.toml`, or empty.
    ///
    /// # Errors
    /// If an option here or in that text is refused.
    pub fn loader_from_toml(&self, toml: &str) -> Result<Loader, Error> {
        let (base, settings) = (Path::new(""), self.checked_settings("the Config")?);
        let folder = Folder::with_text(base, toml, &settings, &[]);
        let folder = folder.map_err(|problems| refuse(base, problems))?;
        let (found, unapplied, maps) =
            (Found::default().into(), Vec::new().into(), Vec::new().into());
        Ok(Loader { folder, is_on_disk: false, found, unapplied, options_file: None, maps })
    }
}

impl Loader {
    /// The path of each sprite in the folder, sorted, as a bake's `ALL` has them.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.found().sources.iter().map(|source| source.path.as_str())
    }

    /// Bakes the sprite that a file belongs to. `path` starts at the folder. Its case does not matter, and `\` counts as `/`.
    ///
    /// # Errors
    /// If a bake would leave the file out, or refuse it.
    pub fn sprite(&self, path: &str) -> Result<Loaded<SpriteBuf>, Error> {
        let source = self.source(path).or_else(|_| self.source(&self.listed_path(path)));
        let art = source.and_then(|source| Art::read(&self.folder, source));
        let art = art.map_err(|problem| self.refuse(problem))?;
        let mut loaded = self.bake(&art, art.source.files.clone())?;
        let unapplied =
            self.unapplied.get_or_init(|| self.folder.unapplied_options(&self.found().paths()));
        let is_over_it = |file: &&Problem| {
            file.path.starts_with("../")
                || Path::new(&art.source.path).starts_with(paths::split(&file.path).0)
        };
        loaded.warnings.extend(unapplied.iter().filter(is_over_it).map(Problem::to_string));
        Ok(loaded)
    }

    /// Bakes one image or Aseprite file from memory, with the options that it would have at `path`.
    ///
    /// # Errors
    /// If a bake would refuse it, or it needs another file, as an atlas does.
    pub fn sprite_from_bytes(&self, path: &str, bytes: &[u8]) -> Result<Loaded<SpriteBuf>, Error> {
        let path = &self.listed_path(path);
        let art = Art::upload(path, bytes, self.folder.settings(&[path.to_owned()]));
        self.bake(&art.map_err(|problem| self.refuse(problem))?, Vec::new())
    }

    /// A path as a bake would have it, since tables are chosen by that. A whole one may lead into the folder.
    pub(super) fn listed_path(&self, typed: &str) -> String {
        let (base, mut path) = (self.folder.base(), typed.replace('\\', "/"));
        if Path::new(typed).has_root() {
            let [Ok(file), Ok(base)] = [Path::new(typed), base].map(Path::canonicalize) else {
                return path;
            };
            let Ok(within) = file.strip_prefix(base) else { return path };
            path = paths::shown(within);
        }
        let path = paths::resolve("", &path);
        if self.is_on_disk { Listings::new(base).real_path(&path) } else { path }
    }

    fn found(&self) -> &Found {
        self.found.get_or_init(|| self.folder.find("", None))
    }

    fn source(&self, path: &str) -> Result<&Source, Problem> {
        let Found { sources, problems, .. } = self.found();
        let by_path = sources.binary_search_by(|source| source.path.as_str().cmp(path)).ok();
        let by_alias =
            || sources.iter().find(|source| source.aliases.iter().any(|one| one == path));
        by_path.map(|index| &sources[index]).or_else(by_alias).ok_or_else(|| {
            let stem = Path::new(path).with_extension("");
            let is_related = |problem: &&Problem| Path::new(&problem.path).with_extension("") == stem;
            let why = if self.is_on_disk {
                "is not among the folder's sprites; check the path and `exclude`, and make a new loader if it is new"
            } else {
                "this loader has no folder; make one with `Config::loader`, or use `sprite_from_bytes`"
            };
            let missing = Problem { path: path.to_owned(), message: why.into() };
            problems.iter().find(is_related).cloned().unwrap_or(missing)
        })
    }

    fn bake(&self, art: &Art, files: Vec<PathBuf>) -> Result<Loaded<SpriteBuf>, Error> {
        let baked = art.bake().map_err(|problem| self.refuse(problem))?;
        let path = &art.source.path;
        let warnings = baked.warnings.iter().map(|warning| format!("{path}: {warning}"));
        let warnings = warnings.chain(baked.suggestion(path).map(|one| one.to_string()));
        Ok(self.loaded(baked.sprite, warnings.collect(), files))
    }

    pub(crate) fn loaded<T>(
        &self,
        value: T,
        warnings: Vec<String>,
        mut files: Vec<PathBuf>,
    ) -> Loaded<T> {
        files.extend(self.options_file.clone());
        Loaded { value, warnings, files }
    }

    pub(crate) fn refuse(&self, problem: Problem) -> Error {
        refuse(self.folder.base(), vec![problem])
    }
}

impl std::fmt::Debug for Loader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Loader").field("folder", &self.folder.base()).finish_non_exhaustive()
    }
}

fn refuse(base: &Path, problems: Vec<Problem>) -> Error {
    let line = |Problem { path, message }| {
        crate::error::one_line(&format!("{}: {message}", paths::shown(&base.join(path))))
    };
    Error::new(problems.into_iter().map(line).collect::<Vec<_>>().join("\n"))
}
