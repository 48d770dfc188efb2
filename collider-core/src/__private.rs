//! What generated code and the sibling crates call. None of it is covered by the API promise.

#[cfg(feature = "generate")]
pub use crate::generate::{
    colour::palette::Palette,
    pixels::components::{Component, Components},
};
pub use core::include_bytes;

#[cfg(feature = "generate")]
pub use crate::generate::{
    builder::{FrameInfo, SpriteBuilder},
    limits::{MAX_PIXELS, MAX_SIDE},
};
use crate::shape::{HullRow, table};
use crate::{Sprite, SpriteList};

/// A sprite's tables.
pub type Words<const N: usize> = [u32; N];

/// Reads a byte string of little-endian words.
#[must_use]
pub const fn words<const N: usize>(bytes: &[u8]) -> Words<N> {
    table::from_le_bytes(bytes)
}

/// A sprite over its tables and names.
#[must_use]
pub const fn sprite<'a>(words: &'a [u32], text: &'a str) -> Sprite<'a> {
    Sprite::new(words, text)
}

/// A copy of the padded hulls of a sprite that has `N` frames.
#[must_use]
pub const fn hulls<const N: usize>(sprite: Sprite<'_>) -> [HullRow; N] {
    *sprite.padded_hulls().first_chunk().expect("the sprite has N frames")
}

/// A list of sprites, which must be sorted by path.
#[must_use]
pub const fn list<'a>(sprites: &'a [(&'a str, Sprite<'a>)]) -> SpriteList<'a> {
    SpriteList::new(sprites)
}

/// The arguments for [`words`] and [`sprite`] that give this sprite again.
#[cfg(feature = "generate")]
#[must_use]
pub fn pack(sprite: crate::generate::SpriteBuf) -> (alloc::vec::Vec<u8>, alloc::string::String) {
    let words: alloc::vec::Vec<_> = sprite.words.into_iter().map(u32::to_le_bytes).collect();
    (words.into_flattened(), sprite.text)
}

/// What it takes to declare options, and to offer them in a front end.
#[cfg(feature = "generate")]
pub mod options {
    pub use alloc::{string::String, vec::Vec};

    pub use crate::generate::options::{
        about::{About, Group},
        declare::{Declaration, Declared},
        value::{Kind, OptionValue, Value},
    };
}
