//! What a build script's bakes leave for the macro: their folders, options, caches and warnings.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::bake::cache;
use crate::error::Problem;
use crate::find::folder::Folder;
use crate::find::pattern::Pattern;
use crate::options::Setting;

/// Set by `cargo::rustc-env`, so it is gone once the build script no longer bakes.
const MARKER: &str = "COLLIDER_BAKES";

/// The package that the marker is for. `cargo run` and `cargo test` pass both on to any build that they start.
const OWNER: &str = "COLLIDER_BAKES_FOR";

pub const DEFAULT_OUTPUT: &str = "colliders.rs";

/// Beside the generated files.
const RECORD: &str = "colliders.bakes";

/// One finished bake. Its paths are found afresh on reading, since a project can move with its target folder.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bake {
    /// Canonical.
    pub base: PathBuf,
    /// As the user wrote it, from the package.
    pub shown_base: String,
    /// Whether `shown_base` leads from the package to `base`.
    pub moves_with_package: bool,
    pub settings: Vec<Setting>,
    /// Globs of the maps that were asked for.
    pub levels: Vec<String>,
    /// The generated file.
    pub output: PathBuf,
    /// Each doubt that the build script has shown, one by one.
    pub warnings: Vec<String>,
}

impl Bake {
    pub fn open_folder(&self) -> Result<Folder, Error> {
        let mut folder =
            Folder::open(&self.base, &self.settings, &[]).map_err(|faults| self.refuse(faults))?;
        let globs = self.levels.iter().map(|glob| Pattern::new(glob)).collect::<Result<_, _>>();
        folder.ask_for_maps(globs.map_err(|why| Error::new(format!("in build.rs: levels {why}")))?);
        Ok(folder)
    }

    pub fn refuse(&self, problems: Vec<Problem>) -> Error {
        Error::in_folder(&self.shown_base, problems)
    }

    pub fn cache_file(&self) -> PathBuf {
        self.beside_output(".cache")
    }

    pub fn beside_output(&self, ending: &str) -> PathBuf {
        let mut path = self.output.clone().into_os_string();
        path.push(ending);
        path.into()
    }

    /// The file that the macro learns of this bake from.
    pub fn record_file(&self) -> PathBuf {
        self.output.with_file_name(RECORD)
    }
}

/// The bakes of this run of the build script.
static BAKES: Mutex<Vec<Bake>> = Mutex::new(Vec::new());

/// Refuses a bake that would overwrite a different one from this run.
pub fn check_output_is_free(bake: &Bake) -> Result<(), Error> {
    let bakes = BAKES.lock().unwrap_or_else(PoisonError::into_inner);
    let differs = |other: &&Bake| (&other.base, &other.settings) != (&bake.base, &bake.settings);
    let Some(other) = bakes.iter().filter(|other| other.output == bake.output).find(differs) else {
        return Ok(());
    };
    Err(Error::new(format!(
        "the bake of `{}` would overwrite that of `{}`; give it a file of its own with `Config::new().output(\"name.rs\")`",
        bake.shown_base, other.shown_base
    )))
}

/// Stores a bake beside its output, and returns the directives that show the macro where.
pub fn record(bake: Bake) -> Result<[String; 2], Error> {
    let file = bake.record_file();
    let mut bakes = BAKES.lock().unwrap_or_else(PoisonError::into_inner);
    bakes.retain(|other| other.output != bake.output);
    bakes.push(bake);
    let beside: Vec<_> =
        bakes.iter().filter(|bake| bake.output.parent() == file.parent()).collect();
    cache::store(&file, &beside)
        .map_err(|error| Error::new(format!("cannot write {}: {error}", file.display())))?;
    Ok([
        format!("cargo::rustc-env={MARKER}={}", file.display()),
        format!("cargo::rustc-env={OWNER}={}", package_name()),
    ])
}

/// The bakes of the crate that is being compiled. The main one is first: the one with the default output, if any.
pub fn recorded() -> Result<Vec<Bake>, Error> {
    let is_own = env::var(OWNER).is_ok_and(|owner| owner == package_name());
    let Some(file) = env::var_os(MARKER).filter(|_| is_own) else { return Ok(Vec::new()) };
    let mut bakes: Vec<Bake> = cache::load(Path::new(&file)).ok_or_else(|| {
        Error::new(
            "cannot read what the build script baked; make sure that collider-build and collider-macros have the same \
             version, then save build.rs again",
        )
    })?;
    for bake in &mut bakes {
        let moved = bake.moves_with_package.then(|| package_folder().join(&bake.shown_base));
        if let Some(base) = moved.and_then(|base| base.canonicalize().ok()) {
            bake.base = base;
        }
        bake.output = Path::new(&file).with_file_name(bake.output.file_name().unwrap_or_default());
    }
    bakes.sort_by_key(|bake| !bake.output.ends_with(DEFAULT_OUTPUT));
    Ok(bakes)
}

pub fn package_folder() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default().into()
}

fn package_name() -> String {
    env::var("CARGO_PKG_NAME").unwrap_or_default()
}

/// The one spelling of a folder by which a bake and a macro recognise that they share it.
pub fn canonical_folder(folder: &Path, shown: &str) -> Result<PathBuf, Error> {
    let why = match fs::canonicalize(folder) {
        Ok(found) if found.is_dir() => return Ok(found),
        Ok(_) => "is a file".into(),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => "does not exist".into(),
        Err(error) => format!("cannot be read ({error})"),
    };
    Err(Error::new(format!(
        "`{shown}` {why}; name the folder that holds the art, relative to the package's Cargo.toml"
    )))
}
