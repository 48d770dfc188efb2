//! Cut: divides an island of any size, holes and all, into few convex parts.
//!
//! [`mod@triangulate`] gives the first parts, and [`mesh`] joins them. Then clusters of neighbours, small
//! enough for the cubic search in [`mod@fewest`], are cut afresh: first side by side, then across the
//! seams between them, then around slivers. [`exact`] is the way in for polygons that do not come
//! from pixels.

pub(super) mod exact;
pub(super) mod fewest;
pub(super) mod mesh;
pub(super) mod rectangles;
pub(super) mod steiner;
pub(super) mod triangulate;

use alloc::{vec, vec::Vec};

use super::lattice::{Point, area};
use super::limits::Limits;
use fewest::{IMPOSSIBLE, Rim, cost, fewest};
use mesh::Mesh;
use triangulate::triangulate;

/// The most vertices around a cluster. Tuned: the time for each vertex grows with its square.
const CLUSTER: usize = 40;

/// Strictly convex parts that tile the island. A few may be slivers.
pub(super) fn cut(rings: &[Vec<Point>], limits: &Limits) -> Vec<Vec<Point>> {
    let mut mesh = Mesh::new(&triangulate(rings));
    let triangles = mesh.parts.len();
    let mut seams = Vec::<usize>::new();
    for part in 0..triangles {
        if !mesh.parts[part].is_empty() {
            let cluster = Cluster::grow(&mesh, part, |part| part < triangles);
            seams.extend(cluster.rim.iter().filter(|&&side| mesh.sides[side].twin.is_some()));
            cluster.recut(&mut mesh, limits);
        }
    }
    // A seam is settled once a later cluster has held it, which renumbers the parts on both sides.
    let settled = mesh.parts.len();
    for side in seams {
        let part = mesh.sides[side].part;
        if part < settled && mesh.parts[part].contains(&side) {
            Cluster::grow(&mesh, part, |_| true).recut(&mut mesh, limits);
        }
    }
    for part in 0..mesh.parts.len() {
        let corners = mesh.corners(part);
        if area(&corners) > 0 && limits.is_sliver(&corners) {
            Cluster::grow(&mesh, part, |_| true).recut(&mut mesh, limits);
        }
    }
    (0..mesh.parts.len()).map(|part| mesh.corners(part)).filter(|ring| area(ring) > 0).collect()
}

/// Parts joined as a tree, so that one ring of sides goes around them even if they circle a hole.
struct Cluster {
    parts: Vec<usize>,
    rim: Vec<usize>,
}

impl Cluster {
    /// Takes in the nearest `allowed` parts for as long as there is room.
    fn grow(mesh: &Mesh, seed: usize, allowed: impl Fn(usize) -> bool) -> Self {
        let (mut parts, mut rim) = (vec![seed], mesh.parts[seed].clone());
        let (mut queue, mut done) = (rim.clone(), 0);
        while let Some(&side) = queue.get(done) {
            done += 1;
            let Some(twin) = mesh.sides[side].twin else { continue };
            let part = mesh.sides[twin].part;
            if allowed(part)
                && rim.len() + mesh.parts[part].len() - 2 <= CLUSTER
                && !parts.contains(&part)
                && let Some(at) = rim.iter().position(|&other| other == side)
            {
                parts.push(part);
                rim.splice(at..=at, mesh.after(twin));
                queue.extend(mesh.after(twin));
            }
        }
        Self { parts, rim }
    }

    /// Gives the cluster new parts: the best that can be found, or else copies of the old ones.
    fn recut(self, mesh: &mut Mesh, limits: &Limits) {
        let ring: Vec<_> = self.rim.iter().map(|&side| mesh.sides[side].from).collect();
        let old: u64 = self.parts.iter().map(|&part| cost(&mesh.corners(part), limits)).sum();
        let better = fewest(
            &Rim { ring: &ring, shortcuts: None, mirrors: &[], ceiling: IMPOSSIBLE },
            limits,
        )
        .filter(|parts| {
            let corners = |part: &Vec<usize>| part.iter().map(|&at| ring[at]).collect::<Vec<_>>();
            parts.iter().map(|part| cost(&corners(part), limits)).sum::<u64>() < old
        });
        for &part in &self.parts {
            let sides = core::mem::take(&mut mesh.parts[part]);
            if better.is_none() {
                mesh.add_part(sides);
            }
        }
        // The side that closes each part still to come, the next one last.
        let mut closing = vec![self.rim[ring.len() - 1]];
        for part in better.unwrap_or_default() {
            let mut sides = Vec::from_iter(closing.pop());
            for edge in part.windows(2) {
                if edge[1] - edge[0] == 1 {
                    sides.push(self.rim[edge[0]]);
                } else {
                    let [near, far] = mesh.add_edge(ring[edge[0]], ring[edge[1]]);
                    sides.push(near);
                    closing.push(far);
                }
            }
            mesh.add_part(sides);
        }
    }
}
