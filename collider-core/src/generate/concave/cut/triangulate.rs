//! Cuts rings into triangles in one sweep, clipping each ear as soon as its last vertex is met.

use alloc::{vec, vec::Vec};

use crate::generate::concave::lattice::{Point, turn};
use crate::generate::concave::sweep::{Vertex, edges, sweep};

/// Triangles of positive area that tile the shape, using only its vertices.
pub(crate) fn triangulate(rings: &[Vec<Point>]) -> Vec<[Point; 3]> {
    let edges = edges(rings);
    let mut chains = Chains { links: Vec::new(), triangles: Vec::new() };
    // The front of each solid stretch, by the edge on its left.
    let mut fronts = vec![Front::default(); edges.len()];
    sweep(&edges, |Vertex { point, left, ending, starting }| {
        let left = left.filter(|&edge| edges[edge].enters);
        let mut right = Front::default();
        if let Some(left) = left {
            if ending.is_empty() {
                right = chains.split(&mut fronts[left]);
                chains.add_left(&mut right, point);
            }
            chains.add_right(&mut fronts[left], point);
        }
        for &edge in ending.iter().filter(|&&edge| edges[edge].enters) {
            right = fronts[edge];
            chains.add_left(&mut right, point);
        }
        if let (Some(left), []) = (left, starting) {
            chains.join(&mut fronts[left], right);
        }
        for &edge in starting.iter().filter(|&&edge| edges[edge].enters) {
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
