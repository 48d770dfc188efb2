//! How far a part's vertices reach in a direction, four at a time.

use super::primitives::MAX_VERTICES;
use super::simd::{LANES, Lanes, Vec2x4, f32x4, pair, unpair};
use crate::Vec2;

/// The index of the vertex that lies furthest in `direction`, to within the slop.
///
/// Each dot product takes its vertex's index in place of its last four bits, so the greatest tells whose it is.
#[inline(always)]
pub(super) fn support(vertices: &[Vec2], direction: Vec2) -> usize {
    const INDEX_BITS: u32 = MAX_VERTICES as u32 - 1;
    let bits = |lanes: [u32; LANES]| f32x4::new(lanes.map(f32::from_bits));
    let keys = greatest_of_runs(vertices, |run, indices| {
        dots(run, direction) & bits([!INDEX_BITS; LANES]) | bits(indices)
    });
    (keys.greatest().to_bits() & INDEX_BITS) as usize
}

/// The greatest dot product of a vertex with `direction`.
#[inline]
pub(super) fn reach(vertices: &[Vec2], direction: Vec2) -> f32 {
    greatest_of_runs(vertices, |run, _| dots(run, direction)).greatest()
}

/// The greatest dot product of a vertex with each of four directions.
#[inline]
pub(super) fn reaches(vertices: &[Vec2], directions: Vec2x4) -> f32x4 {
    let along = |vertex| Vec2x4::splat(vertex).dot(directions);
    greatest_of_runs(vertices, |[a, b, c, d], _| {
        along(a).greater(along(b)).greater(along(c).greater(along(d)))
    })
}

/// Each vertex's dot product with `direction`. It multiplies them as they lie in memory, two to a load.
#[inline]
fn dots([a, b, c, d]: [Vec2; LANES], direction: Vec2) -> f32x4 {
    let direction = pair(direction, direction);
    let ([a, b], [c, d]) = (unpair(pair(a, b) * direction), unpair(pair(c, d) * direction));
    let products = Vec2x4::new([a, b, c, d]);
    products.x + products.y
}

/// The greatest in each lane, of what `measure` makes of four vertices and their indices.
///
/// One, two or four runs that overlap cover any number of vertices without a loop, whose end would be mispredicted.
#[inline(always)]
fn greatest_of_runs(
    vertices: &[Vec2],
    measure: impl Fn([Vec2; LANES], [u32; LANES]) -> f32x4,
) -> f32x4 {
    const INDICES: [u32; MAX_VERTICES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    let count = vertices.len().min(MAX_VERTICES);
    if count <= LANES {
        let [a, b, c, d] = [0, (count - 1) / 2, count / 2, count - 1];
        let run = [vertices[a], vertices[b], vertices[c], vertices[d]];
        return measure(run, [a as u32, b as u32, c as u32, d as u32]);
    }
    let run = |first: usize| {
        measure(
            vertices[first..first + LANES].as_chunks().0[0],
            INDICES[first..first + LANES].as_chunks().0[0],
        )
    };
    let ends = run(0).greater(run(count - LANES));
    if count <= 2 * LANES { ends } else { ends.greater(run(LANES).greater(run(count - 2 * LANES))) }
}
