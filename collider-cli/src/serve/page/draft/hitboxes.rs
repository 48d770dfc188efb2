//! Reads and changes a sprite's hitboxes and typed shapes.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::json;
use toml_edit::{Item, Table, TableLike, Value};

use super::document::Document;
use super::place::Reach;
use super::table::{FilesTable, Key, change_holder};
use super::values;
use crate::serve::page::edit::{FrameId, Frames, Scope, Shape};
use crate::serve::page::subject::Subject;

/// A typed shape, as the file has it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Typed {
    hitbox: Option<String>,
    frames: Frames,
    shape: serde_json::Value,
    /// Whether its table is for this sprite alone.
    is_own: bool,
}

impl Document {
    /// Later ones win.
    pub fn typed(&self, sprite: &Subject) -> Vec<Typed> {
        let typed = |(table, hitbox): (FilesTable<'_>, Option<&str>)| {
            table.shape(hitbox).map(|(kind, numbers)| Typed {
                hitbox: hitbox.map(str::to_owned),
                frames: table.frames(hitbox),
                shape: json!({ kind: values::json(numbers) }),
                is_own: table.is_own(&sprite.paths),
            })
        };
        self.holders(sprite).filter_map(typed).collect()
    }

    pub fn hitboxes(&self, sprite: &Subject) -> BTreeSet<String> {
        let in_tables = self.holders(sprite).filter_map(|(_, hitbox)| hitbox.map(str::to_owned));
        in_tables.chain(self.listed_layers(sprite)).collect()
    }

    /// The tags and frames that the sprite's tables list by name.
    pub fn frame_names(&self, sprite: &Subject) -> BTreeSet<String> {
        let frames = self.holders(sprite).filter_map(|(table, hitbox)| table.frames(hitbox));
        let name = |frame| if let FrameId::Name(name) = frame { Some(name) } else { None };
        frames.flatten().filter_map(name).collect()
    }

    pub(super) fn draw(
        &mut self,
        sprite: &Subject,
        hitbox: Option<&str>,
        frames: &Frames,
        shape: &Shape,
    ) {
        let table = self.table_for(&Reach::of_frames(sprite, frames), Key::source(hitbox));
        change_holder(table, hitbox, |holder| put_shape(holder, shape));
    }

