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
#[cfg(test)]
mod tests;
mod text;
mod values;

use collider_build::__private::Setting;
use serde::Serialize;

use super::catalog::Catalog;
use super::edit::{Change, Edit};
use super::options_file::OptionsFile;
use crate::project::Project;
use document::Document;
pub use hitboxes::Typed;
pub use options::Stated;
pub use place::Subject;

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
    /// What the saved file says of the same thing.
    saved: String,
    /// Whether the file said it already.
    is_idle: bool,
    /// Whether the file has come to say something else since the edit was made. The edit holds in the draft.
    pub is_conflict: bool,
    /// Whether its sprite or map is not in the folder, so that it is left out.
    is_stranded: bool,
    /// Why it is refused, and so left out.
    pub problem: Option<String>,
}

impl<'a> Draft<'a> {
    pub fn new(catalog: &'a Catalog, edits: &[Edit]) -> Result<Self, String> {
        let file = catalog.options_file()?;
        // This also checks the file, so that the edits meet no key of the wrong type.
        let entries = catalog.entries(file.text())?;
        let saved = Document::parse(file.text())?;
        let mut draft = Self { catalog, file, document: saved.clone(), outcomes: Vec::new() };
        for edit in edits {
            let outcome = match entries.subject(&edit.name, edit.is_map) {
                Some(subject) => draft.make(edit, &subject, &saved),
                None => Outcome { is_stranded: true, ..Outcome::default() },
            };
            draft.outcomes.push(outcome);
        }
        Ok(draft)
    }

    fn make(&mut self, edit: &Edit, subject: &Subject, saved: &Document) -> Outcome {
        let saved = saved.says(subject, &edit.change);
        let before = self.document.to_string();
        let problem = self.apply(subject, &edit.change).err();
        let is_idle = problem.is_none() && self.document.to_string() == before;
        let is_conflict = !is_idle && edit.seen.as_ref().is_some_and(|seen| *seen != saved);
        let problem = problem.map(|why| format!("{}: {why}", edit.name));
        Outcome { saved, is_idle, is_conflict, is_stranded: false, problem }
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

    /// The lines that change, as a unified diff.
    pub fn diff(&self) -> String {
        text::diff(self.file.text(), &self.text())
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
                self.set(subject, *scope, hitbox.as_deref(), &setting);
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
            Change::Switch { .. } | Change::Retag { .. } => Vec::new(),
        };
        lines.join("\n")
    }
}
