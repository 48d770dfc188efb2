//! The draft: `colliders.toml` as it is on disk now, with the page's edits made in it one after another.
//!
//! The page holds nothing but that list of edits. So undo and dropping a change are shorter lists, and what is saved
//! outside is merged by making the same edits again. The preview bakes the draft's text and Save writes it, so what is
//! shown is what is kept.

mod document;
mod hitboxes;
mod options;
mod place;
mod table;
mod terrains;
#[cfg(test)]
mod tests;
mod text;
mod values;

use std::collections::HashMap;

use collider_build::__private::Setting;
use serde::Serialize;

use super::catalog::Catalog;
use super::edit::{Change, Edit};
use super::options_file::OptionsFile;
use super::subject::Subject;
use crate::project::Project;
use document::Document;
pub use hitboxes::Typed;
pub use options::Stated;

const CONTEXT_LINES: usize = 3;

pub struct Draft<'a> {
    pub catalog: &'a Catalog,
    pub file: OptionsFile,
    pub document: Document,
    /// One for each edit.
    pub outcomes: Vec<Outcome>,
}

/// What came of an edit.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    /// What the saved file says of the same thing, unless the edit is left out.
    saved: Option<String>,
    /// Whether the file said it already.
    is_idle: bool,
    /// Whether the file has come to say something else since the edit was made. The edit holds in the draft.
    pub is_conflict: bool,
    /// Whether its sprite or map is not in the folder, so that it is left out.
    is_stranded: bool,
    /// Why it is refused, and so left out.
    pub problem: Option<String>,
}

impl Outcome {
    /// `made` has what the saved file says, unless the edit was refused.
    fn new(edit: &Edit, made: Result<String, String>, is_idle: bool) -> Self {
        match made {
            Ok(saved) => {
                let is_conflict = !is_idle && edit.seen.as_ref().is_some_and(|seen| *seen != saved);
                Self { saved: Some(saved), is_idle, is_conflict, ..Self::default() }
            }
            Err(why) => Self { problem: Some(why), ..Self::default() },
        }
    }
}

impl<'a> Draft<'a> {
    pub fn new(catalog: &'a Catalog, edits: &[Edit]) -> Result<Self, String> {
        let file = catalog.options_file()?;
        // This also checks the file, so that the edits meet no key of the wrong type.
        let (project, entries) = (catalog.open(file.text())?, catalog.entries(file.text())?);
        let saved = Document::parse(file.text())?;
        let mut draft = Self { catalog, file, document: saved.clone(), outcomes: Vec::new() };
        let mut maps = HashMap::new();
        for edit in edits {
            let Some(subject) = entries.subject(&edit.name, edit.is_map) else {
                draft.outcomes.push(Outcome { is_stranded: true, ..Outcome::default() });
                continue;
            };
            let before = draft.document.to_string();
            let made = match &edit.change {
                Change::Mark(mark) => {
                    let map = maps
                        .entry(&edit.name)
                        .or_insert_with(|| catalog.read_map(&project, &subject));
                    map.as_ref().map_err(String::clone).and_then(|map| {
                        draft.document.mark(&subject, mark, map, &catalog.open(&before)?.folder);
                        Ok(terrains::says(&subject, mark, map, &project.folder))
                    })
                }
                change => draft
                    .apply(&subject, change)
                    .map(|()| saved.says(&subject, change))
                    .map_err(|why| format!("{}: {why}", edit.name)),
            };
            draft.outcomes.push(Outcome::new(edit, made, draft.document.to_string() == before));
        }
        Ok(draft)
    }

    /// A change is first made in an empty file, so that a value which is refused spoils nothing else.
    pub fn apply(&mut self, subject: &Subject, change: &Change) -> Result<(), String> {
        let mut alone = Document::default();
        alone.apply(subject, change)?;
        self.catalog.open(&alone.to_string()).map_err(|why| text::without_line(&why))?;
        self.document.apply(subject, change)
    }

    pub fn text(&self) -> String {
        text::in_style_of(self.file.text(), &self.document)
    }

    /// The lines that change, as a unified diff. In public they have no comments, and no other lines around them.
    pub fn diff(&self) -> String {
        if self.catalog.is_public {
            text::bare_diff(self.file.text(), &self.document)
        } else {
            text::diff(self.file.text(), &self.text(), CONTEXT_LINES)
        }
    }

    /// A message about the draft, with its lines numbered as they are on disk.
    pub fn explain(&self, message: &str) -> String {
        text::renumbered(message, self.file.text(), &self.text())
    }

    pub fn project(&self) -> Result<Project, String> {
        self.catalog.open(&self.text())
    }
}

impl Document {
    fn apply(&mut self, subject: &Subject, change: &Change) -> Result<(), String> {
        match change {
            Change::Set { scope, hitbox, option, items } => {
                let setting =
                    Setting::new(option, items.clone(), &[]).map_err(|why| why.to_string())?;
                match hitbox {
                    Some(name) => self.set_for_hitbox(subject, name, &setting),
                    None => self.set(subject, *scope, &setting),
                }
            }
            Change::Switch { scope, shape, is_on } => self.switch(subject, *scope, shape, *is_on),
            Change::Draw { hitbox, frames, shape: Some(shape) } => {
                self.draw(subject, hitbox.as_deref(), frames, shape);
            }
            Change::Draw { hitbox, frames, shape: None } => {
                self.erase(subject, hitbox.as_deref(), frames);
            }
            Change::Rename { hitbox, to } => self.rename(subject, hitbox, to.as_deref())?,
            Change::Retag { tag, to } => self.retag(subject, tag, to),
            Change::Mark(_) => return Err("only a map has terrains".into()),
        }
        Ok(())
    }

    /// All that a change would replace, as text. It is empty for one that only adds to what is there.
    fn says(&self, subject: &Subject, change: &Change) -> String {
        let lines = match change {
            Change::Set { scope, hitbox, option, .. } => {
                self.replaced_values(subject, *scope, hitbox.as_deref(), option)
            }
            Change::Draw { hitbox, frames, .. } => {
                self.replaced_shapes(subject, hitbox.as_deref(), frames)
            }
            Change::Rename { hitbox, .. } => self.hitbox_lines(subject, hitbox),
            Change::Switch { .. } | Change::Retag { .. } | Change::Mark(_) => Vec::new(),
        };
        lines.join("\n")
    }
}
