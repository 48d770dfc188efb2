//! Finds the names in a `terrains` table that fit nothing in a map.

use std::collections::BTreeSet;

use super::filter::{Candidate, aliases, looks_in, value_in};
use crate::decode::maps::model::{Layer, MapLevel, Role};
use crate::decode::maps::{self, Files};
use crate::find::folder::Folder;
use crate::find::pattern::Pattern;
use crate::options::levels::LevelTable;
use crate::options::terrains::{Filter, Rule};

/// How alike two names are, from 0 to 1, when one is taken for a slip of the other.
const SLIP_LIKENESS: f64 = 0.9;

/// A name that some map of a table must have.
enum Wanted<'a> {
    Layer(&'a String),
    /// It is sought in the layers of its filter.
    Value(&'a String, &'a Filter),
    Tileset(&'a String),
}

/// Refuses a layer, value or tile set that no map of the table has. A level may well have nothing of some class, property
/// or name, so there it only warns of what looks like a slip.
pub fn check(
    levels: &[MapLevel],
    table: &LevelTable,
    folder: &Folder,
    files: &mut Files<'_>,
) -> Result<Vec<String>, String> {
    let (rules, fixed) =
        (table.terrains.as_deref().unwrap_or_default(), layers(levels, Role::Fixed));
    let wanted = wanted(rules);
    let mut warnings = Vec::new();
    for (index, (rule, name)) in wanted.iter().enumerate().filter(|(_, one)| !one.1.is_in(&fixed)) {
        let about = |why: String| format!("terrain `{}` {why}", rule.name);
        let parallax = match name {
            Wanted::Layer(layer) if name.is_in(&layers(levels, Role::Parallax)) => Some(format!(
                "names the layer {layer:?}, which has parallax and so no fixed place; \
                 turn its parallax off in the editor, or take it out of `layers`"
            )),
            _ => None,
        };
        let Some(holder) = &table.holders.get_or_init(|| holders(&wanted, table, folder))[index]
        else {
            return Err(about(parallax.unwrap_or_else(|| name.refusal(&fixed))));
        };
        // Reading it notes that this map's bake depends on it.
        let _ = files.read(holder);
        warnings.extend(parallax.map(about));
    }
    for rule in rules {
        let about = |why: String| format!("terrain `{}` {why}", rule.name);
        let own = fixed.iter().copied().filter(|layer| looks_in(&rule.filter, layer));
        let own = Vec::from_iter(own.flat_map(Candidate::all_in));
        for filter in rule.filter.all() {
            check_tiles(filter, &rule.filter, &own).map_err(about)?;
            warnings.extend(slips(filter, &own).map(about));
        }
    }
    Ok(warnings)
}

/// The filter without the layers, values and tile sets that the levels lack, unless it can then find nothing.
pub fn known_part(filter: &Filter, levels: &[MapLevel]) -> Option<Filter> {
    let (fixed, mut known) = (layers(levels, Role::Fixed), filter.clone());
    known.layers.retain(|name| Wanted::Layer(name).is_in(&fixed));
    known.values.retain(|word| Wanted::Value(word, filter).is_in(&fixed));
    known.tilesets.retain(|name| Wanted::Tileset(name).is_in(&fixed));
    for inner in [&mut known.any, &mut known.except] {
        *inner = inner.iter().filter_map(|one| known_part(one, levels)).collect();
    }
    let empty = |one: &Filter| {
        [one.layers.len(), one.values.len(), one.tilesets.len(), one.any.len()]
            .map(|count| count == 0)
    };
    (empty(&known) == empty(filter)).then_some(known)
}

fn layers(levels: &[MapLevel], role: Role) -> Vec<&Layer> {
    levels.iter().flat_map(|level| &level.layers).filter(|layer| layer.role == role).collect()
}

fn wanted(rules: &[Rule]) -> Vec<(&Rule, Wanted<'_>)> {
    let mut wanted = Vec::new();
    for rule in rules {
        for filter in rule.filter.all() {
            let names = (filter.layers.iter().map(Wanted::Layer))
                .chain(filter.values.iter().map(|value| Wanted::Value(value, filter)))
                .chain(filter.tilesets.iter().map(Wanted::Tileset));
            wanted.extend(names.map(|name| (rule, name)));
        }
    }
    wanted
}

/// For each name, the first of the table's maps that has it. A map that cannot be read is told so by its own bake.
fn holders(
    wanted: &[(&Rule, Wanted<'_>)],
    table: &LevelTable,
    folder: &Folder,
) -> Vec<Option<String>> {
    let mut holders = vec![None; wanted.len()];
    let fitting =
        |glob: &_| folder.find_maps(Pattern::fixed_folder(glob, folder.base()), Some(glob)).maps;
    let mut paths = table.files.iter().flat_map(fitting);
    while holders.contains(&None)
        && let Some(path) = paths.next()
    {
        let Ok(map) = maps::read(&path, &mut Files::new(folder.base())) else { continue };
        let fixed = layers(&map.levels, Role::Fixed);
        for (holder, (_, name)) in holders.iter_mut().zip(wanted) {
            if holder.is_none() && name.is_in(&fixed) {
                *holder = Some(path.clone());
            }
        }
    }
    holders
}

impl Wanted<'_> {
    fn is_in(&self, layers: &[&Layer]) -> bool {
        layers.iter().any(|layer| match *self {
            Self::Layer(name) => aliases(layer).any(|alias| alias == *name),
            Self::Value(word, filter) => looks_in(filter, layer) && value_in(layer, word).is_some(),
            Self::Tileset(name) => tilesets(Candidate::all_in(layer)).contains(name),
        })
    }

    fn refusal(&self, layers: &[&Layer]) -> String {
        let layers = layers.iter().copied();
        match *self {
            Self::Layer(name) => format!(
                "names the layer {name:?}, but the map has {}; correct `layers` in colliders.toml",
                listed(layers.map(|layer| format!("{:?}", layer.path())))
            ),
            Self::Value(word, filter) => {
                let own = layers.filter(|layer| looks_in(filter, layer));
                let show = |(value, name): (&u32, &String)| {
                    if name.is_empty() { value.to_string() } else { format!("{value} ({name})") }
                };
                format!(
                    "names the IntGrid value `{word}`, but its layers have {}; correct `values` in colliders.toml",
                    listed(own.flat_map(|layer| layer.values.iter().flatten()).map(show))
                )
            }
            Self::Tileset(name) => format!(
                "names the tile set {name:?}, but the map uses {}; correct `tileset` in colliders.toml",
                listed(
                    tilesets(layers.flat_map(Candidate::all_in))
                        .iter()
                        .map(|name| format!("{name:?}"))
                )
            ),
        }
    }
}

fn tilesets<'a>(candidates: impl Iterator<Item = Candidate<'a>>) -> BTreeSet<&'a String> {
    candidates.filter_map(|one| one.art_tile()).map(|tile| &tile.tileset).collect()
}

