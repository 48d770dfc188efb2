//! Turns rings that may touch at vertices into OGC-valid polygons.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::lattice::{Point, area, turning};
use super::sweep::{Vertex, by_island, edges, nesting, sweep};

/// The rings of each polygon, outer one first.
pub(crate) fn polygons(rings: &[Vec<Point>]) -> Vec<Vec<Vec<Point>>> {
    let interiors = interiors(rings);
    let groups = by_island(&nesting(&interiors, false).islands);
    let polygon = |group: Vec<usize>| {
        let mut rings: Vec<_> = group.iter().flat_map(|&at| loops(&interiors[at])).collect();
        rings.sort_by_cached_key(|ring| area(ring) < 0);
        rings
    };
    groups.into_iter().map(polygon).collect()
}

/// Rejoins the edges so that each ring follows one connected interior.
fn interiors(rings: &[Vec<Point>]) -> Vec<Vec<Point>> {
    let edges = edges(rings);
    let mut next = vec![None; edges.len()];
    let mut around = Vec::<usize>::new();
    sweep(&edges, |Vertex { point, ending, starting, .. }| {
        around.clear();
        around.extend(starting.iter().chain(ending.iter().rev()));
        for (at, &edge) in around.iter().enumerate() {
            let arrives = edges[edge].enters == (edges[edge].top == point);
            if arrives {
                next[edge] = Some(around[(at + 1) % around.len()]);
            }
        }
    });
    let mut joined = Vec::new();
    for mut at in 0..edges.len() {
        let mut ring = Vec::new();
        while let Some(following) = next[at].take() {
            ring.push(if edges[at].enters { edges[at].bottom } else { edges[at].top });
            at = following;
        }
        if !ring.is_empty() {
            joined.push(ring);
        }
    }
    joined
}

/// Splits a ring wherever it comes back to a point, and leaves out vertices that do not turn.
fn loops(ring: &[Point]) -> Vec<Vec<Point>> {
    let (mut loops, mut path, mut places) = (Vec::new(), Vec::new(), BTreeMap::new());
    for &point in ring.iter().chain(&ring[..1]) {
        if let Some(&place) = places.get(&point) {
            let closed = path.split_off(place);
            for point in &closed {
                places.remove(point);
            }
            loops.push(turning(&closed));
        }
        places.insert(point, path.len());
        path.push(point);
    }
    loops
}
