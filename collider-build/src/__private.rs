//! What the sibling crates call. None of it is covered by the API promise.

// For the command's maps.
pub use crate::bake::level::guess::Guess;

// For the page's maps.
pub use crate::bake::level::inspect::{Piece, Terrains, TileAt, TileFrame, Treatment};

// For the macro.
pub use crate::find::pattern::Pattern;
pub use crate::front::include::{Expansion, Request};
pub use crate::options::{Refusal, Setting};

// For the command and its page, which show a sprite's frames and options as well as its shapes.
pub use crate::bake::{art::Art, level::MapFile, parallel::in_parallel, suggestion::glob_of};
pub use crate::decode::{Problem, Source};
pub use crate::error::one_line;
pub use crate::find::{Found, folder::Folder};
pub use crate::options::{Declaration, Kind, OPTIONS, toml_string};
pub use crate::paths::shown;

// For tests and benchmarks, which cannot set a build script's environment.
pub use crate::front::script::bake_into;
