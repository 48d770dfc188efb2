//! A base folder: which of its files are baked, and with what settings.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::discover::{Found, discover};
use super::named::named;
use super::pattern::Pattern;
use super::pattern_index::{self, PatternIndex};
use super::selection::Selection;
use super::walk;
use crate::decode::format::Format;
use crate::decode::{Layout, Problem};
use crate::listings::Listings;
use crate::options::file;
use crate::options::levels::LevelTable;
use crate::options::rules::Table;
use crate::options::{Setting, Settings};
use crate::paths;

/// A folder of art, with every layer of options that bears on it.
pub struct Folder {
    base: PathBuf,
    /// Later ones win. The first has the defaults, the second the top of the file, and the last the overrides.
    tables: Vec<Table>,
    /// Their `files`.
    globs: PatternIndex,
    pub(super) levels: Vec<LevelTable>,
    pub(super) level_globs: PatternIndex,
    /// Relative paths that walks pass over: folders with options of their own, and files that an outer folder excludes.
    pub(super) skipped: BTreeSet<String>,
}

impl Folder {
    /// What a fault of the file of options has for its path.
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
        let tables = Vec::from_iter(tables);
        let globs = PatternIndex::new(tables.iter().map(|table| &table.files[..]));
        let level_globs = PatternIndex::new(levels.iter().map(|table| &table.files[..]));
        Ok(Self {
            base: base.to_owned(),
            tables,
            globs,
            levels,
            level_globs,
            skipped: BTreeSet::new(),
        })
    }

    /// The folder that relative paths start at.
    pub fn base(&self) -> &Path {
        &self.base
    }

    /// The settings of the sprite that goes by these relative paths.
    pub fn settings(&self, aliases: &[String]) -> Settings {
        self.tables_for(aliases).fold(Settings::default(), Settings::with_table)
    }

    fn tables_for(&self, paths: &[impl AsRef<str>]) -> impl DoubleEndedIterator<Item = &Table> {
        let places =
            [0, 1].into_iter().chain(self.globs.matches(paths)).chain([self.tables.len() - 1]);
        places.map(|place| &self.tables[place])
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

    /// Why nothing was found in the relative folder `under`. It continues a sentence that starts with that folder.
    pub fn why_empty(&self, under: &str) -> String {
        let search = Search { folder: self, pattern: None };
        let files = walk::files(&self.base, under, &search, &mut Vec::new());
        let remedy = files.iter().find_map(|path| match Format::of_path(path)? {
            Format::Jpeg => Some("a JPEG has no alpha, so it is baked only with `solid = ink` or regions".into()),
            format if format.is_on_request() => Some(format!(
                "to bake files such as {path}, add `[[sprites]]` and `files = \"**/*.{}\"` to colliders.toml",
                paths::extension(path)
            )),
            _ => None,
        });
        format!("holds no art; {}", remedy.as_deref().unwrap_or("check the folder and `exclude`"))
    }

    /// The options that are set for every file: those that a table for some files wins over, and those that win over it.
    pub(super) fn stated_for_all(&self) -> (impl Iterator<Item = &Setting>, &[Setting]) {
        let general = self.tables[..2].iter().flat_map(|table| &table.settings);
        (general, &self.tables[self.tables.len() - 1].settings)
    }

    /// These files of the relative folder `under`, each read as itself.
    pub fn only(&self, under: &str, names: &[String]) -> Found {
        named(&self.base, under, names, &Search { folder: self, pattern: None })
    }

    /// Whether any table has something for the file at a relative path, and does not exclude it.
    pub(super) fn speaks_of(&self, path: &str) -> bool {
        let bakes_otherwise = |table: &Table| {
            let mut settings = table.settings.iter();
            settings.any(|setting| !matches!(setting, Setting::exclude(_)))
                || !(table.rules.is_empty() && table.tags.is_empty())
        };
        (self.tables_for(&[path]).any(bakes_otherwise) || !self.level_tables(&[path]).is_empty())
            && !walk::is_within_excluded(path, &Search { folder: self, pattern: None })
    }

    /// A warning for each table that is for no file, and each `colliders.toml` that is not applied to the art at
    /// these relative paths.
    pub fn doubts(&self, art: &[&str]) -> Vec<Problem> {
        [self.idle_globs(), self.unapplied_options(art)].concat()
    }

    /// A warning for each `files` glob that fits no file, and each in `exclude` that is mistyped. Others there may be for
    /// files to come.
    fn idle_globs(&self) -> Vec<Problem> {
        let mut listings = Listings::new(&self.base);
        let mut warnings = Vec::from_iter(self.idle_map_globs(&mut listings));
        let globs = self.tables.iter().flat_map(|table| &table.files).collect();
        for glob in pattern_index::idle(globs, walk::every_file(&self.base)) {
            let usual = "globs start at this file's folder, so correct or remove it";
            let remedy = glob.correction(&mut listings).unwrap_or(usual.to_owned());
            warnings.push(Problem::new(
                file::FILE_NAME,
                format!("files = \"{glob}\" fits nothing; {remedy}"),
            ));
        }
        for setting in self.tables.iter().flat_map(|table| &table.settings) {
            let Setting::exclude(globs) = setting else { continue };
            warnings.extend(globs.iter().filter_map(|glob| {
                let remedy = glob.correction(&mut listings)?;
                Some(Problem::new(&glob.to_string(), format!("excludes nothing; {remedy}")))
            }));
        }
        warnings
    }
}

pub(super) struct Search<'a> {
    pub folder: &'a Folder,
    pub pattern: Option<&'a Pattern>,
}

impl Selection for Search<'_> {
    fn excluded(&self, path: &str) -> bool {
        let paths = [path];
        let stated = self.folder.tables_for(&paths).flat_map(|table| &table.settings);
        let last = stated.rev().find(|setting| matches!(setting, Setting::exclude(_)));
        matches!(last, Some(Setting::exclude(globs)) if globs.iter().any(|glob| glob.matches(path)))
    }

    fn skipped(&self, path: &str) -> bool {
        self.folder.skipped.contains(path) || self.excluded(path)
    }

    fn wanted(&self, path: &str) -> bool {
        self.pattern.is_none_or(|pattern| pattern.matches(path))
    }

    fn names(&self, path: &str) -> bool {
        let paths = [path];
        let globs = self.folder.tables_for(&paths).flat_map(|table| &table.files);
        globs.chain(self.pattern).any(|glob| glob.matches_by_extension(path))
    }

    fn layout(&self, aliases: &[String]) -> Layout {
        self.folder.settings(aliases).layout()
    }
}
