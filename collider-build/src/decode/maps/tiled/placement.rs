//! Where Tiled draws a tile, in a cell or as an object.

use std::rc::Rc;

use collider_core::__private::level::{Affine, Orientation};

use super::super::model::{Labels, PlacedTile, Tile};
use super::super::node::{Node, Result};
use super::header::Header;

/// What a tile set says about drawing its tiles.
#[derive(Clone, Copy)]
pub struct Style {
    pub offset: [f64; 2],
    alignment: Option<[f64; 2]>,
    fills_cell: bool,
    keeps_aspect: bool,
}

impl Style {
    pub fn read(tileset: &Node<'_>) -> Result<Self> {
        let alignment = match tileset.name("objectalignment").as_str() {
            "" | "unspecified" => None,
            "topleft" => Some([0.0, 0.0]),
            "top" => Some([0.5, 0.0]),
            "topright" => Some([1.0, 0.0]),
            "left" => Some([0.0, 0.5]),
            "center" => Some([0.5, 0.5]),
            "right" => Some([1.0, 0.5]),
            "bottomleft" => Some([0.0, 1.0]),
            "bottom" => Some([0.5, 1.0]),
            "bottomright" => Some([1.0, 1.0]),
            other => return Err(tileset.damaged(format!("`objectalignment` cannot be {other:?}"))),
        };
        Ok(Self {
            offset: tileset
                .get("tileoffset")
                .map_or(Ok([0.0; 2]), |offset| offset.pair(["x", "y"]))?,
            alignment,
            fills_cell: tileset.name("tilerendersize") == "grid",
            keeps_aspect: tileset.name("fillmode") == "preserve-aspect-fit",
        })
    }

    /// The point of a tile object that its x and y name, as fractions of its size from the top left.
    pub fn alignment(&self, header: &Header) -> [f64; 2] {
        let is_isometric = header.tiling.orientation == Orientation::Isometric;
        self.alignment.unwrap_or([if is_isometric { 0.5 } else { 0.0 }, 1.0])
    }
}

/// What a global id stands for.
#[derive(Clone)]
pub struct FlippedTile {
    pub tile: Rc<Tile>,
    /// Its labels without the members of its class, since an object that shows it may have another.
    pub stated: Rc<Labels>,
    /// The top four bits of the id, from the highest.
    pub flags: [bool; 4],
    pub style: Style,
}

impl FlippedTile {
    /// A tile stands on the bottom left of its cell's box, so a large one spreads up and right.
    pub fn in_cell(&self, header: &Header) -> PlacedTile {
        let size = if self.style.fills_cell { header.tile_size } else { self.tile.size };
        self.in_box(size, Affine::translate(0.0, header.tiling.size[1] - size[1]), header)
    }

    /// Fits the tile to a box that hangs from (0, 0), which `place` then moves.
    pub fn in_box(&self, [width, height]: [f64; 2], place: Affine, header: &Header) -> PlacedTile {
        let (own, offset) = (self.tile.size, self.style.offset);
        let mut scale = [width / own[0], height / own[1]];
        if self.style.keeps_aspect {
            scale = [scale[0].min(scale[1]); 2];
        }
        let [flip_x, flip_y, third, fourth] = self.flags;
        let sign = |flipped| if flipped { -1.0 } else { 1.0 };
        let mirror = Affine::scale(sign(flip_x), sign(flip_y));
        let (turn, centre) = if header.is_hexagonal {
            let degrees = 60.0 * f64::from(third) + 120.0 * f64::from(fourth);
            (mirror.then(Affine::rotate(degrees)), [width / 2.0, height / 2.0])
        } else if third {
            // The diagonal flip swaps the box's sides, and keeps its bottom left corner.
            (Affine::SWAP.then(mirror), [height / 2.0, height - width / 2.0])
        } else {
            (mirror, [width / 2.0, height / 2.0])
        };
        let [x, y] = [0, 1].map(|axis| centre[axis] + offset[axis] * scale[axis]);
        let place = Affine::translate(-own[0] / 2.0, -own[1] / 2.0)
            .then(Affine::scale(scale[0], scale[1]))
            .then(turn)
            .then(Affine::translate(x, y))
            .then(place);
        PlacedTile { tile: Rc::clone(&self.tile), flips: [flip_x, flip_y, third], place }
    }
}
