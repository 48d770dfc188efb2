//! Which `[[sprites]]` table an edit goes into.
//!
//! Later tables win. So an edit must come after every wider table that sets the same key, or it would have no
//! effect, and before every narrower one, which is to go on holding: a sprite's against its folder's, and a
//! frame's against its sprite's. A table between those that is for the same files and frames is updated, and
//! only if there is none is one added.

use collider_build::__private::Pattern;
use toml_edit::{Table, value};

use super::table::{Key, SpritesTable, escaped};
use super::{Aliases, Draft, values};
use crate::serve::page::edits::{FrameId, Frames, Scope};

/// The files and frames that an edit is for.
pub struct Reach<'a> {
    pub sprite: Aliases<'a>,
    pub scope: Scope,
    pub frames: &'a Frames,
}

/// Greater is narrower: by frames, as the page ranks them too, and then by whether files are named one by one.
type Narrowness = (u8, bool);

fn narrowness(frames: &Frames, names_files: bool) -> Narrowness {
    let of_frames = match frames.as_deref() {
        None => 0,
        Some([FrameId::Index(_)]) => 2,
        Some(_) => 1,
    };
    (of_frames, names_files)
}

impl Reach<'_> {
    /// Whether a table is for just these files, and would set `key` on just these frames.
    pub fn is_that_of(&self, table: SpritesTable<'_>, key: Key<'_>) -> bool {
        let has_the_files = match self.scope {
            Scope::Sprite => table.is_own(self.sprite),
            Scope::Folder => {
                matches!(&table.globs()[..], [only] if only.to_string() == self.glob())
            }
        };
        has_the_files && table.frames(key) == *self.frames && table.has_room_for(key)
    }

    /// Whether a table is for a part of this reach.
    pub fn holds(&self, table: SpritesTable<'_>, key: Key<'_>) -> bool {
        let is_in_folder = || {
            let folder = Pattern::new(&self.glob());
            folder.is_ok_and(|folder| {
                table.globs().iter().any(|glob| folder.matches(&glob.to_string()))
            })
        };
        self.narrowness_of(table, key) > self.narrowness()
            && (table.is_for(self.sprite) || (self.scope == Scope::Folder && is_in_folder()))
    }

    /// The index of the last table whose `key` an edit must replace or come after, or 0.
    pub fn floor(&self, tables: &[SpritesTable<'_>], key: Key<'_>) -> usize {
        let would_hide = |table: &SpritesTable<'_>| {
            let (its, own) = (self.narrowness_of(*table, key), self.narrowness());
            let covers = its < own || (its == own && table.frames(key) == *self.frames);
            table.states(key) && table.is_for(self.sprite) && covers
        };
        tables.iter().rposition(would_hide).unwrap_or(0)
    }

    fn narrowness(&self) -> Narrowness {
        narrowness(self.frames, self.scope == Scope::Sprite)
    }

    fn narrowness_of(&self, table: SpritesTable<'_>, key: Key<'_>) -> Narrowness {
        narrowness(&table.frames(key), table.names_files() || table.is_own(self.sprite))
    }

    fn glob(&self) -> String {
        let path = &self.sprite[0];
        match self.scope {
            Scope::Sprite => escaped(path),
            Scope::Folder => escaped(&path[..path.rfind('/').map_or(0, |slash| slash + 1)]) + "*",
        }
    }
}

impl Draft {
    /// The index of the table that is to hold `key`, which is added if need be.
    pub(super) fn table_for(&mut self, key: Key<'_>, reach: &Reach<'_>) -> usize {
        let tables: Vec<_> = self.tables().collect();
        let floor = reach.floor(&tables, key);
        let mut narrower = (floor..tables.len()).filter(|&at| reach.holds(tables[at], key));
        let first_narrower = narrower.clone().next().unwrap_or(tables.len());
        let ceiling = narrower.find(|&at| tables[at].states(key)).unwrap_or(tables.len());
        if let Some(index) = (floor..ceiling).rfind(|&at| reach.is_that_of(tables[at], key)) {
            return index;
        }
        let mut table = Table::new();
        table["files"] = value(values::quoted(&reach.glob()));
        if let Some(frames) = reach.frames {
            table["frames"] = value(values::from(frames));
        }
        self.insert(first_narrower, table);
        first_narrower
    }

    /// toml_edit prints tables by position, and those of equal position in the order of their list.
    pub(super) fn insert(&mut self, index: usize, mut table: Table) {
        if let Some(next) = self.array_mut().get_mut(index) {
            table.set_position(next.position());
            // The first table of a file has no empty line above it.
            let heading = next.decor().prefix().and_then(|prefix| prefix.as_str());
            if let Some(heading) = heading.filter(|text| !text.starts_with('\n')) {
                let spaced = format!("\n{heading}");
                next.decor_mut().set_prefix(spaced);
            }
        } else {
            table.set_position(Some(isize::MAX));
            // Comments at the end of the file stay above what is added.
            let ending =
                self.document.trailing().as_str().unwrap_or_default().trim_end().to_owned();
            if !ending.is_empty() {
                table.decor_mut().set_prefix(ending + "\n\n");
            }
            self.document.set_trailing("");
        }
        self.array_mut().insert(index, table);
    }
}
