//! All the half-planes of a difference at once, in `f32`, to find the few that are worth working out exactly.
//!
//! Each depth comes with a *doubt*, which is the slop and the most that rounding can have lost. An edge is ruled out only
//! if it would be for any depth within its doubt. A NaN fails every comparison, and so rules nothing out.

use core::ops::ControlFlow;

use super::placed_core::Core;
use super::{Difference, MOST_EDGES};
use crate::Vec2;
use crate::query::dvec2::DVec2;
use crate::query::lanes::{LANES, Lanes, Vectors};
use crate::query::pair::EXTENT_SLOP;
use crate::query::primitives::MAX_VERTICES;
use crate::query::search::stop_if;
use crate::query::support::{reaches, span};

const GROUPS: usize = MOST_EDGES / LANES;

/// A bit for each edge. It iterates over their indices.
#[derive(Clone, Copy)]
pub(in crate::query) struct EdgeSet(u32);

impl Iterator for EdgeSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let index = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(index)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for EdgeSet {}

/// The half-planes of four edges in a row. Past a part's last edge, all is zero, which makes every ratio NaN.
///
/// All their numbers are multiplied by the edge's length, which saves a square root and changes no ratio or sign.
struct Edges {
    /// The first one's index, over four.
    group: usize,
    normal: Vectors,
    depth: Lanes,
    doubt: Lanes,
}

