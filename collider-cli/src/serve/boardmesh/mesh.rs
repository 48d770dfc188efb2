//! A region's outer ring, in whole pixels.

use collider_core::Vec2;
use collider_core::generate::{self, Image, Options, Origin, Shape};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

/// One simple ring around the pixels that are not clear, which must be side-connected.
///
/// Simplifying can pinch an outline in two, and rounding can make it touch itself. Then a tighter one
/// is tried, down to the border of the pixels, which does neither.
pub fn outer_ring(region: Image<'_>) -> Result<Vec<Point>, String> {
    let mut options = Options::default();
    (options.shapes, options.origin) = (vec![Shape::Outline], Origin::TopLeft);
    (options.threshold, options.fill_holes) = (1, true);
    let whole = |&Vec2 { x, y }: &Vec2| Point {
        x: (x.round() as i64).clamp(0, region.width() as i64),
        y: (y.round() as i64).clamp(0, region.height() as i64),
    };
    for tolerance in [1.0, 0.75, 0.5, 0.0] {
        options.tolerance = tolerance;
        let sprite = generate::sprite([region], &options).map_err(|error| error.to_string())?;
        let outlines: Vec<_> =
            sprite.as_sprite().frame(0).outlines().into_iter().flatten().collect();
        if let [only] = outlines[..] {
            let ring = corners(only.outer().iter().map(whole).collect());
            if is_simple(&ring) {
                return Ok(ring);
            }
        }
    }
    Err("no one ring fits it; draw it with a thicker line".into())
}

/// Twice the signed area of `abc`.
fn turn(a: Point, b: Point, c: Point) -> i64 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

/// Leaves out repeated vertices, and those that lie on the way between their neighbours.
fn corners(mut ring: Vec<Point>) -> Vec<Point> {
    ring.dedup();
    if ring.first() == ring.last() {
        ring.pop();
    }
    let is_on_the_way = |[a, b, c]: [Point; 3]| {
        turn(a, b, c) == 0 && (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0
    };
    bends(&ring).filter(|&bend| !is_on_the_way(bend)).map(|[_, vertex, _]| vertex).collect()
}

fn bends(ring: &[Point]) -> impl Iterator<Item = [Point; 3]> {
    (0..ring.len()).map(|at| [0, 1, 2].map(|step| ring[(at + ring.len() + step - 1) % ring.len()]))
}

/// Whether it turns at every vertex, and edges meet only their two neighbours.
fn is_simple(ring: &[Point]) -> bool {
    let count = ring.len();
    if count < 3 || bends(ring).any(|[a, b, c]| turn(a, b, c) == 0) {
        return false;
    }
    let edge = |at: usize| [ring[at], ring[(at + 1) % count]];
    let top = |at: usize| edge(at)[0].y.min(edge(at)[1].y);
    let mut downward: Vec<_> = (0..count).collect();
    downward.sort_by_key(|&at| top(at));
    downward.iter().enumerate().all(|(rank, &at)| {
        let bottom = edge(at)[0].y.max(edge(at)[1].y);
        let beside = downward[rank + 1..].iter().take_while(|&&other| top(other) <= bottom);
        let mut strangers = beside.filter(|other| ![1, count - 1].contains(&other.abs_diff(at)));
        strangers.all(|&other| !meet(edge(at), edge(other)))
    })
}

/// Whether two edges, which share a row, have a point in common.
fn meet([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let straddles = |a, b, c, d| turn(a, b, c).signum() * turn(a, b, d).signum() <= 0;
    a.x.min(b.x) <= c.x.max(d.x)
        && c.x.min(d.x) <= a.x.max(b.x)
        && straddles(a, b, c, d)
        && straddles(c, d, a, b)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ring(points: &[[i64; 2]]) -> Vec<Point> {
        points.iter().map(|&[x, y]| Point { x, y }).collect()
    }

    #[test]
    fn only_corners_are_kept() {
        let rounded = ring(&[[0, 1], [0, 0], [2, 0], [2, 0], [4, 0], [0, 4], [0, 1]]);
        assert_eq!(corners(rounded), ring(&[[0, 0], [4, 0], [0, 4]]));
    }

    #[test]
    fn a_ring_that_crosses_touches_or_doubles_back_is_not_simple() {
        assert!(is_simple(&ring(&[[0, 0], [4, 0], [4, 4], [2, 1], [0, 4]])));
        assert!(!is_simple(&ring(&[[0, 0], [4, 0], [4, 4], [2, 0], [0, 4]])));
        assert!(!is_simple(&ring(&[[0, 0], [4, 4], [4, 0], [0, 4]])));
        assert!(!is_simple(&ring(&[[0, 0], [6, 0], [4, 0], [0, 4]])));
    }
}
