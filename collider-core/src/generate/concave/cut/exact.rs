//! Cuts polygons whose border must stay exactly as it is, such as a level's or those typed by hand.

use alloc::{vec, vec::Vec};

use super::{cut, steiner::SteinerPoints};
use crate::generate::concave::lattice::{Point, Rings, distance_squared, sides, turning};
use crate::generate::concave::limits::Limits;
use crate::generate::concave::sweep::{Vertex, by_island, edges, nesting, sweep};

/// How often an island with slivers is cut again, with more Steiner points.
const RECUTS: usize = 2;

/// The most vertices of an island whose cuts may end across from its notches. Finding those places takes quadratic time.
const MOST_FOR_NOTCHES: usize = 256;

/// What the parts should respect.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CutRules {
    /// From 3 to 16.
    pub max_part_vertices: usize,
    /// In pixels.
    pub min_edge: f64,
    /// The lattice's steps in one pixel.
    pub steps_per_pixel: i32,
}

/// Strictly convex parts that tile some polygons.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tiling {
    pub parts: Rings,
    /// How many of the parts break `min_edge`. A short edge or a thin spike forces one.
    pub slivers: usize,
}

/// Cuts the rings of any number of polygons, in any order, into few convex parts.
///
/// Outer rings have positive area and holes negative, and coordinates are under 2²⁹ in size. Rings
/// may touch at points, but must not cross or run along each other.
pub(crate) fn convex_parts(rings: &[Vec<Point>], rules: &CutRules) -> Tiling {
    let limits = Limits::new(usize::MAX, rules.max_part_vertices, rules.min_edge);
    let limits = limits.with_margin().in_steps(rules.steps_per_pixel);
    let rings = noded(&rings.iter().map(|ring| turning(&without_repeats(ring))).collect::<Rings>());
    let mut all = Tiling::default();
    for island in by_island(&nesting(&rings, true).islands) {
        let rings: Rings = island.iter().map(|&ring| rings[ring].clone()).collect();
        let Tiling { parts, slivers } = cut_island(&rings, &limits);
        all.parts.extend(parts);
        all.slivers += slivers;
    }
    all
}

fn cut_island(rings: &Rings, limits: &Limits) -> Tiling {
    let mut steiner = SteinerPoints::new(limits.steps_per_pixel);
    let mut best = Tiling { parts: Vec::new(), slivers: usize::MAX };
    for _ in 0..=RECUTS {
        let parts = cut(&steiner.added_to(rings), limits);
        let slivers = parts.iter().filter(|part| limits.is_sliver(part));
        let slivers = slivers.inspect(|sliver| steiner.add_around(sliver)).count();
        if slivers >= best.slivers {
            break;
        }
        best = Tiling { parts, slivers };
        if slivers == 0 {
            break;
        }
    }
    // On a lattice finer than the pixels, even a slanted edge has points for a cut to end on.
    let vertices: usize = rings.iter().map(Vec::len).sum();
    if limits.steps_per_pixel > 1 && best.parts.len() > 2 && vertices <= MOST_FOR_NOTCHES {
        steiner.add_across_notches(rings);
        let parts = cut(&steiner.added_to(rings), limits);
        let slivers = parts.iter().filter(|part| limits.is_sliver(part)).count();
        if parts.len() < best.parts.len() && slivers <= best.slivers {
            best = Tiling { parts, slivers };
        }
    }
    best
}

fn without_repeats(ring: &[Point]) -> Vec<Point> {
    sides(ring).filter(|[a, b]| a != b).map(|[a, _]| a).collect()
}

/// The same rings, with a vertex wherever another vertex touches an edge.
fn noded(rings: &Rings) -> Rings {
    let edges = edges(rings);
    let mut touches = vec![Vec::new(); edges.len()];
    sweep(&edges, |Vertex { point, ending, .. }| {
        for &edge in ending.iter().filter(|&&edge| edges[edge].bottom != point) {
            touches[edge].push(point);
        }
    });
    let mut touches = touches.into_iter();
    let node = |ring: &Vec<Point>| {
        let mut points = Vec::new();
        for (&start, mut touching) in ring.iter().zip(&mut touches) {
            touching.sort_unstable_by_key(|&point| distance_squared(start, point));
            points.push(start);
            points.extend(touching);
        }
        points
    };
    rings.iter().filter(|ring| !ring.is_empty()).map(node).collect()
}
