//! From a path on the command line to the sprites that it stands for.

use std::path::{Path, PathBuf};

use collider_build::__private::{Folder, Found, Problem, Setting, Source, shown};

use crate::report::report;

/// The base folder of a path that was typed, and the way back to that spelling.
pub struct Project {
    pub folder: Folder,
    /// The relative path of the typed folder, or of the typed file's.
    pub under: String,
    typed_folder: PathBuf,
}

impl Project {
    /// A folder that is named as the base.
    pub fn of_base(base: &Path, flags: &[Setting]) -> Result<Self, Vec<String>> {
        Self::new(base, String::new(), Folder::open(base, &[], flags))
    }

    /// A folder of art, with the nearest `colliders.toml` at or above it.
    pub fn open(typed_folder: &Path, flags: &[Setting]) -> Result<Self, Vec<String>> {
        Self::around(typed_folder, |base| Folder::open(base, &[], flags))
    }

    /// A folder of art, then each folder in it that has a `colliders.toml` of its own. No two take the same file.
    pub fn open_with_nested(
        typed_folder: &Path,
        flags: &[Setting],
    ) -> Result<Vec<Self>, Vec<String>> {
        // The globs of `--exclude` start at the outermost base, which hands on what they leave out.
        let inner_flags =
            Vec::from_iter(flags.iter().filter(|flag| flag.name() != "exclude").cloned());
        let (mut projects, mut next) = (vec![Self::open(typed_folder, flags)?], 0);
        while let Some(outer) = projects.get_mut(next) {
            let typed_outer = outer.typed_folder.clone();
            for (path, left_out) in outer.folder.split_off_nested(&outer.under) {
                let mut inner = Self::open(&typed_outer.join(path), &inner_flags)?;
                inner.folder.skip(left_out);
                // Links may lead to one folder twice.
                if projects.iter().all(|other| other.folder.base() != inner.folder.base()) {
                    projects.push(inner);
                }
            }
            next += 1;
        }
        Ok(projects)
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
            vec![format!("{}: cannot be read ({error}); check the path", shown(typed_folder))]
        })?;
        let (base, under) = Folder::base_for(&start);
        Self::new(typed_folder, under, open(&base))
    }

    fn new(
        typed_folder: &Path,
        under: String,
        folder: Result<Folder, Vec<Problem>>,
    ) -> Result<Self, Vec<String>> {
        let describe = |problem| describe(typed_folder, &under, &problem);
        let folder =
            folder.map_err(|problems| Vec::from_iter(problems.into_iter().map(describe)))?;
        Ok(Self { folder, under, typed_folder: typed_folder.to_owned() })
    }

    /// Warns of tables that are for no file, and of each `colliders.toml` that is not applied.
    pub fn warn_of_options(&self, found: &Found) {
        self.folder
            .doubts(&found.paths())
            .iter()
            .for_each(|doubt| report("warning", &self.describe(doubt)));
    }

    /// Every sprite in the typed folder.
    pub fn all(&self) -> Found {
        self.folder.find(&self.under, None)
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
    let typed = typed_folder.join("../".repeat(steps_up)).join(rest);
    // Windows takes `/` too, so messages need not mix it with `\`.
    if typed.to_str().is_some() { shown(&typed).into() } else { typed }
}
