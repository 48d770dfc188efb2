//! Convex parts and outlines that follow the solid pixels.

mod failure;

use alloc::{vec, vec::Vec};

use super::bitmap::Bitmap;
pub(crate) use failure::Failure;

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
    Ok(Parts { rings: rows(bitmap).collect(), tolerance: rules.tolerance })
}

/// Draws polygons around the solid pixels.
pub(crate) fn outlines(bitmap: &Bitmap, _tolerance: f64) -> Result<Vec<Polygon>, Failure> {
    Ok(rows(bitmap).map(|outer| Polygon { outer, holes: Vec::new() }).collect())
}

fn rows(bitmap: &Bitmap) -> impl Iterator<Item = Ring> {
    (0..bitmap.height()).flat_map(|y| {
        bitmap.runs(y).map(move |run| {
            let (left, right, top) = (run.start as f64, run.end as f64, y as f64);
            vec![[left, top], [right, top], [right, top + 1.0], [left, top + 1.0]]
        })
    })
}
