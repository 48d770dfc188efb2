//! Finds the art in a folder, and groups its files into sources. No image is decoded.

mod companions;
mod discover;
pub mod folder;
mod locate;
mod maps;
mod named;
mod options_file;
mod orphans;
pub mod pattern;
mod pattern_index;
mod selection;
#[cfg(test)]
mod tests;
mod unread;
mod walk;

pub use discover::Found;
