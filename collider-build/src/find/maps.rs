//! Which maps of a folder are baked, and with what settings.

use super::discover::Found;
use super::folder::{Folder, Search};
use super::pattern::Pattern;
use super::selection::Selection;
use super::walk::{self, Kind};
use crate::decode::{Problem, maps};
use crate::options::levels::{LevelSettings, LevelTable};

impl Folder {
    /// Has a whole bake take the maps that fit these globs, as a `[[levels]]` table would.
    pub(crate) fn ask_for_maps(&mut self, globs: Vec<Pattern>) {
        self.levels.insert(0, LevelTable { files: globs, ..LevelTable::default() });
    }

    /// The maps in the relative folder `under` that fit the pattern, if there is one, and are not excluded.
    pub fn find_maps(&self, under: &str, pattern: Option<&Pattern>) -> Found {
        let mut found = Found::default();
        let search = Search { folder: self, pattern };
        let files = walk::files_of(Kind::Map, self.base(), under, &search, &mut found.problems);
        for path in files.into_iter().filter(|path| search.wanted(path)) {
            if maps::is_map(self.base(), &path) {
                found.maps.push(path);
            } else {
                found.consulted.push(self.base().join(path));
            }
        }
        found
    }

    /// The file at a relative path, if it is a map.
    pub fn only_map(&self, path: &str) -> Option<Found> {
        maps::is_map(self.base(), path)
            .then(|| Found { maps: vec![path.to_owned()], ..Found::default() })
    }

    /// Adds the maps in `under` that a `[[levels]]` table or the build script asks for.
    pub(super) fn add_asked_maps(&self, under: &str, found: &mut Found) {
        for glob in self.levels.iter().flat_map(|table| &table.files) {
            let start = glob.fixed_folder(self.base());
            let Found { maps, mut problems, .. } =
                self.find_maps(if under.is_empty() { start } else { under }, Some(glob));
            problems.retain(|problem| !found.problems.contains(problem));
            found.problems.extend(problems);
            found.maps.extend(maps);
        }
        found.maps.sort();
        found.maps.dedup();
    }

    /// A warning for each glob that asks for maps and fits none.
    pub(super) fn idle_map_globs(&self) -> impl Iterator<Item = Problem> {
        let globs = self.levels.iter().flat_map(|table| &table.files);
        let is_idle = |glob: &&Pattern| {
            self.find_maps(glob.fixed_folder(self.base()), Some(glob)).maps.is_empty()
        };
        globs.filter(is_idle).map(|glob| {
            let why = "fits no map; globs for levels start at the base folder, so correct or remove it, and check `exclude`";
            Problem::new(&glob.to_string(), why)
        })
    }

    /// The `[[levels]]` tables that fit any of these relative paths, such as a world's and that of one of its maps.
    pub(crate) fn level_tables(&self, paths: &[&str]) -> Vec<&LevelTable> {
        let fits = |glob: &Pattern| paths.iter().any(|path| glob.matches(path));
        self.levels.iter().filter(|table| table.files.iter().any(fits)).collect()
    }

    /// The settings of the map that goes by these relative paths.
    pub(crate) fn level_settings(&self, paths: &[&str]) -> LevelSettings {
        let ((general, overrides), tables) = (self.stated_for_all(), self.level_tables(paths));
        let stated = general.chain(tables.iter().flat_map(|table| &table.settings));
        LevelSettings::new(stated.chain(overrides), &tables)
    }
}
