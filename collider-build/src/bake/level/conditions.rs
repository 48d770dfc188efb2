//! Holds a terrain's rule against a map: what meets it, and which of its names fit nothing.

use std::collections::BTreeSet;

use collider_core::__private::level::Property;

use crate::decode::maps::model::{Labels, Layer, Map, Role};
use crate::options::levels::Rule;

/// How alike two names are, from 0 to 1, when one is taken for a slip of the other.
const SLIP_LIKENESS: f64 = 0.9;

/// A tile, an object, or one shape that is drawn on a tile.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub layer: &'a Layer,
    /// The tile's or the object's.
    pub labels: &'a Labels,
    pub drawn: Option<&'a Labels>,
    /// Its value, in an IntGrid.
    pub value: Option<u32>,
}

impl Candidate<'_> {
    /// Any class that it has or lies in counts. Of a property, the innermost value does.
    pub fn meets(&self, rule: &Rule) -> bool {
        let labels = || self.drawn.into_iter().chain([self.labels, &self.layer.labels]);
        let has = |(name, wanted): &(String, Option<String>)| {
            let value = labels().find_map(|labels| labels.properties.get(name));
            value.is_some_and(|value| {
                wanted.as_ref().map_or_else(|| is_set(value), |wanted| equals(value, wanted))
            })
        };
        let is_value =
            |word: &String| self.value.is_some() && self.value == value_in(self.layer, word);
        (rule.classes.is_empty()
            || labels()
                .map(|labels| &labels.class)
                .chain(&self.layer.group_classes)
                .any(|class| rule.classes.contains(class)))
            && (rule.values.is_empty() || rule.values.iter().any(is_value))
            && rule.properties.iter().all(has)
    }
}

/// Empty text counts, since people mark tiles with a property that has no value.
fn is_set(value: &Property) -> bool {
    !(matches!(value, Property::Null) || equals(value, "false") || equals(value, "0"))
}

fn equals(value: &Property, wanted: &str) -> bool {
    match value {
        Property::Bool(switch) => wanted.parse() == Ok(*switch),
        Property::Int(number) => wanted.parse() == Ok(*number as f64),
        Property::Float(number) => wanted.parse() == Ok(*number),
        Property::Text(text) => text == wanted,
        _ => false,
    }
}

/// The IntGrid value that a number or a name stands for in a layer.
pub fn value_in(layer: &Layer, word: &str) -> Option<u32> {
    let fits = |(value, name): &(&u32, &String)| {
        word.parse() == Ok(**value) || *name == word && !word.is_empty()
    };
    layer.values.iter().flatten().find(fits).map(|(&value, _)| value)
}

pub fn looks_in(rule: &Rule, layer: &Layer) -> bool {
    let is_named = rule.layers.is_empty() || rule.layers.iter().any(|name| goes_by(layer, name));
    is_named && (rule.values.is_empty() || layer.values.is_some())
}

/// A layer goes by its name, by that of any group that it is in, and by the path of either.
fn goes_by(layer: &Layer, name: &str) -> bool {
    let ends = 1..=layer.names.len();
    ends.flat_map(|end| (0..end).map(move |start| start..end))
        .any(|part| layer.names[part].join("/") == name)
}

/// Refuses a layer or a value that the map lacks. A level may well have no tile of some class or property, so there it
/// only warns of what looks like a slip.
pub fn check(map: &Map, rules: &[Rule]) -> Result<Vec<String>, String> {
    let layers = map.levels.iter().flat_map(|level| &level.layers);
    let layers = Vec::from_iter(layers.filter(|layer| layer.role != Role::Paint));
    let mut warnings = Vec::new();
    for rule in rules {
        let about = |why: String| format!("terrain `{}` {why}", rule.name);
        rule.layers.iter().try_for_each(|name| check_layer(name, &layers)).map_err(about)?;
        let own = Vec::from_iter(layers.iter().copied().filter(|layer| looks_in(rule, layer)));
        rule.values.iter().try_for_each(|value| check_value(value, &own)).map_err(about)?;
        if rule.has_conditions() {
            warnings.extend(slips(rule, &own).into_iter().map(about));
        }
    }
    Ok(warnings)
}

fn check_layer(name: &str, layers: &[&Layer]) -> Result<(), String> {
    let fixed = || layers.iter().filter(|layer| layer.role == Role::Fixed);
    if fixed().any(|layer| goes_by(layer, name)) {
        return Ok(());
    }
    if layers.iter().any(|layer| goes_by(layer, name)) {
        return Err(format!(
            "names the layer {name:?}, which has parallax and so no fixed place; \
             turn its parallax off in the editor, or take it out of `layers`"
        ));
    }
    Err(format!(
        "names the layer {name:?}, but the map has {}; correct `layers` in colliders.toml, \
         or give this map a [[levels]] table of its own",
        listed(fixed().map(|layer| format!("{:?}", layer.path())))
    ))
}

fn check_value(word: &str, layers: &[&Layer]) -> Result<(), String> {
    if layers.iter().any(|layer| value_in(layer, word).is_some()) {
        return Ok(());
    }
    let values = layers.iter().flat_map(|layer| layer.values.iter().flatten());
    let show = |(value, name): (&u32, &String)| {
        if name.is_empty() { value.to_string() } else { format!("{value} ({name})") }
    };
    Err(format!(
        "names the IntGrid value `{word}`, but its layers have {}; correct `values` in colliders.toml",
        listed(values.map(show))
    ))
}

fn listed(names: impl Iterator<Item = String>) -> String {
    let names = Vec::from_iter(BTreeSet::from_iter(names));
    if names.is_empty() { "none".into() } else { format!("only {}", names.join(", ")) }
}

/// A line for each class and property of the rule that the layers lack, while they have one much like it.
fn slips(rule: &Rule, layers: &[&Layer]) -> Vec<String> {
    let labels = || layers.iter().flat_map(|layer| labels_in(layer));
    let classes = BTreeSet::from_iter(labels().map(|labels| &labels.class));
    let properties = BTreeSet::from_iter(labels().flat_map(|labels| labels.properties.keys()));
    // `spike1` beside `spike2` is no slip.
    let letters = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
    let slip = |kind: &str, name: &String, real: &BTreeSet<&String>| {
        let likeness =
            |other: &str| strsim::jaro_winkler(&name.to_lowercase(), &other.to_lowercase());
        let meant = real
            .iter()
            .find(|other| likeness(other) >= SLIP_LIKENESS && letters(other) != letters(name));
        let meant = meant.filter(|_| !real.contains(name))?;
        Some(format!("asks for the {kind} {name:?}, which nothing has; did you mean {meant:?}?"))
    };
    let of_classes = rule.classes.iter().filter_map(|name| slip("class", name, &classes));
    of_classes
        .chain(rule.properties.iter().filter_map(|(name, _)| slip("property", name, &properties)))
        .collect()
}

fn labels_in(layer: &Layer) -> impl Iterator<Item = &Labels> {
    let tiles = layer
        .cells
        .iter()
        .flat_map(|cells| cells.tiles.values())
        .chain(layer.loose_tiles.iter().map(|(_, tile)| tile));
    let tiles = tiles.chain(layer.objects.iter().filter_map(|object| object.tile.as_ref()));
    let of_tiles = tiles.flat_map(|placed| {
        placed.tile.drawn.iter().map(|shape| &shape.labels).chain([&placed.tile.labels])
    });
    of_tiles.chain(layer.objects.iter().map(|object| &object.labels)).chain([&layer.labels])
}
