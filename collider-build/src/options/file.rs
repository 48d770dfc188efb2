//! Reads `colliders.toml`.

use std::ops::Range;
use std::path::Path;
use std::{fs, io};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Setting;
use super::levels::LevelTable;
use super::rules::{Line, Rule};
use crate::decode::Problem;
use crate::find::pattern::Pattern;

/// The file's name, in the base folder.
pub const FILE_NAME: &str = "colliders.toml";

/// Settings, and the files that they are for: all of them, where there are no globs.
#[derive(Debug, Default)]
pub struct Table {
    pub files: Option<Vec<Pattern>>,
    pub settings: Vec<Setting>,
    pub rules: Vec<Rule>,
}

/// The file's text, which is empty if the folder has none.
pub fn text(base: &Path) -> Result<String, Vec<Problem>> {
    match fs::read_to_string(base.join(FILE_NAME)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        read => read.map_err(|error| {
            let why = format!("cannot be read ({error}); it must be a text file, saved as UTF-8");
            vec![Problem::new(FILE_NAME, why)]
        }),
    }
}

/// The top-level table, then each `[[sprites]]` table; and the `[[levels]]` tables.
pub fn tables(text: &str) -> Result<(Vec<Table>, Vec<LevelTable>), Vec<Problem>> {
    parse(text).map_err(|faults| faults.iter().map(|why| Problem::new(FILE_NAME, why)).collect())
}

fn parse(text: &str) -> Result<(Vec<Table>, Vec<LevelTable>), Vec<String>> {
    let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut reader = Reader { line_ends, ..Reader::default() };
    match DeTable::parse(text) {
        Ok(top) => reader.top(top.get_ref()),
        Err(error) => reader.fault(
            error.span().unwrap_or_default(),
            format!("{}; correct the TOML", error.message()),
        ),
    }
    if reader.faults.is_empty() {
        return Ok((reader.tables, reader.levels));
    }
    reader.faults.sort();
    let with_line = |(offset, message): &(usize, String)| {
        format!("line {}: {message}", reader.line(*offset..*offset).0)
    };
    Err(reader.faults.iter().map(with_line).collect())
}

#[derive(Default)]
pub(super) struct Reader {
    tables: Vec<Table>,
    levels: Vec<LevelTable>,
    /// Each with its offset in the text.
    faults: Vec<(usize, String)>,
    line_ends: Vec<usize>,
}

impl Reader {
    pub(super) fn fault(&mut self, span: Range<usize>, message: impl ToString) {
        self.faults.push((span.start, message.to_string()));
    }

    pub(super) fn line(&self, span: Range<usize>) -> Line {
        Line(self.line_ends.partition_point(|&end| end < span.start) + 1)
    }

    fn top(&mut self, top: &DeTable<'_>) {
        let mut top = top.clone();
        self.levels =
            top.remove("levels").map(|levels| self.level_tables(&levels)).unwrap_or_default();
        if let Some(frames) = top.get("frames") {
            let why =
                "frames belongs in a table; put `[[sprites]]` and `files` on the lines above it";
            self.fault(frames.span(), why);
        }
        let table = self.table(&top, &["sprites", "levels"]);
        self.tables.push(table);
        let Some(sprites) = top.get("sprites") else { return };
        let entries = sprites.get_ref().as_array().map_or(&[][..], |entries| entries);
        if !sprites.get_ref().is_array() || !entries.iter().all(|entry| entry.get_ref().is_table())
        {
            self.fault(
                sprites.span(),
                "sprites must be a list of tables; start each with `[[sprites]]`",
            );
        }
        for entry in entries {
            let Some(table) = entry.get_ref().as_table() else { continue };
            let files = Some(self.files(entry.span(), table));
            let table = self.table(table, &["files"]);
            self.tables.push(Table { files, ..table });
        }
    }

    pub(super) fn files(&mut self, heading: Range<usize>, table: &DeTable<'_>) -> Vec<Pattern> {
        let Some(files) = table.get("files") else {
            self.fault(heading, "[[sprites]] does not say what it is for; add a line such as `files = \"hero/*.png\"`");
            return Vec::new();
        };
        items(files)
            .and_then(|items| items.iter().map(|glob| Pattern::new(glob)).collect())
            .unwrap_or_else(|why| {
                self.fault(files.span(), format!("files {why}"));
                Vec::new()
            })
    }
}

pub(super) fn setting(
    name: &str,
    value: &Spanned<DeValue<'_>>,
    other_names: &[&str],
) -> Result<Setting, String> {
    if name == "files" {
        return Err("files belongs in a table; put `[[sprites]]` on the line above it".into());
    }
    if value.get_ref().is_table()
        && super::nearest(name, super::OPTIONS.iter().map(|option| option.name)) == "hitboxes"
    {
        return Err(format!(
            "`{name}` is no table here; hitboxes go under `[sprites.hitboxes]`, one to a line"
        ));
    }
    let items = items(value).map_err(|why| format!("`{name}` {why}"))?;
    Setting::new(name, items, other_names).map_err(|refusal| refusal.to_string())
}

pub(super) fn items(value: &Spanned<DeValue<'_>>) -> Result<Vec<String>, String> {
    let values = value.get_ref().as_array().map_or(std::slice::from_ref(value), |values| values);
    let item = |value: &Spanned<DeValue<'_>>| {
        match value.get_ref() {
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Boolean(switch) => Ok(switch.to_string()),
        DeValue::Float(number) => Ok(number.as_str().to_owned()),
        DeValue::Integer(number) => Ok(i64::from_str_radix(number.as_str(), number.radix())
            .map_or(number.to_string(), |whole| whole.to_string())),
        DeValue::Table(_) => {
            Err("is a table; the only tables are `[[sprites]]` and `[[levels]]`, and other options go above them"
                .into())
        }
        other => Err(format!(
            "cannot hold this {}; write a number, a word in quotes, or a list of them",
            other.type_str()
        )),
    }
    };
    values.iter().map(item).collect()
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
    fn single_brackets_are_told_to_be_double() {
        let faults = parse("[sprites]\nfiles = 'a'\n").unwrap_err();
        assert_eq!(
            faults,
            ["line 1: sprites must be a list of tables; start each with `[[sprites]]`"]
        );
    }
}
