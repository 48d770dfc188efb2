//! The lines of `colliders.toml` that keep the page's changes.

use collider_build::__private::Setting;
use collider_core::__private::options::Kind;
use serde::Serialize;
use toml_writer::{ToTomlValue, TomlStringBuilder};

/// A table to put at the end of the file, for each choice of whom it is for.
#[derive(Serialize)]
pub struct Snippets {
    sprite: String,
    folder: String,
}

impl Snippets {
    /// `None` if there is nothing to keep.
    pub fn new(path: &str, changes: &[Setting]) -> Option<Self> {
        let lines: String = changes
            .iter()
            .map(|change| format!("{} = {}\n", change.name(), value(change)))
            .collect();
        let table = |glob: &str| format!("[[sprites]]\nfiles = {}\n{lines}", quoted(glob));
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        (!changes.is_empty()).then(|| Self {
            sprite: table(&escaped(path)),
            folder: table(&(escaped(folder) + "*")),
        })
    }
}

/// Our globs also read `\` as `/`, and a first folder that ends in `:` as a drive.
fn escaped(path: &str) -> String {
    glob::Pattern::escape(path).replace('\\', "?").replace(':', "[:]")
}

fn value(setting: &Setting) -> String {
    let items: Vec<_> = match setting.kind() {
        Kind::Text => setting.items().iter().map(|name| quoted(name)).collect(),
        _ => setting.items().iter().map(|text| item(text.trim())).collect(),
    };
    match &items[..] {
        [only] if setting.kind() != Kind::List => only.clone(),
        _ => format!("[{}]", items.join(", ")),
    }
}

/// Numbers are printed afresh, since TOML has no `.5` or `007`.
fn item(text: &str) -> String {
    match text.parse::<f64>() {
        Ok(number) => number.to_string(),
        Err(_) if ["true", "false"].contains(&text) => text.to_owned(),
        Err(_) => quoted(text),
    }
}

fn quoted(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}
