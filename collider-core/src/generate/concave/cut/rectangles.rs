//! Cuts an exact pixel border into rectangles. This always works, and leaves nothing under 1 px.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use crate::generate::concave::lattice::{Point, sides};

/// Rectangles with level cuts between them, as least and greatest corners.
pub(crate) fn slabs(rings: &[Vec<Point>]) -> Vec<[Point; 2]> {
    let edges = rings.iter().flat_map(|ring| sides(ring)).filter(|[a, b]| a.y == b.y);
    let mut edges: Vec<_> = edges.map(|[a, b]| [a.min(b), a.max(b)]).collect();
    edges.sort_unstable();

    // The top left corner of each unfinished rectangle, by its right side.
    let mut open = BTreeMap::<i32, Point>::new();
    let mut finished = Vec::new();
    for row in edges.chunk_by(|a, b| a[0].y == b[0].y) {
        let y = row[0][0].y;
        let mut ends = Vec::new();
        for [from, to] in row {
            ends.extend([from.x, to.x]);
            while let Some((&right, &corner)) = open.range(from.x..).next()
                && corner.x <= to.x
            {
                open.remove(&right);
                finished.push([corner, Point { x: right, y }]);
                ends.extend([corner.x, right]);
            }
        }
        // Each edge swaps solid and clear along its length, so ends that coincide cancel.
        ends.sort_unstable();
        let odd = ends.chunk_by(|a, b| a == b).filter(|same| same.len() % 2 == 1);
        let ends: Vec<_> = odd.map(|same| same[0]).collect();
        open.extend(ends.chunks(2).map(|run| (run[1], Point { x: run[0], y })));
    }
    finished
}

/// The exact shape as parts, cut level or upright, whichever gives fewer.
pub(crate) fn rectangles(rings: &[Vec<Point>], max_vertices: usize) -> Vec<Vec<Point>> {
    let swap = |point: Point| Point { x: point.y, y: point.x };
    let swapped: Vec<Vec<_>> =
        rings.iter().map(|ring| ring.iter().copied().map(swap).collect()).collect();
    let (mut boxes, upright) = (slabs(rings), slabs(&swapped));
    if upright.len() < boxes.len() {
        boxes = upright.into_iter().map(|corners| corners.map(swap)).collect();
    }
    let mut parts = Vec::new();
    for [low, high] in boxes {
        let (right, left) = (Point { x: high.x, y: low.y }, Point { x: low.x, y: high.y });
        if max_vertices > 3 {
            parts.push(vec![low, right, high, left]);
        } else {
            parts.extend([vec![low, right, high], vec![low, high, left]]);
        }
    }
    parts
}
