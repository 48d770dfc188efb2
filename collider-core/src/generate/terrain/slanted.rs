//! Gathers a layer of diamonds, hexagons or parallelograms.
//!
//! Square cells join into rows for nothing, but each of these brings all its sides, and as art a step for each pixel of
//! them. So that the cost still follows the terrain's border, what lies inside is cancelled early:
//!
//! - Whole cells drop the sides that they share.
//! - So does art, where it runs along its cell's sides. The sides that are left become steps at the end.
//! - Art that overlaps its neighbours cancels nothing, so art is also merged in batches.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::shared_edges::SharedEdges;
use super::stamp::{Imprint, staircase};
use super::{Affine, Stamp};
use crate::generate::Error;
use crate::generate::lattice::union::{Union, check_corners};
use crate::generate::lattice::{Point, Rings, is_slanted, sides};
use crate::level::tiling::Tiling;

/// Edges of art in a batch. A larger one takes more memory, and a smaller one leaves more of its own border.
const BATCH_EDGES: usize = 1 << 21;

type Edges = Vec<[Point; 2]>;

/// What a tile is to its cell.
pub(super) enum Fill {
    /// The cell itself, by its sides.
    Cell(Edges),
    /// Pixels. Their border is the steps along these `sides` of the cell, and the `rest`.
    Art { sides: Edges, rest: Edges },
    /// Something that must be added as any tile is.
    Other(Imprint),
}

impl Fill {
    /// `fraction` moves by the part of a pixel that the cell lies at.
    pub(super) fn new(imprint: Imprint, tiling: Tiling, fraction: Affine) -> Result<Self, Error> {
        let Imprint::Rings(cell) = Stamp::whole_cell(tiling).imprint(fraction, true)? else {
            return Ok(Self::Other(imprint));
        };
        let edges = |rings: &Rings| Edges::from_iter(rings.iter().flat_map(|ring| sides(ring)));
        Ok(match imprint {
            Imprint::Rings(rings) if rings == cell => Self::Cell(edges(&cell)),
            Imprint::Sketches(all) if all.len() == 1 && all[0].rings()? == cell => {
                Self::Cell(edges(&cell))
            }
            Imprint::Rings(rings) if !edges(&rings).into_iter().any(is_slanted) => {
                Self::art(&edges(&rings), edges(&cell))?
            }
            other => Self::Other(other),
        })
    }

    /// Borders add up, so a side can be taken out by adding its steps backwards. That pays if most of them then cancel.
    fn art(border: &[[Point; 2]], cell: Edges) -> Result<Self, Error> {
        let mut rest = BTreeSet::from_iter(border.iter().copied().flat_map(unit_edges));
        let mut sides = Edges::new();
        for side in cell {
            let own = Edges::from_iter(steps(side)?.into_iter().flat_map(unit_edges));
            let cancelled = own.iter().filter(|&step| rest.contains(step)).count();
            // A set cannot hold an edge twice.
            let is_doubled = own.iter().any(|&[from, to]| rest.contains(&[to, from]));
            if 2 * cancelled > own.len() && !is_doubled {
                for [from, to] in own {
                    if !rest.remove(&[from, to]) {
                        rest.insert([to, from]);
                    }
                }
                sides.push(side);
            }
        }
        Ok(Self::Art { sides, rest: joined(&rest) })
    }
}

pub(super) struct SlantedLayer {
    cell_sides: SharedEdges,
    /// With `batch`, these bound the art since the last merge.
    art_sides: SharedEdges,
    batch: Union,
    batched_edges: usize,
}

impl SlantedLayer {
    pub(super) fn new(longest_row: usize) -> Self {
        let [cell_sides, art_sides] = [longest_row; 2].map(SharedEdges::new);
        Self { cell_sides, art_sides, batch: Union::default(), batched_edges: 0 }
    }

    /// Adds a tile at the top left of its cell's box. [`Fill::Other`] is left to the caller.
    pub(super) fn add(&mut self, fill: &Fill, at: Point, union: &mut Union) -> Result<(), Error> {
        match fill {
            Fill::Cell(sides) => self.cell_sides.add(sides, at),
            Fill::Art { sides, rest } => {
                self.art_sides.add(sides, at);
                for [from, to] in rest {
                    self.batch.add_edge(from.moved(at.x, at.y), to.moved(at.x, at.y), false);
                }
                self.batched_edges += rest.len();
            }
            Fill::Other(_) => {}
        }
        if self.batched_edges > BATCH_EDGES {
            self.take_batch()?.rings()?.iter().for_each(|ring| union.add_ring(ring, |point| point));
            union.check_size()?;
        }
        check_corners(self.cell_sides.kept() + self.art_sides.kept())
    }

    /// Cells stay exact if they `are_whole` pixels at every corner.
    pub(super) fn finish(mut self, are_whole: bool, union: &mut Union) -> Result<(), Error> {
        union.append(self.take_batch()?);
        self.cell_sides
            .take()
            .into_iter()
            .for_each(|[from, to]| union.add_edge(from, to, are_whole));
        union.check_size()
    }

    fn take_batch(&mut self) -> Result<Union, Error> {
        for side in self.art_sides.take() {
            steps(side)?.into_iter().for_each(|[from, to]| self.batch.add_edge(from, to, false));
            self.batch.check_size()?;
        }
        self.batched_edges = 0;
        Ok(core::mem::take(&mut self.batch))
    }
}

/// A side as steps. They are the same wherever it lies and whichever way it runs, so they cancel as it would.
fn steps([from, to]: [Point; 2]) -> Result<Edges, Error> {
    let (start, end, mut corners) = (from.min(to), from.max(to), Vec::new());
    staircase([0.0; 2], [end.x - start.x, end.y - start.y].map(f64::from), &mut corners)?;
    corners.iter_mut().for_each(|corner| *corner = corner.moved(start.x, start.y));
    corners.push(end);
    if start != from {
        corners.reverse();
    }
    Ok(corners.windows(2).map(|pair| [pair[0], pair[1]]).collect())
}

/// A level or upright edge in pieces of one pixel.
fn unit_edges([from, to]: [Point; 2]) -> impl Iterator<Item = [Point; 2]> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let along = move |count: i32| from.moved(count * dx.signum(), count * dy.signum());
    (0..dx.abs() + dy.abs()).map(move |count| [along(count), along(count + 1)])
}

/// Such pieces, with those that continue one another made one edge again.
fn joined(units: &BTreeSet<[Point; 2]>) -> Edges {
    let shifted = |[from, to]: [Point; 2], by: i32| {
        [from, to].map(|end| end.moved(by * (to.x - from.x), by * (to.y - from.y)))
    };
    let firsts = units.iter().copied().filter(|&unit| !units.contains(&shifted(unit, -1)));
    let whole = |first: [Point; 2]| {
        let run = (1..).map(|by| shifted(first, by)).take_while(|next| units.contains(next));
        [first[0], run.last().unwrap_or(first)[1]]
    };
    firsts.map(whole).collect()
}
