//! Reads the `[[levels]]` tables of `colliders.toml`.

use collider_core::TerrainKind;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::levels::{LevelTable, Rule};
use super::reader::{Reader, items};
use super::value::OptionValue;
use super::{Setting, nearest};
use crate::find::pattern::Pattern;

const RULE_KEYS: [&str; 7] =
    ["layers", "class", "property", "values", "one_way", "sensor", "tile_shape"];

impl Reader {
    pub(super) fn level_tables(&mut self, top: &DeTable<'_>) -> Vec<LevelTable> {
        let tables = self.tables_with_files(top, "levels", "maps/*.tmx");
        tables.into_iter().map(|(files, table)| self.level_table(files, table)).collect()
    }

    fn level_table(&mut self, files: Vec<Pattern>, table: &DeTable<'_>) -> LevelTable {
        let mut read = LevelTable { files, ..LevelTable::default() };
        for (key, value) in table {
            match key.get_ref().as_ref() {
                "files" => {}
                "terrains" => read.terrains = Some(self.rules(value)),
                name => match setting(name, value) {
                    Ok(setting) => read.settings.push(setting),
                    Err(why) => self.fault(key.span(), why),
                },
            }
        }
        read
    }

    /// In the order that they are written.
    fn rules(&mut self, terrains: &Spanned<DeValue<'_>>) -> Vec<Rule> {
        let Some(table) = terrains.get_ref().as_table() else {
            self.fault(
                terrains.span(),
                "terrains must be a table; start it with `[levels.terrains]`",
            );
            return Vec::new();
        };
        let mut entries = Vec::from_iter(table);
        entries.sort_by_key(|(name, _)| name.span().start);
        let read = |(name, value): (&Spanned<std::borrow::Cow<'_, str>>, &Spanned<DeValue<'_>>)| {
            let rule = rule(name.get_ref(), value.get_ref());
            rule.map_err(|why| {
                self.fault(name.span(), format!("terrain `{}`: {why}", name.get_ref()))
            })
            .ok()
        };
        entries.into_iter().filter_map(read).collect()
    }
}

fn setting(name: &str, value: &Spanned<DeValue<'_>>) -> Result<Setting, String> {
    // A mistyped `terrains` is a table, and is better told its name than its type.
    let items = if value.get_ref().is_table() { Ok(Vec::new()) } else { items(value) };
    let items = items.map_err(|why| format!("`{name}` {why}"))?;
    Setting::for_levels(name, items, &["files", "terrains"]).map_err(|refusal| refusal.to_string())
}

fn rule(name: &str, value: &DeValue<'_>) -> Result<Rule, String> {
    let table = value.as_table().ok_or("must be a table such as `{ layers = [\"Ground\"] }`")?;
    if let Some(key) =
        table.keys().map(Spanned::get_ref).find(|key| !RULE_KEYS.contains(&key.as_ref()))
    {
        return Err(format!("unknown key `{key}`; did you mean `{}`?", nearest(key, RULE_KEYS)));
    }
    let rule = Rule {
        name: name.to_owned(),
        kind: match (one(table, "one_way")?, one(table, "sensor")?) {
            (Some(true), Some(true)) => {
                return Err("cannot be both one_way and a sensor; remove one".into());
            }
            (Some(true), _) => TerrainKind::OneWay,
            (_, Some(true)) => TerrainKind::Sensor,
            _ => TerrainKind::Solid,
        },
        layers: list(table, "layers")?,
        classes: list(table, "class")?,
        properties: match table.get("property").and_then(|wanted| wanted.get_ref().as_table()) {
            Some(wanted) => {
                let names = wanted.keys().map(Spanned::get_ref);
                names
                    .map(|name| Ok((name.to_string(), one(wanted, name)?)))
                    .collect::<Result<_, String>>()?
            }
            None => list(table, "property")?.into_iter().map(|name| (name, None)).collect(),
        },
        values: list(table, "values")?,
        tile_shape: one(table, "tile_shape")?,
    };
    if rule.layers.is_empty() && !rule.has_conditions() {
        return Err("chooses no tiles; add `layers`, `class`, `property` or `values`".into());
    }
    Ok(rule)
}

/// A key's items. An empty list is refused, since it would pass for no condition at all.
fn list(table: &DeTable<'_>, key: &str) -> Result<Vec<String>, String> {
    let Some(value) = table.get(key) else { return Ok(Vec::new()) };
    let items = if value.get_ref().is_table() { Ok(Vec::new()) } else { items(value) };
    match items.map_err(|why| format!("`{key}` {why}"))? {
        items if items.is_empty() => {
            Err(format!("`{key}` holds no value; write one, or remove it"))
        }
        items => Ok(items),
    }
}

fn one<T: OptionValue>(table: &DeTable<'_>, key: &str) -> Result<Option<T>, String> {
    Option::<T>::read(&list(table, key)?).map_err(|why| format!("{key} {why}"))
}
