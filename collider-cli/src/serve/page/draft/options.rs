//! Reads and sets the options of a sprite, a hitbox or a map.

use std::collections::BTreeMap;

use collider_build::__private::{OPTIONS, Setting};
use serde::Serialize;
use toml_edit::Item;

use super::document::Document;
use super::place::{Reach, Subject};
use super::table::{FilesTable, Key, change_holder};
use super::values;
use crate::serve::page::edit::{Scope, Shape};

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
        let mut stated = Stated::default();
        let [file, folder] = [Scope::File, Scope::Folder].map(|scope| Reach::new(subject, scope));
        for name in OPTIONS.iter().map(|option| option.name) {
            let key = Key { hitbox, option: Some(name) };
            if self.in_force(&file, key).is_none() {
                continue;
            }
            let items = self.items(&file, key);
            if self.items(&folder, key) != items {
                stated.unlike_folder.push(name);
            }
            stated.options.insert(name, items);
        }
        stated
    }

    pub(super) fn set(
        &mut self,
        subject: &Subject,
        scope: Scope,
        hitbox: Option<&str>,
        setting: &Setting,
    ) {
        let option = setting.name();
        let (reach, key) = (Reach::new(subject, scope), Key { hitbox, option: Some(option) });
        if self.items(&reach, key) != setting.texts() {
            if let Some(name) = hitbox.filter(|name| !self.is_on_all_frames(subject, name)) {
                // Options alone would make it from the art, on the frames that it is not on.
                self.draw(subject, Some(name), &None, &Shape::NOTHING);
            }
            change_holder(self.table_for(&reach, key), hitbox, |holder| {
                values::put(holder, option, setting.to_toml().parse().expect("it is a TOML value"));
            });
        }
        if scope == Scope::Folder {
            // Narrower tables hold against the folder's, but not for the file in view.
            let own = Reach::new(subject, Scope::File);
            let sets_it = |table: FilesTable<'_>| table.states(key) && own.is_that_of(table, None);
            self.change_each(subject, sets_it, |table| drop(table.remove(option)));
            self.set(subject, Scope::File, hitbox, setting);
        }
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

    /// The values that [`set`](Self::set) would replace, as lines.
    pub(super) fn replaced_values(
        &self,
        subject: &Subject,
        scope: Scope,
        hitbox: Option<&str>,
        option: &str,
    ) -> Vec<String> {
        let reaches = [scope, Scope::File].map(|scope| Reach::new(subject, scope));
        let mut tables = self.tables(subject);
        tables.retain(|&table| reaches.iter().any(|reach| reach.is_that_of(table, hitbox)));
        let values =
            tables.iter().filter_map(|table| table.value(Key { hitbox, option: Some(option) }));
        values.map(|value| values::line(option, value)).collect()
    }

    /// An option's items in their usual spelling. They are its default's if no table sets it.
    pub(super) fn items(&self, reach: &Reach<'_>, key: Key<'_>) -> Vec<String> {
        let name = key.option.unwrap_or_default();
        let value = self.in_force(reach, key).and_then(|(_, table)| table.value(key));
        let stated = value.and_then(|value| Setting::new(name, values::items(value), &[]).ok());
        let default =
            OPTIONS.iter().find(|option| option.name == name).map(|option| &option.default);
        stated.as_ref().or(default).map(Setting::texts).unwrap_or_default()
    }
}
