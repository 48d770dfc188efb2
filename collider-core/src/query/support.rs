//! How far a part's vertices reach in a direction, four at a time.

use super::lanes::{LANES, Lanes, Vectors};
use super::primitives::MAX_VERTICES;
use crate::Vec2;

/// Enough for the index of any vertex of a part.
const INDEX_BITS: u32 = MAX_VERTICES as u32 - 1;

/// The index of the vertex that lies furthest in `direction`, to within the slop.
///
/// Each dot product takes its vertex's index in place of its last four bits, so the greatest tells whose it is.
#[inline(always)]
pub(super) fn support(vertices: &[Vec2], direction: Vec2) -> usize {
    let keyed = |along: Lanes, indices| along & Lanes::from_bits([!INDEX_BITS; LANES]) | indices;
    let keys = fold_runs(vertices, direction, keyed, Lanes::max);
    (keys.greatest().first().to_bits() & INDEX_BITS) as usize
}

/// The least and the greatest dot product of a vertex with `direction`.
#[inline(always)]
pub(super) fn span(vertices: &[Vec2], direction: Vec2) -> (f32, f32) {
    let join = |a: (Lanes, Lanes), b: (Lanes, Lanes)| (a.0.min(b.0), a.1.max(b.1));
    let (least, greatest) = fold_runs(vertices, direction, |along, _| (along, along), join);
    (least.least().first(), greatest.greatest().first())
}

/// Joins what `each` makes of four dot products and their vertices' indices.
///
/// Runs that overlap cover any number of vertices without a loop, whose end would be mispredicted.
#[inline(always)]
fn fold_runs<T>(
    vertices: &[Vec2],
    direction: Vec2,
    each: impl Fn(Lanes, Lanes) -> T,
    join: impl Fn(T, T) -> T,
) -> T {
    const INDICES: [u32; MAX_VERTICES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    let (count, direction) = (vertices.len().min(MAX_VERTICES), Vectors::splat(direction));
    if count < LANES {
        let (middle, last) = (count / 2, count - 1);
        let points = Vectors::new([vertices[0], vertices[middle], vertices[last], vertices[last]]);
        return each(
            points.dot(direction),
            Lanes::from_bits([0, middle as u32, last as u32, last as u32]),
        );
    }
    let run = |start: usize| {
        let (points, indices) = (&vertices[start..start + LANES], &INDICES[start..start + LANES]);
        let points = Vectors::new([points[0], points[1], points[2], points[3]]);
        each(
            points.dot(direction),
            Lanes::from_bits([indices[0], indices[1], indices[2], indices[3]]),
        )
    };
    let ends = join(run(0), run(count - LANES));
    if count <= 2 * LANES { ends } else { join(ends, join(run(LANES), run(count - 2 * LANES))) }
}
