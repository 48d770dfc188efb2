//! Edits as lines to add to the end of the file.

use toml_edit::Table;

use super::place::Reach;
use super::table::Key;
use super::{Aliases, Draft, values};
use crate::serve::page::edits::{Drawn, Edits};

impl Draft {
    /// Lines that give the file what this draft has, once `edits` are applied to it.
    pub fn lines(&self, sprite: Aliases<'_>, edits: &Edits) -> Result<String, String> {
        let mut lines = Self::default();
        lines.apply(sprite, edits)?;
        // At the end of the file they would win over narrower tables, so those are said again.
        let reach = Reach { sprite, scope: edits.scope, frames: &None };
        let tables: Vec<_> = self.tables().collect();
        let keys = edits
            .options
            .keys()
            .map(|name| (name.as_str(), reach.floor(&tables, Key::Option(name))));
        let keys: Vec<_> = keys.collect();
        for (index, &table) in tables.iter().enumerate() {
            let holds = |&&(name, floor): &&(&str, usize)| {
                index > floor
                    && table.states(Key::Option(name))
                    && reach.holds(table, Key::Option(name))
            };
            let held: Vec<_> = keys.iter().filter(holds).map(|(name, _)| *name).collect();
            if !held.is_empty() {
                let names = ["files", "frames"].into_iter().chain(held);
                let mut again: Table =
                    names.filter_map(|name| Some((name, table.0.get(name)?.clone()))).collect();
                again.fmt();
                lines.insert(lines.tables().count(), again);
            }
        }
        let removals = edits.drawn.iter().filter(|drawn| drawn.shape.is_none()).map(removal);
        Ok([lines.text()].into_iter().chain(removals).collect())
    }
}

/// No line can say it, so it is told in a comment.
fn removal(Drawn { hitbox, frames, .. }: &Drawn) -> String {
    let whose = hitbox
        .as_ref()
        .map_or("the typed shape".to_owned(), |name| values::quoted(name).to_string());
    let frames = frames
        .as_ref()
        .map_or("all frames".to_owned(), |list| format!("frames {}", values::from(list)));
    format!("# Removed: {whose} on {frames}\n")
}
