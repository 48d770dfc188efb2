//! Hit tests. [`Placed`] states the rules that they share.
//!
//! A shape is convex parts, and a part is vertices and a radius (`local`). A query finds the parts that are near (`search`,
//! `tree`, and `pair` for two shapes), and tests them: `overlap` by GJK, `contact` and `sweep` on their Minkowski
//! `difference`, and `ray` edge by edge. Most take four vertices, edges or boxes at a time, in `simd`. `scenery` makes the
//! same tests against many shapes at once, `broad_phase` among moving ones, and `mover` walks through those.
//!
//! Each `#[inline(always)]` here is on the way of a test that takes tens of nanoseconds, where a call would pass its
//! operands through memory. The benchmark's `queries` rows show whether one pays.

mod axes;
#[cfg(feature = "alloc")]
mod broad_phase;
mod contact;
mod difference;
mod dvec2;
mod escape;
mod index_set;
mod local;
mod mask;
mod measure;
mod minmax;
mod mover;
mod overlap;
mod pair;
#[cfg(feature = "alloc")]
mod parts_buf;
mod placed;
mod pose;
mod primitives;
mod ray;
mod ring;
mod scenery;
mod search;
mod simd;
mod support;
mod sweep;
pub(crate) mod tree;

#[cfg(feature = "alloc")]
pub use broad_phase::BroadPhase;
pub use contact::Contact;
pub use mask::{MaskOverlap, PlacedMask, Side, TileSweep, TileTest};
pub use measure::Mass;
pub use mover::{Mover, Step, Touch};
#[cfg(feature = "alloc")]
pub use parts_buf::PartsBuf;
pub use placed::{Detail, Placed};
pub use pose::Pose;
pub use primitives::{Capsule, Circle, Polygon};
use ray::Ray;
pub use ray::RayHit;
pub use ring::Ring;
pub use scenery::{MapTile, Obstacle, PlacedLevel, Platform, Scenery, Search, TileMap};
pub(crate) use search::PartTable;
use sweep::Sweep;
pub use sweep::SweepHit;
