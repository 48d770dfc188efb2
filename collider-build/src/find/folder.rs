//! A base folder: which of its files are baked, and with what settings.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::discover::{Found, discover};
use super::pattern::Pattern;
use super::selection::Selection;
use super::single::single;
use crate::decode::{Layout, Problem};
use crate::options::file::{self, Table};
use crate::options::levels::LevelTable;
use crate::options::{Setting, Settings};

/// A folder of art, with every layer of options that bears on it.
pub struct Folder {
    base: PathBuf,
    /// Later ones win.
    layers: Vec<Layer>,
    pub(super) levels: Vec<LevelTable>,
}

struct Layer {
    table: Table,
    exclude: Option<Vec<Pattern>>,
}

impl Layer {
    fn new(table: Table) -> Self {
        Self { exclude: table.settings.iter().rev().find_map(Setting::exclusions), table }
    }

    fn is_for(&self, path: &str) -> bool {
        self.table.files.as_ref().is_none_or(|globs| any_matches(globs, path))
    }
}

fn any_matches(globs: &[Pattern], path: &str) -> bool {
    globs.iter().any(|glob| glob.matches(path))
}

impl Folder {
    /// The name of the file of options, in the base folder.
    pub const OPTIONS_FILE: &str = file::FILE_NAME;

    /// Reads the folder's `colliders.toml`, which wins over `defaults` and loses to `overrides`.
    pub fn open(
        base: &Path,
        defaults: &[Setting],
        overrides: &[Setting],
    ) -> Result<Self, Vec<Problem>> {
        Self::with_text(base, &file::text(base)?, defaults, overrides)
    }

    /// As [`open`](Self::open), with this text in place of the file's.
    pub fn with_text(
        base: &Path,
        toml: &str,
        defaults: &[Setting],
        overrides: &[Setting],
    ) -> Result<Self, Vec<Problem>> {
        let (tables, levels) = file::tables(toml)?;
        let for_all =
            |settings: &[Setting]| Table { settings: settings.to_vec(), ..Table::default() };
        let tables = [for_all(defaults)].into_iter().chain(tables).chain([for_all(overrides)]);
        Ok(Self { base: base.to_owned(), layers: tables.map(Layer::new).collect(), levels })
    }

    /// The folder that relative paths start at.
    pub fn base(&self) -> &Path {
        &self.base
    }

    /// The settings of the sprite that goes by these relative paths.
    pub fn settings(&self, aliases: &[String]) -> Settings {
        self.tables_for(aliases).fold(Settings::default(), Settings::with_table)
    }

    /// Each option that is set for the sprite that goes by these relative paths. Later ones win.
    pub fn stated(&self, aliases: &[String]) -> impl Iterator<Item = &Setting> {
        self.tables_for(aliases).flat_map(|table| &table.settings)
    }

    fn tables_for(&self, aliases: &[String]) -> impl Iterator<Item = &Table> {
        let is_for = |layer: &&Layer| aliases.iter().any(|path| layer.is_for(path));
        self.layers.iter().filter(is_for).map(|layer| &layer.table)
    }

    /// The sprites in the relative folder `under` that fit the pattern, if there is one, and are not excluded. With
    /// no pattern, also the maps that are asked for.
    pub fn find(&self, under: &str, pattern: Option<&Pattern>) -> Found {
        let mut found = discover(&self.base, under, &Search { folder: self, pattern });
        if pattern.is_none() {
            self.add_asked_maps(under, &mut found);
        }
        found
    }

    /// The options that are set for every file: those that a table for some files wins over, and those that win over it.
    pub(super) fn stated_for_all(&self) -> (impl Iterator<Item = &Setting>, &[Setting]) {
        let (overrides, others) = self.layers.split_last().expect("the overrides are a layer");
        let general = others.iter().filter(|layer| layer.table.files.is_none());
        (general.flat_map(|layer| &layer.table.settings), &overrides.table.settings)
    }

    /// The file at a relative path, read as itself.
    pub fn only(&self, path: &str) -> Found {
        match single(&self.base, path, &Search { folder: self, pattern: None }) {
            Ok(source) => Found { sources: vec![source], ..Found::default() },
            Err(problem) => Found { problems: vec![problem], ..Found::default() },
        }
    }

    /// A warning for each `files` glob that fits no file.
    pub fn idle_globs(&self) -> Vec<Problem> {
        let globs = self.layers.iter().flat_map(|layer| layer.table.files.iter().flatten());
        let warn = |glob| Problem {
            path: file::FILE_NAME.into(),
            message: format!(
                "files = \"{glob}\" fits nothing; globs start at this file's folder, so correct or remove it"
            ),
        };
        globs
            .filter(|glob| !self.holds_a_match(glob))
            .map(warn)
            .chain(self.idle_map_globs())
            .collect()
    }

    fn holds_a_match(&self, glob: &Pattern) -> bool {
        let entries = WalkDir::new(self.base.join(glob.fixed_folder(&self.base)))
            .follow_links(true)
            .into_iter();
        entries.flatten().filter(|entry| entry.file_type().is_file()).any(|entry| {
            let path = entry.path().strip_prefix(&self.base).ok().and_then(Path::to_str);
            path.is_some_and(|path| glob.matches(&path.replace(std::path::MAIN_SEPARATOR, "/")))
        })
    }
}

pub(super) struct Search<'a> {
    pub folder: &'a Folder,
    pub pattern: Option<&'a Pattern>,
}

impl Selection for Search<'_> {
    fn excluded(&self, path: &str) -> bool {
        let mut layers = self.folder.layers.iter().rev();
        let globs = layers.find_map(|layer| layer.exclude.as_ref().filter(|_| layer.is_for(path)));
        globs.is_some_and(|globs| any_matches(globs, path))
    }

    fn wanted(&self, path: &str) -> bool {
        self.pattern.is_none_or(|pattern| pattern.matches(path))
    }

    fn layout(&self, aliases: &[String]) -> Layout {
        self.folder.settings(aliases).layout()
    }
}
