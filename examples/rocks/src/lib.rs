//! The rules of the game. Nothing here draws or reads a key, so the tests need no window.

pub mod body;
pub mod space;

use collider_core::Vec2;

/// The colliders, baked from the art when this crate is compiled.
pub mod shapes {
    collider_macros::include_colliders!(
        "sprites/*.png",
        root = "../../assets",
        shapes = [parts, mask]
    );
}

/// The size of the field, which wraps around.
pub const FIELD: Vec2 = Vec2::new(960.0, 608.0);

/// The rules advance in steps of this many seconds.
pub const STEP: f32 = 1.0 / 60.0;

/// The keys that are held down.
#[derive(Clone, Copy, Default)]
pub struct Input {
    /// From -1 for left to 1 for right.
    pub sideways: f32,
    /// Thrust.
    pub up: bool,
    /// The guns.
    pub fire: bool,
}
