//! What generated code and the sibling crates call. None of it is covered by the API promise.

pub mod level;
pub use level::level;

#[cfg(feature = "generate")]
pub use crate::generate::{
    colour::palette::Palette,
    pixels::components::{Component, Components},
};
pub use core::{include_bytes, option_env};

#[cfg(feature = "generate")]
pub use crate::generate::{
    builder::{FrameInfo, PictureUse, SpriteBuilder},
    doubts::Doubts,
    feet::FeetFinder,
    limits::{MAX_PIXELS, MAX_SIDE},
    pixels::solid::{has_light, without_color},
    typed::{check as check_typed, implied_shapes},
};
#[cfg(feature = "generate")]
pub use crate::model::SliceBuf;
use crate::shape::{FittedKind, HullRow, table};
use crate::{Sprite, SpriteList};

pub use crate::{__baked as baked, __emitted as emitted};

/// Hands a byte string's words, and some text, to a function of this module such as [`sprite`].
///
/// The words are in a `static`, because behind a `const` the binary would hold them once for each use. rust-analyzer
/// is shown none, since it prints a constant's whole value above its documentation.
#[doc(hidden)]
#[macro_export]
macro_rules! __baked {
    ($view:ident, $count:literal, $bytes:literal, $text:literal) => {{
        #[allow(unexpected_cfgs, clippy::unreadable_literal)]
        {
            #[cfg(not(rust_analyzer))]
            {
                static WORDS: [u32; $count] = $crate::__private::words($bytes);
                $crate::__private::$view(&WORDS, $text)
            }
            #[cfg(rust_analyzer)]
            $crate::__private::$view(&[], "")
        }
    }};
}

/// Names the layout of the records and what generated code calls. Raise it, here and in the macro below, when a file
/// from an earlier `collider emit` would no longer be read rightly.
pub const FORMAT: u32 = 3;

/// Holds the items of a file from `collider emit`, so that one of another format gives a single error.
#[doc(hidden)]
#[macro_export]
macro_rules! __emitted {
    (format 3; $($items:tt)*) => { $($items)* };
    ($($other:tt)*) => {
        ::core::compile_error!("this file is from another version of collider; run `collider emit` again, with the command of this collider-core's version");
    };
}

/// Reads a byte string of little-endian words.
#[must_use]
pub const fn words<const N: usize>(bytes: &[u8]) -> [u32; N] {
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
    sprite.padded_hulls()
}

/// Whether a circle, a capsule and a box were asked of a frame, which an empty one's methods do not tell.
#[must_use]
pub fn has_fitted(frame: crate::Frame<'_>) -> [bool; 3] {
    [FittedKind::Circle, FittedKind::Capsule, FittedKind::Box]
        .map(|kind| frame.fitted_of(kind).is_some())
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

/// What the rows of options name, besides public types.
#[cfg(feature = "generate")]
pub mod options {
    pub use crate::generate::options::{Rgb, range::Bounded};
    /// The most vertices of a hull or a part.
    pub const HULL_CAPACITY: usize = crate::shape::HULL_CAPACITY;
}
