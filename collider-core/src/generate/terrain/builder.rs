//! Gathers the tiles and figures of one terrain.

use alloc::collections::btree_map::{BTreeMap, Entry};
use alloc::vec::Vec;

use super::marks::{Rules, TileGrid};
use super::merge::{Merged, Solid};
use super::sketch::{Sketch, Vertex, add_sketches, nearest};
use super::slanted::{Fill, SlantedLayer};
use super::stamp::Imprint;
use super::{Affine, Figure, Grid, Stamp, weld};
use crate::generate::lattice::Point;
use crate::generate::lattice::union::{Union, check_corners};
use crate::generate::{Error, Options};
use crate::level::tiling::Orientation;

const ORIGIN: Point = Point { x: 0, y: 0 };

/// The tiles and figures of one terrain, in the level's pixels with y down.
///
/// Each method fails if something is too far from the origin, or there are too many corners.
#[derive(Default)]
pub struct TerrainBuilder {
    union: Union,
    sketches: Vec<Sketch>,
    sketched_corners: usize,
    clip: Option<[Point; 2]>,
    grid: Option<TileGrid>,
    /// The shortest side of any whole cell.
    cell_side: Option<i32>,
    /// Whether anything but whole cells has been added.
    has_detail: bool,
}

impl TerrainBuilder {
    /// An empty terrain.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Cuts the cells and art that are added from now on to a left, top, right and bottom.
    pub fn clip(&mut self, to: Option<[f64; 4]>) {
        let round = |at: f64| libm::floor(at + 0.5) as i32;
        self.clip = to.map(|sides| sides.map(round)).map(|[left, top, right, bottom]| {
            [Point { x: left, y: top }, Point { x: right.max(left), y: bottom.max(top) }]
        });
    }

    /// Adds a layer. `tile` gives each key's stamp, and what takes it to coordinates from its cell's top left.
    pub fn grid(
        &mut self,
        grid: &Grid,
        tile: impl FnMut(u32) -> Option<(Stamp, Affine)>,
    ) -> Result<(), Error> {
        let tiles: Vec<_> = grid.keys().iter().copied().map(tile).collect();
        if tiles.iter().all(Option::is_none) {
            return Ok(());
        }
        let tiling = grid.tiling();
        let (corner, cell) = (nearest(tiling.corner)?, nearest(tiling.size)?);
        let is_even = [cell.x, cell.y].map(f64::from) == tiling.size && cell.x > 0 && cell.y > 0;
        if tiling.orientation != Orientation::Orthogonal || !is_even {
            return self.cell_by_cell(grid, &tiles);
        }
        self.grid.get_or_insert(TileGrid { corner, cell });

        // Cells are whole pixels apart, so each key rounds to the lattice in the same way everywhere.
        let rest = Affine::translate(
            tiling.corner[0] - f64::from(corner.x),
            tiling.corner[1] - f64::from(corner.y),
        );
        let imprint = |(stamp, to): (Stamp, Affine)| stamp.imprint(to.then(rest), true);
        let imprints = [None].into_iter().chain(tiles).map(|tile| tile.map(imprint).transpose());
        let imprints = &imprints.collect::<Result<Vec<_>, _>>()?[..];
        imprints.iter().flatten().for_each(|imprint| self.note(imprint));
        let runs = &run_classes(imprints, cell)[..];

        for strip in &grid.strips {
            nearest(tiling.place(strip.cell(strip.len)))?;
            let (start, numbers) = (nearest(tiling.place(strip.cell(0)))?, grid.numbers_of(strip));
            let mut along = 0;
            while along < numbers.len() {
                let (first, number) = (along, numbers[along] as usize);
                along += 1;
                while along < numbers.len()
                    && runs[number] != ALONE
                    && runs[numbers[along] as usize] == runs[number]
                {
                    along += 1;
                }
                if let Some(imprint) = &imprints[number] {
                    let at = Point { x: start.x + first as i32 * cell.x, y: start.y };
                    self.add(imprint, at, (along - first - 1) as i32 * cell.x)?;
                }
            }
        }
        Ok(())
    }

