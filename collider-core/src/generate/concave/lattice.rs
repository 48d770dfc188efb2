//! Pixel corners, and exact predicates on them.

use alloc::vec::Vec;

pub(crate) type Rings = Vec<Vec<Point>>;

/// A pixel corner, or a point of a finer lattice. Points are ordered as text is read: by row, then along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point {
    pub y: i32,
    pub x: i32,
}

/// Twice the signed area of `abc`: positive when `c` is on the solid side of the edge `ab`.
#[inline(always)]
pub(crate) fn turn(a: Point, b: Point, c: Point) -> i64 {
    (b.x - a.x) as i64 * (c.y - a.y) as i64 - (b.y - a.y) as i64 * (c.x - a.x) as i64
}

/// The dot product of `ab` and `ac`.
#[inline(always)]
pub(crate) fn dot(a: Point, b: Point, c: Point) -> i64 {
    (b.x - a.x) as i64 * (c.x - a.x) as i64 + (b.y - a.y) as i64 * (c.y - a.y) as i64
}

#[inline(always)]
pub(crate) fn distance_squared(a: Point, b: Point) -> i64 {
    dot(a, b, b)
}

/// The squared distance from `point` to the segment `ab`.
pub(crate) fn offset_squared(a: Point, b: Point, point: Point) -> f64 {
    if dot(a, b, point) <= 0 {
        distance_squared(a, point) as f64
    } else if dot(b, a, point) <= 0 {
        distance_squared(b, point) as f64
    } else {
        let area = turn(a, b, point) as f64;
        area * area / distance_squared(a, b) as f64
    }
}

/// Whether `b` is within `height` of the line through its neighbours.
#[inline(always)]
pub(crate) fn is_flat(a: Point, b: Point, c: Point, height: f64) -> bool {
    let area = turn(a, b, c) as f64;
    area * area <= height * height * distance_squared(a, c) as f64
}

/// Each edge of a ring, from its first vertex to its second.
pub(crate) fn sides(ring: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    (0..ring.len()).map(|index| [ring[index], ring[(index + 1) % ring.len()]])
}

/// Each vertex of a ring, between its neighbours.
pub(crate) fn bends(ring: &[Point]) -> impl Iterator<Item = [Point; 3]> {
    let count = ring.len();
    (0..count).map(move |at| [ring[(at + count - 1) % count], ring[at], ring[(at + 1) % count]])
}

/// The vertices at which a ring turns.
pub(crate) fn turning(ring: &[Point]) -> Vec<Point> {
    bends(ring).filter(|&[a, b, c]| turn(a, b, c) != 0).map(|[_, vertex, _]| vertex).collect()
}

/// Twice the signed area: positive for an outer ring, negative for a hole.
pub(crate) fn area(ring: &[Point]) -> i64 {
    sides(ring).map(|[a, b]| turn(ring[0], a, b)).sum()
}

/// The least and greatest coordinates, unless there are no points.
pub(crate) fn bounds(points: impl Iterator<Item = Point>) -> Option<[Point; 2]> {
    points.map(|point| [point; 2]).reduce(|[low, high], [point, _]| {
        [
            Point { x: low.x.min(point.x), y: low.y.min(point.y) },
            Point { x: high.x.max(point.x), y: high.y.max(point.y) },
        ]
    })
}
