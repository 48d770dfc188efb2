//! Bakes a folder of sprites and maps into `const` colliders, from a build script.
//!
//! ```no_run
//! // In build.rs's `main`:
//! collider_build::bake("assets");
//! ```
//!
//! The game then takes the result with `collider_macros::include_colliders!()`, or with
//! `include!(concat!(env!("OUT_DIR"), "/colliders.rs"))`. `assets/sprites/ship.png` becomes `sprites::SHIP`, a
//! [`collider_core::Sprite`], and `sprites::SHIP_HULLS`, a `[[Vec2; 16]; frames]`. `ALL` lists every sprite. A map
//! becomes a [`collider_core::Level`] once [`Config::levels`] or a `[[levels]]` table asks for it.
//!
//! Options come from a [`Config`], and then from a `colliders.toml` in the folder. A [`Loader`] bakes the same art while
//! a game runs.
//!
//! # Features
//!
//! PNG and APNG are always read. `aseprite`, `atlas` (JSON and XML), `gif` and `webp` are on by default.
//! `bmp`, `jpeg`, `qoi` and `tga` are not.
//! For maps `tiled` and `ldtk` are on by default, and `zstd`, for Tiled's Zstandard layers, is not.

#[doc(hidden)]
pub mod __private;
mod bake;
mod decode;
mod emit;
mod error;
mod find;
mod front;
mod hash;
mod listings;
mod options;
mod paths;
mod write;

use std::path::Path;

pub use collider_core::generate::{Combine, Effort, Fit, Lighting, Origin, Shape, Solid};
pub use error::Error;
pub use front::load::{Loaded, Loader};
pub use options::TileShape;
pub use options::config::Config;

/// Bakes every sprite in `folder` into `OUT_DIR/colliders.rs`, and has Cargo watch the folder.
///
/// A relative `folder` starts at the package's root. Bad input ends the build script with a plain message.
pub fn bake(folder: impl AsRef<Path>) {
    Config::new().bake(folder);
}

/// As [`bake()`], but returns what went wrong.
///
/// # Errors
/// Lists every file that could not be baked. No output is written then.
pub fn try_bake(folder: impl AsRef<Path>) -> Result<(), Error> {
    Config::new().try_bake(folder)
}
