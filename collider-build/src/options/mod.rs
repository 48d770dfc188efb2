//! One vocabulary of options for the builder, `colliders.toml`, the macro and the command.
//!
//! An option is a row of the [`table`]. Each front end turns what it is given into typed [`Setting`]s: text is read once,
//! by [`value`], and a `Config`'s values are taken as they are. Those that hold for a sprite add up to its [`Settings`].

pub mod config;
pub mod file;
mod level_tables;
pub mod levels;
mod reader;
pub mod rules;
mod setting;
mod settings;
mod sprite_tables;
mod table;
pub mod terrains;
mod tile_shape;
mod value;

pub use setting::{Declaration, OPTIONS, Refusal, Settable, Setting, toml_string};
pub use settings::Settings;
pub use tile_shape::TileShape;
pub use value::{Kind, parse_range};

/// The candidate that a mistyped word is most like.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> &'a str {
    let word = word.to_lowercase();
    let likeness = |candidate: &str| strsim::jaro_winkler(&word, candidate);
    candidates.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}
