//! Hit tests. [`Placed`] states the rules that they share.

mod axes;
mod circle;
mod contact;
mod difference;
mod mask;
mod measure;
mod overlap;
mod pair;
mod placed;
mod pose;
mod ray;
mod ring;
mod sweep;

pub use contact::Contact;
pub use mask::{MaskOverlap, PlacedMask, Side, TileSweep, TileTest};
pub use measure::Mass;
pub use placed::{Detail, Placed};
pub use pose::Pose;
pub use ray::RayHit;
pub use ring::Ring;
pub use sweep::SweepHit;
