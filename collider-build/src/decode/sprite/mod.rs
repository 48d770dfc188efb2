//! Puts one sprite together from its art and the files beside that.

mod arrangement;
mod export;
mod extra;
mod read;
pub mod source;
mod tile_set;
