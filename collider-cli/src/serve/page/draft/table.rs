//! What one table says, and whom it is for.

use collider_build::__private::{Pattern, glob_of};
use toml_edit::{Item, Table, TableLike};

use super::values;
use crate::serve::page::edit::{Frames, Shape};

/// Besides a typed shape, these keys say what shapes are made from.
pub const PICTURE_KEYS: [&str; 2] = ["layer", "picture"];

/// Something that a table can set, and a later one replace.
#[derive(Clone, Copy)]
pub struct Key<'a> {
    /// With none, it is the sprite's or the map's own.
    pub hitbox: Option<&'a str>,
    /// With none, it is what the shapes are made from.
    pub option: Option<&'a str>,
}

impl<'a> Key<'a> {
    pub const fn option(name: &'a str) -> Self {
        Self { hitbox: None, option: Some(name) }
    }

    pub fn source(hitbox: Option<&'a str>) -> Self {
        Self { hitbox, option: None }
    }
}

/// A `[[sprites]]` or `[[levels]]` table, or the top of the file, which is for all files.
#[derive(Clone, Copy)]
pub struct FilesTable<'a>(pub &'a Table);

impl<'a> FilesTable<'a> {
    pub fn globs(self) -> Vec<String> {
        let texts = self.0.get("files").map(values::items).unwrap_or_default();
        texts.iter().filter_map(|text| Some(Pattern::new(text).ok()?.to_string())).collect()
    }

    pub fn is_for(self, paths: &[String]) -> bool {
        let globs = self.globs();
        globs.is_empty() || globs.iter().any(|glob| paths.iter().any(|path| fits(glob, path)))
    }

    /// Whether it is for the file that goes by these paths, and no other.
    pub fn is_own(self, paths: &[String]) -> bool {
        let [glob] = &self.globs()[..] else { return false };
        paths
            .iter()
            .any(|path| *glob == glob_of(path) || (glob == path && !glob.contains(['*', '?'])))
    }

    pub fn states(self, key: Key<'_>) -> bool {
        match key.option {
            Some(_) => self.value(key).is_some(),
            None => self.shape(key.hitbox).is_some() || self.has_picture(key.hitbox),
        }
    }

    /// `hitboxes` is an option only where it is a list of layers.
    pub fn value(self, key: Key<'_>) -> Option<&'a Item> {
        let item = self.holder(key.hitbox)?.get(key.option?)?;
        (key.option != Some("hitboxes") || !item.is_table_like()).then_some(item)
    }

    /// One table cannot have `hitboxes` both as a list and as a table. Nor can it have two sources for one shape, and
    /// a drawing leaves the other source as it is, to go back to.
    pub fn has_room_for(self, key: Key<'_>) -> bool {
        let hitboxes_are_table = self.0.get("hitboxes").map(Item::is_table_like);
        match (key.hitbox, key.option) {
            (None, Some(option)) => option != "hitboxes" || hitboxes_are_table != Some(true),
            (None, None) => !self.has_picture(None),
            (Some(_), Some(_)) => hitboxes_are_table != Some(false),
            (hitbox, None) => {
                let is_free = self.holder(hitbox).is_none() || self.shape(hitbox).is_some();
                hitboxes_are_table != Some(false) && is_free
            }
        }
    }

    /// The frames that it is for. A hitbox may have a list of its own.
    pub fn frames(self, hitbox: Option<&str>) -> Frames {
        let own = self.holder(hitbox).and_then(|holder| holder.get("frames"));
        serde_json::from_value(values::list(own.or(self.0.get("frames"))?).into()).ok()
    }

    /// The typed shape of the sprite or of a hitbox: its kind, and its numbers.
    pub fn shape(self, hitbox: Option<&str>) -> Option<(&'a str, &'a Item)> {
        self.holder(hitbox)?.iter().find(|(name, _)| Shape::KEYS.contains(name))
    }

    pub fn hitboxes(self) -> impl Iterator<Item = &'a str> {
        let hitboxes = self.0.get("hitboxes").and_then(Item::as_table_like);
        hitboxes.into_iter().flat_map(TableLike::iter).map(|(name, _)| name)
    }

    /// A hitbox's entry, or with none the table itself.
    pub fn holder(self, hitbox: Option<&str>) -> Option<&'a dyn TableLike> {
        match hitbox {
            Some(name) => self.0.get("hitboxes")?.get(name)?.as_table_like(),
            None => Some(self.0),
        }
    }

    /// A `layer` for the whole of a sprite is an option, which a typed shape may stand beside.
    fn has_picture(self, hitbox: Option<&str>) -> bool {
        let has_key =
            |holder: &dyn TableLike| PICTURE_KEYS.iter().any(|key| holder.contains_key(key));
        (hitbox.is_some() || self.0.contains_key("frames"))
            && self.holder(hitbox).is_some_and(has_key)
    }
}

/// Changes a hitbox's entry, which is added if need be, or with no hitbox the table itself.
pub fn change_holder(
    table: &mut Table,
    hitbox: Option<&str>,
    change: impl FnOnce(&mut dyn TableLike),
) {
    match hitbox {
        Some(name) => values::change_entry(values::table_at(table, "hitboxes"), name, change),
        None => change(table),
    }
}

pub fn fits(glob: &str, path: &str) -> bool {
    Pattern::new(glob).is_ok_and(|glob| glob.matches(path))
}
