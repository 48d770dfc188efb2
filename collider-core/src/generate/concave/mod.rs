//! Convex parts and outlines that follow the solid pixels.

mod blocks;
mod border;
mod bridges;
mod budget;
mod clashes;
mod cover;
mod decompose;
mod failure;
mod fewest;
mod footholds;
mod frame;
mod lattice;
mod limits;
mod mesh;
mod pinholes;
mod polygons;
mod prices;
mod rectangles;
mod shortcuts;
mod silhouette;
mod straight;
mod sweep;
mod trace;
mod triangulate;

#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use super::bitmap::Bitmap;
pub(crate) use failure::Failure;
use failure::MAX_PARTS;
use frame::Frame;
use lattice::Point;
use limits::Limits;
use prices::Prices;
use silhouette::Silhouette;

/// Vertices in pixel space, y down, each exact in `f32`. Area is positive, or negative in a hole.
pub(crate) type Ring = Vec<[f64; 2]>;

/// One piece of an outline.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Polygon {
    pub outer: Ring,
    pub holes: Vec<Ring>,
}

/// What parts must respect. Lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub tolerance: f64,
    /// From 3 to 16.
    pub max_part_vertices: usize,
    pub max_parts: Option<usize>,
    pub min_edge: f64,
}

/// Strictly convex rings that do not overlap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parts {
    pub rings: Vec<Ring>,
    /// The tolerance asked for, or the larger one that `max_parts` took.
    pub tolerance: f64,
}

/// Covers the solid pixels with convex parts.
pub(crate) fn parts(bitmap: &Bitmap, rules: &Rules) -> Result<Parts, Failure> {
    let Rules { tolerance, max_part_vertices, max_parts, min_edge } = *rules;
    let most = max_parts.unwrap_or(MAX_PARTS).min(MAX_PARTS);
    let limits = Limits::new(most, max_part_vertices, min_edge);
    let (parts, tolerance) = match (Frame::new(bitmap, limits)?, max_parts) {
        (None, _) => (Vec::new(), tolerance),
        (Some(frame), None) => (frame.parts(tolerance)?, tolerance),
        (Some(frame), Some(_)) => budget::within(&frame, tolerance),
    };
    Ok(Parts { rings: parts.iter().map(|part| ring(part)).collect(), tolerance })
}

/// Draws polygons around the solid pixels.
pub(crate) fn outlines(bitmap: &Bitmap, tolerance: f64) -> Result<Vec<Polygon>, Failure> {
    let prices = Prices::for_outlines(tolerance);
    let mut silhouette = Silhouette::new(bitmap, &trace::trace(bitmap)?, tolerance, prices);
    silhouette.untangle();
    let polygon = |rings: Vec<Vec<Point>>| Polygon {
        outer: ring(&rings[0]),
        holes: rings[1..].iter().map(|hole| ring(hole)).collect(),
    };
    Ok(polygons::polygons(&silhouette.rings()).into_iter().map(polygon).collect())
}

/// Starts a ring at its least x, then least y.
fn ring(points: &[Point]) -> Ring {
    let first = (0..points.len()).min_by_key(|&at| (points[at].x, points[at].y)).unwrap_or(0);
    let rotated = points[first..].iter().chain(&points[..first]);
    rotated.map(|point| [point.x as f64, point.y as f64]).collect()
}
