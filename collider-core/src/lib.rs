//! Colliders for 2D sprites and maps as borrowed, `const` data, and hit tests on them.
//!
//! The `collider-build` and `collider-macros` crates bake art into a [`Sprite`] at compile time. Each of its
//! [`Frame`]s has a convex hull and, where they were asked for, convex [`Parts`], [`Outlines`], a pixel [`Mask`], colour
//! [`Regions`], a [`Circle`], a [`Capsule`], a box, [`Slice`]s and named [hitboxes](Sprite::hitbox). They bake a
//! map into a [`Level`], which has merged [`Terrain`]s and the designer's [`Object`]s.
//!
//! A shape's `at` method gives a [`Placed`] shape, which has the hit tests. [`Scenery`] makes those tests against a level or
//! many shapes at once, and a [`Mover`] walks a character through it. This crate is `no_std`, and reading or testing shapes
//! never allocates.
//!
//! # Coordinates
//!
//! Pixel (x, y) is the square from (x, y) to (x + 1, y + 1), with y down. Baked points are relative to their frame's
//! `origin`, divided by `pixels_per_unit`, and have y negated under `y_up`.
//!
//! Hulls, parts and outer rings have positive shoelace area in the baked coordinates, with or without `y_up`. Holes
//! have negative area. A ring starts at its least x, then least y. It does not repeat that vertex, and has no
//! collinear one.
//!
//! # Features
//!
//! - `alloc`: `BroadPhase`, `PartsBuf`, and `Vec` as [`Scenery`]. The next two turn it on.
//! - `generate`: makes shapes from pixels at run time.
//! - `parry2d-0-31`: makes shapes for rapier and other engines on that version of parry.
//! - `serde`: stores [`Vec2`], [`Rect`], [`Circle`], [`Capsule`], [`Pose`], [`Detail`], [`Side`], [`Color`] and [`Direction`].

#![cfg_attr(not(test), no_std)]

#[cfg(feature = "alloc")]
extern crate alloc;

#[doc(hidden)]
pub mod __private;
#[cfg(feature = "generate")]
pub mod generate;
mod level;
#[cfg(feature = "generate")]
mod model;
#[cfg(feature = "parry2d-0-31")]
pub mod parry2d_0_31;
mod query;
mod rect;
mod shape;
mod vec2;

pub use level::{
    Level, LevelList, Object, ObjectShape, Properties, Property, Terrain, TerrainKind, Tile,
};
#[cfg(feature = "alloc")]
pub use query::{BroadPhase, PartsBuf};
pub use query::{
    Capsule, Circle, Contact, Detail, MapTile, MaskOverlap, Mass, Mover, Obstacle, Placed,
    PlacedLevel, PlacedMask, Platform, Polygon, Pose, RayHit, Ring, Scenery, Search, Side, Step,
    SweepHit, TileMap, TileSweep, TileTest, Touch,
};
pub use rect::Rect;
pub use shape::{
    Color, Direction, Frame, Mask, Outline, Outlines, Parts, Region, Regions, Slice, Sprite,
    SpriteList, Tag,
};
pub use vec2::Vec2;
