//! Finds where clear meets solid among some edges, and joins that into rings.
//!
//! A place is solid if its winding is not 0. The [`sweep`] carries the winding from each edge to the next on its right. What
//! lies of an edge between two visited points is a *link* of the border if it has solid on just one side. Around each point,
//! links arrive and leave by turns, so each that arrives is joined to one beside it.

use alloc::{vec, vec::Vec};

use super::sweep::{Edge, Vertex, sweep};
use super::{Point, Rings, turn};

/// What becomes of solids that touch, at a point or along an edge.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Touching {
    /// They are one region. Edges that run along each other add up, and a ring turns around the clear side.
    Joined,
    /// They are two. Each edge stands alone, and a ring turns around the solid side.
    Apart,
}

/// A point where a ring turns, or where the border comes more than once.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub point: Point,
    pub touches: bool,
    /// Whether any of the edge that starts here is a side of a whole cell.
    pub is_cell: bool,
}

/// The weight of a whole cell's edges, which is so great that the winding also tells whether a place is in one.
pub(super) const CELL_WEIGHT: i64 = 1 << 40;

const NONE: u32 = u32::MAX;

struct Link {
    start: Node,
    next: u32,
    /// If it has solid on its left, a link on the far side of that solid.
    across: u32,
}

/// What is known of an edge where the sweep crosses it.
#[derive(Clone, Copy)]
struct Crossed {
    winding_on_right: i64,
    link: u32,
    /// The nearest link on its left, or its own.
    nearest: u32,
    is_bare: bool,
}

pub(crate) struct Border {
    links: Vec<Link>,
    /// The ends of each stretch of an edge that has clear on both sides, in reading order.
    pub(super) bare: Vec<Point>,
    /// Where the border comes more than once, in reading order.
    pub(super) touches: Vec<Point>,
}

impl Border {
    /// Nothing, if a slanted edge crosses another.
    pub(crate) fn new(edges: &[Edge], touching: Touching) -> Option<Self> {
        let mut border = Self { links: Vec::new(), bare: Vec::new(), touches: Vec::new() };
        let outside = Crossed { winding_on_right: 0, link: NONE, nearest: NONE, is_bare: false };
        let (crossed, mut rays) = (&mut vec![outside; edges.len()][..], Vec::new());
        let is_whole = sweep(edges, |Vertex { point, left, ending, starting, .. }| {
            // The links around the point, anticlockwise on screen from the upper right, and whether each arrives.
            rays.clear();
            let mut is_bare = false;
            for &edge in ending.iter().rev() {
                let Crossed { link, winding_on_right, .. } = crossed[edge];
                is_bare |= crossed[edge].is_bare;
                if link != NONE {
                    rays.push((link, winding_on_right == 0));
                }
            }
            let mut before = left.map_or(outside, |left| crossed[left]);
            let are_one = |&a: &usize, &b: &usize| {
                touching == Touching::Joined && turn(point, edges[a].bottom, edges[b].bottom) == 0
            };
            for bundle in starting.chunk_by(are_one) {
                before = border.start(before, bundle.iter().map(|&edge| edges[edge].weight).sum());
                bundle.iter().for_each(|&edge| crossed[edge] = Crossed { link: NONE, ..before });
                crossed[bundle[0]].link = before.link;
                is_bare |= before.is_bare;
                if before.link != NONE {
                    rays.push((before.link, before.winding_on_right != 0));
                }
            }
            border.bare.extend(is_bare.then_some(point));
            border.join(point, &rays, touching);
        });
        is_whole.then_some(border)
    }

    /// Starts a stretch of some weight on the right of another, and makes it a link if it is on the border.
    fn start(&mut self, before: Crossed, weight: i64) -> Crossed {
        let (on_left, on_right) = (before.winding_on_right, before.winding_on_right + weight);
        if (on_left == 0) == (on_right == 0) {
            let is_bare = on_right == 0;
            return Crossed { winding_on_right: on_right, link: NONE, is_bare, ..before };
        }
        let (link, is_cell) = (self.links.len() as u32, on_left + on_right >= CELL_WEIGHT);
        let start = Node { point: Point { x: 0, y: 0 }, touches: false, is_cell };
        let across = if on_left == 0 { NONE } else { before.nearest };
        self.links.push(Link { start, next: NONE, across });
        Crossed { winding_on_right: on_right, link, nearest: link, is_bare: false }
    }

    /// The solid side of a link that arrives lies anticlockwise from it.
    fn join(&mut self, point: Point, rays: &[(u32, bool)], touching: Touching) {
        let (count, links) = (rays.len(), &mut self.links[..]);
        for (at, &(link, arrives)) in rays.iter().enumerate() {
            let link = &mut links[link as usize];
            if arrives {
                let step = if touching == Touching::Apart { 1 } else { count - 1 };
                link.next = rays[(at + step) % count].0;
            } else {
                (link.start.point, link.start.touches) = (point, count > 2);
            }
        }
        self.touches.extend((count > 2).then_some(point));
    }

    /// The rings of each region, outer one first, in reading order. `ring` makes each from its nodes.
    pub(crate) fn regions<T>(self, mut ring: impl FnMut(&[Node]) -> T) -> Vec<Vec<T>> {
        let (links, mut regions, mut nodes) = (&self.links[..], Vec::<Vec<T>>::new(), Vec::new());
        let region_of = &mut vec![NONE; links.len()][..];
        for (first, &Link { across, .. }) in links.iter().enumerate() {
            if region_of[first] != NONE {
                continue;
            }
            // A ring's first link is at its top left, so it has solid on its left only if it is a hole's.
            let is_hole = across != NONE;
            let region = if is_hole { region_of[across as usize] } else { regions.len() as u32 };
            let mut at = first;
            nodes.clear();
            while region_of[at] == NONE {
                region_of[at] = region;
                nodes.push(links[at].start);
                at = links[at].next as usize;
            }
            drop_straight(&mut nodes);
            if is_hole {
                regions[region as usize].push(ring(&nodes));
            } else {
                regions.push(vec![ring(&nodes)]);
            }
        }
        regions
    }
}

/// Leaves out the nodes that neither turn nor touch.
fn drop_straight(nodes: &mut Vec<Node>) {
    let ring = &mut nodes[..];
    let (count, start) = (ring.len(), ring[0].point);
    let (mut before, mut kept, mut starts_with_cell) = (ring[count - 1].point, 0, false);
    for at in 0..count {
        let node = ring[at];
        let after = if at + 1 < count { ring[at + 1].point } else { start };
        if node.touches || turn(before, node.point, after) != 0 {
            (ring[kept], kept) = (node, kept + 1);
        } else if kept > 0 {
            ring[kept - 1].is_cell |= node.is_cell;
        } else {
            starts_with_cell |= node.is_cell;
        }
        before = node.point;
    }
    ring[kept - 1].is_cell |= starts_with_cell;
    nodes.truncate(kept);
}

pub(crate) fn points(nodes: &[Node]) -> Vec<Point> {
    nodes.iter().map(|node| node.point).collect()
}

/// Divides a valid shape into the regions whose insides are connected. A ring may still touch itself.
pub(crate) fn interiors<T>(edges: &[Edge], ring: impl FnMut(&[Node]) -> T) -> Vec<Vec<T>> {
    Border::new(edges, Touching::Apart).expect("a valid shape's edges do not cross").regions(ring)
}

/// The rings of each island of a valid shape.
pub(crate) fn islands(edges: &[Edge]) -> Vec<Rings> {
    Border::new(edges, Touching::Joined)
        .expect("a valid shape's edges do not cross")
        .regions(points)
}
