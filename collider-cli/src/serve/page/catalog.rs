//! The served folder's sprites. Nothing is kept between requests, so each sees the files as they are.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use collider_build::__private::{Folder, Found, Setting, Source};
use serde::Serialize;

use crate::project::Project;

const OPTIONS_FILE: &str = Folder::OPTIONS_FILE;
const LEADS_OUTSIDE: &str =
    "needs a file outside the served folder; move it in, or serve a folder that holds it";

pub struct Catalog {
    typed: PathBuf,
    /// With every link resolved.
    root: PathBuf,
}

#[derive(Serialize)]
pub struct Listing {
    folder: String,
    sprites: Vec<Item>,
    /// What is wrong with `colliders.toml`, or the folder itself.
    problem: Option<String>,
    /// Changes when `colliders.toml` does.
    stamp: String,
}

#[derive(Serialize)]
struct Item {
    name: String,
    broken: bool,
    /// Changes when any of the sprite's files does.
    stamp: String,
}

/// A sprite or what is wrong with it, and its path from the served folder.
type Entry = (String, Result<Source, String>);

impl Catalog {
    pub fn new(typed: &Path) -> Result<Self, String> {
        let refuse = |why: String| format!("{}: {why}", typed.display());
        let root = typed.canonicalize();
        let root =
            root.map_err(|error| refuse(format!("cannot be read ({error}); check the path")))?;
        if !root.is_dir() {
            return Err(refuse("is no folder; name the folder that holds the art".into()));
        }
        Ok(Self { typed: typed.to_owned(), root })
    }

    pub fn open(&self, overrides: &[Setting]) -> Result<Project, String> {
        if self.leaves(&self.root.join(OPTIONS_FILE)) {
            return Err(format!("{OPTIONS_FILE}: {LEADS_OUTSIDE}"));
        }
        Project::open(&self.typed, overrides).map_err(|faults| faults.join("\n"))
    }

    pub fn listing(&self) -> Listing {
        let folder = self.root.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let project = match self.open_with_photos(&[]) {
            Ok(project) => project,
            Err(why) => {
                return Listing { folder, sprites: vec![], stamp: why.clone(), problem: Some(why) };
            }
        };
        let item = |(name, sprite): Entry| Item {
            name,
            broken: sprite.is_err(),
            stamp: sprite.map_or_else(|why| why, |source| stamp(&source.files)),
        };
        let sprites = self.entries(&project).into_iter().map(item).collect();
        let stamp = stamp(&[project.folder.base().join(OPTIONS_FILE)]);
        Listing { folder, sprites, problem: None, stamp }
    }

    /// A name is only ever compared with those found, and never made into a path.
    pub fn find(&self, name: &str, changes: &[Setting]) -> Result<Source, String> {
        let entries = self.entries(&self.open_with_photos(changes)?);
        let missing = || format!("{name}: is not among the folder's sprites; choose another");
        entries.into_iter().find(|entry| entry.0 == name).ok_or_else(missing)?.1
    }

    /// A bake passes over JPEGs until ink is asked for, but the page is where one learns to ask.
    fn open_with_photos(&self, changes: &[Setting]) -> Result<Project, String> {
        let ink = Setting::new("solid", vec!["ink".into()], &[]).expect("ink is a kind of solid");
        self.open(&[changes, &[ink]].concat())
    }

    fn entries(&self, project: &Project) -> Vec<Entry> {
        let base = project.folder.base();
        // What lies in a linked folder elsewhere is not even named.
        let name = |path: &str| {
            let file = base.join(path);
            let own = Path::new(path).strip_prefix(&project.under).ok()?.to_str()?;
            (!self.leaves(file.parent()?)).then(|| own.to_owned())
        };
        let outside = |name: &str| format!("{name}: {LEADS_OUTSIDE}");
        let Found { sources, problems, .. } = project.all();
        let broken = problems.iter().filter_map(|problem| {
            let (name, leaves) = (name(&problem.path)?, self.leaves(&base.join(&problem.path)));
            let why = if leaves { outside(&name) } else { project.describe(problem) };
            Some((name, Err(why)))
        });
        let sound = sources.into_iter().filter_map(|source| {
            let name = source.aliases.iter().find_map(|alias| name(alias))?;
            let leaves = source.files.iter().any(|file| self.leaves(file));
            let sprite = if leaves { Err(outside(&name)) } else { Ok(source) };
            Some((name, sprite))
        });
        let mut entries: Vec<_> = broken.chain(sound).collect();
        entries.sort_by(|a, b| a.0.cmp(&b.0));
        entries
    }

    fn leaves(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| !real.starts_with(&self.root))
    }
}

fn stamp(files: &[PathBuf]) -> String {
    let mut hasher = DefaultHasher::new();
    for file in files {
        (file, file.metadata().map(|found| (found.len(), found.modified().ok())).ok())
            .hash(&mut hasher);
    }
    hasher.finish().to_string()
}
