//! One step of the search: the cheapest parts for one cluster, if they beat those that it has.

use alloc::vec::Vec;

use super::Search;
use super::change::Change;
use super::choices::{Choices, EdgePrices};
use super::neighbours::Neighbours;
use super::partition::Outer;
use crate::generate::concave::cut::fewest::{FLAW, Rim, cost, fewest};
use crate::generate::lattice::{Point, area, turning};

/// An edge of the border, in parts. Dearer edges give fewer vertices and more error.
const EDGE: f64 = 0.12;
/// The same on an island of one part, whose vertices crowd out no others. Less gives a rounder part.
const LONE_EDGE: f64 = 0.02;

#[derive(Clone, Copy)]
pub(super) struct Step {
    /// How many neighbours of the seed a cluster takes in, if they fit.
    pub neighbours: usize,
    pub candidates: usize,
    /// The most that a vertex's price rises at random, which lets the search leave a local optimum.
    pub noise: f64,
}

impl Step {
    /// Joins the triangles of a mirrored start into parts.
    pub(super) const RECUT: Self = Self { neighbours: usize::MAX, candidates: 0, noise: 0.0 };
    /// Three parts, and 16 new vertices. A larger step saves more parts, but about as many for its time.
    pub(super) const REDRAW: Self = Self { neighbours: 2, candidates: 16, noise: 0.0 };
}

impl Search<'_> {
    /// Returns the cluster's slots, which any new parts take over.
    pub(super) fn step(&mut self, seed: usize, step: Step) -> Vec<usize> {
        let Self { partition, mirrors, dice, .. } = self;
        let mut neighbours =
            Neighbours::grow(&partition.mesh, seed, mirrors, step.neighbours, dice);
        let cluster = &mut neighbours.cluster;
        // The rim's last edge stays, so that is a cut if there is one.
        let cut = cluster.rim.iter().position(|&edge| partition.span(edge).is_none());
        let kept = cut.unwrap_or_else(|| dice.roll(cluster.rim.len()));
        cluster.rim.rotate_left(kept + 1);

        let edge = if cut.is_none() && cluster.parts.len() == 1 { LONE_EDGE } else { EDGE };
        let (start, edges) = (cluster.rim[0][0], cluster.rim.len());
        let count = neighbours.widened(step.candidates).min(2 * edges);
        let stretches = self.ground.candidates(&neighbours, partition, count, dice);
        let prices = EdgePrices { edge, noise: step.noise };
        let choices = Choices::new(start, &stretches, &self.ground, prices, dice);
        if let Some(change) = self.better(&neighbours, &choices) {
            change.apply(&mut self.partition);
        }
        neighbours.cluster.parts
    }

    /// The cheapest parts with their mirror images, if they cost less than the cluster's and are no more.
    fn better(&self, neighbours: &Neighbours, choices: &Choices) -> Option<Change> {
        let Neighbours { cluster, mirrors } = neighbours;
        let Self { ground, limits, partition, .. } = self;
        let price =
            |part: &Vec<Point>| cost(part, limits) + (part.len() > limits.vertices) as u64 * FLAW;
        let old = cluster.parts.iter().map(|&slot| price(&turning(&partition.mesh.parts[slot])));
        let before = choices.old_cost + old.sum::<u64>();
        let mut change = self.cheapest(neighbours, choices, before)?;

        let symmetries = ground.marked.symmetries.iter();
        let (own, others): (Vec<_>, Vec<_>) =
            symmetries.partition(|one| mirrors.contains(&one.mirror));
        own.iter().try_for_each(|symmetry| change.symmetrize(symmetry, &ground.track))?;
        let after: u64 = change
            .parts
            .iter()
            .map(price)
            .chain(change.outers.iter().map(|outer| outer.cost))
            .sum();
        let is_mended = after / FLAW < before / FLAW;
        let is_better = is_mended || after < before && change.parts.len() <= cluster.parts.len();
        if !is_better || !change.is_convex(limits.vertices) {
            return None;
        }
        others
            .iter()
            .try_for_each(|symmetry| change.add_image(symmetry, &ground.track, partition))?;
        Some(change)
    }

    fn cheapest(&self, neighbours: &Neighbours, choices: &Choices, ceiling: u64) -> Option<Change> {
        let (Neighbours { cluster, mirrors }, ring) = (neighbours, &choices.ring);
        let found =
            fewest(&Rim { ring, shortcuts: Some(&choices.costs), mirrors, ceiling }, &self.limits)?;
        let corners = |part: &Vec<usize>| part.iter().map(|&at| ring[at]).collect::<Vec<_>>();
        let parts = found.iter().map(corners).filter(|part| area(part) > 0).collect();

        let mut path = found.concat();
        path.sort_unstable();
        path.dedup();
        let chosen =
            path.windows(2).filter_map(|pair| choices.outer(pair[0], pair[1], &self.ground.track));
        let edge = cluster.rim[cluster.rim.len() - 1];
        let kept = self.partition.span(edge).map(|span| Outer { edge, span, cost: 0 });
        Some(Change { old: cluster.parts.clone(), parts, outers: chosen.chain(kept).collect() })
    }
}
