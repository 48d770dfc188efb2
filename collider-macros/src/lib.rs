//! The [`include_colliders!`] and [`include_levels!`] macros: sprites and maps to `const` colliders at compile time.
//!
//! The generated code names `collider-core`, so the game depends on that crate too.
//!
//! # Features
//!
//! PNG and APNG are always read. `aseprite`, `atlas` (JSON and XML), `gif` and `webp` are on by default.
//! `bmp`, `jpeg`, `qoi` and `tga` are not.
//! For maps `tiled` and `ldtk` are on by default, and `zstd`, for Tiled's Zstandard layers, is not.

mod arguments;
mod expand;

use proc_macro::TokenStream;

/// Bakes the art that fits a pattern, and defines its colliders where the macro stands.
///
/// ```
/// collider_macros::include_colliders!("sprites/*.png", root = "../assets", shapes = [parts], y_up = true);
///
/// let padded: [collider_core::Vec2; 16] = SHIP_HULLS[0];
/// assert!(padded.starts_with(SHIP.frame(0).hull()));
/// assert!(SHIP.frame(0).parts().is_some());
/// ```
///
/// `ship.png` gives `pub const SHIP: Sprite<'static>` and `pub const SHIP_HULLS: [[Vec2; 16]; frames]`, in which a
/// short hull repeats its last vertex and an empty frame is all zeros. Folders below the pattern's fixed start become
/// modules.
///
/// The pattern starts at the folder that build.rs baked, else at `assets`, else at the package's root. It may be
/// followed by:
///
/// - any option of `colliders.toml`, such as `origin = top_left` or `tolerance = 2.0`. These win over that file and over
///   the build script's options.
/// - `root = "folder"`, to start the pattern elsewhere, relative to the package's root.
/// - `index = NAME`, to add a `SpriteList` of the sprites by path.
///
/// With no arguments, it defines all that `collider_build::bake` baked, and the list `ALL`.
///
/// Editing, renaming or deleting a file brings a rebuild. **The macro alone cannot see a new file**, be it a sprite or
/// `colliders.toml`, until the crate is compiled for another reason. A build script that bakes the folder sees those too.
/// Cargo goes by file times, so after putting an older file in a sprite's place, as `mv` or a copy on Windows can, run
/// `cargo clean -p` with your package's name.
#[proc_macro]
pub fn include_colliders(input: TokenStream) -> TokenStream {
    syn::parse(input).and_then(expand::expand).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Bakes the Tiled and LDtk maps that fit a pattern, and defines their levels where the macro stands.
///
/// ```
/// collider_macros::include_levels!("maps/*.tmx", root = "../assets", y_up = true);
///
/// const GROUND: collider_core::Terrain = CAVE.terrain("ground").unwrap();
/// assert!(GROUND.parts().len() > 0);
/// ```
///
/// `cave.tmx` gives `pub const CAVE: Level<'static>`, and `world.ldtk` gives `pub const WORLD: LevelList<'static>`. The
/// `[[levels]]` tables of `colliders.toml` say which terrains a level has.
///
/// The pattern, `root` and rebuilds are as for [`include_colliders!`]. It also takes:
///
/// - `tile_shape`, `threshold`, `tolerance`, `max_part_vertices`, `min_edge`, `y_up` and `pixels_per_unit`.
/// - `index = NAME`, to add a `LevelList` of all the levels.
#[proc_macro]
pub fn include_levels(input: TokenStream) -> TokenStream {
    let arguments = syn::parse::Parser::parse(arguments::Arguments::parse_for_levels, input);
    arguments.and_then(expand::expand).unwrap_or_else(syn::Error::into_compile_error).into()
}
