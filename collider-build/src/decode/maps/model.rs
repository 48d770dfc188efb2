//! What both editors' files are read into. Lengths are the editor's pixels from the level's top left, y down.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use collider_core::__private::level::{Affine, Figure, Grid, LevelInfo, Property};

use crate::error::Problem;

/// By name.
pub type Properties = BTreeMap<String, Property>;

/// Columns and rows.
pub type CellRange = [Range<i32>; 2];

/// All that one map file holds.
pub struct Map {
    pub levels: Vec<MapLevel>,
    /// Whether the format holds any number of levels, as an LDtk project or a Tiled world does.
    pub is_list: bool,
    /// They name no path but those of other files.
    pub warnings: Vec<String>,
}

pub struct MapLevel {
    pub info: LevelInfo,
    /// The relative path of its Tiled map or LDtk project.
    pub path: String,
    /// The cells of its main grid. In an infinite map, those around all chunks.
    pub range: CellRange,
    /// Bottom first, with groups flattened.
    pub layers: Vec<Layer>,
}

impl MapLevel {
    /// The layers that a terrain can take from, bottom first.
    pub fn fixed_layers(&self) -> impl Iterator<Item = &Layer> {
        self.layers.iter().filter(|layer| layer.role == Role::Fixed)
    }
}

/// What an artist attaches to a layer, tile, object or drawn shape, and a terrain chooses it by.
#[derive(Clone, Default)]
pub struct Labels {
    pub class: String,
    pub properties: Properties,
}

impl Labels {
    /// Fills in what these leave out.
    pub fn inheriting(mut self, from: &Self) -> Self {
        if self.class.is_empty() {
            self.class.clone_from(&from.class);
        }
        for (name, value) in &from.properties {
            self.properties.entry(name.clone()).or_insert_with(|| value.clone());
        }
        self
    }
}

#[derive(Default)]
pub struct Layer {
    /// The groups that it is in, outermost first, and then its own name.
    pub names: Vec<String>,
    pub labels: Labels,
    /// The classes of the groups that it is in, which count beside its own.
    pub group_classes: Vec<String>,
    pub role: Role,
    /// The name of the IntGrid layer whose values LDtk paints it from.
    pub paints: Option<String>,
    /// Left, top, right and bottom, beyond which its tiles are cut off.
    pub clip: Option<[f64; 4]>,
    pub cells: Option<Cells>,
    /// Tiles that lie between cells, or under another tile. Each comes with the top left of its cell, and is placed from there.
    pub loose_tiles: Vec<([f64; 2], PlacedTile)>,
    pub objects: Vec<Object>,
    /// The values that an IntGrid layer can hold, each with its name, which may be empty.
    pub values: Option<BTreeMap<u32, String>>,
}

impl Layer {
    /// Such as `group/Ground`.
    pub fn path(&self) -> String {
        self.names.join("/")
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    /// It has a place in the world, so it can be a terrain.
    #[default]
    Fixed,
    /// It moves with the camera.
    Parallax,
    /// The art that LDtk paints over an IntGrid, whose values are what collides.
    Paint,
}

pub struct Cells {
    pub grid: Grid,
    /// The cells that the map has room for.
    pub range: CellRange,
    /// For each key of the grid, placed from the top left of its cell's box.
    pub tiles: BTreeMap<u32, PlacedTile>,
}

/// A tile of a tile set, or a value of an IntGrid.
#[derive(Default)]
pub struct Tile {
    /// As the editor shows it.
    pub id: u32,
    pub tileset: String,
    pub labels: Labels,
    pub size: [f64; 2],
    /// A tile with none fills its whole size.
    pub art: Option<TileArt>,
    /// From Tiled's collision editor, placed from the tile's top left.
    pub drawn: Vec<Object>,
    /// Why those could not be read, which matters only to a terrain that wants them.
    pub drawn_fault: Option<Problem>,
}

/// Where a tile's pixels are.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct TileArt {
    /// A relative path.
    pub picture: String,
    pub corner: [u32; 2],
    pub size: [u32; 2],
    /// An animation stretches each frame to the size of the tile that owns it.
    pub stretched_to: Option<[u32; 2]>,
    /// Those of its tile set's grid.
    pub margin: u32,
    pub spacing: u32,
    pub clear_color: Option<[u8; 3]>,
}

#[derive(Clone)]
pub struct PlacedTile {
    pub tile: Rc<Tile>,
    /// In x, in y and on the diagonal. `place` follows them already.
    pub flips: [bool; 3],
    pub place: Affine,
}

#[derive(Clone)]
pub struct Object {
    pub id: String,
    pub name: String,
    pub labels: Labels,
    /// The point that the editor shows as its x and y.
    pub position: [f64; 2],
    pub figure: Figure,
    pub place: Affine,
    /// What a tile object shows. It collides as that tile, and `figure` is only its box.
    pub tile: Option<PlacedTile>,
    /// Text has a box, but is never solid.
    pub is_text: bool,
}