impl Difference<'_> {
    /// The slop along each axis, and what rounding can lose anywhere near the parts.
    #[inline(always)]
    fn doubt(&self) -> Vec2 {
        self.slop + Vec2::new(self.span, self.span) * EXTENT_SLOP
    }

    /// Visits the half-planes of the edges, until a visit breaks.
    #[inline(always)]
    fn estimates(&self, mut visit: impl FnMut(Edges) -> ControlFlow<()>) -> ControlFlow<()> {
        let (offset, doubt) = (self.other.position.narrow(), Vectors::splat(self.doubt()));
        let radius = self.own.radius + self.other.radius;
        // The own part is turned half way round, since it is subtracted.
        let (own, other) = (Core { axes: -self.own.axes, ..self.own }, &self.other);
        for (side, (edged, facing)) in [(other, &own), (&own, other)].into_iter().enumerate() {
            let (offset, to_normal) =
                (Vectors::splat(offset), edged.axes.to_normals(edged.winding));
            for group in 0..edged.edge_count().min(MAX_VERTICES).div_ceil(LANES) {
                let (ends, runs) = edged.four_edges(group * LANES);
                let normal = to_normal.apply_each(runs);
                let mut depth =
                    normal.dot(edged.axes.apply_each(ends) + offset) + facing.reach_along(normal);
                if radius > 0.0 {
                    depth = depth + normal.dot(normal).sqrt() * Lanes::splat(radius);
                }
                let group = side * GROUPS / 2 + group;
                visit(Edges { group, normal, depth, doubt: normal.abs().dot(doubt) })?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether the own part surely passes the other by, if it moves at right angles to the unit vector `across`.
    #[inline(always)]
    pub fn passes_by(&self, across: Vec2) -> bool {
        let own = span(self.own.local, self.own.axes.pull_back(across));
        let other = span(self.other.local, self.other.axes.pull_back(across));
        let offset = across.dot(self.other.position.narrow());
        let gap = self.own.radius + self.other.radius + across.abs().dot(self.doubt());
        (own.0 - other.1 - offset > gap) | (other.0 + offset - own.1 > gap)
    }

    /// The edges that decide how the parts meet, as the own one goes `distance` along the unit vector `heading`. It is
    /// `None` if they surely do not touch within `horizon`.
    ///
    /// This is the clipping of `sweep::clip`, done at both sides of the doubt.
    #[inline(always)]
    pub fn edges_on_the_way(&self, heading: Vec2, distance: f32, horizon: f32) -> Option<EdgeSet> {
        // For each half-plane, where the own part is surely deep in it, and whether it is going in.
        let mut deep = [(Lanes::INFINITY, Lanes::ZERO); GROUPS];
        let (mut from, mut to) = (Lanes::ZERO, Lanes::splat(distance));
        let (mut deep_from, mut deep_to) = (from, to);
        let heading = Vectors::splat(heading);
        let _ = self.estimates(|Edges { group, normal, depth, doubt }| {
            // Along a half-plane this is infinite, and either sign gives the right answer.
            let slowness = Lanes::splat(1.0) / normal.dot(heading);
            let enters = slowness.less(Lanes::ZERO);
            let (touches, is_deep) = ((depth + doubt) * slowness, (depth - doubt) * slowness);
            (from, deep_from) = ((touches & enters).max(from), (is_deep & enters).max(deep_from));
            // All bits set are a NaN, which limits nothing.
            (to, deep_to) = ((touches | enters).min(to), (is_deep | enters).min(deep_to));
            deep[group % GROUPS] = (is_deep, enters);
            ControlFlow::Continue(())
        });
        let (from, to, deep_from) = (from.greatest(), to.least(), deep_from.greatest());
        if to.min(Lanes::splat(horizon)).first() < from.first() {
            return None;
        }
        // Nothing matters once polygons are surely deep in each other. Round parts may then still be beside an arc.
        let is_settled = deep_from.less(deep_to.least())
            & Lanes::splat(self.own.radius + self.other.radius).at_most(Lanes::ZERO);
        let last = is_settled.select(deep_from, to);
        Some(self.edges_but(|group| {
            let (deep, enters) = deep[group];
            enters.select(deep.less(from), last.less(deep))
        }))
    }

    /// The edges by which the own part may soonest be clear, along the unit vector `direction` or else along each edge's
    /// own normal. It is `None` if the part is surely clear already, or within the distance `least`.
    #[inline(always)]
    pub fn edges_out(&self, direction: Option<DVec2>, least: f32) -> Option<EdgeSet> {
        let (mut nearest, mut most) = ([Lanes::ZERO; GROUPS], Lanes::INFINITY);
        let direction = direction.map(|direction| Vectors::splat(direction.narrow()));
        let gap = self.estimates(|Edges { group, normal, depth, doubt }| {
            let rate =
                direction.map_or(normal.dot(normal).sqrt(), |direction| normal.dot(direction));
            let slowness = Lanes::splat(1.0) / rate.max(Lanes::ZERO);
            let furthest = (depth + doubt) * slowness;
            (nearest[group % GROUPS], most) = ((depth - doubt) * slowness, furthest.min(most));
            stop_if(furthest.less(Lanes::splat(least)).any())
        });
        let most = most.least();
        gap.is_continue().then(|| self.edges_but(|group| most.less(nearest[group])))
    }

    #[inline(always)]
    fn edges_but(&self, ruled_out: impl Fn(usize) -> Lanes) -> EdgeSet {
        let of = |count: usize, first: usize| {
            let two = |at: usize| {
                ruled_out(first + at).bits() | ruled_out(first + at + 1).bits() << LANES
            };
            let ruled_out = if count > 2 * LANES { two(0) | two(2) << (2 * LANES) } else { two(0) };
            (((1 << count) - 1) & !ruled_out) << (first * LANES)
        };
        EdgeSet(of(self.other.edge_count(), 0) | of(self.own.edge_count(), GROUPS / 2))
    }
}

impl Core<'_> {
    /// The ends of four edges in a row, and each end less its start, in the shape's own coordinates.
    #[inline(always)]
    fn four_edges(&self, first: usize) -> (Vectors, Vectors) {
        let last = self.local.len() - 1;
        let at = |index: usize| &self.local[index.min(last)];
        let ends = [at(first), at(first + 1), at(first + 2), at(first + 3)];
        let starts = Vectors::gather([at(first.wrapping_sub(1)), ends[0], ends[1], ends[2]]);
        (Vectors::gather(ends), Vectors::gather(ends) - starts)
    }

    /// How far its support point lies along each of four directions, from its position.
    #[inline(always)]
    fn reach_along(&self, directions: Vectors) -> Lanes {
        reaches(self.local, self.axes.pull_back_each(directions))
    }
}
