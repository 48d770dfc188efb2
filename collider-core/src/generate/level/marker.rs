//! The shape that a marker tile stands for.
//!
//! A collision layer is often painted with tiles that no player sees: a see-through square, or a cross in a box, often
//! inset a little. Their strokes are not their shape. So this takes the hull of all that is visible, and moves each of its
//! vertices onto the sides of the cell that it is near. A marker that is a slope or half a cell stays one.

use alloc::vec::Vec;

use crate::generate::terrain::{Affine, Figure};
use crate::generate::{Image, hull};

type Point = [f64; 2];

/// How near a side is near, as a share of the cell's width across that side. It allows 2 px on a tile of 16.
const NEAR: f64 = 1.0 / 8.0;

/// Far more than `f64` is out by, and far less than a pixel.
const ROUNDING: f64 = 1e-6;

impl Figure {
    /// The polygon of a marker that `place` puts over a convex `cell`, unless nothing of it is visible.
    #[must_use]
    pub fn marker(image: Image<'_>, place: Affine, cell: &[Point]) -> Option<Self> {
        let hull = hull::of_alpha(image, 1).into_iter();
        let hull = Vec::from_iter(hull.map(|corner| place.apply(corner.map(|at| at as f64))));
        let ends = cell.iter().zip(cell.iter().cycle().skip(1));
        let sides = Vec::from_iter(ends.map(|(&from, &to)| Side::new([from, to], cell, &hull)));
        let ring = Vec::from_iter(hull.iter().map(|&vertex| snapped(vertex, &sides)));
        // A thin bar along one side would be pressed flat.
        let is_flat = ring.windows(2).all(|edge| cross(ring[0], edge[0], edge[1]).abs() < ROUNDING);
        (!hull.is_empty()).then_some(Self::Polygon(if is_flat { hull } else { ring }))
    }
}

/// One side of the cell.
struct Side {
    ends: [Point; 2],
    /// How near a vertex must be to move onto it, in pixels.
    reach: f64,
}

impl Side {
    fn new(ends: [Point; 2], cell: &[Point], hull: &[Point]) -> Self {
        let side = Self { ends, reach: 0.0 };
        let near = NEAR * cell.iter().map(|&corner| side.distance(corner)).fold(0.0, f64::max);
        let inset = hull.iter().map(|&vertex| side.distance(vertex)).fold(f64::INFINITY, f64::min);
        // The tip of a slope is a whole pixel, whose far corner must follow, or it would leave a step.
        Self { ends, reach: if inset <= near { near.max(inset + 1.0) } else { near } }
    }

    fn distance(&self, point: Point) -> f64 {
        let [[x, y], [foot_x, foot_y]] = [point, self.foot(point)];
        libm::hypot(x - foot_x, y - foot_y)
    }

    /// The nearest point on its line.
    fn foot(&self, point: Point) -> Point {
        let [from, to] = self.ends;
        let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
        let depth = cross(from, to, point) / (dx * dx + dy * dy);
        [point[0] + dy * depth, point[1] - dx * depth]
    }
}

/// A vertex near two sides goes to their corner, and one near a single side goes straight onto it.
fn snapped(vertex: Point, sides: &[Side]) -> Point {
    let is_near = |side: &Side| side.distance(vertex) <= side.reach + ROUNDING;
    let mut corners = sides.iter().zip(sides.iter().cycle().skip(1));
    match corners.find(|(side, next)| is_near(side) && is_near(next)) {
        Some((side, _)) => side.ends[1],
        None => sides.iter().find(|side| is_near(side)).map_or(vertex, |side| side.foot(vertex)),
    }
}

/// How far `point` lies beside the line through `from` and `to`, times the length between those.
fn cross(from: Point, to: Point, point: Point) -> f64 {
    (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
}
