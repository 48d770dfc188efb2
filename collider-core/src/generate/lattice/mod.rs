//! Exact geometry on integer points, with y down.
//!
//! A *ring* is a closed path, and has the solid on the side where [`turn`] is positive. So an island's area is positive, and a
//! hole's is negative. Coordinates are under 2²⁹ in size, so that a product of two differences fits an `i64`.
//!
//! The exact border of a shape comes from [`trace`] if it is pixels, and from [`union`] if it is polygons. The one line
//! [`sweep`] serves all that needs to know which edges lie side by side, and [`nearby`] all that looks for what is close.

pub(crate) mod border;
pub(crate) mod nearby;
mod order;
pub(crate) mod sweep;
pub(crate) mod trace;
pub(crate) mod union;

use alloc::vec::Vec;

pub(crate) type Rings = Vec<Vec<Point>>;

/// A pixel corner, or a point of a finer lattice. Points are ordered as text is read: by row, then along it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Point {
    pub y: i32,
    pub x: i32,
}

impl Point {
    #[inline(always)]
    pub(crate) fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy }
    }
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

/// Whether two segments each have an end on either side of the other.
pub(crate) fn crosses([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    turn(a, b, c).signum() * turn(a, b, d).signum() < 0
        && turn(c, d, a).signum() * turn(c, d, b).signum() < 0
}

/// The lattice point nearest to where two segments cross, with halves rounded up.
///
/// `cd` divides `ab` in the ratio of the distances of `a` and `b` from it.
pub(crate) fn crossing([a, b]: [Point; 2], [c, d]: [Point; 2]) -> Point {
    let [before, after] = [a, b].map(|end| i128::from(turn(c, d, end).abs()));
    let between = |from: i32, to: i32| {
        let twice = 2 * i128::from(to - from) * before;
        from + (twice + before + after).div_euclid(2 * (before + after)) as i32
    };
    Point { x: between(a.x, b.x), y: between(a.y, b.y) }
}

/// Whether a segment is neither level nor upright.
#[inline(always)]
pub(crate) fn is_slanted([a, b]: [Point; 2]) -> bool {
    a.x != b.x && a.y != b.y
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

/// Whether a ring turns towards its solid side at every vertex.
pub(crate) fn is_convex(ring: &[Point]) -> bool {
    bends(ring).all(|[a, b, c]| turn(a, b, c) > 0)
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

/// A ring in pixels, from a lattice with some steps in each.
pub(crate) fn in_pixels(ring: &[Point], steps_per_pixel: i32) -> Vec<[f64; 2]> {
    let step = 1.0 / f64::from(steps_per_pixel);
    ring.iter().map(|point| [point.x as f64 * step, point.y as f64 * step]).collect()
}
