//! Slow twins in `f64`, for what parry finds only roughly: normals near a corner, and all that is iterated on a curve.
//!
//! They take nothing from collider's answer, and try every vertex of one shape with every edge and vertex of the other.

use parry2d::math::Vector;

use crate::twins::Twins;

type Point = [f64; 2];

/// A vertex that runs into an edge or into another vertex.
pub struct Meeting {
    /// As a share of the motion.
    pub time: f32,
    /// Out of the shape that stands still.
    pub normal: Vector,
    /// False if the vertex passes just beyond the edge's end.
    is_real: bool,
}

/// Each meeting within `slack` pixels of the first touch, as `own` moves from `start`, where it must be clear of `other`.
pub fn first_meetings(
    own: &Twins<'_>,
    start: Vector,
    motion: Vector,
    other: &Twins<'_>,
    slack: f32,
) -> Vec<Meeting> {
    let radius = f64::from(own.radius + other.radius);
    let (own, other) = (edges(own, start), edges(other, Vector::ZERO));
    let mut meetings = Vec::new();
    for (moving, still, sign) in [(&own, &other, 1.0), (&other, &own, -1.0)] {
        for (&[vertex, _], &edge) in moving.iter().flat_map(|a| still.iter().map(move |b| (a, b))) {
            let motion = wide(motion * sign);
            let found = [
                meet_edge(vertex, motion, edge, radius, slack.into()),
                meet_circle(vertex, motion, edge[0], radius),
            ];
            meetings.extend(
                found.into_iter().flatten().map(|met| Meeting { normal: met.normal * sign, ..met }),
            );
        }
    }
    meetings.retain(|met| met.time >= 0.0);
    let first =
        meetings.iter().filter(|met| met.is_real).map(|met| met.time).fold(f32::INFINITY, f32::min);
    meetings.retain(|met| ((met.time - first) * met.normal.dot(motion)).abs() < slack);
    meetings
}

/// The distance between two convex shapes once `own` has moved by `shift`. Where they overlap, it is minus the shortest
/// move that parts them.
pub fn gap(own: &Twins<'_>, shift: Vector, other: &Twins<'_>) -> f32 {
    let radius = own.radius + other.radius;
    let (own, other) = (edges(own, shift), edges(other, Vector::ZERO));
    let differences: Vec<_> =
        own.iter().flat_map(|a| other.iter().map(|b| minus(a[0], b[0]))).collect();
    let normals = own.iter().chain(&other).map(|&[a, b]| [b[1] - a[1], a[0] - b[0]]);
    let axes = normals.chain(differences.iter().copied()).flat_map(|[x, y]| [[x, y], [-x, -y]]);
    let gap_along = |axis: Point| {
        let least = differences.iter().map(|&point| dot(axis, point)).fold(f64::INFINITY, f64::min);
        least / dot(axis, axis).sqrt()
    };
    axes.map(gap_along).fold(f64::NEG_INFINITY, f64::max) as f32 - radius
}

fn meet_edge(
    vertex: Point,
    motion: Point,
    [a, b]: [Point; 2],
    radius: f64,
    slack: f64,
) -> Option<Meeting> {
    let length = (b[0] - a[0]).hypot(b[1] - a[1]);
    let along = minus(b, a).map(|run| run / length);
    let normal = [along[1], -along[0]];
    let time = (radius - dot(normal, minus(vertex, a))) / dot(normal, motion);
    let place = dot(along, minus(vertex, a)) + dot(along, motion) * time;
    (dot(normal, motion) < 0.0 && (-slack..=length + slack).contains(&place)).then(|| Meeting {
        time: time as f32,
        normal: narrow(normal),
        is_real: (0.0..=length).contains(&place),
    })
}

/// The lesser root of |vertex + motion × t − center|² = radius².
fn meet_circle(vertex: Point, motion: Point, center: Point, radius: f64) -> Option<Meeting> {
    let from = minus(vertex, center);
    let (a, b, c) = (dot(motion, motion), dot(from, motion), dot(from, from) - radius * radius);
    let time = (-b - (b * b - a * c).sqrt()) / a;
    (radius > 0.0 && time.is_finite()).then(|| Meeting {
        time: time as f32,
        normal: narrow([0, 1].map(|axis| (from[axis] + motion[axis] * time) / radius)),
        is_real: true,
    })
}

/// A lone vertex has one edge, of no length.
fn edges(twins: &Twins<'_>, shift: Vector) -> Vec<[Point; 2]> {
    let rings = twins.cores.iter();
    rings
        .flat_map(|ring| (0..ring.len()).map(|at| [ring[at], ring[(at + 1) % ring.len()]]))
        .map(|edge| edge.map(|point| wide(point + shift)))
        .collect()
}

fn wide(vector: Vector) -> Point {
    vector.to_array().map(f64::from)
}

fn narrow([x, y]: Point) -> Vector {
    Vector::new(x as f32, y as f32)
}

fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1]
}
