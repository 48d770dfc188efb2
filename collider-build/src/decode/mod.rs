//! Files to frames: streams each sprite's frames as RGBA pixels.
//!
//! A [`Source`] says which files make a sprite. Each picture `file` opens as a `Reel`, which `sheet`
//! or `atlas` turns into `frames`, and `sprite` adds to each frame its other pictures.
//!
//! A path called relative is a string with `/` between its parts, starting at the base folder.

#[cfg(feature = "atlas")]
pub mod atlas;
pub mod description;
pub mod file;
mod frames;
mod limits;
pub mod maps;
mod sheet;
mod sprite;
#[cfg(test)]
pub mod tests;
pub mod text;

pub use file::format;
pub use frames::frame::{SourceFrame, SourceSlice, SourceTag, Summary};
pub use sheet::layout::{Layout, PerAxis};
pub use sheet::{color_key, notice};
pub use sprite::source::{Makeup, Role, Source, read_files, upload};

pub use crate::error::Problem;
