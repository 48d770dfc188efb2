//! A tile set that is cut from one picture.

use super::files::Files;
use super::model::TileArt;

/// How a tile set cuts its picture.
#[derive(Clone, Debug, PartialEq)]
pub struct TileSheet {
    /// A relative path.
    pub picture: String,
    /// The picture's size, as the tile set states it.
    pub size: Option<[u32; 2]>,
    /// The size of a tile, which is never 0.
    pub tile: [u32; 2],
    /// The border above and left of the tiles.
    pub margin: u32,
    /// The gap between tiles.
    pub spacing: u32,
    /// The colour that stands for clear.
    pub clear_color: Option<[u8; 3]>,
}

impl TileSheet {
    /// The columns and rows in a picture of this size. Tiled asks for no margin on the right or below.
    pub fn grid(&self, picture: [u32; 2]) -> [u32; 2] {
        let (margin, spacing) = (u64::from(self.margin), u64::from(self.spacing));
        [0, 1].map(|axis| {
            let room = (u64::from(picture[axis]) + spacing).saturating_sub(margin);
            (room / (u64::from(self.tile[axis]) + spacing)) as u32
        })
    }

    /// The tile whose top left is at `corner`.
    pub(super) fn art_at(&self, corner: [u32; 2], files: &mut Files<'_>) -> TileArt {
        TileArt {
            picture: files.on_disk(&self.picture),
            corner,
            size: self.tile,
            stretched_to: None,
            margin: self.margin,
            spacing: self.spacing,
            clear_color: self.clear_color,
        }
    }
}

/// The tile sets of one file.
#[derive(Default)]
pub struct TileSets {
    pub sheets: Vec<TileSheet>,
    /// The relative paths of those that have files of their own.
    pub external: Vec<String>,
}
