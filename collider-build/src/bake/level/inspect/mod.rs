//! What `collider edit` shows of a map, and how it changes a `terrains` table.

mod marking;
mod tiles;

use std::collections::{BTreeMap, BTreeSet};

use collider_core::TerrainKind;
use serde::{Deserialize, Serialize};

use super::MapFile;
use super::check::known_part;
use super::choose;
use super::filter::Candidate;
use super::solid::Choice;
use crate::decode::maps::model::{Layer, MapLevel};
use crate::find::folder::Folder;
use crate::options::TileShape;
use crate::options::terrains::{Filter, Rule};
pub use tiles::{TileAt, TileFrame};

/// A layer, one value or tile in a layer, or a class.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Piece {
    class: Option<String>,
    layer: Option<String>,
    value: Option<String>,
    /// Its tile set, and its id.
    tile: Option<(String, u32)>,
}

impl Piece {
    fn of_layer(layer: &Layer) -> Self {
        Self { layer: Some(layer.path()), ..Self::default() }
    }

    /// A value goes by its name, if it has one.
    fn of_value(layer: &Layer, value: u32) -> Self {
        let name = layer.values.as_ref().and_then(|names| names.get(&value));
        let name = name.filter(|name| !name.is_empty()).cloned();
        Self { value: Some(name.unwrap_or_else(|| value.to_string())), ..Self::of_layer(layer) }
    }

    /// The layer, the value and the classes that a candidate belongs to.
    fn around(candidate: &Candidate<'_>) -> Vec<Self> {
        let of_class = |class: &String| Self { class: Some(class.clone()), ..Self::default() };
        let mut pieces = vec![Self::of_layer(candidate.layer)];
        match candidate.value() {
            Some(value) => pieces.push(Self::of_value(candidate.layer, value)),
            None => {
                pieces.extend(candidate.classes().filter(|class| !class.is_empty()).map(of_class))
            }
        }
        pieces
    }

    fn filter(&self) -> Filter {
        let Self { class, layer, value, tile } = self.clone();
        let (tileset, id) = tile.unzip();
        Filter {
            layers: layer.into_iter().collect(),
            values: value.into_iter().collect(),
            classes: class.into_iter().collect(),
            tilesets: tileset.into_iter().collect(),
            tiles: id.map(|id| [id as usize; 2]).into_iter().collect(),
            ..Filter::default()
        }
    }
}

/// What a table makes of a tile or an object.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Treatment {
    Solid,
    OneWay,
    Sensor,
    Free,
}

impl From<TerrainKind> for Treatment {
    fn from(kind: TerrainKind) -> Self {
        match kind {
            TerrainKind::OneWay => Self::OneWay,
            TerrainKind::Sensor => Self::Sensor,
            _ => Self::Solid,
        }
    }
}

/// A `terrains` table, held against some levels.
#[derive(Clone)]
pub struct Terrains<'a> {
    levels: &'a [MapLevel],
    rules: Vec<Rule>,
    tile_shape: Option<TileShape>,
    /// Why it is only a guess. It continues a sentence that starts with the map.
    pub doubt: Option<String>,
}

/// A candidate, and the rules that take it.
type Taken<'a> = (Candidate<'a>, Vec<&'a Rule>);

impl MapFile<'_> {
    /// The relative path of the file that a level is in, which in a world is not the map's own.
    pub fn path_of(&self, level: usize) -> &str {
        self.map.levels.get(level).map_or(&self.path, |level| &level.path)
    }

    /// The [`path_of`](Self::path_of) each level.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.map.levels.iter().map(|level| level.path.as_str())
    }

    /// Whether any of its tiles is cut from the picture at a relative path.
    pub fn uses_picture(&self, path: &str) -> bool {
        let layers = self.map.levels.iter().flat_map(|level| &level.layers);
        let mut pictures =
            layers.flat_map(Candidate::all_in).filter_map(|one| one.tile?.art.as_ref());
        pictures.any(|art| art.picture == path)
    }

    /// The table that `folder` has for these paths, or else the default choice, for the file that a level is in.
    /// With no level, it is held against them all.
    pub fn terrains(&self, level: Option<usize>, folder: &Folder, paths: &[&str]) -> Terrains<'_> {
        let mut files = self.map.levels.chunk_by(|a, b| a.path == b.path);
        let levels = level.map_or(&self.map.levels[..], |level| {
            files.find(|levels| levels[0].path == self.path_of(level)).unwrap_or_default()
        });
        let settings = folder.level_settings(paths);
        let Choice { rules, doubt } = settings
            .terrains
            .map_or_else(|| Choice::of(levels), |rules| Choice { rules, doubt: None });
        Terrains { levels, rules, tile_shape: settings.tile_shape, doubt }
    }
}

impl Terrains<'_> {
    /// The lines under `[levels.terrains]`.
    pub fn to_toml(&self) -> String {
        self.rules.iter().map(|rule| rule.to_toml() + "\n").collect()
    }

    /// Leaves out what only other maps have, which a table for these levels alone may not name.
    pub fn narrow(&mut self) {
        let known = |rule: &Rule| {
            Some(Rule { filter: known_part(&rule.filter, self.levels)?, ..rule.clone() })
        };
        self.rules = self.rules.iter().filter_map(known).collect();
    }

    /// Every layer, value and class that has anything in it, as they are first met, with what is made of that.
    pub fn pieces(&self) -> Vec<(Piece, BTreeSet<Treatment>)> {
        let (mut pieces, mut places) = (Vec::<(_, BTreeSet<_>)>::new(), BTreeMap::new());
        for taken in self.taken() {
            for piece in Piece::around(&taken.0) {
                let place = *places.entry(piece.clone()).or_insert(pieces.len());
                if place == pieces.len() {
                    pieces.push((piece, BTreeSet::new()));
                }
                pieces[place].1.extend(self.treatments_of(&taken));
            }
        }
        pieces
    }

    /// What is made of the things in a piece.
    pub fn treatments(&self, piece: &Piece) -> BTreeSet<Treatment> {
        let filter = piece.filter();
        let taken = self.taken().into_iter().filter(|(candidate, _)| candidate.meets(&filter));
        taken.flat_map(|taken| self.treatments_of(&taken)).collect()
    }

    fn treatments_of(&self, (candidate, rules): &Taken<'_>) -> Vec<Treatment> {
        let is_undrawn = candidate.art_tile().is_some() && candidate.drawn.is_none();
        let rules = rules.iter().filter(|rule| !(is_undrawn && self.is_drawn_only(rule)));
        let treatments = Vec::from_iter(rules.map(|rule| rule.kind.into()));
        if treatments.is_empty() { vec![Treatment::Free] } else { treatments }
    }

    fn is_drawn_only(&self, rule: &Rule) -> bool {
        rule.shaping.tile_shape.or(self.tile_shape) == Some(TileShape::DrawnOnly)
    }

    /// Everything in the levels, always in the same order. A tile's drawn shapes stand for the tile.
    fn taken(&self) -> Vec<Taken<'_>> {
        let mut taken = Vec::new();
        for level in self.levels {
            let terrains = choose::terrains(level, &self.rules, false);
            for candidate in level.fixed_layers().flat_map(Candidate::leaves_in) {
                let takers = terrains.iter().filter(|terrain| terrain.takes(&candidate, &terrains));
                taken.push((candidate, takers.filter_map(|terrain| terrain.rule).collect()));
            }
        }
        taken
    }
}
