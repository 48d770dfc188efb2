//! Merges tiles and hand-drawn figures into one terrain, with no seam between them. No picture of the map is ever drawn,
//! so time and memory follow the length of its border.
//!
//! 1. A [`stamp`] is what is solid in one tile. It is put on the lattice of pixel corners once for each way that the tile is
//!    flipped, and the [`builder`] copies that into each cell.
//! 2. [`weld`] moves hand-drawn vertices onto their neighbours, which closes cracks.
//! 3. [`union`] finds the exact border of it all.
//! 4. [`simplify`] keeps few of its corners, so that the steps of many tiles become one slope. That gives the outlines.
//! 5. [`slabs`] and [`parts`] divide the shape into convex parts.

mod affine;
mod builder;
mod figure;
mod grid;
mod nearby;
mod order;
mod parts;
mod shared_edges;
mod simplify;
mod sketch;
mod slabs;
mod stamp;
#[cfg(test)]
mod tests;
mod union;
mod weld;

use alloc::{vec, vec::Vec};

pub use affine::Affine;
pub use builder::TerrainBuilder;
pub use figure::Figure;
pub use grid::Grid;
pub use sketch::MAX_COORDINATE;
pub(super) use sketch::nearest;
pub use stamp::Stamp;

use super::concave::lattice::Rings;
use super::concave::{CutRules, Point, convex_parts, outline};
use super::{Error, Options};
use crate::model::{OutlineBuf, PartBuf};
use simplify::Simplified;
use union::Union;

/// A merged terrain, in pixels.
pub(crate) struct Merged {
    pub parts: Vec<PartBuf>,
    pub outlines: Vec<OutlineBuf>,
}

impl TerrainBuilder {
    /// Its outlines, and the convex parts that fill them.
    pub(crate) fn merge(self, options: &Options) -> Result<Merged, Error> {
        let (rings, simplified) = self.rings(options.tolerance)?;
        let &Options { max_part_vertices, min_edge, .. } = options;
        let parts = parts::parts(
            &rings,
            simplified,
            &CutRules { max_part_vertices, min_edge, steps_per_pixel: 1 },
        )?;
        Ok(Merged::new(parts, rings, 1))
    }

    /// Its outlines, and as parts their edges that face up.
    pub(crate) fn merge_one_way(self, options: &Options) -> Result<Merged, Error> {
        let mut merged = Merged::new(Vec::new(), self.rings(options.tolerance)?.0, 1);
        for ring in merged
            .outlines
            .iter()
            .flat_map(|outline| [&outline.outer].into_iter().chain(&outline.holes))
        {
            // No chain of such edges runs through the leftmost vertex, so each comes out in order.
            let leftmost =
                (0..ring.len()).min_by(|&a, &b| ring[a][0].total_cmp(&ring[b][0])).unwrap_or(0);
            let edges = (leftmost..leftmost + ring.len())
                .map(|at| [at, at + 1].map(|end| ring[end % ring.len()]));
            merged.parts.extend(
                edges
                    .filter(|[from, to]| from[0] < to[0])
                    .map(|[from, to]| PartBuf::polygon(vec![from, to])),
            );
        }
        Ok(merged)
    }

    fn rings(self, tolerance: f64) -> Result<(Rings, Option<Simplified>), Error> {
        let (border, rules) = self.border(tolerance)?;
        Ok(match rules {
            Some(rules) => {
                let simplified = Simplified::new(border, &rules);
                (simplified.rings(), Some(simplified))
            }
            None => (border.into_iter().map(|ring| union::points(&ring)).collect(), None),
        })
    }
}

/// The exact union of rings of either winding, which may overlap, on the lattice that the rules name.
pub(crate) fn merge_polygons(
    rings: &[Vec<Point>],
    rules: &CutRules,
) -> Result<(Vec<PartBuf>, Vec<OutlineBuf>), Error> {
    let mut union = Union::default();
    for ring in rings {
        union::filled(ring)?.iter().for_each(|ring| union.add_ring(ring, |point| point));
    }
    let rings = union.into_rings()?;
    let Merged { parts, outlines } =
        Merged::new(convex_parts(&rings, rules).parts, rings, rules.steps_per_pixel);
    Ok((parts, outlines))
}

impl Merged {
    fn new(parts: Rings, rings: Rings, steps_per_pixel: i32) -> Self {
        let step = 1.0 / f64::from(steps_per_pixel);
        let in_pixels = |ring: Vec<Point>| -> Vec<_> {
            ring.iter().map(|point| [point.x as f64 * step, point.y as f64 * step]).collect()
        };
        let polygons = outline::polygons(&rings);
        drop(rings);
        let outline = |polygon: Rings| {
            let mut rings = polygon.into_iter().map(in_pixels);
            OutlineBuf { outer: rings.next().unwrap_or_default(), holes: rings.collect() }
        };
        Self {
            outlines: polygons.into_iter().map(outline).collect(),
            parts: parts.into_iter().map(in_pixels).map(PartBuf::polygon).collect(),
        }
    }
}
