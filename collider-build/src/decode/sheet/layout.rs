//! The options that decide which frames a file has.

use super::notice::Name;

/// The options that decide which frames a file has. Those down to `pivot_slice` are rows of the table of options.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub frame_width: Option<u32>,
    pub frame_height: Option<u32>,
    pub columns: Option<u32>,
    pub rows: Option<u32>,
    pub margin: PerAxis,
    pub spacing: PerAxis,
    pub layer: Option<String>,
    pub hitboxes: Vec<String>,
    pub pivot_slice: Option<String>,
    /// The least alpha of a solid pixel.
    pub threshold: u8,
    /// Ink, light or regions are asked for, so no strip is guessed and a folder's JPEGs are art.
    pub drawing: bool,
    /// Solid is whatever is not white paper.
    pub ink: bool,
    /// Solid is whatever is light.
    pub light: bool,
    /// Pixels of this colour are clear.
    pub clear_color: Option<[u8; 3]>,
    /// What each side of a frame is multiplied by after it is decoded, which takes memory too.
    pub scale: f64,
    /// More Aseprite layers, each of which gives every frame another picture.
    pub layers: Vec<String>,
    /// Files that do the same, by their paths from the art's folder. A `*` stands for the art's stem.
    pub painted: Vec<String>,
    /// What the file's own name says. It is filled in when the file is read.
    pub name: Name,
}

impl Layout {
    /// Whether any option of a grid is set.
    pub(crate) fn states_grid(&self) -> bool {
        self.states_cells() || self.margin.0 != [0, 0] || self.spacing.0 != [0, 0]
    }

    /// Whether the size or the number of the cells is set.
    pub(crate) fn states_cells(&self) -> bool {
        self.frame_width.or(self.frame_height).or(self.columns).or(self.rows).is_some()
    }

    /// Whether the file's name counts its frames, and no option of a grid overrules that.
    pub(crate) fn is_named_strip(&self) -> bool {
        self.name.strip.is_some() && !self.states_grid()
    }

    /// An empty name takes back a layer that a wider setting chose.
    pub(crate) fn chosen_layer(&self) -> Option<&str> {
        self.layer.as_deref().filter(|name| !name.is_empty())
    }
}

/// A length across and one down. One number stands for both.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PerAxis(pub [u32; 2]);
