//! The served folder's files. Each request sees them as they are.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use collider_build::__private::{Found, MapFile, Setting, Source};

use super::options_file::OptionsFile;
use super::scene::LastScene;
use super::subject::Subject;
use super::survey::Survey;
use crate::project::Project;

const LEADS_OUTSIDE: &str =
    "needs a file outside the served folder; move it in, or serve a folder that holds it";

pub struct Catalog {
    typed: PathBuf,
    /// With every link resolved.
    root: PathBuf,
    /// Whether this is `collider edit`.
    pub can_save: bool,
    /// Whether other machines can reach it. They see the art and its options, but not the text of `colliders.toml`.
    pub is_public: bool,
    pub(super) survey: Survey,
    pub(super) last_scene: LastScene,
}

/// The sprites and maps. A name is a path from the served folder.
pub struct Entries {
    /// Each one, or what is wrong with it.
    pub sprites: BTreeMap<String, Result<Source, String>>,
    pub maps: Vec<String>,
    /// The served folder's path from the base.
    under: String,
}

impl Catalog {
    pub fn new(typed: &Path, can_save: bool) -> Result<Self, String> {
        let refuse = |why: String| format!("{}: {why}", typed.display());
        let root = typed.canonicalize();
        let root =
            root.map_err(|error| refuse(format!("cannot be read ({error}); check the path")))?;
        if !root.is_dir() {
            return Err(refuse("is no folder; name the folder that holds the art".into()));
        }
        let (survey, last_scene) = Default::default();
        Ok(Self { typed: typed.to_owned(), root, can_save, is_public: false, survey, last_scene })
    }

    pub fn folder_name(&self) -> String {
        self.root.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Where `colliders.toml` is or belongs, and that path as it would be typed.
    pub fn options_path(&self) -> Result<(PathBuf, String), String> {
        let project = self.open("")?;
        let path = project.folder.options_file();
        let name = project.typed(&path).display().to_string();
        Ok((path, name))
    }

    pub fn options_file(&self) -> Result<OptionsFile, String> {
        let (path, name) = self.options_path()?;
        if path.starts_with(&self.root) && self.leaves(&path) {
            return Err(format!(
                "{}: {LEADS_OUTSIDE}",
                path.file_name().unwrap_or_default().display()
            ));
        }
        OptionsFile::read(path, name)
    }

    /// The folder, as it would be with this text in `colliders.toml`.
    pub fn open(&self, toml: &str) -> Result<Project, String> {
        Project::with_text(&self.typed, toml, &[]).map_err(|faults| faults.join("\n"))
    }

    pub fn entries(&self, toml: &str) -> Result<Entries, String> {
        // A bake passes over JPEGs until ink is asked for, but the page is where one learns to ask.
        let ink = Setting::new("solid", vec!["ink".into()], &[]).expect("ink is a kind of solid");
        let project = Project::with_text(&self.typed, toml, &[ink]);
        Ok(self.entries_of(&project.map_err(|faults| faults.join("\n"))?))
    }

    pub fn entries_of(&self, project: &Project) -> Entries {
        let outside = |name: &str| format!("{name}: {LEADS_OUTSIDE}");
        let Found { sources, problems, .. } = project.all();
        let broken = problems.iter().filter_map(|problem| {
            let name = self.name(project, &problem.path)?;
            let leaves = self.leaves(&project.folder.base().join(&problem.path));
            let why = if leaves { outside(&name) } else { project.describe(problem) };
            Some((name, Err(why)))
        });
        let sound = sources.into_iter().filter_map(|source| {
            let name = source.aliases.iter().find_map(|alias| self.name(project, alias))?;
            let sprite = self.check_inside(&name, &source.files).map(|()| source);
            Some((name, sprite))
        });
        let maps = project.folder.find_maps(&project.under, None).maps;
        Entries {
            sprites: sound.chain(broken).collect(),
            maps: maps.iter().filter_map(|path| self.name(project, path)).collect(),
            under: project.under.clone(),
        }
    }

    /// A path from the base, as a path from the served folder. What lies in a linked folder elsewhere is not even named.
    pub fn name(&self, project: &Project, path: &str) -> Option<String> {
        let own = Path::new(path).strip_prefix(&project.under).ok()?.to_str()?;
        (!self.leaves(project.folder.base().join(path).parent()?)).then(|| own.to_owned())
    }

    /// A warning, if the command would not give the file at a path from the base this folder's `colliders.toml`.
    pub fn other_options(&self, project: &Project, path: &str) -> Option<String> {
        let base = project.typed(&project.folder.nearer_base(path)?);
        Some(format!(
            "{0} has its own colliders.toml or is its own project, so the command bakes this file without the \
             options that are shown and saved here. They hold only in a build of the outer folder; \
             to edit its own, run `collider edit {0}`.",
            base.display()
        ))
    }

    pub fn read_map<'a>(&self, project: &'a Project, map: &Subject) -> Result<MapFile<'a>, String> {
        let path = &map.paths[0];
        let name = self.name(project, path).unwrap_or_default();
        self.check_inside(&name, &[project.folder.base().join(path)])?;
        let file =
            MapFile::read(&project.folder, path).map_err(|problem| project.describe(&problem))?;
        self.check_inside(&name, &file.inputs())?;
        Ok(file)
    }

    /// A Tiled project, which gives classes their defaults, commonly lies above the art.
    pub fn check_inside(&self, name: &str, files: &[PathBuf]) -> Result<(), String> {
        let is_project = |file: &Path| file.extension().is_some_and(|end| end == "tiled-project");
        let leaves = files.iter().any(|file| self.leaves(file) && !is_project(file));
        if leaves { Err(format!("{name}: {LEADS_OUTSIDE}")) } else { Ok(()) }
    }

    fn leaves(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| !real.starts_with(&self.root))
    }
}

