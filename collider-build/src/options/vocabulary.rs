//! Every option: those of shapes, those of a file's layout, and here those that choose files and tiles.

use std::sync::LazyLock;

use collider_core::__private::options::{
    About, Declaration, Declared, Group, Kind, OptionValue, Value,
};
use collider_core::generate::Options;

use super::levels::TileShape;
use crate::decode::Layout;
use crate::find::pattern::Pattern;

/// Every option, in the order that help lists them.
pub static OPTIONS: LazyLock<Vec<Declaration>> = LazyLock::new(|| {
    let tables = [Options::declarations(), Layout::declarations(), Choice::declarations()];
    tables.into_iter().flatten().collect()
});

/// Hands the rows to another macro, after that macro's own arguments.
macro_rules! choice_options {
    ($($then:ident)::+ { $($arguments:tt)* }) => { $($then)::+! { $($arguments)*

/// Globs of files and folders to leave out, relative to the base folder.
exclude: Vec<Pattern> = Vec::new(), Group::Elsewhere.typed("GLOBS");

/// Where the shape of a map's tile comes from. Drawn means Tiled's collision editor, or else the tile's art.
tile_shape: TileShape = TileShape::Drawn, Group::Elsewhere.plain();

    }};
}
pub(crate) use choice_options;

choice_options!(collider_core::__declare_options {
    /// The options that choose files and the shapes of tiles, and set nothing for a sprite.
    pub struct Choice {}
});

impl OptionValue for Pattern {
    const KIND: Kind = Kind::Text;

    fn read(value: Value<'_>, about: &About) -> Result<Self, String> {
        Self::new(&String::read(value, about)?)
    }

    fn items(&self) -> Vec<String> {
        vec![self.to_string()]
    }
}
