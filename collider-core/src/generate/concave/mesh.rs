//! Convex faces that know their neighbours.

use alloc::{vec, vec::Vec};

use super::lattice::{Point, distance_squared, turn};

/// A directed edge of one face.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub from: Point,
    pub face: usize,
    /// The same edge in the face across it, unless it is on the border.
    pub twin: Option<usize>,
}

pub(super) struct Mesh {
    pub sides: Vec<Side>,
    /// The sides of each face in order. A face that has been replaced has none.
    pub faces: Vec<Vec<usize>>,
}

/// Flips allowed for each triangle. They only improve the start, so it is safe to stop early.
const FLIPS: usize = 64;

impl Mesh {
    /// Joins triangles, and flips them towards the Delaunay triangulation so that neighbours in
    /// the mesh are near one another.
    pub(super) fn new(triangles: &[[Point; 3]]) -> Self {
        let (mut sides, mut faces, mut spans) = (Vec::new(), Vec::new(), Vec::new());
        for (face, corners) in triangles.iter().enumerate() {
            faces.push(vec![3 * face, 3 * face + 1, 3 * face + 2]);
            for at in 0..3 {
                let (from, to) = (corners[at], corners[(at + 1) % 3]);
                spans.push(([from.min(to), from.max(to)], sides.len()));
                sides.push(Side { from, face, twin: None });
            }
        }
        spans.sort_unstable();
        let mut doubtful = Vec::new();
        for pair in spans.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            let (a, b) = (pair[0].1, pair[1].1);
            (sides[a].twin, sides[b].twin) = (Some(b), Some(a));
            doubtful.push(a);
        }
        let mut mesh = Self { sides, faces };
        for _ in 0..4 * FLIPS * triangles.len() {
            let Some(side) = doubtful.pop() else { break };
            doubtful.extend(mesh.flip(side).into_iter().flatten());
        }
        mesh
    }

    pub(super) fn corners(&self, face: usize) -> Vec<Point> {
        self.faces[face].iter().map(|&side| self.sides[side].from).collect()
    }

    /// The other sides of a side's face, in order from its end.
    pub(super) fn after(&self, side: usize) -> impl Iterator<Item = usize> {
        let face = &self.faces[self.sides[side].face];
        let at = face.iter().position(|&other| other == side).unwrap_or(0);
        face[at + 1..].iter().chain(&face[..at]).copied()
    }

    /// Adds an edge, and returns its sides from `a` and from `b`, which await their faces.
    pub(super) fn add_edge(&mut self, a: Point, b: Point) -> [usize; 2] {
        let first = self.sides.len();
        self.sides.push(Side { from: a, face: 0, twin: Some(first + 1) });
        self.sides.push(Side { from: b, face: 0, twin: Some(first) });
        [first, first + 1]
    }

    pub(super) fn add_face(&mut self, sides: Vec<usize>) {
        sides.iter().for_each(|&side| self.sides[side].face = self.faces.len());
        self.faces.push(sides);
    }

    /// Swaps the diagonal of two triangles if that fattens them, and returns the sides around.
    fn flip(&mut self, ab: usize) -> Option<[usize; 4]> {
        let ba = self.sides[ab].twin?;
        let ([bc, ca], [ad, db]) = (self.other_two(ab), self.other_two(ba));
        let (c, d) = (self.sides[ca].from, self.sides[db].from);
        if !in_circle(self.sides[ab].from, self.sides[ba].from, c, d) {
            return None;
        }
        (self.sides[ab].from, self.sides[ba].from) = (d, c);
        let (first, second) = (self.sides[ab].face, self.sides[ba].face);
        (self.sides[ad].face, self.sides[bc].face) = (first, second);
        self.faces[first].copy_from_slice(&[ab, ca, ad]);
        self.faces[second].copy_from_slice(&[ba, db, bc]);
        Some([bc, ca, ad, db])
    }

    fn other_two(&self, side: usize) -> [usize; 2] {
        let face = &self.faces[self.sides[side].face];
        let at = usize::from(face[1] == side) + 2 * usize::from(face[2] == side);
        [face[(at + 1) % 3], face[(at + 2) % 3]]
    }
}

/// Whether `d` is strictly inside the circle through a triangle of positive area.
fn in_circle(a: Point, b: Point, c: Point, d: Point) -> bool {
    let term = |p, q, r| distance_squared(d, p) as i128 * turn(d, q, r) as i128;
    term(a, b, c) + term(b, c, a) + term(c, a, b) > 0
}