impl Entries {
    /// A sprite, and its name now.
    pub fn find(&self, name: &str) -> Result<(&str, &Source), String> {
        let missing = || format!("{name}: is not among the folder's sprites; choose another");
        let (name, sprite) = self.sprite(name).ok_or_else(missing)?;
        Ok((name, sprite.as_ref()?))
    }

    /// What an edit is for, if that is there.
    pub fn subject(&self, name: &str, is_map: bool) -> Option<Subject> {
        let paths = if is_map {
            vec![self.path(self.maps.iter().find(|map| *map == name)?)]
        } else {
            let (name, sprite) = self.sprite(name)?;
            sprite.as_ref().map_or_else(|_| vec![self.path(name)], |source| source.aliases.clone())
        };
        Some(Subject { paths, is_map })
    }

    /// A name as a path from the base.
    pub fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.under).trim_start_matches('/').to_owned()
    }

    /// An export takes the place of its Aseprite file, and gives it back.
    ///
    /// A name from the page is only ever compared with those found, and never opened.
    fn sprite(&self, name: &str) -> Option<(&String, &Result<Source, String>)> {
        let stem = |name: &str| Path::new(name).with_extension("");
        let is_aseprite =
            |name: &str| [".ase", ".aseprite"].iter().any(|end| name.to_lowercase().ends_with(end));
        let stands_in =
            |other: &str| stem(other) == stem(name) && is_aseprite(other) != is_aseprite(name);
        let exact = self.sprites.get_key_value(name);
        exact.or_else(|| self.sprites.iter().find(|(other, _)| stands_in(other)))
    }

    /// The sprite that has a file of this name and these bytes. A browser does not tell where a file came from.
    pub fn find_copy(&self, file_name: &str, bytes: &[u8]) -> Option<&str> {
        let is_copy = |file: &PathBuf| {
            file.file_name().is_some_and(|own| own == file_name)
                && file.metadata().is_ok_and(|found| found.len() == bytes.len() as u64)
                && std::fs::read(file).is_ok_and(|own| own == bytes)
        };
        let holds_it = |sprite: &Result<Source, _>| {
            sprite.as_ref().is_ok_and(|source| source.files.iter().any(is_copy))
        };
        self.sprites.iter().find(|(_, sprite)| holds_it(sprite)).map(|(name, _)| name.as_str())
    }
}
