//! The one warning of a build about all its doubtful pictures.

use std::path::Path;

use crate::bake::suggestion::Suggestion;
use crate::write::write_if_changed;

/// How many pictures the warning names.
const NAMED: usize = 3;

/// Leaves the tables that settle them in `file`, and gives the warning that names it.
pub fn warning(suggestions: &[Suggestion], file: &Path, shown_base: &str) -> Option<String> {
    let opening = match suggestions {
        [] => {
            let _ = std::fs::remove_file(file);
            return None;
        }
        [only] => only.to_string(),
        _ => {
            let named = Vec::from_iter(suggestions.iter().take(NAMED).map(|one| one.path.as_str()));
            let more = if suggestions.len() > NAMED { ", ..." } else { "" };
            format!(
                "{} pictures may be cut into the wrong frames ({}{more})",
                suggestions.len(),
                named.join(", ")
            )
        }
    };
    let tables: String = suggestions.iter().map(Suggestion::table).collect();
    let text = format!(
        "# Check these tables, and add them to the end of the art's colliders.toml.\n{tables}"
    );
    let init = format!("`collider init {shown_base}`");
    Some(match write_if_changed(file, text.as_bytes()) {
        Ok(()) => format!(
            "{opening}. Run {init}, or add the lines in {} to colliders.toml",
            file.display()
        ),
        Err(_) => format!("{opening}. Run {init} to add the lines to colliders.toml"),
    })
}
