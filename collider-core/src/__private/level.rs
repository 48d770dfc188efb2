//! What generated code and the map readers call. None of it is covered by the API promise.

#[cfg(feature = "generate")]
use alloc::{string::String, vec::Vec};

#[cfg(feature = "generate")]
use crate::generate::LevelBuf;
#[cfg(feature = "generate")]
pub use crate::generate::{
    level::{LevelBuilder, LevelInfo, ObjectInfo, Property, TerrainInfo, TileInfo},
    terrain::{Affine, Figure, Grid, MAX_COORDINATE, Stamp, TerrainBuilder},
};
pub use crate::level::tiling::{Orientation, Tiling};
use crate::{Level, LevelList};

/// A level over its tables and names.
#[must_use]
pub const fn level<'a>(words: &'a [u32], text: &'a str) -> Level<'a> {
    Level::new(words, text)
}

/// A list of levels.
#[must_use]
pub const fn list<'a>(levels: &'a [Level<'a>]) -> LevelList<'a> {
    LevelList::new(levels)
}

/// A level's words as little-endian bytes, and its names.
#[cfg(feature = "generate")]
#[must_use]
pub fn pack(level: LevelBuf) -> (Vec<u8>, String) {
    let words: Vec<_> = level.words.into_iter().map(u32::to_le_bytes).collect();
    (words.into_flattened(), level.text)
}
