//! Which table an edit goes into.
//!
//! Later tables win. So an edit must come after every wider table that sets the same key, or it would have no
//! effect, and before every narrower one, which is to go on holding: some sprites' against their folder's, and a
//! frame's against its sprite's. A table between those that is for the same files and frames is updated, and
//! only if there is none is one added.

use collider_build::__private::glob_of;
use toml_edit::{Table, value};

use super::document::Document;
use super::table::{FilesTable, Key, fits};
use super::values;
use crate::serve::page::edit::{FrameId, Frames, Scope};
use crate::serve::page::subject::Subject;

/// The name of a file that no table singles out. A glob that fits it is for its whole folder.
const STRANGER: &str = "\u{1}any other file\u{1}";

/// The files and frames that an edit is for.
pub struct Reach<'a> {
    pub subject: &'a Subject,
    scope: Scope,
    frames: &'a Frames,
    /// A table that fits one of these paths is for all the files.
    witnesses: Vec<String>,
    /// The paths of a world's maps, whose tables are narrower than its own.
    members: Vec<String>,
}

/// All frames, several, or one: the page ranks them so too.
fn narrowness(frames: &Frames) -> u8 {
    match frames.as_deref() {
        None => 0,
        Some([FrameId::Index(_)]) => 2,
        Some(_) => 1,
    }
}

impl<'a> Reach<'a> {
    pub fn new(subject: &'a Subject, scope: Scope) -> Self {
        let witnesses = match scope {
            Scope::File => subject.paths.clone(),
            Scope::Folder => {
                vec![format!("{}{STRANGER}.{}", subject.folder(), subject.extension())]
            }
        };
        Self { subject, scope, frames: &None, witnesses, members: Vec::new() }
    }

    pub fn around<'m>(self, members: impl Iterator<Item = &'m str>) -> Self {
        Self { members: members.map(str::to_owned).collect(), ..self }
    }

    pub fn of_frames(subject: &'a Subject, frames: &'a Frames) -> Self {
        Self { frames, ..Self::new(subject, Scope::File) }
    }

    /// A path that has what is set for all these files, and nothing more.
    pub fn witness(&self) -> &str {
        &self.witnesses[0]
    }

    /// Whether a table is for just these files and frames.
    pub fn is_that_of(&self, table: FilesTable<'_>, hitbox: Option<&str>) -> bool {
        let has_the_files = match self.scope {
            Scope::File => table.is_own(&self.subject.paths),
            Scope::Folder => table.globs() == [self.glob()],
        };
        has_the_files && table.frames(hitbox) == *self.frames
    }

    /// Whether a table is for all of these files and frames.
    pub fn is_covered_by(&self, table: FilesTable<'_>, hitbox: Option<&str>) -> bool {
        let frames = table.frames(hitbox);
        (frames == *self.frames || narrowness(&frames) < narrowness(self.frames))
            && table.is_for(&self.witnesses)
    }

    /// Whether a table may be for a part of them.
    fn holds(&self, table: FilesTable<'_>, hitbox: Option<&str>) -> bool {
        if table.is_for(&self.witnesses) {
            return narrowness(&table.frames(hitbox)) > narrowness(self.frames);
        }
        let looks_in_folder = |glob: &String| {
            let folder = &glob[..glob.rfind('/').map_or(0, |slash| slash + 1)];
            fits(&format!("{folder}*"), self.witness())
        };
        table.is_for(&self.members)
            || (self.scope == Scope::Folder
                && (table.is_for(&self.subject.paths) || table.globs().iter().any(looks_in_folder)))
    }

    fn glob(&self) -> String {
        let Subject { paths, is_map } = self.subject;
        match self.scope {
            Scope::File => glob_of(&paths[0]),
            // Maps from another editor have other layers.
            Scope::Folder if *is_map => {
                format!("{}*.{}", glob_of(self.subject.folder()), glob_of(self.subject.extension()))
            }
            Scope::Folder => glob_of(self.subject.folder()) + "*",
        }
    }
}

impl Document {
    /// The last table that sets `key` for all of a reach, and its index.
    pub(super) fn in_force(
        &self,
        reach: &Reach<'_>,
        key: Key<'_>,
    ) -> Option<(usize, FilesTable<'_>)> {
        let mut tables = self.tables(reach.subject).into_iter().enumerate();
        tables.rfind(|&(_, table)| table.states(key) && reach.is_covered_by(table, key.hitbox))
    }

    /// The table that is to hold `key`, which is added if need be.
    pub(super) fn table_for(&mut self, reach: &Reach<'_>, key: Key<'_>) -> &mut Table {
        let tables = self.tables(reach.subject);
        let floor = self.in_force(reach, key).map_or(0, |(index, _)| index);
        let mut narrower =
            (floor + 1..tables.len()).filter(|&at| reach.holds(tables[at], key.hitbox));
        let first_narrower = narrower.clone().next().unwrap_or(tables.len());
        let ceiling = narrower.find(|&at| tables[at].states(key)).unwrap_or(tables.len());
        let fitting = (floor..ceiling)
            .rfind(|&at| reach.is_that_of(tables[at], key.hitbox) && tables[at].has_room_for(key));
        if fitting.is_none() {
            let mut table = Table::new();
            table["files"] = value(values::quoted(&reach.glob()));
            if let Some(frames) = reach.frames {
                table["frames"] = value(values::from(frames));
            }
            self.insert(reach.subject, first_narrower, table);
        }
        self.table_mut(reach.subject, fitting.unwrap_or(first_narrower))
    }
}
