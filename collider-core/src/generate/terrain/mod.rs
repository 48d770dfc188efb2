//! Merges tiles and hand-drawn figures into one terrain, with no seam between them. No picture of the map is ever drawn,
//! so time and memory follow the length of its border.
//!
//! 1. A [`stamp`] is what is solid in one tile. It is put on the lattice of pixel corners once for each way that the tile is
//!    flipped, and the [`builder`] copies that into each cell. [`slanted`] helps where cells are no rectangles.
//! 2. [`weld`] moves hand-drawn vertices onto their neighbours, which closes cracks.
//! 3. Their [union](super::lattice::union) is the exact border of it all.
//! 4. [`marks`] pins the corners that must stay, so that floors stay level while the steps of many tiles become one slope.
//! 5. [`merge`] takes that through the [pipeline](super::concave), to outlines and parts.

mod affine;
mod builder;
mod figure;
mod grid;
mod marks;
mod merge;
mod shared_edges;
mod sketch;
mod slanted;
mod stamp;
#[cfg(test)]
mod tests;
mod weld;

pub use affine::Affine;
pub use builder::TerrainBuilder;
pub use figure::Figure;
pub use grid::Grid;
pub(super) use merge::Merged;
pub use sketch::MAX_COORDINATE;
pub(super) use sketch::nearest;
pub use stamp::Stamp;
