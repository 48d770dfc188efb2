//! Takes a terrain's exact border through the pipeline that sprites use.
//!
//! A border of pixels can always be cut without slivers. One with slanted edges cannot, if a figure has a tip or a neck that is
//! too thin for a part. That is then drawn again in whole pixels, and the pipeline starts over.

use alloc::{format, vec, vec::Vec};

use super::marks::{Rules, marked};
use crate::generate::concave::limits::Limits;
use crate::generate::concave::mend::{Mender, Regions, TooManyParts};
use crate::generate::concave::outline::outlines;
use crate::generate::concave::simplify::{Borders, prices::Prices};
use crate::generate::concave::untangle::untangle;
use crate::generate::lattice::union::Union;
use crate::generate::lattice::{Point, Rings, bounds, in_pixels, sides};
use crate::generate::{Error, Options};
use crate::model::{OutlineBuf, PartBuf, validate};

/// The most parts in one terrain. No more would fit in a baked level.
const MAX_PARTS: usize = 1 << 22;

/// The most vertices in one terrain's outlines. Twice as many would overfill a baked level, but only once they were cut.
const MAX_VERTICES: usize = 1 << 22;

/// Rounds in which only slivers are drawn in pixels. After those, so is the whole slab around each.
const SLIVER_ROUNDS: usize = 4;

/// A merged terrain in pixels, which has been validated.
pub(crate) struct Merged {
    pub parts: Vec<PartBuf>,
    pub outlines: Vec<OutlineBuf>,
}

/// All that is solid in a terrain, and how its border may be simplified.
pub(super) struct Solid {
    pub union: Union,
    pub rules: Rules,
}

impl Solid {
    /// Its outlines, and the convex parts that fill them.
    pub(super) fn merge(mut self, options: &Options) -> Result<Merged, Error> {
        let borders = self.borders()?;
        let outlines = checked_outlines(&borders)?;
        let parts = self.parts(borders, options)?.into_iter();
        let parts: Vec<_> = parts.map(|part| PartBuf::polygon(in_pixels(&part, 1))).collect();
        let &Options { max_part_vertices: max_vertices, min_edge, .. } = options;
        validate::parts(&parts, validate::Promise { max_vertices, max_parts: None, min_edge })?;
        Ok(Merged { parts, outlines })
    }

    /// Its outlines, and as parts their edges that face up.
    pub(super) fn merge_one_way(mut self) -> Result<Merged, Error> {
        let (outlines, mut parts) = (checked_outlines(&self.borders()?)?, Vec::new());
        for ring in outlines.iter().flat_map(|one| [&one.outer].into_iter().chain(&one.holes)) {
            // No chain of such edges runs through the leftmost vertex, so each comes out in order.
            let leftmost =
                (0..ring.len()).min_by(|&a, &b| ring[a][0].total_cmp(&ring[b][0])).unwrap_or(0);
            let edges = (leftmost..leftmost + ring.len())
                .map(|at| [at, at + 1].map(|end| ring[end % ring.len()]));
            let tops = edges.filter(|[from, to]| from[0] < to[0]);
            parts.extend(tops.map(|[from, to]| PartBuf::polygon(vec![from, to])));
        }
        Ok(Merged { parts, outlines })
    }

    fn borders(&mut self) -> Result<Borders, Error> {
        let rings = self.union.border()?.into_iter().map(|ring| marked(ring, &self.rules));
        let mut borders = Borders::new(rings, &[], Prices::for_terrain(self.rules.tolerance));
        if borders.rings().iter().map(Vec::len).sum::<usize>() > MAX_VERTICES {
            return Err(Error::new(format!(
                "its outlines have over {MAX_VERTICES} vertices, the limit for one terrain; split the map, or leave \
                 out decoration with a `terrains` table"
            )));
        }
        untangle(&mut borders);
        Ok(borders)
    }

    /// Each round adds pixels, and only those that the exact shape reaches into, so this ends.
    fn parts(mut self, mut borders: Borders, options: &Options) -> Result<Rings, Error> {
        let &Options { max_part_vertices, min_edge, .. } = options;
        let mut limits = Limits::new(MAX_PARTS, max_part_vertices, min_edge).with_margin();
        // Whole cells stay exact, so an edge of just `min_edge` has to do.
        limits.edge = limits.edge.min(libm::ceil(min_edge));
        let mut round = 0;
        loop {
            let mut mender = Mender::new(borders, limits, Regions::Slabs)?;
            if mender.mend_gently()? || mender.mend_firmly()? {
                return Ok(mender.parts);
            }
            if min_edge > 1.0
                && let Some(Point { x, y }) =
                    mender.slivers().find_map(|sliver| limits.flaws(sliver).next())
            {
                return Err(Error::new(format!(
                    "`min_edge` = {min_edge} cannot be met near {x}, {y}, where the shape is too thin or too finely \
                     stepped; raise `tolerance`, or set `min_edge = 1` for this map and give Box2D its edges, which it \
                     does not weld"
                )));
            }
            let parts = mender.flawed.iter().flatten();
            for part in parts.filter(|part| round >= SLIVER_ROUNDS || limits.is_sliver(part)) {
                pixels_under(part).for_each(|row| self.union.add_rectangle(row, false));
                self.union.check_size()?;
            }
            drop(mender);
            (borders, round) = (self.borders()?, round + 1);
        }
    }
}

fn checked_outlines(borders: &Borders) -> Result<Vec<OutlineBuf>, Error> {
    let outlines = outlines(&borders.rings(), 1);
    validate::outlines(&outlines)?;
    Ok(outlines)
}

/// The pixels that a convex part reaches into, as a rectangle for each row.
fn pixels_under(part: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    let rows = bounds(part.iter().copied()).into_iter().flat_map(|[low, high]| low.y..high.y);
    rows.map(|y| {
        let (mut left, mut right) = (i32::MAX, i32::MIN);
        let edges = sides(part).map(|[a, b]| (a.min(b), a.max(b)));
        for (top, bottom) in edges.filter(|(top, bottom)| (top.y..bottom.y).contains(&y)) {
            let height = i64::from(bottom.y - top.y);
            for down in [y - top.y, y + 1 - top.y] {
                let run = i64::from(bottom.x - top.x) * i64::from(down);
                left = left.min(top.x + run.div_euclid(height) as i32);
                right = right.max(top.x - (-run).div_euclid(height) as i32);
            }
        }
        [Point { x: left, y }, Point { x: right, y: y + 1 }]
    })
}

impl From<TooManyParts> for Error {
    fn from(_: TooManyParts) -> Self {
        Self::new(format!(
            "it needs over {MAX_PARTS} parts, the limit for one terrain; choose `tile_shape = \"cell\"`, leave out \
             decoration with a `terrains` table, or split the map"
        ))
    }
}
