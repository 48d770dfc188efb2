//! From a path on the command line to the sprites that it stands for.

use std::path::{Path, PathBuf};

use collider_build::__private::{Folder, Found, Problem, Setting, Source};

/// The base folder of a path that was typed, and the way back to that spelling.
pub struct Project {
    pub folder: Folder,
    /// The relative path of the typed folder, or of the typed file's.
    pub under: String,
    typed_folder: PathBuf,
}

impl Project {
    /// Looks for `colliders.toml` from a folder upward, no further than the project's root.
    pub fn open(typed_folder: &Path, flags: &[Setting]) -> Result<Self, Vec<String>> {
        Self::around(typed_folder, |base| Folder::open(base, &[], flags))
    }

    /// As [`open`](Self::open), with this text in place of the file's.
    #[cfg(feature = "serve")]
    pub fn with_text(
        typed_folder: &Path,
        toml: &str,
        flags: &[Setting],
    ) -> Result<Self, Vec<String>> {
        Self::around(typed_folder, |base| Folder::with_text(base, toml, &[], flags))
    }

    fn around(
        typed_folder: &Path,
        open: impl FnOnce(&Path) -> Result<Folder, Vec<Problem>>,
    ) -> Result<Self, Vec<String>> {
        let start = Path::new(".").join(typed_folder).canonicalize();
        let start = start.map_err(|error| {
            vec![format!("{}: cannot be read ({error}); check the path", typed_folder.display())]
        })?;
        let is_root = |folder: &Path| {
            ["Cargo.toml", ".git"].iter().any(|marker| folder.join(marker).exists())
        };
        let has_options = |folder: &Path| folder.join(Folder::OPTIONS_FILE).is_file();
        let stop = start.ancestors().find(|folder| has_options(folder) || is_root(folder));
        let base = stop.filter(|folder| has_options(folder)).unwrap_or(&start);

        let parts: Vec<_> = start
            .strip_prefix(base)
            .iter()
            .flat_map(|rest| rest.iter())
            .map(|part| part.to_string_lossy())
            .collect();
        let (under, typed_folder) = (parts.join("/"), typed_folder.to_owned());
        match open(base) {
            Ok(folder) => Ok(Self { folder, under, typed_folder }),
            Err(problems) => Err(problems
                .iter()
                .map(|problem| describe(&typed_folder, &under, problem))
                .collect()),
        }
    }

    /// Every sprite in the typed folder.
    pub fn all(&self) -> Found {
        self.folder.find(&self.under, None)
    }

    /// One file in the typed folder, read as itself.
    pub fn only(&self, file_name: &str) -> Found {
        let path = if self.under.is_empty() {
            file_name.to_owned()
        } else {
            format!("{}/{file_name}", self.under)
        };
        self.folder.only_map(&path).unwrap_or_else(|| self.folder.only(&path))
    }

    /// A problem, with its path as it would be typed here.
    pub fn describe(&self, problem: &Problem) -> String {
        describe(&self.typed_folder, &self.under, problem)
    }

    /// A file beside the art, or beside an atlas's description.
    pub fn beside(&self, source: &Source, ending: &str) -> PathBuf {
        self.typed(&source.files[0]).with_extension(ending)
    }

    /// A file in the base folder, as it would be typed here.
    pub fn typed(&self, file: &Path) -> PathBuf {
        respell(
            &self.typed_folder,
            &self.under,
            file.strip_prefix(self.folder.base()).unwrap_or(file),
        )
    }
}

fn describe(typed_folder: &Path, under: &str, problem: &Problem) -> String {
    format!(
        "{}: {}",
        respell(typed_folder, under, Path::new(&problem.path)).display(),
        problem.message
    )
}

fn respell(typed_folder: &Path, under: &str, relative: &Path) -> PathBuf {
    let (steps_up, rest) = Path::new(under)
        .ancestors()
        .enumerate()
        .find_map(|(steps_up, folder)| Some((steps_up, relative.strip_prefix(folder).ok()?)))
        .unwrap_or((0, relative));
    typed_folder.join("../".repeat(steps_up)).join(rest)
}
