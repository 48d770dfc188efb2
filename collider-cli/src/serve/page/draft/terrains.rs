//! Changes a map's `terrains` table.

use collider_build::__private::{Folder, MapFile, Terrains};
use serde_json::json;
use toml_edit::{DocumentMut, Item, Table};

use super::document::Document;
use super::place::Reach;
use super::table::Key;
use super::values;
use crate::serve::page::edit::{Mark, Scope};
use crate::serve::page::subject::Subject;

const TERRAINS: Key<'static> = Key::option("terrains");
const KEEP_LAYERS: Key<'static> = Key::option("keep_layers");

impl Document {
    /// The path of the `world` if one of its maps has its terrains from there, and else that of the `map`.
    pub fn owner_of_terrains<'a>(&self, world: &'a str, map: &'a str) -> &'a str {
        let both = Subject { paths: vec![world.to_owned(), map.to_owned()], is_map: true };
        let table = self.in_force(&Reach::new(&both, Scope::File), TERRAINS);
        if table.is_some_and(|(_, table)| table.is_for(&both.paths[..1])) { world } else { map }
    }

    /// `folder` is as this document has it.
    pub(super) fn mark(&mut self, map: &Subject, mark: &Mark, file: &MapFile<'_>, folder: &Folder) {
        let table_of = |reach: &Reach<'_>| file.terrains(None, folder, &[reach.witness()]);
        let [own, reach] =
            [Scope::File, mark.scope].map(|scope| Reach::new(map, scope).around(file.paths()));
        let in_force = |reach| self.in_force(reach, TERRAINS);
        let has_table = in_force(&reach).is_some();

        // A table for some of the folder's maps holds against the folder's, so if this map has one it is changed too.
        // One for several maps is what they share, and it is enough unless the folder has another.
        let narrower = in_force(&own).filter(|&(_, table)| !reach.is_covered_by(table, None));
        let is_enough =
            narrower.is_some_and(|(_, table)| !has_table && !own.is_that_of(table, None));
        if let Some((index, _)) = narrower {
            let (before, after) = marked(table_of(&own), mark);
            write(self.table_mut(map, index), &before, &after);
        }

        let mut start = table_of(if has_table { &reach } else { &own });
        let is_there =
            self.in_force(&reach, TERRAINS).is_some_and(|(_, table)| reach.is_that_of(table, None));
        if !is_there && mark.scope == Scope::File {
            start.narrow();
        }
        let settles_something =
            start.doubt.is_some() || (mark.scope == Scope::Folder && !has_table);
        let (before, after) = marked(start, mark);
        if !is_enough && (before != after || settles_something) {
            let keeps_layers = !has_table && self.in_force(&reach, KEEP_LAYERS).is_none();
            let table = self.table_for(&reach, TERRAINS);
            if keeps_layers {
                // Each layer was a terrain until now, and a game may name one.
                values::put(table, "keep_layers", true.into());
            }
            write(table, if is_there { &before } else { "" }, &after);
        }
    }
}

/// What a folder makes of the marked piece, in words.
pub(super) fn says(map: &Subject, mark: &Mark, file: &MapFile<'_>, folder: &Folder) -> String {
    let table = file.terrains(None, folder, &[&map.paths[0]]);
    let treatments = mark.piece.iter().flat_map(|piece| table.treatments(piece));
    Vec::from_iter(treatments.filter_map(|one| json!(one).as_str().map(str::to_owned)))
        .join(" and ")
}

/// The table's lines before and after.
fn marked(mut terrains: Terrains<'_>, mark: &Mark) -> (String, String) {
    let before = terrains.to_toml();
    if let Some((piece, to)) = mark.piece.as_ref().zip(mark.to) {
        terrains.mark(piece, to);
    }
    (before, terrains.to_toml())
}

/// Makes the changes between two versions of the lines, so that every other key stays as it was spelled.
fn write(table: &mut Table, before: &str, after: &str) {
    let [before, after] =
        [before, after].map(|lines| lines.parse::<DocumentMut>().expect("they are TOML"));
    let terrains = values::table_at(table, "terrains");
    for (name, _) in before.iter().filter(|(name, _)| !after.contains_key(name)) {
        terrains.remove(name);
    }
    for (name, new) in after.iter() {
        let old = before.get(name);
        let keys = [Some(new), old]
            .into_iter()
            .flatten()
            .filter_map(Item::as_table_like)
            .flat_map(|rule| rule.iter());
        for (key, _) in keys {
            let [old, new] = [old, Some(new)].map(|rule| rule?.get(key).map(values::json));
            if old != new {
                values::change_entry(terrains, name, |entry| match new {
                    Some(_) => values::put(entry, key, values::bare(&after[name][key])),
                    None => drop(entry.remove(key)),
                });
            }
        }
    }
}
