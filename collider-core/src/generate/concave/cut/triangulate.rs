//! Cuts rings into triangles in one sweep, clipping each ear as soon as its last vertex is met. Those are then flipped
//! towards the Delaunay triangulation, so that neighbours in the mesh are near one another.

use alloc::{vec, vec::Vec};

use super::mesh::Mesh;
use crate::generate::lattice::sweep::{Vertex, edges, sweep};
use crate::generate::lattice::{Point, distance_squared, sides, turn};

/// Flips allowed for each triangle. They only improve the start, so it is safe to stop early.
const FLIPS: usize = 64;

/// Triangles of positive area that tile a valid shape, using only its vertices.
pub(crate) fn triangulate(rings: &[Vec<Point>]) -> Mesh {
    let (mut mesh, mut doubtful) = (Mesh::default(), Vec::new());
    for triangle in ears(rings) {
        doubtful.extend(sides(&triangle).filter(|[a, b]| a < b));
        mesh.add(triangle.to_vec());
    }
    for _ in 0..4 * FLIPS * mesh.parts.len() {
        let Some(edge @ [a, b]) = doubtful.pop() else { break };
        let Some(other) = mesh.across(edge) else { continue };
        let Some(own) = mesh.owner(edge) else { continue };
        let [c, d] = [own, other].map(|slot| apex(&mesh.parts[slot], edge));
        if in_circle(a, b, c, d) {
            [own, other].into_iter().for_each(|slot| mesh.remove(slot));
            [vec![a, d, c], vec![b, c, d]].into_iter().for_each(|part| _ = mesh.add(part));
            doubtful.extend([[b, c], [c, a], [a, d], [d, b]]);
        }
    }
    mesh
}

/// The vertex of a triangle that is not on one of its edges.
fn apex(triangle: &[Point], [a, b]: [Point; 2]) -> Point {
    let is_apex = |at: usize| triangle[at] != a && triangle[at] != b;
    triangle[usize::from(is_apex(1)) + 2 * usize::from(is_apex(2))]
}

/// Whether `d` is strictly inside the circle through a triangle of positive area.
fn in_circle(a: Point, b: Point, c: Point, d: Point) -> bool {
    let term = |p, q, r| distance_squared(d, p) as i128 * turn(d, q, r) as i128;
    term(a, b, c) + term(b, c, a) + term(c, a, b) > 0
}

fn ears(rings: &[Vec<Point>]) -> Vec<[Point; 3]> {
    let edges = edges(rings);
    let mut chains = Chains { links: Vec::new(), triangles: Vec::new() };
    // The front of each solid stretch, by the edge on its left.
    let mut fronts = vec![Front::default(); edges.len()];
    sweep(&edges, |Vertex { point, left, ending, starting, .. }| {
        let left = left.filter(|&edge| edges[edge].enters());
        let mut right = Front::default();
        if let Some(left) = left {
            if ending.is_empty() {
                right = chains.split(&mut fronts[left]);
                chains.add_left(&mut right, point);
            }
            chains.add_right(&mut fronts[left], point);
        }
        for &edge in ending.iter().filter(|&&edge| edges[edge].enters()) {
            right = fronts[edge];
            chains.add_left(&mut right, point);
        }
        if let (Some(left), []) = (left, starting) {
            chains.join(&mut fronts[left], right);
        }
        for &edge in starting.iter().filter(|&&edge| edges[edge].enters()) {
            fronts[edge] = if starting.last() == Some(&edge) { right } else { chains.start(point) };
        }
    });
    chains.triangles
}

/// The chain of vertices, across one solid stretch, above which all is triangles.
#[derive(Clone, Copy, Default)]
struct Front {
    left: usize,
    newest: usize,
    right: usize,
}

#[derive(Clone, Copy)]
struct Link {
    point: Point,
    left: usize,
    right: usize,
}

struct Chains {
    links: Vec<Link>,
    triangles: Vec<[Point; 3]>,
}

impl Chains {
    fn link(&mut self, point: Point, left: usize, right: usize) -> usize {
        self.links.push(Link { point, left, right });
        self.links.len() - 1
    }

    fn start(&mut self, point: Point) -> Front {
        let only = self.link(point, 0, 0);
        Front { left: only, newest: only, right: only }
    }

    /// Makes a triangle of two neighbouring links and a point below them, if it has an area.
    fn clip(&mut self, left: usize, right: usize, point: Point) -> bool {
        let (a, b) = (self.links[left].point, self.links[right].point);
        let is_ear = turn(a, b, point) > 0;
        if is_ear {
            self.triangles.push([a, b, point]);
        }
        is_ear
    }

    fn add_left(&mut self, front: &mut Front, point: Point) {
        let mut end = front.left;
        while end != front.right && self.clip(end, self.links[end].right, point) {
            end = self.links[end].right;
        }
        front.newest = self.link(point, 0, end);
        (front.left, self.links[end].left) = (front.newest, front.newest);
    }

    fn add_right(&mut self, front: &mut Front, point: Point) {
        let mut end = front.right;
        while end != front.left && self.clip(self.links[end].left, end, point) {
            end = self.links[end].left;
        }
        front.newest = self.link(point, end, 0);
        (front.right, self.links[end].right) = (front.newest, front.newest);
    }

    /// Parts a front at its newest vertex, which both halves keep, and returns the right half.
    fn split(&mut self, front: &mut Front) -> Front {
        let Link { point, right: next, .. } = self.links[front.newest];
        let mut half = self.start(point);
        if front.newest != front.right {
            (self.links[half.left].right, self.links[next].left) = (next, half.left);
            half.right = front.right;
        }
        front.right = front.newest;
        half
    }

    /// Joins two fronts that have just met at one point.
    fn join(&mut self, front: &mut Front, right: Front) {
        let next = self.links[right.left].right;
        (self.links[front.right].right, self.links[next].left) = (next, front.right);
        front.right = right.right;
    }
}
