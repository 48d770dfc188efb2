//! The rules of the game. Nothing here draws or reads a key, so the tests need no window.

pub mod space;

/// The colliders, baked from the art when this crate is compiled.
pub mod shapes {
    collider_macros::include_colliders!("sprites/*.png", root = "../../assets", shapes = [parts]);
}

/// The rules advance in steps of this many seconds.
pub const STEP: f32 = 1.0 / 60.0;

/// The keys that are held down.
#[derive(Clone, Copy, Default)]
pub struct Input {
    /// From -1 for left to 1 for right.
    pub sideways: f32,
    /// Thrust.
    pub up: bool,
    /// The beam.
    pub fire: bool,
}
