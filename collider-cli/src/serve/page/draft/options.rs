//! Reads and sets the options of a sprite, a hitbox or a map.

use std::collections::BTreeMap;

use collider_build::__private::{OPTIONS, Setting};
use serde::Serialize;
use toml_edit::{Item, Table};

use super::document::Document;
use super::place::Reach;
use super::table::{FilesTable, Key, change_holder};
use super::values;
use crate::serve::page::edit::{Scope, Shape};
use crate::serve::page::subject::Subject;

/// The options that the file sets.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stated {
    /// Each one's items, as they would be typed.
    options: BTreeMap<&'static str, Vec<String>>,
    /// Those that differ from the rest of the folder's.
    unlike_folder: Vec<&'static str>,
}

impl Document {
    pub fn stated(&self, subject: &Subject, hitbox: Option<&str>) -> Stated {
        let (tables, folder) = (self.tables_for(subject), Reach::new(subject, Scope::Folder));
        let mut stated = Stated::default();
        for name in OPTIONS.iter().map(|option| option.name) {
            let key = Key { hitbox, option: Some(name) };
            // A hitbox is often on some frames alone, and has its options there.
            let counts = |table: &&FilesTable<'_>| hitbox.is_some() || table.frames(None).is_none();
            let Some(value) = tables.iter().filter(counts).rev().find_map(|table| table.value(key))
            else {
                continue;
            };
            let items = spelled(name, Some(value));
            if self.items(&folder, key) != items {
                stated.unlike_folder.push(name);
            }
            stated.options.insert(name, items);
        }
        stated
    }

    pub(super) fn set(&mut self, subject: &Subject, scope: Scope, setting: &Setting) {
        let (reach, key) = (Reach::new(subject, scope), Key::option(setting.name()));
        if self.items(&reach, key) != setting.texts() {
            put(self.table_for(&reach, key), None, setting);
        }
        if scope == Scope::Folder {
            // Narrower tables hold against the folder's, but not for the file in view.
            let own = Reach::new(subject, Scope::File);
            let sets_it = |table: FilesTable<'_>| table.states(key) && own.is_that_of(table, None);
            self.change_each(subject, sets_it, |table| drop(table.remove(setting.name())));
            self.set(subject, Scope::File, setting);
        }
    }

    /// A hitbox's option is for all the frames that it is on.
    pub(super) fn set_for_hitbox(&mut self, sprite: &Subject, name: &str, setting: &Setting) {
        let (reach, hitbox) = (Reach::new(sprite, Scope::File), Some(name));
        let key = Key { hitbox, option: Some(setting.name()) };
        let sets_it = |table: FilesTable<'_>| table.states(key) && table.is_own(&sprite.paths);
        self.change_each(sprite, sets_it, |table| put(table, hitbox, setting));

        let is_on_all_frames = self.is_on_all_frames(sprite, name);
        let mut entries =
            self.tables_for(sprite).into_iter().filter(|table| table.holder(hitbox).is_some());
        if (!is_on_all_frames && entries.all(sets_it)) || self.items(&reach, key) == setting.texts()
        {
            return;
        }
        if !is_on_all_frames {
            // Options alone would make it from the art, on the frames that it is not on.
            self.draw(sprite, hitbox, &None, &Shape::NOTHING);
        }
        put(self.table_for(&reach, key), hitbox, setting);
    }

    /// A folder's list starts from the folder's own, whatever the sprite in view has.
    pub(super) fn switch(&mut self, subject: &Subject, scope: Scope, shape: &str, is_on: bool) {
        self.list_item(&Reach::new(subject, scope), "shapes", shape, is_on);
        self.list_item(&Reach::new(subject, Scope::File), "shapes", shape, is_on);
    }

    /// Puts an item in the list that is in force, or takes it out.
    pub(super) fn list_item(&mut self, reach: &Reach<'_>, option: &str, item: &str, is_in: bool) {
        let key = Key::option(option);
        let items = self.items(reach, key);
        if items.iter().any(|listed| listed == item) == is_in {
            return;
        }
        let table = self.table_for(reach, key);
        if !table.get(option).is_some_and(Item::is_array) {
            // The hull is baked whether it is listed or not.
            let items = items.iter().filter(|item| option != "shapes" || *item != "hull");
            values::put(table, option, items.map(|item| values::quoted(item)).collect());
        }
        let list = table[option].as_array_mut().expect("it was made a list");
        if is_in {
            values::push(list, values::quoted(item));
        } else {
            values::remove(list, |listed| {
                listed.as_str().is_some_and(|text| text.eq_ignore_ascii_case(item))
            });
        }
        if list.is_empty() && option == "shapes" {
            values::push(list, values::quoted("hull"));
        }
    }

    /// The values that setting an option would replace, as lines.
    pub(super) fn replaced_values(
        &self,
        subject: &Subject,
        scope: Scope,
        hitbox: Option<&str>,
        option: &str,
    ) -> Vec<String> {
        let reaches = [scope, Scope::File].map(|scope| Reach::new(subject, scope));
        let mut tables = self.tables(subject);
        tables.retain(|&table| match hitbox {
            Some(_) => table.is_own(&subject.paths),
            None => reaches.iter().any(|reach| reach.is_that_of(table, None)),
        });
        let values =
            tables.iter().filter_map(|table| table.value(Key { hitbox, option: Some(option) }));
        values.map(|value| values::line(option, value)).collect()
    }

    /// The items of the option that is in force.
    pub(super) fn items(&self, reach: &Reach<'_>, key: Key<'_>) -> Vec<String> {
        let value = self.in_force(reach, key).and_then(|(_, table)| table.value(key));
        spelled(key.option.unwrap_or_default(), value)
    }
}

/// An option's items in their usual spelling. With no value they are its default's.
fn spelled(name: &str, value: Option<&Item>) -> Vec<String> {
    let stated = value.and_then(|value| Setting::new(name, values::items(value), &[]).ok());
    let default = OPTIONS.iter().find(|option| option.name == name).map(|option| &option.default);
    stated.as_ref().or(default).map(Setting::texts).unwrap_or_default()
}

fn put(table: &mut Table, hitbox: Option<&str>, setting: &Setting) {
    let value = setting.to_toml().parse().expect("it is a TOML value");
    change_holder(table, hitbox, |holder| values::put(holder, setting.name(), value));
}
