//! What one `[[sprites]]` table says, and whom it is for.

use collider_build::__private::Pattern;
use toml_edit::{Item, Table, TableLike};

use super::{Aliases, values};
use crate::serve::page::edits::{Frames, Shape};

/// Something that a table can set, and a later one replace.
#[derive(Clone, Copy)]
pub enum Key<'a> {
    Option(&'a str),
    /// The sprite's typed shape, of whichever kind.
    OwnShape,
    Hitbox(&'a str),
}

#[derive(Clone, Copy)]
pub struct SpritesTable<'a>(pub &'a Table);

impl<'a> SpritesTable<'a> {
    pub fn globs(self) -> Vec<Pattern> {
        let texts: Vec<String> = self.0.get("files").and_then(values::list).unwrap_or_default();
        texts.iter().filter_map(|text| Pattern::new(text).ok()).collect()
    }

    pub fn is_for(self, sprite: Aliases<'_>) -> bool {
        self.globs().iter().any(|glob| sprite.iter().any(|path| glob.matches(path)))
    }

    /// Whether it is for this sprite and no other.
    pub fn is_own(self, sprite: Aliases<'_>) -> bool {
        let [glob] = &self.globs()[..] else { return false };
        let glob = glob.to_string();
        sprite
            .iter()
            .any(|path| glob == escaped(path) || (glob == *path && !glob.contains(['*', '?'])))
    }

    /// Whether it names its files one by one, as against a folder or a wildcard.
    pub fn names_files(self) -> bool {
        self.globs().iter().map(Pattern::to_string).all(|glob| {
            !glob.contains('*') && glob.rsplit('/').next().is_some_and(|name| name.contains('.'))
        })
    }

    pub fn states(self, key: Key<'_>) -> bool {
        match key {
            Key::Option(name) => self.0.get(name).is_some_and(|item| !item.is_table_like()),
            Key::OwnShape => Shape::KEYS.iter().any(|name| self.0.contains_key(name)),
            Key::Hitbox(_) => self.holder(key).is_some(),
        }
    }

    /// `hitboxes` is either a list of layers or a table, so one `[[sprites]]` table cannot have both.
    pub fn has_room_for(self, key: Key<'_>) -> bool {
        match key {
            Key::Option(name) => self.0.get(name).is_none_or(|item| !item.is_table_like()),
            Key::OwnShape => true,
            Key::Hitbox(_) => self.0.get("hitboxes").is_none_or(Item::is_table_like),
        }
    }

    /// The frames on which it sets `key`. A hitbox may have a list of its own.
    pub fn frames(self, key: Key<'_>) -> Frames {
        let own = self.holder(key).and_then(|holder| holder.get("frames"));
        own.or(self.0.get("frames")).and_then(values::list)
    }

    /// The typed shape of the sprite or of a hitbox: its kind, and its numbers.
    pub fn shape(self, key: Key<'_>) -> Option<(&'a str, &'a Item)> {
        self.holder(key)?.iter().find(|(name, _)| Shape::KEYS.contains(name))
    }

    pub fn hitboxes(self) -> impl Iterator<Item = (&'a str, &'a Item)> {
        self.0.get("hitboxes").and_then(Item::as_table_like).into_iter().flat_map(TableLike::iter)
    }

    fn holder(self, key: Key<'_>) -> Option<&'a dyn TableLike> {
        match key {
            Key::Hitbox(name) => self.0.get("hitboxes")?.get(name)?.as_table_like(),
            Key::Option(_) | Key::OwnShape => Some(self.0),
        }
    }
}

/// A glob that fits this path alone. Our globs also read `\` as `/`, and a first folder that ends in `:` as a drive.
pub fn escaped(path: &str) -> String {
    glob::Pattern::escape(path).replace('\\', "?").replace(':', "[:]")
}