fn listed(names: impl Iterator<Item = String>) -> String {
    let names = Vec::from_iter(BTreeSet::from_iter(names));
    if names.is_empty() { "none".into() } else { format!("only {}", names.join(", ")) }
}

/// Each tile set counts from 0, so ids alone must not fit tiles of several. `whole` is the terrain's own filter.
fn check_tiles(
    filter: &Filter,
    whole: &Filter,
    candidates: &[Candidate<'_>],
) -> Result<(), String> {
    if filter.tiles.is_empty() || !filter.tilesets.is_empty() || !whole.tilesets.is_empty() {
        return Ok(());
    }
    match &Vec::from_iter(tilesets(candidates.iter().copied().filter(|one| one.meets(filter))))[..]
    {
        [first, second, ..] => Err(format!(
            "lists `tiles` that are in both the tile sets {first:?} and {second:?}; add `tileset = {first:?}`, or the other"
        )),
        _ => Ok(()),
    }
}

/// A line for each class, property and name of the filter that nothing has, while something has one much like it.
fn slips(filter: &Filter, candidates: &[Candidate<'_>]) -> impl Iterator<Item = String> {
    let all = || candidates.iter();
    let labels = all().flat_map(|one| one.labels().chain([&one.layer.labels]));
    let kinds = [
        (
            "class",
            Vec::from_iter(&filter.classes),
            BTreeSet::from_iter(all().flat_map(Candidate::classes)),
        ),
        (
            "property",
            filter.properties.keys().collect(),
            labels.flat_map(|one| one.properties.keys()).collect(),
        ),
        ("name", filter.names.iter().collect(), all().flat_map(Candidate::names).collect()),
    ];
    kinds.into_iter().flat_map(|(kind, asked, real)| {
        asked.into_iter().filter_map(move |name| {
            let meant = (!real.contains(name))
                .then(|| real.iter().find(|other| is_slip(name, other)))??;
            Some(format!(
                "asks for the {kind} {name:?}, which nothing has; did you mean {meant:?}?"
            ))
        })
    })
}

/// `spike1` beside `spike2` is no slip.
fn is_slip(name: &str, other: &str) -> bool {
    let letters = |name: &str| name.replace(|c: char| c.is_ascii_digit(), "");
    strsim::jaro_winkler(&name.to_lowercase(), &other.to_lowercase()) >= SLIP_LIKENESS
        && letters(other) != letters(name)
}
