//! What decides how a map is baked.

use collider_core::TerrainKind;
use collider_core::generate::Options;

use super::table::Choice;
use super::tile_shape::TileShape;
use super::{Settable, Setting, nearest};
use crate::find::pattern::Pattern;

/// The options that bear on a map. The others are for sprites alone.
pub const LEVEL_OPTIONS: [&str; 7] = [
    "tile_shape",
    "threshold",
    "tolerance",
    "max_part_vertices",
    "min_edge",
    "y_up",
    "pixels_per_unit",
];

/// One `[[levels]]` table.
#[derive(Debug, Default)]
pub struct LevelTable {
    pub files: Vec<Pattern>,
    pub settings: Vec<Setting>,
    pub terrains: Option<Vec<Rule>>,
}

/// One entry of a `terrains` table. A tile or object must meet every condition that is stated.
#[derive(Clone, Debug)]
pub struct Rule {
    pub name: String,
    pub kind: TerrainKind,
    /// None stands for all.
    pub layers: Vec<String>,
    /// Any of these.
    pub classes: Vec<String>,
    /// Each with the value that it must have, if one is stated.
    pub properties: Vec<(String, Option<String>)>,
    /// Any of these IntGrid values, by number or name.
    pub values: Vec<String>,
    pub tile_shape: Option<TileShape>,
}

impl Rule {
    /// Whether it asks for more than a layer.
    pub fn has_conditions(&self) -> bool {
        !(self.classes.is_empty() && self.properties.is_empty() && self.values.is_empty())
    }
}

/// Everything that decides how one map is baked.
#[derive(Clone, Debug)]
pub struct LevelSettings {
    pub options: Options,
    pub tile_shape: TileShape,
    /// With none, each layer and IntGrid value is a terrain.
    pub terrains: Option<Vec<Rule>>,
}

impl LevelSettings {
    /// Later settings win.
    pub fn new<'a>(stated: impl Iterator<Item = &'a Setting>, terrains: Option<Vec<Rule>>) -> Self {
        let (mut options, mut choice) = (Options::default(), Choice::default());
        for setting in stated.filter(|setting| setting.is_for_levels()) {
            options.set(setting);
            choice.set(setting);
        }
        Self { options, tile_shape: choice.tile_shape, terrains }
    }
}

impl Setting {
    /// Whether it changes anything in a level.
    pub fn is_for_levels(&self) -> bool {
        LEVEL_OPTIONS.contains(&self.name())
    }

    /// As [`new`](Self::new), where only a level's options make sense.
    pub fn for_levels(
        name: &str,
        items: Vec<String>,
        other_names: &[&str],
    ) -> Result<Self, super::Refusal> {
        if LEVEL_OPTIONS.contains(&name) {
            return Self::new(name, items, other_names);
        }
        Err(super::Refusal::Name(if super::OPTIONS.iter().any(|option| option.name == name) {
            format!(
                "`{name}` does not apply to levels, which take {}; remove it",
                LEVEL_OPTIONS.join(", ")
            )
        } else {
            let known = LEVEL_OPTIONS.iter().chain(other_names).copied();
            format!("unknown option `{name}`; did you mean `{}`?", nearest(name, known))
        }))
    }
}
