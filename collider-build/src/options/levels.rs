//! What decides how a map is baked.

use std::sync::OnceLock;

use collider_core::generate::Options;

use super::terrains::Rule;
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
    pub keep_layers: Option<bool>,
    pub enclosed: Option<bool>,
    /// For each layer, value and tile set that `terrains` names, a map of `files` that has it. Finding them reads those
    /// maps, so it is done once, and only if one map lacks a name.
    pub holders: OnceLock<Vec<Option<String>>>,
}

/// Everything that decides how one map is baked.
#[derive(Clone, Debug, Default)]
pub struct LevelSettings {
    pub options: Options,
    /// Only if it is stated, since that turns marker tiles off.
    pub tile_shape: Option<TileShape>,
    /// With none, the map's own marks choose them.
    pub terrains: Option<Vec<Rule>>,
    /// Whether each layer and IntGrid value is a terrain too.
    pub keep_layers: bool,
    /// Whether what lies outside the map is solid.
    pub enclosed: bool,
}

impl LevelSettings {
    /// Later settings and tables win. Of several `terrains`, the last stands alone.
    pub fn new<'a>(stated: impl Iterator<Item = &'a Setting>, tables: &[&LevelTable]) -> Self {
        let mut settings = Self::default();
        for setting in stated.filter(|setting| setting.is_for_levels()) {
            match setting {
                &Setting::tile_shape(shape) => settings.tile_shape = Some(shape),
                _ => _ = settings.options.set(setting),
            }
        }
        let latest = || tables.iter().rev();
        let terrains = latest().find_map(|table| table.terrains.clone());
        Self {
            keep_layers: latest().find_map(|table| table.keep_layers).unwrap_or(terrains.is_none()),
            enclosed: latest().find_map(|table| table.enclosed).unwrap_or(false),
            terrains,
            ..settings
        }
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
