//! The entries of a `terrains` table, and how they are written back as TOML.

use std::collections::{BTreeMap, BTreeSet};

use collider_core::TerrainKind;

use super::setting::toml_string;
use super::tile_shape::TileShape;
use super::value::OptionValue;

/// One entry of a `terrains` table.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub name: String,
    pub kind: TerrainKind,
    pub filter: Filter,
    pub shaping: Shaping,
    /// Whether it is the cells in which its filter finds nothing.
    pub empty: bool,
    pub merge: bool,
}

/// How a tile gets its shape.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shaping {
    pub tile_shape: Option<TileShape>,
    /// How many of the lowest rows of its art count.
    pub footprint: Option<usize>,
}

/// Chooses tiles and objects. One must meet every key that is stated, by any item of that key's list.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Filter {
    pub layers: BTreeSet<String>,
    /// IntGrid values, by number or name.
    pub values: BTreeSet<String>,
    pub classes: BTreeSet<String>,
    /// Of objects or drawn shapes.
    pub names: BTreeSet<String>,
    pub tilesets: BTreeSet<String>,
    /// The first and last id of each range.
    pub tiles: Vec<[usize; 2]>,
    /// It must have all of these, each with its value if one is stated.
    pub properties: BTreeMap<String, Option<String>>,
    pub any: Vec<Filter>,
    pub except: Vec<Filter>,
}

impl Rule {
    /// A merged terrain of what the filter finds.
    pub fn new(name: &str, kind: TerrainKind, filter: Filter) -> Self {
        Self {
            name: name.into(),
            kind,
            filter,
            shaping: Shaping::default(),
            empty: false,
            merge: true,
        }
    }

    /// Its line of the table.
    pub fn to_toml(&self) -> String {
        let mut keys = self.filter.keys();
        let shape = self.shaping.tile_shape.iter().flat_map(OptionValue::items);
        keys.extend(shape.map(|word| format!("tile_shape = \"{word}\"")));
        keys.extend(self.shaping.footprint.map(|rows| format!("footprint = {rows}")));
        let switches = [
            (self.kind == TerrainKind::OneWay, "one_way = true"),
            (self.kind == TerrainKind::Sensor, "sensor = true"),
            (self.empty, "empty = true"),
            (!self.merge, "merge = false"),
        ];
        keys.extend(switches.into_iter().filter(|switch| switch.0).map(|switch| switch.1.into()));
        let is_bare = self.name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
        let name = if is_bare && !self.name.is_empty() {
            self.name.clone()
        } else {
            toml_string(&self.name)
        };
        format!("{name} = {{ {} }}", keys.join(", "))
    }
}

impl Filter {
    /// Whether it picks things out of its layers. `except` only narrows what it would take anyway.
    pub fn has_conditions(&self) -> bool {
        let lists = [&self.values, &self.classes, &self.names, &self.tilesets];
        !(lists.iter().all(|list| list.is_empty())
            && self.tiles.is_empty()
            && self.properties.is_empty()
            && self.any.is_empty())
    }

    /// Itself and every filter within it.
    pub fn all(&self) -> Vec<&Self> {
        let inner = self.any.iter().chain(&self.except).flat_map(Self::all);
        [self].into_iter().chain(inner).collect()
    }

    /// One filter that chooses what any of these does, unless there are none.
    pub fn any_of(filters: BTreeSet<Self>) -> Option<Self> {
        match <[Self; 1]>::try_from(Self::joined(filters)) {
            Ok([only]) => Some(only),
            Err(any) => (!any.is_empty()).then(|| Self { any, ..Self::default() }),
        }
    }

    /// The same, but for what any of these chooses.
    pub fn without(self, filters: BTreeSet<Self>) -> Self {
        let mut except = Self::joined(filters);
        let repeats_layers = |one: &&mut Self| one.layers == self.layers && one.has_conditions();
        except.iter_mut().filter(repeats_layers).for_each(|one| one.layers.clear());
        Self { except, ..self }
    }

    /// The fewest filters that together choose what these do. Each of these has one key, or `layers` and `values`.
    pub fn joined(filters: BTreeSet<Self>) -> Vec<Self> {
        let mut by_kind = BTreeMap::<_, Self>::new();
        for filter in filters {
            let Self { layers, values, classes, names, tilesets, properties, .. } = filter;
            let has = [&layers, &values, &classes, &names, &tilesets].map(|list| list.is_empty());
            let layers_of_values = (!values.is_empty()).then(|| layers.clone());
            let all = by_kind.entry((has, layers_of_values, properties.clone())).or_default();
            all.layers.extend(layers);
            all.values.extend(values);
            all.classes.extend(classes);
            all.names.extend(names);
            all.tilesets.extend(tilesets);
            all.properties = properties;
        }
        by_kind.into_values().collect()
    }

    /// As an inline table.
    pub fn to_toml(&self) -> String {
        format!("{{ {} }}", self.keys().join(", "))
    }

    fn keys(&self) -> Vec<String> {
        let texts =
            |names: &BTreeSet<String>| Vec::from_iter(names.iter().map(|name| toml_string(name)));
        let tables = |filters: &[Self]| Vec::from_iter(filters.iter().map(Self::to_toml));
        let bare = |text: &String| match text.parse::<u32>().is_ok() || text == "false" {
            true if !text.starts_with(['0', '+']) => text.clone(),
            _ => toml_string(text),
        };
        // Either all properties have values, or none has.
        let pair = |(name, value): (&String, &Option<String>)| {
            Some(format!("{} = {}", toml_string(name), bare(value.as_ref()?)))
        };
        let properties = match Vec::from_iter(self.properties.iter().filter_map(pair)).join(", ") {
            pairs if pairs.is_empty() => {
                self.properties.keys().map(|name| toml_string(name)).collect()
            }
            pairs => vec![format!("{{ {pairs} }}")],
        };
        let range = |&[first, last]: &[usize; 2]| {
            if first == last { first.to_string() } else { format!("\"{first}-{last}\"") }
        };
        let keys = [
            ("layers", texts(&self.layers)),
            ("values", self.values.iter().map(bare).collect()),
            ("class", texts(&self.classes)),
            ("name", texts(&self.names)),
            ("tileset", texts(&self.tilesets)),
            ("tiles", self.tiles.iter().map(range).collect()),
            ("property", properties),
            ("any", tables(&self.any)),
            ("except", tables(&self.except)),
        ];
        let line = |(key, items): (&str, Vec<String>)| match &items[..] {
            [] => None,
            [only] if !matches!(key, "layers" | "values" | "tiles") => {
                Some(format!("{key} = {only}"))
            }
            _ => Some(format!("{key} = [{}]", items.join(", "))),
        };
        keys.into_iter().filter_map(line).collect()
    }
}
