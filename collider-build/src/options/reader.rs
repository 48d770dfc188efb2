//! What reading any table of `colliders.toml` takes. Faults are gathered, so that all are told at once.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::rules::Line;
use super::value::OptionValue;
use crate::find::pattern::Pattern;

pub type Value<'a> = Spanned<DeValue<'a>>;

pub struct Reader {
    /// Each with its offset in the text.
    faults: Vec<(usize, String)>,
    line_ends: Vec<usize>,
}

impl Reader {
    pub fn new(text: &str) -> Self {
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        Self { faults: Vec::new(), line_ends }
    }

    pub fn fault(&mut self, span: Range<usize>, message: impl ToString) {
        self.faults.push((span.start, message.to_string()));
    }

    pub fn line(&self, span: Range<usize>) -> Line {
        Line(self.line_ends.partition_point(|&end| end < span.start) + 1)
    }

    /// The faults, in the order of the text, each with its line.
    pub fn into_faults(mut self) -> Vec<String> {
        self.faults.sort();
        let with_line = |&(offset, ref message): &(usize, String)| {
            format!("line {}: {message}", self.line(offset..offset).0)
        };
        self.faults.iter().map(with_line).collect()
    }

    /// Each `[[key]]` table, after the globs of its `files`. A fault shows the `example` of one.
    pub fn tables_with_files<'a, 'text>(
        &mut self,
        top: &'a DeTable<'text>,
        key: &str,
        example: &str,
    ) -> Vec<(Vec<Pattern>, &'a DeTable<'text>)> {
        let Some(list) = top.get(key) else { return Vec::new() };
        let entries = list.get_ref().as_array().map_or(&[][..], |entries| entries);
        if !list.get_ref().is_array() || !entries.iter().all(|entry| entry.get_ref().is_table()) {
            self.fault(
                list.span(),
                format!("{key} must be a list of tables; start each with `[[{key}]]`"),
            );
        }
        let with_files = |entry: &'a Value<'text>| {
            let table = entry.get_ref().as_table()?;
            let files = match table.get("files") {
                Some(files) => items(files)
                    .and_then(|globs| Vec::read(&globs))
                    .map_err(|why| self.fault(files.span(), format!("files {why}"))),
                None => {
                    let remedy = format!("add a line such as `files = {example:?}`");
                    self.fault(
                        entry.span(),
                        format!("[[{key}]] does not say what it is for; {remedy}"),
                    );
                    Err(())
                }
            };
            Some((files.unwrap_or_default(), table))
        };
        entries.iter().filter_map(with_files).collect()
    }
}

/// The items of a list, or a value that stands for a list of one.
pub fn listed<'a, 'text>(value: &'a Value<'text>) -> &'a [Value<'text>] {
    value.get_ref().as_array().map_or(std::slice::from_ref(value), |values| values)
}

/// Each item as it is typed, with no quotes. An error continues a sentence that starts with the key.
pub fn items(value: &Value<'_>) -> Result<Vec<String>, String> {
    listed(value).iter().map(|value| item(value.get_ref())).collect()
}

fn item(value: &DeValue<'_>) -> Result<String, String> {
    const TABLE: &str = "is a table; the only tables are `[[sprites]]` and `[[levels]]`, and other options go above them";
    match value {
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Boolean(switch) => Ok(switch.to_string()),
        DeValue::Float(number) => Ok(number.as_str().to_owned()),
        DeValue::Integer(number) => Ok(i64::from_str_radix(number.as_str(), number.radix())
            .map_or(number.to_string(), |whole| whole.to_string())),
        DeValue::Table(_) => Err(TABLE.into()),
        other => Err(format!(
            "cannot hold this {}; write a number, a word in quotes, or a list of them",
            other.type_str()
        )),
    }
}
