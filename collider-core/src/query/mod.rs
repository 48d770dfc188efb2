//! Hit tests. [`Placed`] states the rules that they share.
//!
//! A shape is convex parts, and a part is vertices and a radius. A query finds the parts that are near (`search`, `tree`,
//! and `pair` for two shapes), and tests them: `overlap` by `gjk`, `contact` and `sweep` on their Minkowski `difference`,
//! and `ray` edge by edge.

mod axes;
mod contact;
mod convex;
mod difference;
mod escape;
mod gjk;
mod lanes;
mod mask;
mod measure;
mod overlap;
mod pair;
mod placed;
mod pose;
mod primitives;
mod ray;
mod ring;
mod search;
mod sweep;
pub(crate) mod tree;
mod wide;

pub use contact::Contact;
pub use mask::{MaskOverlap, PlacedMask, Side, TileSweep, TileTest};
pub use measure::Mass;
pub use placed::{Detail, Placed};
pub use pose::Pose;
pub use primitives::{Capsule, Circle, Polygon};
#[allow(unused_imports)]
pub(crate) use ray::Ray;
pub use ray::RayHit;
pub use ring::Ring;
pub(crate) use search::PartTable;
#[allow(unused_imports)]
pub(crate) use sweep::Sweep;
pub use sweep::SweepHit;
