//! The value of `tile_shape`.

/// Where the shape of a map's tile comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TileShape {
    /// Its shapes from Tiled's collision editor, or its art if it has none.
    #[default]
    Drawn,
    /// Its solid pixels.
    Art,
    /// Its shapes from Tiled's collision editor. A tile with none is not solid.
    DrawnOnly,
    /// Its whole cell.
    Cell,
}
