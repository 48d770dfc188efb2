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

impl Figure {
    /// The polygon of a marker that `place` puts over a convex `cell`, unless nothing of it is visible.
    #[must_use]
    pub fn marker(image: Image<'_>, place: Affine, cell: &[Point]) -> Option<Self> {
        let hull = hull::of_alpha(image, 1).into_iter();
        let hull = Vec::from_iter(hull.map(|corner| place.apply(corner.map(|at| at as f64))));
        let ring = Vec::from_iter(hull.iter().map(|&vertex| snapped(vertex, cell)));
        // A thin bar along one side would be pressed flat.
        let is_flat = ring.windows(2).all(|edge| cross(ring[0], edge[0], edge[1]).abs() < 1e-6);
        (!hull.is_empty()).then_some(Self::Polygon(if is_flat { hull } else { ring }))
    }
}

/// A vertex near two sides goes to their corner, and one near a single side goes straight onto it.
fn snapped(vertex: Point, cell: &[Point]) -> Point {
    let corner = |index: usize| cell[index % cell.len()];
    let is_near = |side: usize| {
        let depth = |point| cross(corner(side), corner(side + 1), point).abs();
        depth(vertex) <= NEAR * cell.iter().copied().map(depth).fold(0.0, f64::max)
    };
    if let Some(side) = (0..cell.len()).find(|&side| is_near(side) && is_near(side + 1)) {
        return corner(side + 1);
    }
    let Some(side) = (0..cell.len()).find(|&side| is_near(side)) else { return vertex };
    let (from, to) = (corner(side), corner(side + 1));
    let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    let depth = cross(from, to, vertex) / (dx * dx + dy * dy);
    [vertex[0] + dy * depth, vertex[1] - dx * depth]
}

/// How far `point` lies beside the line through `from` and `to`, times the length between those.
fn cross(from: Point, to: Point, point: Point) -> f64 {
    (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
}
