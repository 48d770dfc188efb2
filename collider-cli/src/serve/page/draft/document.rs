//! `colliders.toml` as a tree of tables.

use std::fmt;

use toml_edit::{ArrayOfTables, DocumentMut, Item, Table};

use super::table::FilesTable;
use crate::serve::page::subject::Subject;

pub const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Default)]
pub struct Document(DocumentMut);

impl Document {
    pub fn parse(text: &str) -> Result<Self, String> {
        let plain = text.trim_start_matches(BYTE_ORDER_MARK).replace("\r\n", "\n");
        let mut document = plain.parse::<DocumentMut>().map_err(|error| error.to_string())?;
        // `sprites = [{ … }]` has no room for `[sprites.hitboxes]`, so it becomes `[[sprites]]`.
        for list in ["sprites", "levels"] {
            if let Some((mut key, inline @ Item::Value(_))) = document.get_key_value_mut(list) {
                key.fmt();
                let tables = std::mem::take(inline).into_array_of_tables();
                *inline = Item::ArrayOfTables(tables.unwrap_or_default());
            }
        }
        Ok(Self(document))
    }

    /// The top of the file, and then each `[[sprites]]` table, or for a map each `[[levels]]` table.
    pub(super) fn tables(&self, subject: &Subject) -> Vec<FilesTable<'_>> {
        let list = self.0.get(subject.list()).and_then(Item::as_array_of_tables);
        let tables = list.into_iter().flat_map(ArrayOfTables::iter);
        [self.0.as_table()].into_iter().chain(tables).map(FilesTable).collect()
    }

    /// Those of the [`tables`](Self::tables) that are for the subject.
    pub(super) fn tables_for(&self, subject: &Subject) -> Vec<FilesTable<'_>> {
        self.tables(subject).into_iter().filter(|table| table.is_for(&subject.paths)).collect()
    }

    /// `index` counts as [`tables`](Self::tables) does.
    pub(super) fn table_mut(&mut self, subject: &Subject, index: usize) -> &mut Table {
        match index.checked_sub(1) {
            None => self.0.as_table_mut(),
            Some(index) => self.list_mut(subject).get_mut(index).expect("it is a table's index"),
        }
    }

    /// Changes each table that `is_chosen`, and removes those that then say nothing.
    pub(super) fn change_each(
        &mut self,
        subject: &Subject,
        is_chosen: impl Fn(FilesTable<'_>) -> bool,
        mut change: impl FnMut(&mut Table),
    ) {
        let chosen = Vec::from_iter(self.tables(subject).into_iter().map(is_chosen));
        for index in (0..chosen.len()).rev().filter(|&index| chosen[index]) {
            let table = self.table_mut(subject, index);
            change(table);
            let is_idle = table.iter().all(|(name, _)| ["files", "frames"].contains(&name));
            // A `[[levels]]` table says something by being there: that its maps are baked.
            if is_idle && index > 0 && !subject.is_map {
                self.list_mut(subject).remove(index - 1);
            }
        }
    }

    /// toml_edit prints tables by position, and those of equal position in the order of their list.
    pub(super) fn insert(&mut self, subject: &Subject, index: usize, mut table: Table) {
        if let Some(next) = self.list_mut(subject).get_mut(index - 1) {
            table.set_position(next.position());
            // The first table of a file has no empty line above it.
            let heading = next.decor().prefix().and_then(|prefix| prefix.as_str());
            if let Some(heading) = heading.filter(|text| !text.starts_with('\n')) {
                // Comments that an empty line sets off from it are the file's, and stay on top.
                let (top, own) = heading.split_at(heading.rfind("\n\n").map_or(0, |gap| gap + 2));
                if !top.is_empty() {
                    table.decor_mut().set_prefix(top);
                }
                let spaced = format!("\n{own}");
                next.decor_mut().set_prefix(spaced);
            }
        } else {
            table.set_position(Some(isize::MAX));
            // Comments at the end of the file stay above what is added.
            let ending = self.0.trailing().as_str().unwrap_or_default().trim_end().to_owned();
            if !ending.is_empty() {
                table.decor_mut().set_prefix(ending + "\n\n");
            }
            self.0.set_trailing("");
        }
        self.list_mut(subject).insert(index - 1, table);
    }

    fn list_mut(&mut self, subject: &Subject) -> &mut ArrayOfTables {
        let list = self.0.entry(subject.list()).or_insert_with(toml_edit::array);
        list.as_array_of_tables_mut().expect("a sound file has a list of tables here")
    }
}

impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
