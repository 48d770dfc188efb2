//! The rules of boardwalk, which need no window.
//!
//! Black ink is ground, red kills, green locks a dash and blue launches.

mod game;
mod level;
mod player;

pub use game::{Burst, Event, Game, Stage};
pub use level::Level;
pub use player::{Dash, Input, Player};

/// The seconds that one step of the rules takes.
pub const TICK: f32 = 1.0 / 120.0;

collider_macros::include_colliders!(
    "canyon.png",
    root = "../../assets/levels",
    shapes = [regions],
    origin = top_left
);
