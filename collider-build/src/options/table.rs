//! The options that cut frames and choose files. Their rows follow those of collider-core's table, and are written
//! alike, except that each default is its struct's.

use super::tile_shape::TileShape;
use crate::find::pattern::Pattern;

/// Calls another macro with every row, as `Struct { rows }` for each struct that has the rows' fields.
macro_rules! all_options {
    ($then:ident) => {
        collider_core::__shape_options! { $then

        Layout {
            /// The width of a cell in a strip or grid. Default: `auto`.
            frame_width: Option<u32>, in 1..=MAX_SIDE, as "PX";

            /// The height of a cell in a strip or grid. Default: `auto`.
            frame_height: Option<u32>, in 1..=MAX_SIDE, as "PX";

            /// How many cells each row of a grid has. What lies beyond them is ignored. Default: `auto`.
            columns: Option<u32>, in 1..=MAX_SIDE, as "COUNT";

            /// How many rows a grid has. What lies below them is ignored. Default: `auto`.
            rows: Option<u32>, in 1..=MAX_SIDE, as "COUNT";

            /// The border around a grid's cells. Default: `0`.
            margin: PerAxis, in 0..=MAX_SIDE, as "PX|X,Y";

            /// The gap between a grid's cells. Default: `0`.
            spacing: PerAxis, in 0..=MAX_SIDE, as "PX|X,Y";

            /// Bakes this Aseprite layer alone, hidden or not, in place of the visible ones.
            layer: Option<String>, as "NAME";

            /// Aseprite layers, hidden or not, each of which becomes a hitbox of its name.
            hitboxes: Vec<String>, as "LAYERS";

            /// The Aseprite slice whose pivot `origin = pivot` takes, in place of the first that has one.
            pivot_slice: Option<String>, as "NAME";
        }

        Choice {
            /// Globs of files and folders to leave out, relative to the base folder.
            exclude: Vec<Pattern>, as "GLOBS";

            /// Where the shape of a map's tile comes from. Drawn means Tiled's collision editor, or else the tile's art.
            /// Default: `drawn`.
            tile_shape: TileShape;
        }

            }
    };
}
pub(super) use all_options;

/// The options that choose files and the shapes of tiles, and set nothing for a sprite.
#[derive(Default)]
pub struct Choice {
    pub exclude: Vec<Pattern>,
    pub tile_shape: TileShape,
}
