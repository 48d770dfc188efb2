//! The one-way edges of a shape that was baked as solid.

use core::f32::consts::FRAC_1_SQRT_2;

use crate::{Placed, Pose, Ring, Vec2};

/// Points this near an edge, as a share of its length, are on it, and an edge this near upright faces sideways. It is the
/// rounding in a vertex that lies a thousand of the edge's lengths from the shape's position: 1,000 × `f32::EPSILON`.
const ON_EDGE: f32 = 1e-4;

type Edge = (Vec2, Vec2);

/// Visits each stretch of a shape's border that faces `up`, as a one-way edge.
pub(super) fn top_edges(shape: &Placed<'_>, up: Vec2, mut visit: impl FnMut(&Placed<'_>)) {
    // About its own position, the vertices are as exact far from the world's origin as near it.
    let position = shape.pose().position();
    let up = up.normalize();
    let edges = shape.moved(-position).polygons().flat_map(Ring::edges);
    let upright = shape.pose().axes.apply(up).normalize();
    let tops = edges.clone().filter(|&(start, end)| {
        let normal = (end - start).normalize().outward();
        // The end of a tilted plank faces up a little. It is no top until it faces more up than sideways.
        let is_an_end = normal.dot(upright).abs() <= ON_EDGE;
        normal.dot(up) > if is_an_end { FRAC_1_SQRT_2 } else { ON_EDGE }
    });
    tops.flat_map(|top| uncovered(top, edges.clone()))
        .for_each(|(start, end)| visit(&Placed::of_part(&[start, end], 0.0, Pose::new(position))));
}

/// The stretches of an edge that are no seam. At a seam, another part's edge runs back along it.
fn uncovered(
    (start, end): Edge,
    others: impl Iterator<Item = Edge> + Clone,
) -> impl Iterator<Item = Edge> {
    let edge = end - start;
    let share = move |point: Vec2| {
        let (along, aside) = (edge.dot(point - start), edge.cross(point - start));
        (aside.abs() <= ON_EDGE * edge.dot(edge)).then(|| along / edge.dot(edge))
    };
    let seams = others.filter_map(move |(first, last)| Some((share(last)?, share(first)?)));
    let seams = seams.filter(|&(from, to)| from < to);

    // A stretch starts where the edge does or a seam ends, unless a seam goes on from there.
    let starts =
        core::iter::once(0.0).chain(seams.clone().map(|(_, to)| to).filter(|&to| to > ON_EDGE));
    starts.filter_map(move |from| {
        let ahead = seams.clone().filter(|&(_, to)| to > from + ON_EDGE);
        let to = ahead.map(|(next, _)| next).fold(1.0, f32::min);
        (to > from + ON_EDGE).then(|| (start + edge * from, end - edge * (1.0 - to)))
    })
}
