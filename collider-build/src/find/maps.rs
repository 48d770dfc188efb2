//! Which maps of a folder are baked, and with what settings.

use std::collections::BTreeSet;

use super::discover::Found;
use super::folder::{Folder, Search};
use super::pattern::Pattern;
use super::pattern_index::{self, PatternIndex};
use super::walk::{self, Kind};
use crate::decode::{Problem, maps};
use crate::listings::Listings;
use crate::options::levels::{LevelSettings, LevelTable};

impl Folder {
    /// Has a whole bake take the maps that fit these globs, as a `[[levels]]` table would.
    pub(crate) fn ask_for_maps(&mut self, globs: Vec<Pattern>) {
        self.levels.insert(0, LevelTable { files: globs, ..LevelTable::default() });
        self.level_globs = PatternIndex::new(self.levels.iter().map(|table| &table.files[..]));
    }

    /// The maps in the relative folder `under` that fit the pattern, if there is one, and are not excluded.
    pub fn find_maps(&self, under: &str, pattern: Option<&Pattern>) -> Found {
        self.maps_where(under, &|path| pattern.is_none_or(|pattern| pattern.matches(path)))
    }

    fn maps_where(&self, under: &str, is_wanted: &dyn Fn(&str) -> bool) -> Found {
        let mut found = Found::default();
        let search = Search { folder: self, pattern: None };
        let files = walk::files_of(Kind::Map, self.base(), under, &search, &mut found.problems);
        found.problems.retain(|Problem { path, .. }| is_wanted(path) || !maps::could_be_map(path));
        for path in files.into_iter().filter(|path| is_wanted(path)) {
            if maps::is_map(self.base(), &path) {
                found.maps.push(path);
            } else {
                found.consulted.push(self.base().join(path));
            }
        }
        found
    }

    /// Adds the maps in `under` that a `[[levels]]` table or the build script asks for.
    pub(super) fn add_asked_maps(&self, under: &str, found: &mut Found) {
        let globs = self.levels.iter().flat_map(|table| &table.files);
        let start =
            |glob| if under.is_empty() { Pattern::fixed_folder(glob, self.base()) } else { under };
        for start in BTreeSet::from_iter(globs.map(start)) {
            let Found { maps, mut problems, .. } =
                self.maps_where(start, &|path| !self.level_tables(&[path]).is_empty());
            problems.retain(|problem| !found.problems.contains(problem));
            found.problems.extend(problems);
            found.maps.extend(maps);
        }
        found.maps.sort();
        found.maps.dedup();
    }

    /// A warning for each glob that asks for maps and fits none.
    pub(super) fn idle_map_globs(
        &self,
        listings: &mut Listings<'_>,
    ) -> impl Iterator<Item = Problem> {
        let mut asked = Found::default();
        self.add_asked_maps("", &mut asked);
        let globs = self.levels.iter().flat_map(|table| &table.files).collect();
        pattern_index::idle(globs, asked.maps.into_iter()).into_iter().map(|glob| {
            let usual = "globs for levels start at the base folder, so correct or remove it, and check `exclude`";
            let remedy = glob.correction(listings).unwrap_or(usual.to_owned());
            Problem::new(&glob.to_string(), format!("fits no map; {remedy}"))
        })
    }

    /// The `[[levels]]` tables that fit any of these relative paths, such as a world's and that of one of its maps.
    pub(crate) fn level_tables(&self, paths: &[&str]) -> Vec<&LevelTable> {
        self.level_globs.matches(paths).into_iter().map(|place| &self.levels[place]).collect()
    }

    /// The settings of the map that goes by these relative paths.
    pub(crate) fn level_settings(&self, paths: &[&str]) -> LevelSettings {
        let ((general, overrides), tables) = (self.stated_for_all(), self.level_tables(paths));
        let stated = general.chain(tables.iter().flat_map(|table| &table.settings));
        LevelSettings::new(stated.chain(overrides), &tables)
    }
}
