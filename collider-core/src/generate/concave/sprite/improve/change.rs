//! New parts in place of some old ones, and the exact tests that they must pass.

use alloc::vec::Vec;

use super::partition::{Outer, Partition};
use super::track::Track;
use crate::generate::concave::cut::mesh::{Edge, key, noded};
use crate::generate::concave::mirror::{Mirror, Symmetry};
use crate::generate::lattice::{Point, Rings, bounds, dot, is_convex, sides, turn, turning};

pub(super) struct Change {
    /// Slots of the partition.
    pub old: Vec<usize>,
    pub parts: Rings,
    /// The new parts' edges on the border.
    pub outers: Vec<Outer>,
}

impl Change {
    /// Replaces what is on one side of the axis by the image of the leading side.
    pub(super) fn symmetrize(&mut self, symmetry: &Symmetry, track: &Track<'_>) -> Option<()> {
        let mirror = symmetry.mirror;
        for part in core::mem::take(&mut self.parts) {
            let has_side = |side| part.iter().any(|&point| mirror.side(point) == side);
            match (has_side(1), has_side(-1)) {
                (true, false) => self.parts.extend([image(&part, mirror), part]),
                (true, true) => {
                    self.parts.extend(Some(doubled(&part, mirror)).filter(|p| p.len() > 2))
                }
                (false, _) => {}
            }
        }
        for outer in core::mem::take(&mut self.outers) {
            let image = outer_image(outer, symmetry, track);
            match outer.edge.map(|point| mirror.side(point)) {
                [0, 0] => return None,
                [0 | 1, 0 | 1] => self.outers.extend([outer, image]),
                [0 | -1, 0 | -1] => {}
                _ if (image.edge, image.span) == (outer.edge, outer.span) => {
                    self.outers.push(outer)
                }
                _ => return None,
            }
        }
        Some(())
    }

    /// Makes the same change on the other side of an axis that this one stays clear of.
    pub(super) fn add_image(
        &mut self,
        symmetry: &Symmetry,
        track: &Track<'_>,
        partition: &Partition,
    ) -> Option<()> {
        let mirror = symmetry.mirror;
        for at in 0..self.old.len() {
            let part = &partition.mesh.parts[self.old[at]];
            let twin = partition.mesh.owner([mirror.image(part[1]), mirror.image(part[0])]);
            self.old.push(twin.filter(|twin| !self.old.contains(twin))?);
        }
        let parts: Rings = self.parts.iter().map(|part| image(part, mirror)).collect();
        let outers: Vec<_> =
            self.outers.iter().map(|&one| outer_image(one, symmetry, track)).collect();
        self.parts.extend(parts);
        self.outers.extend(outers);
        Some(())
    }

    /// Whether each new part is strictly convex, with at most so many vertices.
    pub(super) fn is_convex(&self, vertices: usize) -> bool {
        self.parts.iter().all(|part| part.len() <= vertices && is_convex(part))
    }

    /// Makes the change, if the shape stays valid.
    pub(super) fn apply(self, partition: &mut Partition) {
        let old_edges = self.old.iter().flat_map(|&slot| sides(&partition.mesh.parts[slot]));
        let (mut kept, mut replaced_length) = (Vec::new(), 0);
        for edge in old_edges {
            match partition.span(edge) {
                Some(span) => replaced_length += span.length,
                None if partition
                    .mesh
                    .across(edge)
                    .is_some_and(|slot| self.old.contains(&slot)) => {}
                None => kept.push(edge),
            }
        }
        let rim: Vec<_> = self.outers.iter().map(|outer| outer.edge).chain(kept).collect();
        let parts = noded(&self.parts, rim.iter().map(|edge| edge[0]).collect());
        // Each stretch of the exact border must still have one edge that stands for it.
        let is_valid = self.outers.iter().map(|outer| outer.span.length).sum::<i64>()
            == replaced_length
            && has_rim(&parts, &rim)
            && self.is_clear(partition);
        if is_valid {
            self.old.iter().for_each(|&slot| partition.remove(slot));
            partition.add(parts, &self.outers);
        }
    }

    /// Whether no new part overlaps any other, or lies along an edge of the border.
    fn is_clear(&self, partition: &Partition) -> bool {
        self.parts.iter().enumerate().all(|(index, part)| {
            let near =
                bounds(part.iter().copied()).map_or(Vec::new(), |around| partition.near(around));
            let near = near.iter().filter(|slot| !self.old.contains(slot));
            let mut others =
                near.map(|&slot| &partition.mesh.parts[slot]).chain(&self.parts[..index]);
            others.all(|other| {
                let Some([a, b]) =
                    separating_edge(part, other).or_else(|| separating_edge(other, part))
                else {
                    return false;
                };
                let in_line =
                    |&&Outer { edge: [c, d], .. }: &_| turn(a, b, c) == 0 && turn(a, b, d) == 0;
                let mut outers = self.outers.iter().filter(in_line);
                !outers.any(|outer| {
                    sides(part).chain(sides(other)).any(|edge| are_glued(outer.edge, edge))
                })
            })
        })
    }
}

/// Whether the edges of noded parts, but for those that two of them share, are exactly a rim.
pub(super) fn has_rim(parts: &Rings, rim: &[Edge]) -> bool {
    let mut edges: Vec<_> = parts.iter().flat_map(|part| sides(part)).map(key).collect();
    edges.sort_unstable();
    let unshared = edges.iter().filter(|edge| edges.binary_search(&edge.rotate_left(64)).is_err());
    let mut rim: Vec<_> = rim.iter().copied().map(key).collect();
    rim.sort_unstable();
    unshared.eq(&rim)
}

/// An edge of one convex part that has all of another on its far side.
fn separating_edge(part: &[Point], other: &[Point]) -> Option<Edge> {
    sides(part).find(|&[a, b]| other.iter().all(|&point| turn(a, b, point) <= 0))
}

/// Whether two edges run along each other, in opposite directions.
fn are_glued([a, b]: Edge, [c, d]: Edge) -> bool {
    let (from, to) = (dot(a, b, d), dot(a, b, c));
    turn(a, b, c) == 0 && turn(a, b, d) == 0 && from.max(0) < to.min(dot(a, b, b))
}

fn image(part: &[Point], mirror: Mirror) -> Vec<Point> {
    part.iter().rev().map(|&point| mirror.image(point)).collect()
}

fn outer_image(outer: Outer, symmetry: &Symmetry, track: &Track<'_>) -> Outer {
    let [a, b] = outer.edge.map(|point| symmetry.mirror.image(point));
    Outer { edge: [b, a], span: track.image(symmetry, outer.span), cost: outer.cost }
}

/// The leading side of a part that lies across the axis, joined to its image.
fn doubled(part: &[Point], mirror: Mirror) -> Vec<Point> {
    let trailing = part.iter().position(|&point| mirror.side(point) < 0).unwrap_or(0);
    let rotated = part[trailing..].iter().chain(&part[..trailing]).copied();
    let mut ring: Vec<_> = rotated.filter(|&point| mirror.side(point) >= 0).collect();
    ring.extend(image(&ring, mirror).into_iter().filter(|&point| mirror.side(point) != 0));
    turning(&ring)
}
