//! Where Tiled draws a tile, in a cell or as an object.

use std::rc::Rc;

use collider_core::__private::level::Affine;

use super::super::model::{PlacedTile, Tile};
use super::super::node::{Node, Result};

/// What a tile set says about drawing its tiles.
#[derive(Clone, Copy)]
pub struct Style {
    offset: [f64; 2],
    /// The point of a tile object that its x and y name, as fractions of its size from the top left.
    pub alignment: [f64; 2],
    fills_cell: bool,
    keeps_aspect: bool,
}

impl Style {
    pub fn read(tileset: &Node<'_>) -> Result<Self> {
        let alignment = match tileset.name("objectalignment")?.as_str() {
            "topleft" => [0.0, 0.0],
            "top" => [0.5, 0.0],
            "topright" => [1.0, 0.0],
            "left" => [0.0, 0.5],
            "center" => [0.5, 0.5],
            "right" => [1.0, 0.5],
            "" | "unspecified" | "bottomleft" => [0.0, 1.0],
            "bottom" => [0.5, 1.0],
            "bottomright" => [1.0, 1.0],
            other => return Err(tileset.damaged(format!("`objectalignment` cannot be {other:?}"))),
        };
        Ok(Self {
            offset: tileset
                .get("tileoffset")?
                .map_or(Ok([0.0; 2]), |offset| offset.pair(["x", "y"]))?,
            alignment,
            fills_cell: tileset.name("tilerendersize")? == "grid",
            keeps_aspect: tileset.name("fillmode")? == "preserve-aspect-fit",
        })
    }
}

/// What a global id stands for.
#[derive(Clone)]
pub struct FlippedTile {
    pub tile: Rc<Tile>,
    /// In x, in y and on the diagonal.
    pub flips: [bool; 3],
    pub style: Style,
}

impl FlippedTile {
    /// A tile stands on its cell's bottom left, so a large one spreads up and right.
    pub fn in_cell(&self, cell: [f64; 2]) -> PlacedTile {
        let size = if self.style.fills_cell { cell } else { self.tile.size };
        self.in_box(size, Affine::translate(0.0, cell[1] - size[1]))
    }

    /// Fits the tile to a box that hangs from (0, 0), which `place` then moves.
    pub fn in_box(&self, [width, height]: [f64; 2], place: Affine) -> PlacedTile {
        let (own, offset) = (self.tile.size, self.style.offset);
        let mut scale = [width / own[0], height / own[1]];
        if self.style.keeps_aspect {
            scale = [scale[0].min(scale[1]); 2];
        }
        let [flip_x, flip_y, diagonal] = self.flips;
        let sign = |flipped| if flipped { -1.0 } else { 1.0 };
        // The diagonal flip swaps the box's sides, and keeps its bottom left corner.
        let (swap, centre) = match diagonal {
            true => (Affine::SWAP, [height / 2.0, height - width / 2.0]),
            false => (Affine::IDENTITY, [width / 2.0, height / 2.0]),
        };
        let place = Affine::translate(-own[0] / 2.0, -own[1] / 2.0)
            .then(Affine::scale(scale[0], scale[1]))
            .then(swap)
            .then(Affine::scale(sign(flip_x), sign(flip_y)))
            .then(Affine::translate(
                centre[0] + offset[0] * scale[0],
                centre[1] + offset[1] * scale[1],
            ))
            .then(place);
        PlacedTile { tile: Rc::clone(&self.tile), flips: self.flips, place }
    }
}
