//! Files to frames: streams each sprite's frames as RGBA pixels.
//!
//! A [`Source`] says which files make a sprite. Each picture file opens as a `Reel`, which `sheet`
//! or `atlas` turns into frames, and `read` adds to each frame its other pictures.
//!
//! A path called relative is a string with `/` between its parts, starting at the base folder.

mod arrangement;
#[cfg(feature = "aseprite")]
mod aseprite;
#[cfg(feature = "atlas")]
mod atlas;
mod axis;
mod budget;
pub mod description;
mod export;
mod extra;
pub mod file;
pub mod format;
mod frame;
mod grid;
mod layout;
mod limits;
pub mod maps;
pub mod notice;
mod picture;
mod raster;
mod read;
mod reel;
mod sheet;
mod slices;
mod source;
#[cfg(any(feature = "aseprite", feature = "atlas"))]
mod tags;
#[cfg(test)]
pub mod tests;
mod tile_set;
mod timeline;
pub mod verdict;
#[cfg(any(feature = "atlas", feature = "tiled"))]
mod xml;

pub use frame::{SourceFrame, SourceSlice, SourceTag, Summary};
pub use layout::Layout;
pub(crate) use layout::layout_options;
pub use source::{Makeup, Role, Source, read_files, upload};

pub use crate::error::Problem;
