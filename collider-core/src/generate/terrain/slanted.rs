//! Gathers a layer of diamonds, hexagons or parallelograms.
//!
//! Square cells join into rows for nothing, but each of these brings all its sides, and as art a step for each pixel of
//! them. So that the cost still follows the terrain's border, what lies inside is cancelled early, in one of three ways:
//!
//! - Whole cells drop the sides that they share.
//! - So does art that is just the pixels of its cell. The sides that are left become steps at the end.
//! - Other art, which tends to overlap its neighbours, is merged in batches.

use alloc::vec::Vec;

use super::shared_edges::SharedEdges;
use super::stamp::{Imprint, staircase};
use super::{Affine, Stamp};
use crate::generate::Error;
use crate::generate::lattice::union::{Union, check_corners};
use crate::generate::lattice::{Point, Rings, is_slanted, sides};
use crate::level::tiling::Tiling;

/// Corners of art in a batch. A larger one takes more memory, and a smaller one leaves more of its own border.
const BATCH_CORNERS: usize = 1 << 21;

/// What a tile is to its cell.
pub(super) enum Fill {
    /// The cell itself, as this ring.
    Cell(Vec<Point>),
    /// The pixels whose middles are in this ring, which is the cell.
    CellPixels(Vec<Point>),
    /// Any other pixels.
    Art(Rings),
    /// Something that must be added as any tile is.
    Other(Imprint),
}

impl Fill {
    /// `rest` is the fraction of a pixel that the cell lies at.
    pub(super) fn new(imprint: Imprint, tiling: Tiling, rest: Affine) -> Result<Self, Error> {
        let Imprint::Rings(cell) = Stamp::whole_cell(tiling).imprint(rest, true)? else {
            return Ok(Self::Other(imprint));
        };
        let [ring] = &cell[..] else { return Ok(Self::Other(imprint)) };
        Ok(match imprint {
            Imprint::Rings(rings) if rings == cell => Self::Cell(ring.clone()),
            Imprint::Sketches(all) if all.len() == 1 && all[0].rings()? == cell => {
                Self::Cell(ring.clone())
            }
            Imprint::Rings(rings) if !rings.iter().flat_map(|ring| sides(ring)).any(is_slanted) => {
                let (mut art, mut pixels) = (Union::default(), Union::default());
                rings.iter().for_each(|ring| art.add_ring(ring, |point| point));
                sides(ring).try_for_each(|side| add_steps(side, &mut pixels))?;
                if art.rings()? == pixels.rings()? {
                    Self::CellPixels(ring.clone())
                } else {
                    Self::Art(rings)
                }
            }
            other => Self::Other(other),
        })
    }
}

pub(super) struct SlantedLayer {
    cells: SharedEdges,
    cell_pixels: SharedEdges,
    batch: Union,
    batched_corners: usize,
}

impl SlantedLayer {
    pub(super) fn new(longest_row: usize) -> Self {
        let [cells, cell_pixels] = [longest_row; 2].map(SharedEdges::new);
        Self { cells, cell_pixels, batch: Union::default(), batched_corners: 0 }
    }

    /// Adds a tile at the top left of its cell's box. [`Fill::Other`] is left to the caller.
    pub(super) fn add(&mut self, fill: &Fill, at: Point, union: &mut Union) -> Result<(), Error> {
        match fill {
            Fill::Cell(ring) => self.cells.add_ring(ring, at),
            Fill::CellPixels(ring) => self.cell_pixels.add_ring(ring, at),
            Fill::Art(rings) => {
                for ring in rings {
                    self.batch.add_ring(ring, |point| point.moved(at.x, at.y));
                    self.batched_corners += ring.len();
                }
            }
            Fill::Other(_) => {}
        }
        if self.batched_corners > BATCH_CORNERS {
            let merged = core::mem::take(&mut self.batch).rings()?;
            merged.iter().for_each(|ring| union.add_ring(ring, |point| point));
            self.batched_corners = 0;
            union.check_size()?;
        }
        check_corners(self.cells.kept() + self.cell_pixels.kept())
    }

    /// Cells stay exact if they `are_whole` pixels at every corner.
    pub(super) fn finish(self, are_whole: bool, union: &mut Union) -> Result<(), Error> {
        union.append(self.batch);
        self.cells.into_edges().for_each(|[from, to]| union.add_edge(from, to, are_whole));
        self.cell_pixels.into_edges().try_for_each(|side| add_steps(side, union))?;
        union.check_size()
    }
}

/// Adds an edge as steps. They are the same wherever it lies and whichever way it runs, so they cancel as it would.
fn add_steps([from, to]: [Point; 2], union: &mut Union) -> Result<(), Error> {
    let (start, end, mut steps) = (from.min(to), from.max(to), Vec::new());
    staircase([0.0; 2], [end.x - start.x, end.y - start.y].map(f64::from), &mut steps)?;
    steps.iter_mut().for_each(|step| *step = step.moved(start.x, start.y));
    steps.push(end);
    if start != from {
        steps.reverse();
    }
    steps.windows(2).for_each(|step| union.add_edge(step[0], step[1], false));
    union.check_size()
}
