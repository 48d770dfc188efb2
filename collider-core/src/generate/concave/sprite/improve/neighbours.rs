//! Picks a few neighbouring parts to draw again.

use alloc::{vec, vec::Vec};

use super::dice::Dice;
use crate::generate::concave::cut::mesh::{Cluster, Edge, Mesh};
use crate::generate::concave::mirror::Mirror;
use crate::generate::lattice::{Point, sides};

/// The most edges around a cluster: three full parts fit. More finds fewer parts, in a time that grows with its cube.
const ROOM: usize = 24;

pub(super) struct Neighbours {
    pub cluster: Cluster,
    /// The mirrors in which it is its own image. It lies to one side of any other.
    pub mirrors: Vec<Mirror>,
}

impl Neighbours {
    /// Takes in neighbours at random, each with its mirror images, as far as there is room.
    pub(super) fn grow(
        mesh: &Mesh,
        seed: usize,
        mirrors: &[Mirror],
        neighbours: usize,
        dice: &mut Dice,
    ) -> Self {
        let first = &mesh.parts[seed];
        let (own, mut others): (Vec<_>, Vec<_>) =
            mirrors.iter().partition(|&&m| straddles(first, m));
        let mut grown = Self { cluster: Cluster::new(mesh, seed), mirrors: own };
        // A cut along the axis can only be undone from both sides at once.
        let on_axis = |(at, mirror): (usize, &Mirror)| {
            Some((at, sides(first).find(|edge| edge.iter().all(|&end| mirror.side(end) == 0))?))
        };
        if let Some((at, edge)) = others.iter().enumerate().find_map(on_axis)
            && let (Some(twin), 0) = (mesh.across(edge), dice.roll(2))
        {
            grown.mirrors.push(others.remove(at));
            grown.cluster.join(mesh, edge, twin);
        }
        let is_cut = |edge: &Edge| mesh.across(*edge).is_some();
        let mut cuts: Vec<_> = grown.cluster.rim.iter().copied().filter(is_cut).collect();
        // A vertex can move only once all its parts are in, so those around one come first.
        let pivot = cuts.get(dice.roll(cuts.len().max(1))).map(|ends| ends[dice.roll(2)]);
        let mut joined = 0;
        while !cuts.is_empty() {
            let next = match cuts.iter().position(|&[a, b]| pivot == Some(a) || pivot == Some(b)) {
                Some(at_pivot) => at_pivot,
                None if joined >= neighbours => break,
                // The older of two, which keeps the cluster close about its seed.
                None => dice.roll(cuts.len()).min(dice.roll(cuts.len())),
            };
            let edge = cuts.remove(next);
            let Some(joins) = grown.joins(mesh, edge) else { continue };
            let part = &mesh.parts[joins[0].1];
            if grown.cluster.rim.len() + joins.len() * (part.len() - 2) <= grown.widened(ROOM)
                && !others.iter().any(|&mirror| straddles(part, mirror))
            {
                joined += 1;
                cuts.extend(sides(part).filter(is_cut));
                joins.into_iter().for_each(|(edge, slot)| grown.cluster.join(mesh, edge, slot));
            }
        }
        grown
    }

    /// A size raised for a cluster whose halves repeat each other.
    pub(super) fn widened(&self, size: usize) -> usize {
        size + size * self.mirrors.len() / 3
    }

    /// An edge of the rim and its images, each with a different new part across it.
    fn joins(&self, mesh: &Mesh, edge: Edge) -> Option<Vec<(Edge, usize)>> {
        let mut joins =
            vec![(edge, mesh.across(edge).filter(|slot| !self.cluster.parts.contains(slot))?)];
        for mirror in &self.mirrors {
            for at in 0..joins.len() {
                let [a, b] = joins[at].0.map(|end| mirror.image(end));
                if joins.iter().all(|join| join.0 != [b, a]) {
                    let is_new = |slot: &usize| {
                        !self.cluster.parts.contains(slot)
                            && joins.iter().all(|join| join.1 != *slot)
                    };
                    joins.push(([b, a], mesh.across([b, a]).filter(is_new)?));
                }
            }
        }
        Some(joins)
    }
}

fn straddles(part: &[Point], mirror: Mirror) -> bool {
    [1, -1].iter().all(|&side| part.iter().any(|&point| mirror.side(point) == side))
}
