//! The rules of boardbox, which need no window: every region of a drawing is a rapier body.

mod mesh;
mod sandbox;

pub use sandbox::{Piece, Sandbox};

/// The seconds that one step of the physics takes.
pub const TICK: f32 = 1.0 / 60.0;

collider_macros::include_colliders!(
    "toys.png",
    root = "../../assets/levels",
    shapes = [regions],
    origin = top_left
);
