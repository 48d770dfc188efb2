//! Hit tests on pixel masks.
//!
//! A test finds the block of pixels in question on the world's grid, turns it into the mask's own columns and rows,
//! and reads those a word at a time. So a flip costs no copy.

mod block;
mod boxed;
mod common;
mod overlap;
mod placed;
mod strip;
mod sweep;
mod tally;
mod tiles;

pub use overlap::MaskOverlap;
pub use placed::PlacedMask;
pub use sweep::TileSweep;
pub use tiles::{Side, TileTest};