    /// Adds a layer whose cells do not make rectangles side by side. They may lie between pixels, so a tile is imprinted
    /// once for each fraction of a pixel that it is met at.
    fn cell_by_cell(
        &mut self,
        grid: &Grid,
        tiles: &[Option<(Stamp, Affine)>],
    ) -> Result<(), Error> {
        let (tiling, mut fills) = (grid.tiling(), BTreeMap::new());
        let are_whole = tiling.outline().as_flattened().iter().all(|at| at % 1.0 == 0.0);
        let mut layer =
            SlantedLayer::new(grid.strips.iter().map(|strip| strip.len).max().unwrap_or(0));
        for strip in &grid.strips {
            for (along, &number) in grid.numbers_of(strip).iter().enumerate() {
                let Some(Some((stamp, to))) = tiles.get((number as usize).wrapping_sub(1)) else {
                    continue;
                };
                let [x, y] = tiling.place(strip.cell(along));
                let at = nearest([x, y])?;
                let (x, y) = (x - f64::from(at.x), y - f64::from(at.y));
                let fill = match fills.entry((number, x.to_bits(), y.to_bits())) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => {
                        let rest = Affine::translate(x, y);
                        let fill = Fill::new(stamp.imprint(to.then(rest), true)?, tiling, rest)?;
                        match &fill {
                            Fill::Other(imprint) => self.note(imprint),
                            // Rounded corners make a wall zigzag, which the tolerance then smooths.
                            fill => {
                                self.has_detail |= !(are_whole && matches!(fill, Fill::Cell(_)))
                            }
                        }
                        new.insert(fill)
                    }
                };
                match fill {
                    Fill::Other(imprint) => self.add(imprint, at, 0)?,
                    fill => layer.add(fill, at, &mut self.union)?,
                }
            }
        }
        layer.finish(are_whole, &mut self.union)
    }

    /// Adds one tile that is not in a grid.
    pub fn stamp(&mut self, stamp: &Stamp, to_level: Affine) -> Result<(), Error> {
        self.add_alone(&stamp.imprint(to_level, false)?)
    }

    /// Adds a figure. A polyline is a wall 2 px thick that hangs below it, and a point adds nothing.
    pub fn figure(&mut self, figure: &Figure, to_level: Affine) -> Result<(), Error> {
        let vertices = figure
            .points(to_level)
            .into_iter()
            .map(|drawn| Ok(Vertex::new(nearest(drawn)?, drawn)));
        let sketch = Sketch::new(vertices.collect::<Result<_, Error>>()?, figure.is_closed());
        self.add_alone(&Imprint::Sketches(Vec::from_iter(sketch)))
    }

    fn add_alone(&mut self, imprint: &Imprint) -> Result<(), Error> {
        self.note(imprint);
        self.add(imprint, ORIGIN, 0)
    }

    fn note(&mut self, imprint: &Imprint) {
        if let Imprint::Rectangle { corners: [low, high], is_cell: true } = imprint {
            let side = (high.x - low.x).min(high.y - low.y);
            self.cell_side = Some(self.cell_side.map_or(side, |least| least.min(side)));
        } else {
            self.has_detail = true;
        }
    }

    /// A rectangle stands for a run of its like, and is made `longer` to the right.
    fn add(&mut self, imprint: &Imprint, at: Point, longer: i32) -> Result<(), Error> {
        let clip = self.clip;
        let place = |point: Point| {
            let (x, y) = (point.x + at.x, point.y + at.y);
            match clip {
                Some([low, high]) => Point { x: x.clamp(low.x, high.x), y: y.clamp(low.y, high.y) },
                None => Point { x, y },
            }
        };
        match imprint {
            &Imprint::Rectangle { corners: [low, high], is_cell } => {
                self.union.add_rectangle(
                    [place(low), place(Point { x: high.x + longer, ..high })],
                    is_cell,
                );
            }
            Imprint::Rings(rings) => {
                for ring in rings {
                    self.union.add_ring(ring, place);
                }
            }
            Imprint::Sketches(sketches) => {
                for sketch in sketches {
                    self.sketched_corners += sketch.vertices.len();
                    self.sketches.push(sketch.moved(at));
                }
                check_corners(self.sketched_corners)?;
            }
        }
        self.union.check_size()
    }

    /// Its outlines, and the convex parts that fill them.
    pub(crate) fn merge(self, options: &Options) -> Result<Merged, Error> {
        self.welded(options.tolerance)?.merge(options)
    }

    /// Its outlines, and as parts their edges that face up.
    pub(crate) fn merge_one_way(self, options: &Options) -> Result<Merged, Error> {
        self.welded(options.tolerance)?.merge_one_way()
    }

    fn welded(mut self, tolerance: f64) -> Result<Solid, Error> {
        if !self.sketches.is_empty() {
            for rivet in weld::weld(&mut self.sketches, &self.union.rings()?) {
                self.union.add_rectangle([rivet.moved(-1, -1), rivet.moved(1, 1)], false);
            }
            add_sketches(&self.sketches, &mut self.union)?;
        }
        let tolerance = if self.has_detail { tolerance } else { 0.0 };
        let cell_side = self.cell_side.unwrap_or(i32::MAX);
        Ok(Solid { union: self.union, rules: Rules { tolerance, grid: self.grid, cell_side } })
    }
}

/// The class of a tile that joins no run.
const ALONE: usize = usize::MAX;

/// A number for each imprint, shared by those that make one rectangle when they stand side by side.
fn run_classes(imprints: &[Option<Imprint>], cell: Point) -> Vec<usize> {
    let mut classes = BTreeMap::new();
    let class = |imprint: &Option<Imprint>| match *imprint {
        None => 0,
        Some(Imprint::Rectangle { corners, is_cell }) if corners[1].x - corners[0].x >= cell.x => {
            let fresh = classes.len() + 1;
            *classes.entry((corners, is_cell)).or_insert(fresh)
        }
        Some(_) => ALONE,
    };
    imprints.iter().map(class).collect()
}
