//! How far a part's vertices reach in a direction, four at a time.

use super::lanes::{LANES, Lanes, Vectors, order};
use super::primitives::MAX_VERTICES;
use crate::Vec2;

/// Enough for the index of any vertex of a part.
const INDEX_BITS: u32 = MAX_VERTICES as u32 - 1;

/// The index of the vertex that lies furthest in `direction`, to within the slop.
///
/// Each dot product takes its vertex's index in place of its last four bits, so the greatest tells whose it is.
#[inline(always)]
pub(super) fn support(vertices: &[Vec2], direction: Vec2) -> usize {
    let direction = Vectors::splat(direction);
    let keyed = |run: Vectors, indices| {
        run.dot(direction) & Lanes::from_bits([!INDEX_BITS; LANES]) | indices
    };
    let keys = fold_runs(vertices, keyed, Lanes::max);
    (keys.greatest().first().to_bits() & INDEX_BITS) as usize
}

/// The least and the greatest dot product of a vertex with `direction`.
#[inline(always)]
pub(super) fn span(vertices: &[Vec2], direction: Vec2) -> (f32, f32) {
    let join = |a: (Lanes, Lanes), b: (Lanes, Lanes)| (a.0.min(b.0), a.1.max(b.1));
    let along = |run: Vectors| run.dot(Vectors::splat(direction));
    let (least, greatest) = fold_runs(vertices, |run, _| (along(run), along(run)), join);
    (least.least().first(), greatest.greatest().first())
}

/// The greatest dot product of a vertex with each of four directions.
///
/// The directions go round the lanes, so that each meets every vertex of a run, and their results then go back.
#[inline(always)]
pub(super) fn reaches(vertices: &[Vec2], directions: Vectors) -> Lanes {
    const ONE: i32 = order(1, 2, 3, 0);
    const TWO: i32 = order(2, 3, 0, 1);
    const THREE: i32 = order(3, 0, 1, 2);
    let [a, b, c, d] = [
        directions,
        directions.shuffled::<ONE>(),
        directions.shuffled::<TWO>(),
        directions.shuffled::<THREE>(),
    ];
    let [a, b, c, d] = fold_runs(
        vertices,
        #[inline(always)]
        |run, _| [run.dot(a), run.dot(b), run.dot(c), run.dot(d)],
        #[inline(always)]
        |p, q| [p[0].max(q[0]), p[1].max(q[1]), p[2].max(q[2]), p[3].max(q[3])],
    );
    a.max(b.shuffled::<THREE>()).max(c.shuffled::<TWO>().max(d.shuffled::<ONE>()))
}

/// Joins what `each` makes of four vertices and their indices.
///
/// Runs that overlap cover any number of vertices without a loop, whose end would be mispredicted.
#[inline(always)]
fn fold_runs<T>(
    vertices: &[Vec2],
    each: impl Fn(Vectors, Lanes) -> T,
    join: impl Fn(T, T) -> T,
) -> T {
    const INDICES: [u32; MAX_VERTICES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    let count = vertices.len().min(MAX_VERTICES);
    if count <= LANES {
        let indices = [0, (count - 1) / 2, count / 2, count - 1];
        let at = |lane: usize| &vertices[indices[lane]];
        let run = Vectors::gather([at(0), at(1), at(2), at(3)]);
        return each(run, Lanes::from_bits(indices.map(|index| index as u32)));
    }
    let run = |start: usize| {
        let (run, indices) = (&vertices[start..start + LANES], &INDICES[start..start + LANES]);
        each(Vectors::read(&run.as_chunks().0[0]), Lanes::from_bits(indices.as_chunks().0[0]))
    };
    let ends = join(run(0), run(count - LANES));
    if count <= 2 * LANES { ends } else { join(ends, join(run(LANES), run(count - 2 * LANES))) }
}
