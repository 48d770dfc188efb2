//! Looks for few convex parts in a region of any size, holes and all.
//!
//! [`triangulate`] gives the first parts. Then clusters of neighbours, small enough for the cubic search in [`fewest`], are cut
//! afresh: first side by side, then across the seams between them, then around slivers. The result is seldom far from the
//! fewest parts, but is not sure to be that.

use alloc::{collections::BTreeSet, vec::Vec};

use super::fewest::{IMPOSSIBLE, Rim, cost, fewest};
use super::mesh::{Cluster, Mesh, noded};
use super::triangulate::triangulate;
use crate::generate::concave::limits::Limits;
use crate::generate::lattice::{Point, Rings, area, sides, turning};

/// The most vertices around a cluster. The time for each vertex grows with the square of this, and a smaller one leaves more
/// seams, and so more parts.
const CLUSTER: usize = 40;

pub(super) fn search(rings: &[Vec<Point>], limits: &Limits) -> Rings {
    if let [ring] = rings
        && ring.len() <= CLUSTER
        && let Some(parts) = cheapest(ring, limits)
    {
        return parts;
    }
    let mut mesh = triangulate(rings);
    let (mut seams, mut is_cut) = (Vec::new(), BTreeSet::new());
    for seed in 0..mesh.parts.len() {
        if !mesh.parts[seed].is_empty() && !is_cut.contains(&seed) {
            let cluster = grow(&mesh, seed, |slot| !is_cut.contains(&slot));
            seams.extend(cluster.rim.iter().filter(|&&edge| mesh.across(edge).is_some()));
            is_cut.extend(recut(cluster, &mut mesh, limits));
        }
    }
    is_cut.clear();
    for seam in seams {
        if let Some(seed) = mesh.owner(seam).filter(|seed| !is_cut.contains(seed)) {
            is_cut.extend(recut(grow(&mesh, seed, |_| true), &mut mesh, limits));
        }
    }
    is_cut.clear();
    for seed in 0..mesh.parts.len() {
        if !is_cut.contains(&seed) && limits.is_sliver(&turning(&mesh.parts[seed])) {
            is_cut.extend(recut(grow(&mesh, seed, |_| true), &mut mesh, limits));
        }
    }
    mesh.strict_parts()
}

/// Takes in the nearest `allowed` parts for as long as there is room.
fn grow(mesh: &Mesh, seed: usize, allowed: impl Fn(usize) -> bool) -> Cluster {
    let mut cluster = Cluster::new(mesh, seed);
    let (mut queue, mut done) = (cluster.rim.clone(), 0);
    while let Some(&edge) = queue.get(done) {
        done += 1;
        if let Some(slot) = mesh.across(edge)
            && cluster.rim.len() + mesh.parts[slot].len() - 2 <= CLUSTER
            && !cluster.parts.contains(&slot)
            && allowed(slot)
        {
            cluster.join(mesh, edge, slot);
            queue.extend(sides(&mesh.parts[slot]));
        }
    }
    cluster
}

/// Gives a cluster better parts if there are any, and returns the slots that its parts then have.
fn recut(cluster: Cluster, mesh: &mut Mesh, limits: &Limits) -> Vec<usize> {
    let ring: Vec<_> = cluster.rim.iter().map(|edge| edge[0]).collect();
    let old = cluster.parts.iter().map(|&slot| cost(&turning(&mesh.parts[slot]), limits)).sum();
    match cheapest(&ring, limits) {
        Some(parts) if parts.iter().map(|part| cost(part, limits)).sum::<u64>() < old => {
            cluster.parts.iter().for_each(|&slot| mesh.remove(slot));
            noded(&parts, ring).into_iter().map(|part| mesh.add(part)).collect()
        }
        _ => cluster.parts,
    }
}

fn cheapest(ring: &[Point], limits: &Limits) -> Option<Rings> {
    let parts = fewest(&Rim { ring, shortcuts: None, mirrors: &[], ceiling: IMPOSSIBLE }, limits)?;
    let corners = |part: &Vec<usize>| part.iter().map(|&at| ring[at]).collect::<Vec<_>>();
    Some(parts.iter().map(corners).filter(|part| area(part) > 0).collect())
}
