//! Maps for a running game.

use collider_core::generate::LevelBuf;

use super::load::{Loaded, Loader};
use crate::Error;
use crate::bake::level::guess::Guess;
use crate::bake::level::{BakedMap, MapFile};
use crate::error::Problem;

impl Loader {
    /// The path of each Tiled and LDtk map in the folder that is not excluded, sorted.
    pub fn map_paths(&self) -> impl Iterator<Item = &str> {
        self.maps.get_or_init(|| self.folder.find_maps("", None).maps).iter().map(String::as_str)
    }

    /// Bakes a map: the one level of a Tiled map, or each level of a Tiled world or an LDtk project in order. `path` is as for
    /// [`sprite`](Self::sprite). The `[[levels]]` tables that fit it apply, but none has to.
    ///
    /// # Errors
    /// If a bake would refuse it.
    pub fn levels(&self, path: &str) -> Result<Loaded<Vec<LevelBuf>>, Error> {
        if !self.is_on_disk {
            let why = "a map names other files, and this loader has no folder; make one with `Config::loader`";
            return Err(self.refuse(Problem::new(path, why)));
        }
        let path = &self.listed_path(path);
        let mut map = MapFile::read(&self.folder, path).map_err(|problem| self.refuse(problem))?;
        let BakedMap { levels, warnings, guesses } =
            map.bake().map_err(|problem| self.refuse(problem))?;
        let warnings = warnings.iter().map(|warning| format!("{path}: {warning}"));
        let warnings = warnings.chain(Guess::warning(guesses).as_ref().map(Problem::to_string));
        let unapplied = self.folder.unapplied_options(&[path]);
        let warnings = warnings.chain(unapplied.iter().map(Problem::to_string));
        Ok(self.loaded(levels, warnings.collect(), map.inputs()))
    }
}
