//! Cuts an island of any size, holes and all, into few convex pieces.
//!
//! It starts from triangles. Then patches of neighbouring faces, small enough for a cubic search,
//! are cut afresh: first side by side, then across the seams between them, then around slivers.

use alloc::{vec, vec::Vec};

use super::fewest::{cost, fewest};
use super::lattice::{Point, area};
use super::limits::Limits;
use super::mesh::Mesh;
use super::triangulate::triangulate;

/// The most vertices around a patch.
const PATCH: usize = 40;

/// Strictly convex pieces that tile the island. A few may be slivers.
pub(super) fn decompose(rings: &[Vec<Point>], limits: &Limits) -> Vec<Vec<Point>> {
    let mut mesh = Mesh::new(&triangulate(rings));
    let triangles = mesh.faces.len();
    let mut seams = Vec::<usize>::new();
    for face in 0..triangles {
        if !mesh.faces[face].is_empty() {
            let patch = Patch::grow(&mesh, face, |face| face < triangles);
            seams.extend(patch.rim.iter().filter(|&&side| mesh.sides[side].twin.is_some()));
            patch.recut(&mut mesh, limits);
        }
    }
    // A seam is settled once a later patch has held it, which renumbers the faces on both sides.
    let settled = mesh.faces.len();
    for side in seams {
        let face = mesh.sides[side].face;
        if face < settled && mesh.faces[face].contains(&side) {
            Patch::grow(&mesh, face, |_| true).recut(&mut mesh, limits);
        }
    }
    for face in 0..mesh.faces.len() {
        let corners = mesh.corners(face);
        if area(&corners) > 0 && limits.is_sliver(&corners) {
            Patch::grow(&mesh, face, |_| true).recut(&mut mesh, limits);
        }
    }
    (0..mesh.faces.len()).map(|face| mesh.corners(face)).filter(|ring| area(ring) > 0).collect()
}

/// Faces joined as a tree, so that one ring of sides goes around them even if they circle a hole.
struct Patch {
    faces: Vec<usize>,
    rim: Vec<usize>,
}

impl Patch {
    /// Takes in the nearest `allowed` faces for as long as there is room.
    fn grow(mesh: &Mesh, seed: usize, allowed: impl Fn(usize) -> bool) -> Self {
        let (mut faces, mut rim) = (vec![seed], mesh.faces[seed].clone());
        let (mut queue, mut done) = (rim.clone(), 0);
        while let Some(&side) = queue.get(done) {
            done += 1;
            let Some(twin) = mesh.sides[side].twin else { continue };
            let face = mesh.sides[twin].face;
            if allowed(face)
                && rim.len() + mesh.faces[face].len() - 2 <= PATCH
                && !faces.contains(&face)
                && let Some(at) = rim.iter().position(|&other| other == side)
            {
                faces.push(face);
                rim.splice(at..=at, mesh.after(twin));
                queue.extend(mesh.after(twin));
            }
        }
        Self { faces, rim }
    }

    /// Gives the patch new faces: the best that can be found, or else copies of the old ones.
    fn recut(self, mesh: &mut Mesh, limits: &Limits) {
        let ring: Vec<_> = self.rim.iter().map(|&side| mesh.sides[side].from).collect();
        let old: u64 = self.faces.iter().map(|&face| cost(&mesh.corners(face), limits)).sum();
        let better = fewest(&ring, limits).filter(|pieces| {
            let corners = |piece: &Vec<usize>| piece.iter().map(|&at| ring[at]).collect::<Vec<_>>();
            pieces.iter().map(|piece| cost(&corners(piece), limits)).sum::<u64>() < old
        });
        for &face in &self.faces {
            let sides = core::mem::take(&mut mesh.faces[face]);
            if better.is_none() {
                mesh.add_face(sides);
            }
        }
        // The side that closes each piece still to come, the next one last.
        let mut closing = vec![self.rim[ring.len() - 1]];
        for piece in better.unwrap_or_default() {
            let mut sides = Vec::from_iter(closing.pop());
            for edge in piece.windows(2) {
                if edge[1] - edge[0] == 1 {
                    sides.push(self.rim[edge[0]]);
                } else {
                    let [near, far] = mesh.add_edge(ring[edge[0]], ring[edge[1]]);
                    sides.push(near);
                    closing.push(far);
                }
            }
            mesh.add_face(sides);
        }
    }
}
