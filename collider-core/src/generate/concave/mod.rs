//! The one pipeline from an exact border to outlines and convex parts. docs/guarantees.md says what they promise.
//!
//! ```text
//!    exact border      Simplify         Cut
//!            ┌─┐             ╱│            ╱│
//!          ┌─┘ │           ╱  │          ╱  │
//!        ┌─┘   │         ╱    │        ╱────┤
//!        │     │         │    │        │    │
//!      ┌─┘     │       ┌─┘    │      ┌─┘    │
//!      └───────┘       └──────┘      └──────┘
//! ```
//!
//! 1. [`simplify`] keeps a few of each ring's corners as vertices. Every corner has a *slack*, at most the tolerance, and an edge
//!    must pass within the slack of each corner that it skips.
//! 2. [`untangle`] looks at all rings together. Where edges cross, it lowers the slack, and the vertices there are chosen again.
//!    The rings now bound a valid shape, and [`outline`] can sort them into polygons with holes.
//! 3. [`cut`] divides the shape into few convex parts, without moving its border.
//! 4. [`mend`] runs steps 2 and 3 again, changing the border near each *sliver* (a part too thin for a physics engine) until
//!    none is left.
//!
//! All that differs from one source to another is how its border is found, and how the corners are marked:
//!
//! | Source | Border | Marks | Regions to cut |
//! |---|---|---|---|
//! | A [`sprite`] | Traced from pixels | Floors, slopes that meet the frame, a [`mirror`] | Islands |
//! | A [terrain](super::terrain) | The union of tiles and figures | Whole cells, floors, the feet of ramps | Slabs |
//! | A [typed](super::typed) shape | The union of its polygons | None: it goes straight to step 3 | Islands |
//!
//! # Prices and sizes
//!
//! The guarantees hold whatever the constants of these modules are. Those that steer a search trade the count of parts against
//! time or closeness, and each says how. To weigh a change to one, run this before and after, on a few hundred sprites:
//!
//! ```sh
//! cargo run --release -p collider-benches -- path/to/sprites --rows counts
//! ```

pub(crate) mod cut;
pub(crate) mod limits;
pub(crate) mod mend;
mod mirror;
pub(crate) mod outline;
pub(crate) mod simplify;
mod sprite;
pub(crate) mod untangle;

#[cfg(test)]
pub(super) mod tests;

pub(crate) use sprite::{Rules, outlines, parts};
