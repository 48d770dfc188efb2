//! Levels as Rust.

use super::ALLOW;
use super::text::code_span;
use super::words::baked;
use crate::bake::packed::{PackedMap, Words};

const LEVEL: &str = "::collider_core::Level<'static>";

/// The constant for one map.
pub fn constant(name: &str, map: &PackedMap) -> String {
    let path = code_span(&map.path);
    match &map.levels[..] {
        [only] if !map.is_list => format!(
            "/// The level in {path}.\n{ALLOW}\npub const {name}: {LEVEL} = {};\n\n",
            level(only)
        ),
        levels => list(name, &format!("The levels in {path}."), levels.iter().map(level)),
    }
}

/// A list of all levels of the maps, each of which comes with the Rust path of its constant.
pub fn index<'a>(name: &str, maps: impl Iterator<Item = (&'a str, &'a PackedMap)>) -> String {
    let levels = maps.flat_map(|(constant, map)| {
        (0..map.levels.len()).map(move |index| match map.is_list {
            true => format!("{constant}.get({index}).unwrap()"),
            false => constant.to_owned(),
        })
    });
    list(name, "Every level, in the order of the maps' paths.", levels)
}

fn list(name: &str, doc: &str, levels: impl Iterator<Item = String>) -> String {
    let levels: String = levels.map(|level| format!("{level},\n")).collect();
    format!(
        "/// {doc}
{ALLOW}
pub const {name}: ::collider_core::LevelList<'static> = ::collider_core::__private::level::list(const {{ &[
{levels}] }});

"
    )
}

fn level(words: &Words) -> String {
    baked("level", words)
}
