//! Reads `colliders.toml`.

use std::fs;
use std::path::{Path, PathBuf};

use toml::de::DeTable;

use super::levels::LevelTable;
use super::reader::Reader;
use super::rules::Table;
use crate::error::Problem;
use crate::find::pattern::BACKSLASH_REMEDY;
use crate::listings::Listings;

/// The file's name, in the base folder.
pub const FILE_NAME: &str = "colliders.toml";

/// The file in a folder, whatever the case of its name.
pub fn find(folder: &Path) -> Option<PathBuf> {
    Listings::new(folder).find("", FILE_NAME).map(|name| folder.join(name))
}

/// The file's text, which is empty if the folder has none.
pub fn text(base: &Path) -> Result<String, Vec<Problem>> {
    find(base).map_or(Ok(String::new()), fs::read_to_string).map_err(|error| {
        let why = format!("cannot be read ({error}); it must be a text file, saved as UTF-8");
        vec![Problem::new(FILE_NAME, why)]
    })
}

/// The top-level table, then each `[[sprites]]` table; and the `[[levels]]` tables.
pub fn tables(text: &str) -> Result<(Vec<Table>, Vec<LevelTable>), Vec<Problem>> {
    parse(text).map_err(|faults| faults.iter().map(|why| Problem::new(FILE_NAME, why)).collect())
}

fn parse(text: &str) -> Result<(Vec<Table>, Vec<LevelTable>), Vec<String>> {
    let mut reader = Reader::new(text);
    let tables = match DeTable::parse(text) {
        Ok(top) => (reader.sprite_tables(top.get_ref()), reader.level_tables(top.get_ref())),
        Err(error) => {
            let span = error.span().unwrap_or_default();
            let is_escape = text.get(..span.start).is_some_and(|before| before.ends_with('\\'));
            let remedy = if is_escape { BACKSLASH_REMEDY } else { "correct the TOML" };
            reader.fault(span, format!("{}; {remedy}", error.message()));
            Default::default()
        }
    };
    let faults = reader.into_faults();
    if faults.is_empty() { Ok(tables) } else { Err(faults) }
}

#[cfg(test)]
mod tests {
    use super::super::Settings;
    use super::*;

    #[test]
    fn a_file_from_notepad_reads_as_a_clean_one() {
        let clean = "threshold = 16\n[[sprites]]\nfiles = 'a/*'\nframe_width = 1_024\n";
        let settings = |text: &str| {
            let (tables, _) = parse(text).unwrap();
            Settings::default().with(tables.iter().flat_map(|table| &table.settings))
        };
        assert_eq!(
            (settings(clean).layout().threshold, settings(clean).layout().frame_width),
            (16, Some(1024))
        );
        assert_eq!(
            settings(&format!("\u{feff}{}", clean.replace('\n', "\r\n").replace("16", "0x10"))),
            settings(clean)
        );
    }

    #[test]
    fn every_fault_is_reported_with_its_line() {
        let faults =
            parse("y_up = 3\ntolerence = 2\n[[sprites]]\nfit = 'outer'\n[hull]\n").unwrap_err();
        assert_eq!(
            faults,
            [
                "line 1: y_up must be true or false, not `3`",
                "line 2: unknown option `tolerence`; did you mean `tolerance`?",
                "line 3: [[sprites]] does not say what it is for; add a line such as `files = \"hero/*.png\"`",
                "line 5: `hull` is a table; the only tables are `[[sprites]]` and `[[levels]]`, and other options go above them",
            ]
        );
    }

    #[test]
    fn a_misspelt_table_of_tags_is_told_its_name() {
        let faults = parse("tag = { run = '0-3' }").unwrap_err();
        assert_eq!(faults, ["line 1: unknown option `tag`; did you mean `tags`?"]);
    }

    #[test]
    fn single_brackets_are_told_to_be_double() {
        let faults = parse("[sprites]\nfiles = 'a'\n").unwrap_err();
        assert_eq!(
            faults,
            ["line 1: sprites must be a list of tables; start each with `[[sprites]]`"]
        );
    }
}
