//! What a map's reader tells a [`LevelBuilder`](super::LevelBuilder). Lengths are in the level's pixels, with y down.

use alloc::{string::String, vec::Vec};

use crate::TerrainKind;
use crate::generate::terrain::{Affine, Figure};
use crate::level::tiling::Tiling;

/// The level itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LevelInfo {
    /// What others refer to it by, if anything.
    pub id: String,
    /// The file that it is in.
    pub path: String,
    /// Its name.
    pub name: String,
    /// Its width and height.
    pub size: [f64; 2],
    /// The top left of what `size` measures. That is (0, 0), but in an infinite or skewed map.
    pub start: [f64; 2],
    /// Its main grid.
    pub tiling: Tiling,
    /// Where its (0, 0) lies in its world.
    pub corner: [f64; 2],
    /// The name of its world, if there are several.
    pub world: String,
    /// Its floor in that world.
    pub depth: i32,
    /// Its custom data.
    pub properties: Vec<(String, Property)>,
}

/// All of a terrain but its shapes.
#[derive(Clone, Debug, PartialEq)]
pub struct TerrainInfo {
    /// Its name.
    pub name: String,
    /// What it does to a body.
    pub kind: TerrainKind,
    /// Whether a `terrains` table asked for it, be that the user's or the default one.
    pub declared: bool,
    /// Its layer, if it has just one.
    pub layer: Option<String>,
    /// Its IntGrid value, if it has just one.
    pub value: Option<u32>,
    /// See [`Terrain::sources`](crate::Terrain::sources).
    pub sources: Vec<(String, Option<String>)>,
}

impl TerrainInfo {
    /// One that a table asked for, and that comes from no layer.
    pub fn declared(name: impl Into<String>, kind: TerrainKind) -> Self {
        Self {
            name: name.into(),
            kind,
            declared: true,
            layer: None,
            value: None,
            sources: Vec::new(),
        }
    }
}

/// What a key of a grid stands for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TileInfo {
    /// Its number in its tile set, or the IntGrid value.
    pub id: u32,
    /// The tile set's name.
    pub tileset: String,
    /// Its class, or the value's name.
    pub class: String,
    /// In x, in y and diagonally.
    pub flips: [bool; 3],
    /// Its custom data.
    pub properties: Vec<(String, Property)>,
}

/// An object or entity.
#[derive(Clone, Debug, PartialEq)]
pub struct ObjectInfo {
    /// What others refer to it by.
    pub id: String,
    /// Its name.
    pub name: String,
    /// Its class.
    pub class: String,
    /// Its layer.
    pub layer: String,
    /// The point that the editor shows as its position.
    pub position: [f64; 2],
    /// Its shape.
    pub figure: Figure,
    /// What places the figure.
    pub to_level: Affine,
    /// The tile that it shows.
    pub tile: Option<TileInfo>,
    /// Its custom data.
    pub properties: Vec<(String, Property)>,
}

/// An owned [`Property`](crate::Property).
#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// Unset.
    Null,
    /// True or false.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// Any other number.
    Float(f64),
    /// Text.
    Text(String),
    /// A place in the level.
    Point([f64; 2]),
    /// Values in order.
    List(Vec<Property>),
    /// Named values.
    Map(Vec<(String, Property)>),
}
