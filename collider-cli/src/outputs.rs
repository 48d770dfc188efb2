//! Tells the JSON that the command wrote from a user's own files.

use std::fs;
use std::path::Path;

use collider_build::__private::Problem;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::project::Project;
use crate::{json, level_json, overlay};

const ENDINGS: [&str; 2] = [json::ENDING, level_json::ENDING];

/// The keys that a sprite's or a map's JSON has always had, and no others beside them.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase", deny_unknown_fields)]
struct Keys {
    frames: Option<Vec<FrameKeys>>,
    #[serde(rename = "Tags")]
    _tags: Option<IgnoredAny>,
    levels: Option<Vec<LevelKeys>>,
}

#[derive(Deserialize)]
struct FrameKeys {
    #[serde(rename = "Vertices")]
    _vertices: IgnoredAny,
}

#[derive(Deserialize)]
struct LevelKeys {
    #[serde(rename = "Terrains")]
    _terrains: IgnoredAny,
}

fn is_ours(text: &str) -> bool {
    serde_json::from_str(text)
        .is_ok_and(|Keys { frames, levels, .. }| frames.is_some() || levels.is_some())
}

/// The text of a file, without the byte-order mark that an editor may have added. An error continues a sentence that
/// starts with the file.
pub fn read_text(path: &Path) -> Result<String, String> {
    let bytes = fs::read(path).map_err(|error| {
        format!(
            "cannot be read ({error}); check its permissions, and that no other program has it open"
        )
    })?;
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
}

/// Whether JSON may be written here with nothing of the user's lost.
pub fn may_replace(path: &Path) -> Result<bool, String> {
    if !path.is_file() {
        return Ok(true);
    }
    let text = read_text(path)?;
    // Text that is no JSON at all, under such a name, is ours after a bad merge.
    let is_damaged = || {
        path.canonicalize().is_ok_and(|real| ends_with(&real, &ENDINGS))
            && !text.contains(char::REPLACEMENT_CHARACTER)
            && serde_json::from_str::<IgnoredAny>(&text).is_err()
    };
    Ok(text.trim().is_empty() || is_ours(&text) || is_damaged())
}

/// Whether a file is one that the command has written beside some art.
pub fn is_output(path: &Path) -> bool {
    ends_with(path, &[overlay::ENDING])
        || ends_with(path, &ENDINGS) && may_replace(path) != Ok(false)
}

fn ends_with(path: &Path, endings: &[&str]) -> bool {
    endings.iter().any(|ending| path.to_string_lossy().ends_with(&format!(".{ending}")))
}

/// A line for each JSON file of ours in the typed folder whose art or map is gone.
pub fn orphans(project: &Project) -> Vec<String> {
    let mut paths = project.folder.without_art(&project.under, &ENDINGS);
    paths.retain(|path| {
        read_text(&project.folder.base().join(path)).is_ok_and(|text| is_ours(&text))
    });
    let message =
        "its art is gone or renamed; delete it and bake again, or leave it out with `exclude`";
    let describe = |path| project.describe(&Problem { path, message: message.into() });
    paths.into_iter().map(describe).collect()
}
