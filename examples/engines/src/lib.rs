//! Baked colliders in rapier and in Box2D, without a window.
//!
//! [`rapier`] and [`box2d`] each hand the shapes to one engine. [`scenes`] drops a ball on them and checks where it goes.

pub mod box2d;
pub mod rapier;
pub mod scenes;

use collider_core::{Outlines, Placed, Pose, Vec2};

/// The art, in metres with y up.
pub mod art {
    collider_macros::include_colliders!(
        "physics/*.png",
        root = "../../assets",
        shapes = [parts, outline],
        y_up = true,
        pixels_per_unit = 32,
        // The most that a Box2D polygon has. Parts keep to it by default.
        max_vertices = 8,
        index = ALL,
    );
    collider_macros::include_colliders!(
        "sprites/ball.png",
        root = "../../assets",
        shapes = [circle],
        y_up = true,
        pixels_per_unit = 32,
    );
}

/// The pull on the ball, in metres per second squared.
pub const GRAVITY: Vec2 = Vec2::new(0.0, -10.0);
/// The length of a step, in seconds.
pub const STEP: f32 = 1.0 / 60.0;
/// How many steps a simulation takes.
pub const STEPS: usize = 600;

/// What the ball lands on.
pub enum Ground {
    /// Convex parts.
    Solid(Placed<'static>),
    /// Chains of edges.
    Outlines(Outlines<'static>, Pose),
}

/// The ball at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Ball {
    /// On its body.
    pub shape: Placed<'static>,
    /// Where its body is.
    pub position: Vec2,
    /// In metres per second.
    pub velocity: Vec2,
    /// In radians per second, anticlockwise.
    pub spin: f32,
}

/// Lets a ball go above fixed ground, and returns its state after each step.
pub type Simulate = fn(Ground, Ball) -> Result<Vec<Ball>, Box<dyn std::error::Error>>;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/engines.md")]
struct Manual;
