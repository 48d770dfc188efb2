//! The exact union of polygons on the lattice.
//!
//! A place is solid where the rings wind around it, so the sides that two tiles share cancel by themselves, and overlaps just
//! add up. One sweep finds the [`Border`] of that. Two things can go wrong, and each has a remedy after which it is swept again:
//!
//! - A slanted edge crosses another, where there may be no lattice point. [`snap`] bends them to meet at one.
//! - A shape is so thin that its sides fall together, as it was drawn or once they are bent. [`thin`] lines it with a wall.

mod snap;
mod thin;

use alloc::{collections::BTreeSet, format, vec::Vec};

use super::border::{Border, CELL_WEIGHT, Node, Touching, points};
use super::sweep::Edge;
use super::{Point, Rings, is_slanted, sides};
use crate::generate::Error;
use snap::HotPixels;
pub(crate) use thin::WALL;

/// The most corners, and the most crossings, in one union.
pub(crate) const MAX_CORNERS: usize = 1 << 23;

/// The weight of a wall. A figure that crosses itself winds backwards in places, and must not cancel one.
const WALL_WEIGHT: i64 = 1 << 20;

/// Closed rings that are being gathered.
#[derive(Default)]
pub(crate) struct Union {
    edges: Vec<Edge>,
    /// The rings that may turn out too thin.
    figures: Rings,
}

impl Union {
    /// Adds one edge of a ring that cannot be too thin.
    #[inline(always)]
    pub(crate) fn add_edge(&mut self, from: Point, to: Point, is_cell: bool) {
        self.add_weighted([from, to], if is_cell { CELL_WEIGHT } else { 1 });
    }

    #[inline(always)]
    fn add_weighted(&mut self, ends: [Point; 2], weight: i64) {
        if ends[0] != ends[1] {
            self.edges.push(Edge::new(ends, weight));
        }
    }

    /// Adds a rectangle by its least and greatest corners, unless it has no area.
    pub(crate) fn add_rectangle(&mut self, [low, high]: [Point; 2], is_cell: bool) {
        if low.x < high.x && low.y < high.y {
            let (right, left) = (Point { x: high.x, ..low }, Point { x: low.x, ..high });
            for [from, to] in [[low, right], [right, high], [high, left], [left, low]] {
                self.add_edge(from, to, is_cell);
            }
        }
    }

    /// Adds a ring of a valid shape, with each point put where `place` says.
    pub(crate) fn add_ring(&mut self, ring: &[Point], place: impl Fn(Point) -> Point) {
        let Some(&last) = ring.last() else { return };
        let (mut from, mut has_slope) = (place(last), false);
        for &point in ring {
            let to = place(point);
            self.add_edge(from, to, false);
            has_slope |= is_slanted([from, to]);
            from = to;
        }
        // Level and upright edges are never bent.
        if has_slope {
            self.figures.push(ring.iter().copied().map(place).collect());
        }
    }

    /// Adds what a ring of either winding encloses, even if it crosses itself or has no width.
    pub(crate) fn add_figure(&mut self, ring: &[Point]) -> Result<(), Error> {
        filled(ring)?.iter().for_each(|ring| self.add_ring(ring, |point| point));
        Ok(())
    }

    /// Adds a wall along some edges, on the side where `behind` puts each edge's far face.
    pub(crate) fn add_wall(
        &mut self,
        edges: &[[Point; 2]],
        behind: impl Fn([Point; 2]) -> [i32; 2],
    ) {
        for ring in thin::wall(edges, behind) {
            sides(&ring).for_each(|ends| self.add_weighted(ends, WALL_WEIGHT));
        }
    }

    /// Adds all that another has gathered.
    pub(crate) fn append(&mut self, mut other: Self) {
        if self.edges.is_empty() {
            core::mem::swap(&mut self.edges, &mut other.edges);
        }
        self.edges.extend(other.edges);
        self.figures.extend(other.figures);
    }

    /// Refuses to grow further once it is past the limit.
    pub(crate) fn check_size(&self) -> Result<(), Error> {
        check_corners(self.edges.len())
    }

    /// The rings around all that is solid. They meet only at nodes that both have, and what touches at a point is one island.
    pub(crate) fn border(&mut self) -> Result<Vec<Vec<Node>>, Error> {
        Ok(self.swept()?.regions(<[Node]>::to_vec).into_iter().flatten().collect())
    }

    /// The same rings as [`border`](Self::border), as bare points.
    pub(crate) fn rings(&mut self) -> Result<Rings, Error> {
        Ok(self.swept()?.regions(points).into_iter().flatten().collect())
    }

    /// Each round lines another edge of a figure, or caps another corner of a wall, so this ends.
    fn swept(&mut self) -> Result<Border, Error> {
        let mut lined = BTreeSet::new();
        loop {
            self.check_size()?;
            match Border::new(&self.edges, Touching::Joined) {
                Some(border) if border.bare.is_empty() || self.figures.is_empty() => {
                    return Ok(border);
                }
                _ => {}
            }
            let hot = HotPixels::new(&self.edges)?;
            let border = Border::new(&hot.bent(&self.edges)?, Touching::Joined)
                .expect("snap rounding leaves no crossing");
            let before = self.edges.len();
            let walls = self.edges.iter().filter(|edge| edge.weight.abs() == WALL_WEIGHT);
            let caps = thin::caps(walls.flat_map(Edge::ends), &border);
            self.add_wall(&caps, thin::inward);
            for figure in 0..self.figures.len() {
                let mut edges = thin::thin_edges(&self.figures[figure], &hot, &border);
                edges.retain(|&edge| lined.insert(edge));
                self.add_wall(&edges, thin::inward);
            }
            if self.edges.len() == before {
                return Ok(border);
            }
        }
    }
}

/// What [`Union::add_figure`] adds, as a valid shape.
pub(crate) fn filled(ring: &[Point]) -> Result<Rings, Error> {
    let mut union = Union { edges: Vec::new(), figures: Vec::from([ring.to_vec()]) };
    sides(ring).for_each(|[from, to]| union.add_edge(from, to, false));
    union.rings()
}

pub(crate) fn check_corners(count: usize) -> Result<(), Error> {
    if count <= MAX_CORNERS { Ok(()) } else { Err(too_many_corners()) }
}

pub(crate) fn too_many_corners() -> Error {
    Error::new(format!(
        "the shapes to merge have over {MAX_CORNERS} corners, the limit for one terrain; split the map, \
         leave out decoration with a `terrains` table, or if tiles have fine art, choose `tile_shape = \"cell\"`"
    ))
}
