//! `colliders.toml` with the page's edits in it, and its comments and order as they were.
//!
//! The preview bakes this text and Save writes it, so what is shown is what is kept.

mod lines;
mod place;
mod read;
mod table;
#[cfg(test)]
mod tests;
mod values;

use collider_build::__private::Setting;
use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::edits::{Drawn, Edits, Scope, Shape};
use place::Reach;
pub use read::{Seen, Typed};
use table::{Key, SpritesTable};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A sprite's relative paths, the one that names it first.
type Aliases<'a> = &'a [String];

#[derive(Clone, Default)]
pub struct Draft {
    document: DocumentMut,
    /// toml_edit keeps neither of these.
    has_mark: bool,
    has_crlf: bool,
    /// Whether `sprites = [{ … }]` held comments, which do not survive its change into `[[sprites]]`.
    pub loses_comments: bool,
}

impl Draft {
    pub fn parse(text: &str) -> Result<Self, String> {
        let plain = text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n");
        let mut document = plain.parse::<DocumentMut>().map_err(|error| error.to_string())?;
        let mut loses_comments = false;
        if let Some((mut key, inline @ Item::Value(_))) = document.get_key_value_mut("sprites") {
            let above = key.leaf_decor().prefix().and_then(|prefix| prefix.as_str());
            loses_comments = format!("{}{inline}", above.unwrap_or_default()).contains('#');
            key.fmt();
            let tables = std::mem::take(inline).into_array_of_tables();
            *inline = Item::ArrayOfTables(tables.unwrap_or_default());
        }
        let (has_mark, has_crlf) = (text.starts_with(BYTE_ORDER_MARK), text.contains("\r\n"));
        Ok(Self { document, has_mark, has_crlf, loses_comments })
    }

    pub fn text(&self) -> String {
        let mark = if self.has_mark { BYTE_ORDER_MARK } else { "" };
        let text = format!("{mark}{}", self.document);
        if self.has_crlf { text.replace('\n', "\r\n") } else { text }
    }

    /// Gives the edits again, without the shapes that changed nothing.
    pub fn apply(&mut self, sprite: Aliases<'_>, edits: &Edits) -> Result<Edits, String> {
        edits.settings()?.iter().for_each(|setting| self.set(sprite, edits.scope, setting));
        let mut effective = edits.clone();
        effective.drawn.retain(|drawn| {
            let before = self.typed(sprite);
            self.draw(sprite, drawn);
            self.typed(sprite) != before
        });
        Ok(effective)
    }

    fn set(&mut self, sprite: Aliases<'_>, scope: Scope, setting: &Setting) {
        let key = Key::Option(setting.name());
        let index = self.table_for(key, &Reach { sprite, scope, frames: &None });
        values::put(self.table_mut(index), setting.name(), &[], values::of_setting(setting));
        // Narrower tables hold against the folder's, but not for the sprite whose option was changed.
        let is_hidden = self
            .tables()
            .skip(index + 1)
            .any(|later| later.is_for(sprite) && later.states(key) && later.frames(key).is_none());
        if is_hidden && scope == Scope::Folder {
            self.set(sprite, Scope::Sprite, setting);
        }
    }

    fn draw(&mut self, sprite: Aliases<'_>, Drawn { hitbox, frames, shape }: &Drawn) {
        let key = hitbox.as_deref().map_or(Key::OwnShape, Key::Hitbox);
        let reach = Reach { sprite, scope: Scope::Sprite, frames };
        let Some(shape) = shape else { return self.erase(key, &reach) };
        let index = self.table_for(key, &reach);
        let table = self.table_mut(index);
        let holder = match hitbox {
            Some(name) => {
                let hitboxes = table_at(table, "hitboxes", Item::Table(Table::new()));
                table_at(hitboxes, name, Value::from(InlineTable::new()).into())
            }
            None => table,
        };
        let (kind, value) = values::of_shape(shape);
        // A hitbox, or a table for some frames, has one source of shapes, and the drawing is now that.
        let has_one_source = hitbox.is_some() || frames.is_some();
        let sources = if has_one_source { &["layer", "picture"][..] } else { &[] };
        values::put(holder, &kind, &[&Shape::KEYS, sources].concat(), value);
        if let Some(name) = hitbox {
            values::tidy(&mut self.table_mut(index)["hitboxes"][name]);
        }
    }

    /// Removes a typed shape from the sprite's own tables, and whatever then says nothing.
    fn erase(&mut self, key: Key<'_>, reach: &Reach<'_>) {
        let holds_it =
            |table: &SpritesTable<'_>| reach.is_that_of(*table, key) && table.shape(key).is_some();
        let found: Vec<_> = self
            .tables()
            .enumerate()
            .filter(|(_, table)| holds_it(table))
            .map(|(index, _)| index)
            .collect();
        for index in found.into_iter().rev() {
            let table = self.table_mut(index);
            match key {
                Key::Hitbox(name) => erase_from_hitbox(table, name),
                _ => table.retain(|name, _| !Shape::KEYS.contains(&name)),
            }
            let is_idle = table.iter().all(|(name, _)| ["files", "frames"].contains(&name));
            let heading = table.decor().prefix().and_then(|prefix| prefix.as_str());
            if is_idle && !heading.is_some_and(|text| text.contains('#')) {
                self.array_mut().remove(index);
            }
        }
    }

    fn tables(&self) -> impl Iterator<Item = SpritesTable<'_>> {
        let array = self.document.get("sprites").and_then(Item::as_array_of_tables);
        array.into_iter().flat_map(ArrayOfTables::iter).map(SpritesTable)
    }

    fn array_mut(&mut self) -> &mut ArrayOfTables {
        let sprites = self.document.entry("sprites").or_insert_with(toml_edit::array);
        sprites.as_array_of_tables_mut().expect("a sound file's `sprites` is a list of tables")
    }

    fn table_mut(&mut self, index: usize) -> &mut Table {
        self.array_mut().get_mut(index).expect("the index is that of a table")
    }
}

fn table_at<'a>(parent: &'a mut dyn TableLike, name: &str, empty: Item) -> &'a mut dyn TableLike {
    parent.entry(name).or_insert(empty).as_table_like_mut().expect("a sound file has a table here")
}

fn erase_from_hitbox(table: &mut Table, name: &str) {
    let hitboxes = table_at(table, "hitboxes", Item::None);
    let hitbox = table_at(hitboxes, name, Item::None);
    for key in Shape::KEYS {
        hitbox.remove(key);
    }
    if hitbox.iter().all(|(key, _)| key == "frames") {
        hitboxes.remove(name);
    } else if let Some(hitbox) = hitboxes.get_mut(name) {
        values::tidy(hitbox);
    }
    if hitboxes.is_empty() {
        table.remove("hitboxes");
    }
}
