//! The exact union of polygons on the lattice.
//!
//! A point is solid where the edges wind around it. That depends only on the edges that a level line crosses, so level
//! edges are never stored. Each other edge is two [`Event`]s: it adds to the winding on its right from its top, and takes
//! that back at its bottom. The sides that two tiles share then cancel by themselves, and overlaps just add up.
//!
//! [`sweep`] reads the events in order, and [`border`] joins what it finds into rings. If a slope crosses another edge
//! between lattice points, [`snap`] bends it through the nearest one, and the sweep is made again.

mod border;
mod snap;
mod sweep;

use alloc::{format, vec::Vec};

use super::order::{self, AtPoint};
use crate::generate::Error;
use crate::generate::concave::Point;
pub(super) use border::Corner;
use sweep::Swept;

/// The most ends of edges, and the most crossings, in one union. It takes 32 bytes to sort each.
const MAX_CORNERS: usize = 1 << 24;

/// Where an edge that is not level starts or ends.
#[derive(Clone, Copy)]
struct Event {
    at: Point,
    /// The edge's index among the slopes, or [`UPRIGHT`].
    slope: u32,
    /// What is added to the winding on the right of the edge's line, from here down.
    change: i8,
    is_cell: bool,
}

impl AtPoint for Event {
    #[inline(always)]
    fn point(&self) -> Point {
        self.at
    }
}

const UPRIGHT: u32 = u32::MAX;

/// Closed rings that are being gathered. Coordinates are under 2²⁹ in size.
#[derive(Clone, Default)]
pub(super) struct Union {
    events: Vec<Event>,
    slopes: Vec<[Point; 2]>,
}

impl Union {
    /// Adds one edge of a ring. A cell's edges are level or upright.
    #[inline(always)]
    pub(super) fn add_edge(&mut self, from: Point, to: Point, is_cell: bool) {
        if from.y == to.y {
        } else if from.x == to.x {
            self.add_events(from, to, UPRIGHT, is_cell);
        } else {
            self.slopes.push([from, to]);
        }
    }

    /// An edge that runs up has the solid on its right, so either way the winding there grows at `to` and falls at `from`.
    #[inline(always)]
    fn add_events(&mut self, from: Point, to: Point, slope: u32, is_cell: bool) {
        self.events.push(Event { at: to, slope, change: 1, is_cell });
        self.events.push(Event { at: from, slope, change: -1, is_cell });
    }

    pub(super) fn add_rectangle(&mut self, [low, high]: [Point; 2], is_cell: bool) {
        self.add_edge(Point { x: low.x, y: high.y }, low, is_cell);
        self.add_edge(Point { x: high.x, y: low.y }, high, is_cell);
    }

    /// Adds a ring, with each point put where `place` says.
    pub(super) fn add_ring(&mut self, ring: &[Point], place: impl Fn(Point) -> Point) {
        let Some(&last) = ring.last() else { return };
        let (mut from, mut index) = (place(last), 0);
        while index < ring.len() {
            let to = place(ring[index]);
            self.add_edge(from, to, false);
            (from, index) = (to, index + 1);
        }
    }

    /// Refuses to grow further once it is past the limit.
    pub(super) fn check_size(&self) -> Result<(), Error> {
        check_corners(self.events.len() + 2 * self.slopes.len())
    }

    /// The rings around all that is solid. They meet only at corners that both have, and there each turns around the
    /// clear side, so that what touches at a point is one island. Only such a corner can be in line with its neighbours.
    pub(super) fn border(mut self) -> Result<Vec<Vec<Corner>>, Error> {
        loop {
            self.check_size()?;
            for index in 0..self.slopes.len() {
                let [from, to] = self.slopes[index];
                self.add_events(from, to, index as u32, false);
            }
            order::sort(&mut self.events);
            let crossings = match sweep::sweep(&self.events, &self.slopes)? {
                Swept::Crossings(crossings) => crossings,
                Swept::Border(border) => {
                    drop(self);
                    return Ok(border.into_rings());
                }
            };
            let hot = self.events.iter().map(|event| event.at).chain(crossings);
            let pieces = snap::snapped(&core::mem::take(&mut self.slopes), hot);
            self.events.retain(|event| event.slope == UPRIGHT);
            pieces.into_iter().for_each(|[from, to]| self.add_edge(from, to, false));
        }
    }

    /// The same rings as [`border`](Self::border), as bare points.
    pub(super) fn into_rings(self) -> Result<Vec<Vec<Point>>, Error> {
        Ok(self.border()?.into_iter().map(|ring| points(&ring)).collect())
    }
}

pub(super) fn points(ring: &[Corner]) -> Vec<Point> {
    ring.iter().map(|corner| corner.point).collect()
}

/// What rings of either winding enclose, even if they cross themselves, as rings that can be added to others.
pub(super) fn filled(ring: &[Point]) -> Result<Vec<Vec<Point>>, Error> {
    let mut union = Union::default();
    union.add_ring(ring, |point| point);
    union.into_rings()
}

pub(super) fn check_corners(count: usize) -> Result<(), Error> {
    if count <= MAX_CORNERS {
        return Ok(());
    }
    Err(Error::new(format!(
        "the shapes to merge have over {MAX_CORNERS} corners, the limit for one terrain; choose \
         `tile_shape = \"cell\"`, leave out decoration with a `terrains` table, or split the map"
    )))
}
