//! The options that decoding heeds.

/// The options that decide which frames a file has.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// The width of a cell of a strip or grid.
    pub frame_width: Option<u32>,
    /// The height of a cell of a strip or grid.
    pub frame_height: Option<u32>,
    /// The border around the cells.
    pub margin: u32,
    /// The gap between cells.
    pub spacing: u32,
    /// The one Aseprite layer to read, in place of the visible ones.
    pub layer: Option<String>,
    /// The least alpha of a solid pixel.
    pub threshold: u8,
    /// Ink or regions are asked for, so no strip is guessed and a folder's JPEGs are art.
    pub drawing: bool,
    /// Solid is whatever is not white paper.
    pub ink: bool,
}

impl Layout {
    /// An empty name takes back a layer that a wider setting chose.
    pub(crate) fn chosen_layer(&self) -> Option<&str> {
        self.layer.as_deref().filter(|name| !name.is_empty())
    }
}
