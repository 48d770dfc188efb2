//! A slow sweep in `f64`, for the normals that parry finds only roughly. It takes nothing from collider's answer.
//!
//! Two polygons first meet where a vertex of one runs into an edge of the other, so it tries every such pair.

use parry2d::math::Vector;

use crate::twins::Twins;

type Point = [f64; 2];

/// The normal, out of `other`, of each edge that is met within `slack` pixels of the first touch.
pub fn first_normals(
    own: &Twins<'_>,
    start: Vector,
    motion: Vector,
    other: &Twins<'_>,
    slack: f32,
) -> Vec<Vector> {
    let (own, other) = (edges(own, start), edges(other, Vector::ZERO));
    let mut meetings = Vec::new();
    for (moving, still, sign) in [(&own, &other, 1.0), (&other, &own, -1.0)] {
        for ([vertex, _], &edge) in moving.iter().flat_map(|a| still.iter().map(move |b| (a, b))) {
            let meeting = meet(*vertex, wide(motion * sign), edge, slack.into());
            meetings.extend(meeting.map(|(time, normal, on_edge)| (time, normal * sign, on_edge)));
        }
    }
    let first = meetings.iter().filter(|met| met.2).map(|met| met.0).fold(f32::INFINITY, f32::min);
    meetings.retain(|(time, normal, _)| ((time - first) * normal.dot(motion)).abs() < slack);
    meetings.into_iter().map(|(_, normal, _)| normal).collect()
}

/// When a moving vertex meets the front of an edge or passes within `slack` of its ends, the edge's normal, and
/// whether it was the edge itself.
fn meet(
    vertex: Point,
    motion: Point,
    [a, b]: [Point; 2],
    slack: f64,
) -> Option<(f32, Vector, bool)> {
    let length = (b[0] - a[0]).hypot(b[1] - a[1]);
    let along = [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
    let normal = [along[1], -along[0]];
    let from_a = [vertex[0] - a[0], vertex[1] - a[1]];
    let time = -dot(normal, from_a) / dot(normal, motion);
    let place = dot(along, from_a) + dot(along, motion) * time;
    (dot(normal, motion) < 0.0 && time >= 0.0 && (-slack..=length + slack).contains(&place)).then(
        || {
            let normal = Vector::new(normal[0] as f32, normal[1] as f32);
            (time as f32, normal, (0.0..=length).contains(&place))
        },
    )
}

fn edges(twins: &Twins<'_>, shift: Vector) -> Vec<[Point; 2]> {
    let place = |point: Vector| wide(twins.isometry * point + shift);
    let rings = twins.parts.iter().map(|part| part.as_convex_polygon().unwrap().points());
    rings
        .flat_map(|ring| (0..ring.len()).map(|at| [ring[at], ring[(at + 1) % ring.len()]]))
        .map(|edge| edge.map(place))
        .collect()
}

fn wide(vector: Vector) -> Point {
    vector.to_array().map(f64::from)
}

fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}
