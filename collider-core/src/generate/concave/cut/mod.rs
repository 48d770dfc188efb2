//! Cut: divides a shape into few convex parts, without moving its border.
//!
//! A shape whose edges are all level or upright becomes rectangles, which are its [`mod@slabs`]. Any other goes to the [`mod@search`],
//! and if that leaves slivers, goes again with [`steiner`] points for cuts to end on.

pub(super) mod fewest;
pub(super) mod mesh;
mod search;
pub(super) mod slabs;
mod steiner;
pub(super) mod triangulate;

use alloc::{vec, vec::Vec};

use super::limits::Limits;
use crate::generate::lattice::{Point, Rings, is_slanted, sides, turning};
use search::search;
use slabs::slabs;
use steiner::SteinerPoints;

/// How often a region with slivers is cut again, with more Steiner points.
const RECUTS: usize = 2;

/// Rectangles with more slivers than this are steps finer than `min_edge`, which the search would be slow to fail on.
const MOST_CURABLE: usize = 8;

/// The most vertices of a region whose cuts may end across from its notches. Finding those places takes quadratic time.
const MOST_FOR_NOTCHES: usize = 256;

/// Strictly convex parts that tile one region of a valid shape. A short edge or a thin spike may force a sliver.
pub(crate) fn cut(region: &[Vec<Point>], limits: &Limits) -> Rings {
    let rings: Rings = region.iter().map(|ring| turning(ring)).collect();
    let slivers = |parts: &Rings| parts.iter().filter(|part| limits.is_sliver(part)).count();
    if !rings.iter().flat_map(|ring| sides(ring)).any(is_slanted) {
        let parts = rectangles(&rings, limits.vertices);
        if !(1..=MOST_CURABLE).contains(&slivers(&parts)) {
            return parts;
        }
    }
    let mut steiner = SteinerPoints::new(limits.steps_per_pixel);
    let mut best = search(&rings, limits);
    for _ in 0..RECUTS {
        let before = slivers(&best);
        if before == 0 {
            break;
        }
        best.iter().filter(|part| limits.is_sliver(part)).for_each(|part| steiner.add_around(part));
        let parts = search(&steiner.added_to(&rings), limits);
        if slivers(&parts) >= before {
            break;
        }
        best = parts;
    }
    // On a lattice finer than the pixels, even a slanted edge has points for a cut to end on.
    let vertices: usize = rings.iter().map(Vec::len).sum();
    if limits.steps_per_pixel > 1 && best.len() > 2 && vertices <= MOST_FOR_NOTCHES {
        steiner.add_across_notches(&rings);
        let parts = search(&steiner.added_to(&rings), limits);
        if parts.len() < best.len() && slivers(&parts) <= slivers(&best) {
            best = parts;
        }
    }
    best
}

/// Cuts a shape with no slanted edge, level or upright, whichever gives fewer parts. None has a side under one step.
pub(super) fn rectangles(rings: &[Vec<Point>], max_vertices: usize) -> Rings {
    let swapped = |ring: &Vec<Point>| -> Vec<_> {
        ring.iter().rev().map(|point| Point { x: point.y, y: point.x }).collect()
    };
    let boxes = |rings: &[Vec<Point>]| -> Rings {
        slabs(rings, 0.0, &[]).iter().map(|slab| turning(&slab[0])).collect()
    };
    let (level, upright) = (boxes(rings), boxes(&rings.iter().map(swapped).collect::<Rings>()));
    let boxes =
        if upright.len() < level.len() { upright.iter().map(swapped).collect() } else { level };
    if max_vertices > 3 {
        return boxes;
    }
    boxes.iter().flat_map(|all| [all[..3].to_vec(), vec![all[0], all[2], all[3]]]).collect()
}