    /// Removes the sprite's own drawing for just these frames, and whatever then says nothing.
    pub(super) fn erase(&mut self, sprite: &Subject, hitbox: Option<&str>, frames: &Frames) {
        let reach = Reach::of_frames(sprite, frames);
        let holds_it = |table: FilesTable<'_>| {
            table.shape(hitbox).is_some() && reach.is_that_of(table, hitbox)
        };
        let Some(name) = hitbox else {
            let erase = |table: &mut Table| table.retain(|key, _| !Shape::KEYS.contains(&key));
            return self.change_each(sprite, holds_it, erase);
        };
        let lies_beneath = |table: FilesTable<'_>| {
            table.holder(hitbox).is_some() && reach.is_covered_by(table, hitbox) && !holds_it(table)
        };
        let has_other_source = self.tables(sprite).into_iter().any(lies_beneath)
            || self.listed_layers(sprite).iter().any(|layer| layer == name);
        self.change_each(sprite, holds_it, |table| {
            let is_option = |key: &str| key != "frames" && !Shape::KEYS.contains(&key);
            let entry = FilesTable(table).holder(hitbox);
            if !entry.is_some_and(|entry| entry.iter().any(|(key, _)| is_option(key))) {
                return remove_hitbox(table, name);
            }
            change_holder(table, hitbox, |entry| match has_other_source {
                true => Shape::KEYS.iter().for_each(|key| drop(entry.remove(key))),
                // Options alone would make it from the art.
                false => put_shape(entry, &Shape::NOTHING),
            });
        });
    }

    /// Renames a hitbox, or deletes it, in every table that is for the sprite.
    pub(super) fn rename(
        &mut self,
        sprite: &Subject,
        name: &str,
        to: Option<&str>,
    ) -> Result<(), String> {
        let hitboxes = self.hitboxes(sprite);
        if let Some(to) = to.filter(|to| hitboxes.contains(name) && hitboxes.contains(*to)) {
            return Err(format!("has a hitbox called `{to}` already; choose another name"));
        }
        let has_it = |table: FilesTable<'_>| {
            table.holder(Some(name)).is_some() && table.is_for(&sprite.paths)
        };
        self.change_each(sprite, has_it, |table| match to {
            Some(to) => values::rename(values::table_at(table, "hitboxes"), name, to),
            None => remove_hitbox(table, name),
        });
        if !self.listed_layers(sprite).iter().any(|layer| layer == name) {
            return Ok(());
        }
        // A list gives each hitbox its layer's name, so the new name needs an entry.
        let reach = Reach::new(sprite, Scope::File);
        self.list_item(&reach, "hitboxes", name, false);
        if to.is_some() && self.in_force(&reach, Key::source(to)).is_none() {
            change_holder(self.table_for(&reach, Key::source(to)), to, |entry| {
                values::put(entry, "layer", values::quoted(name));
            });
        }
        Ok(())
    }

    pub(super) fn retag(&mut self, sprite: &Subject, tag: &str, to: &str) {
        let respell = |frame: &mut Value| {
            if frame.as_str() == Some(tag) {
                values::replace(frame, values::quoted(to));
            }
        };
        let retag = |holder: &mut dyn TableLike| match holder
            .get_mut("frames")
            .and_then(Item::as_value_mut)
        {
            Some(Value::Array(frames)) => frames.iter_mut().for_each(respell),
            other => other.into_iter().for_each(respell),
        };
        self.change_each(
            sprite,
            |table| table.is_for(&sprite.paths),
            |table| {
                retag(table);
                let hitboxes = table.get_mut("hitboxes").and_then(Item::as_table_like_mut);
                let entries = hitboxes.into_iter().flat_map(|hitboxes| hitboxes.iter_mut());
                entries
                    .for_each(|(_, entry)| entry.as_table_like_mut().into_iter().for_each(&retag));
            },
        );
    }

    /// The shapes that a drawing would replace, as lines.
    pub(super) fn replaced_shapes(
        &self,
        sprite: &Subject,
        hitbox: Option<&str>,
        frames: &Frames,
    ) -> Vec<String> {
        let reach = Reach::of_frames(sprite, frames);
        let tables =
            self.tables(sprite).into_iter().filter(|&table| reach.is_that_of(table, hitbox));
        let shapes = tables.filter_map(|table| table.shape(hitbox));
        shapes.map(|(kind, numbers)| values::line(kind, numbers)).collect()
    }

    /// Each entry of a hitbox, as a line.
    pub(super) fn hitbox_lines(&self, sprite: &Subject, name: &str) -> Vec<String> {
        let entries = self
            .tables_for(sprite)
            .into_iter()
            .filter_map(|table| table.0.get("hitboxes")?.get(name));
        entries.map(|entry| values::line(name, entry)).collect()
    }

    pub(super) fn is_on_all_frames(&self, sprite: &Subject, name: &str) -> bool {
        self.holders(sprite)
            .any(|(table, hitbox)| hitbox == Some(name) && table.frames(hitbox).is_none())
            || self.listed_layers(sprite).iter().any(|layer| layer == name)
    }

    /// Each of the sprite's tables, once for the sprite itself and once for each hitbox in it.
    fn holders(&self, sprite: &Subject) -> impl Iterator<Item = (FilesTable<'_>, Option<&str>)> {
        self.tables_for(sprite).into_iter().flat_map(|table| {
            [None].into_iter().chain(table.hitboxes().map(Some)).map(move |hitbox| (table, hitbox))
        })
    }

    /// The hitboxes of `hitboxes = [...]`.
    fn listed_layers(&self, sprite: &Subject) -> Vec<String> {
        self.items(&Reach::new(sprite, Scope::File), Key::option("hitboxes"))
    }
}

fn put_shape(holder: &mut dyn TableLike, shape: &Shape) {
    let json = json!(shape);
    let (kind, numbers) =
        json.as_object().and_then(|map| map.iter().next()).expect("a shape has one key");
    for other in Shape::KEYS.iter().filter(|&other| other != kind) {
        values::rename(holder, other, kind);
    }
    values::put(holder, kind, values::from(numbers));
}

fn remove_hitbox(table: &mut Table, name: &str) {
    let hitboxes = values::table_at(table, "hitboxes");
    hitboxes.remove(name);
    if hitboxes.is_empty() {
        table.remove("hitboxes");
    }
}
