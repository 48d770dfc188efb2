//! Convex parts that know their neighbours.

use alloc::{vec, vec::Vec};

use crate::generate::concave::lattice::{Point, distance_squared, turn};

/// A directed edge of one part.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub from: Point,
    pub part: usize,
    /// The same edge in the part across it, unless it is on the border.
    pub twin: Option<usize>,
}

pub(crate) struct Mesh {
    pub sides: Vec<Side>,
    /// The sides of each part in order. A part that has been replaced has none.
    pub parts: Vec<Vec<usize>>,
}

/// Flips allowed for each triangle. They only improve the start, so it is safe to stop early.
const FLIPS: usize = 64;

impl Mesh {
    /// Joins triangles, and flips them towards the Delaunay triangulation so that neighbours in
    /// the mesh are near one another.
    pub(crate) fn new(triangles: &[[Point; 3]]) -> Self {
        let (mut sides, mut parts, mut spans) = (Vec::new(), Vec::new(), Vec::new());
        for (part, corners) in triangles.iter().enumerate() {
            parts.push(vec![3 * part, 3 * part + 1, 3 * part + 2]);
            for at in 0..3 {
                let (from, to) = (corners[at], corners[(at + 1) % 3]);
                spans.push(([from.min(to), from.max(to)], sides.len()));
                sides.push(Side { from, part, twin: None });
            }
        }
        spans.sort_unstable();
        let mut doubtful = Vec::new();
        for pair in spans.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            let (a, b) = (pair[0].1, pair[1].1);
            (sides[a].twin, sides[b].twin) = (Some(b), Some(a));
            doubtful.push(a);
        }
        let mut mesh = Self { sides, parts };
        for _ in 0..4 * FLIPS * triangles.len() {
            let Some(side) = doubtful.pop() else { break };
            doubtful.extend(mesh.flip(side).into_iter().flatten());
        }
        mesh
    }

    pub(crate) fn corners(&self, part: usize) -> Vec<Point> {
        self.parts[part].iter().map(|&side| self.sides[side].from).collect()
    }

    /// The other sides of a side's part, in order from its end.
    pub(crate) fn after(&self, side: usize) -> impl Iterator<Item = usize> {
        let part = &self.parts[self.sides[side].part];
        let at = part.iter().position(|&other| other == side).unwrap_or(0);
        part[at + 1..].iter().chain(&part[..at]).copied()
    }

    /// Adds an edge, and returns its sides from `a` and from `b`, which await their parts.
    pub(crate) fn add_edge(&mut self, a: Point, b: Point) -> [usize; 2] {
        let first = self.sides.len();
        self.sides.push(Side { from: a, part: 0, twin: Some(first + 1) });
        self.sides.push(Side { from: b, part: 0, twin: Some(first) });
        [first, first + 1]
    }

    pub(crate) fn add_part(&mut self, sides: Vec<usize>) {
        sides.iter().for_each(|&side| self.sides[side].part = self.parts.len());
        self.parts.push(sides);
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
        let (first, second) = (self.sides[ab].part, self.sides[ba].part);
        (self.sides[ad].part, self.sides[bc].part) = (first, second);
        self.parts[first].copy_from_slice(&[ab, ca, ad]);
        self.parts[second].copy_from_slice(&[ba, db, bc]);
        Some([bc, ca, ad, db])
    }

    fn other_two(&self, side: usize) -> [usize; 2] {
        let part = &self.parts[self.sides[side].part];
        let at = usize::from(part[1] == side) + 2 * usize::from(part[2] == side);
        [part[(at + 1) % 3], part[(at + 2) % 3]]
    }
}

/// Whether `d` is strictly inside the circle through a triangle of positive area.
fn in_circle(a: Point, b: Point, c: Point, d: Point) -> bool {
    let term = |p, q, r| distance_squared(d, p) as i128 * turn(d, q, r) as i128;
    term(a, b, c) + term(b, c, a) + term(c, a, b) > 0
}
