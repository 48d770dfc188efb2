//! How far a part's vertices reach in a direction.

use core::hint::select_unpredictable;

use super::minmax::greater;
use super::simd::{Lanes, Vec2x4, f32x4};
use crate::Vec2;

/// The index of the vertex that lies furthest in `direction`.
#[inline]
pub(super) fn support(vertices: &[Vec2], direction: Vec2) -> usize {
    let (mut best, mut reach) = (0, f32::NEG_INFINITY);
    for (index, &vertex) in vertices.iter().enumerate() {
        let along = direction.dot(vertex);
        best = select_unpredictable(along > reach, index, best);
        reach = greater(along, reach);
    }
    best
}

/// The greatest dot product of a vertex with each of four directions.
#[inline]
pub(super) fn reaches(vertices: &[Vec2], directions: Vec2x4) -> f32x4 {
    let along = vertices.iter().map(|&vertex| Vec2x4::splat(vertex).dot(directions));
    along.fold(-f32x4::INFINITY, f32x4::greater)
}
