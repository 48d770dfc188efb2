//! The options that decide which frames a file has. Their rows are like those of collider-core's options.

use collider_core::__private::options::Group;

/// The longest side of an image, so no length in one is longer.
const SIDE: u32 = collider_core::__private::MAX_SIDE as u32;

/// Hands the rows to another macro, after that macro's own arguments.
macro_rules! layout_options {
    ($($then:ident)::+ { $($arguments:tt)* }) => { $($then)::+! { $($arguments)*

/// The width of a cell in a strip or grid.
frame_width: Option<u32> = None, Group::Frames.typed("PX").off("auto").within(1, SIDE);

/// The height of a cell in a strip or grid.
frame_height: Option<u32> = None, Group::Frames.typed("PX").off("auto").within(1, SIDE);

/// The border around a grid's cells.
margin: u32 = 0, Group::Frames.typed("PX").within(0, SIDE);

/// The gap between a grid's cells.
spacing: u32 = 0, Group::Frames.typed("PX").within(0, SIDE);

/// Bakes this Aseprite layer alone, hidden or not, in place of the visible ones.
layer: Option<String> = None, Group::Frames.typed("NAME");

    }};
}
pub(crate) use layout_options;

layout_options!(collider_core::__declare_options {
    /// The options that decide which frames a file has.
    pub struct Layout {
        /// The least alpha of a solid pixel.
        pub threshold: u8,
        /// Ink or regions are asked for, so no strip is guessed and a folder's JPEGs are art.
        pub drawing: bool,
        /// Solid is whatever is not white paper.
        pub ink: bool,
        /// More Aseprite layers, each of which gives every frame another picture.
        pub layers: Vec<String>,
        /// Files that do the same, by their paths from the art's folder. A `*` stands for the art's stem.
        pub painted: Vec<String>,
    }
});

impl Layout {
    /// An empty name takes back a layer that a wider setting chose.
    pub(crate) fn chosen_layer(&self) -> Option<&str> {
        self.layer.as_deref().filter(|name| !name.is_empty())
    }
}
