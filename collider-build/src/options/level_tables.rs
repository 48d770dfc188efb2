//! Reads the `[[levels]]` tables of `colliders.toml`.

use std::collections::BTreeMap;

use collider_core::TerrainKind;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::levels::LevelTable;
use super::reader::{Reader, items, listed};
use super::terrains::{Filter, Rule, Shaping};
use super::value::OptionValue;
use super::{Setting, TileShape, nearest, parse_range};
use crate::find::pattern::Pattern;

/// The keys of a `[[levels]]` table that are no options.
const TABLE_KEYS: [&str; 4] = ["files", "terrains", "keep_layers", "enclosed"];
/// The keys that choose tiles and objects.
const FILTER_KEYS: [&str; 9] =
    ["layers", "class", "property", "values", "name", "tiles", "tileset", "any", "except"];
/// A terrain's other keys.
const RULE_KEYS: [&str; 6] = ["one_way", "sensor", "tile_shape", "footprint", "empty", "merge"];

impl Reader {
    pub(super) fn level_tables(&mut self, top: &DeTable<'_>) -> Vec<LevelTable> {
        let tables = self.tables_with_files(top, "levels", "maps/*.tmx");
        tables.into_iter().map(|(files, table)| self.level_table(files, table)).collect()
    }

    fn level_table(&mut self, files: Vec<Pattern>, table: &DeTable<'_>) -> LevelTable {
        let mut read = LevelTable { files, ..LevelTable::default() };
        for (key, value) in table {
            let result = match key.get_ref().as_ref() {
                "files" => continue,
                "terrains" => {
                    read.terrains = Some(self.rules(value));
                    continue;
                }
                name @ "keep_layers" => one(table, name).map(|keep| read.keep_layers = keep),
                name @ "enclosed" => one(table, name).map(|enclosed| read.enclosed = enclosed),
                name => setting(name, value).map(|setting| read.settings.push(setting)),
            };
            result.unwrap_or_else(|why| self.fault(key.span(), why));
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
    Setting::for_levels(name, items, &TABLE_KEYS).map_err(|refusal| refusal.to_string())
}

fn rule(name: &str, value: &DeValue<'_>) -> Result<Rule, String> {
    let table = value.as_table().ok_or("must be a table such as `{ layers = [\"Ground\"] }`")?;
    let rule = Rule {
        name: name.to_owned(),
        filter: filter(table, &RULE_KEYS)?,
        kind: match (one(table, "one_way")?, one(table, "sensor")?) {
            (Some(true), Some(true)) => {
                return Err("cannot be both one_way and a sensor; remove one".into());
            }
            (Some(true), _) => TerrainKind::OneWay,
            (_, Some(true)) => TerrainKind::Sensor,
            _ => TerrainKind::Solid,
        },
        shaping: Shaping {
            tile_shape: one(table, "tile_shape")?,
            footprint: one(table, "footprint")?,
        },
        empty: one(table, "empty")?.unwrap_or(false),
        merge: one(table, "merge")?.unwrap_or(true),
    };
    let fault = match rule.shaping {
        Shaping { footprint: Some(0), .. } => "footprint must be at least 1 pixel",
        Shaping {
            footprint: Some(_),
            tile_shape: Some(TileShape::Cell | TileShape::DrawnOnly),
        } => "footprint is a part of a tile's art, which this tile_shape does not use; remove one",
        shaping if rule.empty && shaping != Shaping::default() => {
            "empty cells have no tile to shape; remove `tile_shape` and `footprint`"
        }
        _ => return Ok(rule),
    };
    Err(fault.into())
}

/// `other_keys` are read by the caller.
fn filter(table: &DeTable<'_>, other_keys: &[&str]) -> Result<Filter, String> {
    let known = [&FILTER_KEYS, other_keys].concat();
    if let Some(key) = table.keys().map(Spanned::get_ref).find(|key| !known.contains(&key.as_ref()))
    {
        return Err(format!("unknown key `{key}`; did you mean `{}`?", nearest(key, known)));
    }
    let set = |key| list(table, key).map(FromIterator::from_iter);
    let range = |text: &String| {
        parse_range(text).filter(|[first, last]| first <= last).ok_or_else(|| {
            format!(
                "`tiles` must list ids and rising ranges, such as `[3, \"10-19\"]`, not `{text}`"
            )
        })
    };
    let filter = Filter {
        layers: set("layers")?,
        values: set("values")?,
        classes: set("class")?,
        names: set("name")?,
        tilesets: set("tileset")?,
        tiles: list(table, "tiles")?.iter().map(range).collect::<Result<_, _>>()?,
        properties: properties(table)?,
        any: filters(table, "any")?,
        except: filters(table, "except")?,
    };
    if filter.layers.is_empty() && !filter.has_conditions() {
        return Err(
            "chooses no tiles; add a key such as `layers`, `class`, `property` or `values`".into(),
        );
    }
    Ok(filter)
}

/// The table, or each of the list of tables, that a key holds.
fn filters(table: &DeTable<'_>, key: &str) -> Result<Vec<Filter>, String> {
    let Some(value) = table.get(key) else { return Ok(Vec::new()) };
    let tables: Option<Vec<_>> = listed(value).iter().map(|one| one.get_ref().as_table()).collect();
    let tables = tables.filter(|tables| !tables.is_empty()).ok_or_else(|| {
        format!("`{key}` must be a table such as `{{ class = \"ramp\" }}`, or a list of them")
    })?;
    tables
        .into_iter()
        .map(|table| filter(table, &[]).map_err(|why| format!("`{key}`: {why}")))
        .collect()
}

fn properties(table: &DeTable<'_>) -> Result<BTreeMap<String, Option<String>>, String> {
    match table.get("property").and_then(|wanted| wanted.get_ref().as_table()) {
        Some(wanted) => {
            let names = wanted.keys().map(Spanned::get_ref);
            names.map(|name| Ok((name.to_string(), one(wanted, name)?))).collect()
        }
        None => Ok(list(table, "property")?.into_iter().map(|name| (name, None)).collect()),
    }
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
    let items = Some(list(table, key)?).filter(|items| !items.is_empty());
    items.map(|items| T::read(&items)).transpose().map_err(|why| format!("{key} {why}"))
}
