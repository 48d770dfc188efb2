//! The options that decide which frames a file has. Their rows are like those of collider-core's options.

use collider_core::__private::options::{About, Group, Kind, OptionValue, Value};

/// The longest side of an image, so no length in one is longer.
const SIDE: u32 = collider_core::__private::MAX_SIDE as u32;

/// Hands the rows to another macro, after that macro's own arguments.
macro_rules! layout_options {
    ($($then:ident)::+ { $($arguments:tt)* }) => { $($then)::+! { $($arguments)*

/// The width of a cell in a strip or grid.
frame_width: Option<u32> = None, Group::Frames.typed("PX").off("auto").within(1, SIDE);

/// The height of a cell in a strip or grid.
frame_height: Option<u32> = None, Group::Frames.typed("PX").off("auto").within(1, SIDE);

/// How many cells each row of a grid has. What lies beyond them is ignored.
columns: Option<u32> = None, Group::Frames.typed("COUNT").off("auto").within(1, SIDE);

/// How many rows a grid has. What lies below them is ignored.
rows: Option<u32> = None, Group::Frames.typed("COUNT").off("auto").within(1, SIDE);

/// The border around a grid's cells.
margin: PerAxis = PerAxis([0, 0]), Group::Frames.typed("PX|X,Y").within(0, SIDE);

/// The gap between a grid's cells.
spacing: PerAxis = PerAxis([0, 0]), Group::Frames.typed("PX|X,Y").within(0, SIDE);

/// Bakes this Aseprite layer alone, hidden or not, in place of the visible ones.
layer: Option<String> = None, Group::Frames.typed("NAME");

/// Aseprite layers, hidden or not, each of which becomes a hitbox of its name.
hitboxes: Vec<String> = Vec::new(), Group::Elsewhere.typed("LAYERS");

/// The Aseprite slice whose pivot `origin = pivot` takes, in place of the first that has one.
pivot_slice: Option<String> = None, Group::Coordinates.typed("NAME");

    }};
}
pub(crate) use layout_options;

layout_options!(collider_core::__declare_options {
    /// The options that decide which frames a file has.
    pub struct Layout {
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
    }
});

impl Layout {
    /// Whether any option of a grid is set.
    pub(crate) fn states_grid(&self) -> bool {
        self.states_cells() || self.margin.0 != [0, 0] || self.spacing.0 != [0, 0]
    }

    /// Whether the size or the number of the cells is set.
    pub(crate) fn states_cells(&self) -> bool {
        self.frame_width.or(self.frame_height).or(self.columns).or(self.rows).is_some()
    }

    /// An empty name takes back a layer that a wider setting chose.
    pub(crate) fn chosen_layer(&self) -> Option<&str> {
        self.layer.as_deref().filter(|name| !name.is_empty())
    }
}

/// A length across and one down. One number stands for both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PerAxis(pub [u32; 2]);

impl OptionValue for PerAxis {
    const KIND: Kind = Kind::Pair;

    fn read(value: Value<'_>, about: &About) -> Result<Self, String> {
        match value.each(about)?[..] {
            [both] => Ok(Self([both; 2])),
            [x, y] => Ok(Self([x, y])),
            _ => Err(value.must_be("one number of pixels, or two for x and y")),
        }
    }

    fn items(&self) -> Vec<String> {
        let [x, y] = self.0;
        if x == y { x.items() } else { vec![x.to_string(), y.to_string()] }
    }
}
