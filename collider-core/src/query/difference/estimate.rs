//! The half-planes of a difference in `f32`, four at a time, to find the few that are worth working out exactly.
//!
//! An estimate gives the least and the most that each depth can be, allowing for the slop and for rounding. An edge is
//! ruled out only if it would be at both. A NaN fails every comparison, and so rules nothing out.

use arrayvec::ArrayVec;

use super::{Difference, MOST_EDGES};
use crate::Vec2;
use crate::query::dvec2::DVec2;
use crate::query::index_set::IndexSet;
use crate::query::minmax::lesser;
use crate::query::primitives::MAX_VERTICES;
use crate::query::simd::{CmpLt, LANES, Lanes, Vec2x4, f32x4};
use crate::query::support::reach;

/// The half-planes of four edges in a row. Past a part's last edge all is zero, which makes every ratio NaN.
///
/// All their numbers are multiplied by the edge's length, which saves a square root and changes no ratio or sign.
struct Estimate {
    normal: Vec2x4,
    least_depth: f32x4,
    most_depth: f32x4,
}

/// Something about each four edges, after the index of the first.
type ByFours<T> = ArrayVec<(usize, T), { MOST_EDGES / LANES }>;

/// In each lane, the distances along a move at which it is within all of some half-planes.
#[derive(Clone, Copy)]
struct Stretch {
    from: f32x4,
    to: f32x4,
}

impl Stretch {
    /// Cuts it where the move crosses four more: inward in the lanes of the mask `enters`, and outward in the rest.
    #[inline]
    fn clip(&mut self, crossing: f32x4, enters: f32x4) {
        self.from = enters.blend(crossing, f32x4::ZERO).greater(self.from);
        self.to = enters.blend(f32x4::INFINITY, crossing).lesser(self.to);
    }
}

impl Difference<'_> {
    /// [`half_plane`](Self::half_plane) for the four edges from `first`.
    #[inline]
    fn estimate(&self, first: usize) -> Estimate {
        let (edged, facing, sign) = self.sides(first >= MAX_VERTICES);
        let (ends, outward) = edged.four_edges(first % MAX_VERTICES);
        let normal = outward * f32x4::splat(sign as f32);
        let mut depth = outward.dot(ends)
            + facing.reaches(outward * f32x4::splat(-1.0))
            + normal.dot(Vec2x4::splat(self.other.position.narrow()));
        let radius = self.own.radius + self.other.radius;
        if radius > 0.0 {
            depth += normal.dot(normal).square_root() * radius;
        }
        let doubt = normal.abs().dot(Vec2x4::splat(self.doubt));
        Estimate { normal, least_depth: depth - doubt, most_depth: depth + doubt }
    }

    /// Whether the own part surely passes the other by, if it moves at right angles to the unit vector `across`.
    #[inline]
    pub fn passes_by(&self, across: DVec2) -> bool {
        let (own, other) = (&self.own, &self.other);
        // If there is a gap, any two vertices tell which side the other part is on.
        let toward = (across * 1f64.copysign(across.dot(other.vertex(0) - own.vertex(0)))).narrow();
        let gap = toward.dot(other.position.narrow())
            - reach(own.local, own.axes.pull_back(toward))
            - reach(other.local, other.axes.pull_back(-toward));
        gap > own.radius + other.radius + toward.abs().dot(self.doubt)
    }

    /// The edges that decide how the parts meet, as the own one goes `distance` along the unit vector `heading`. It is
    /// `None` if they surely do not touch within `horizon`.
    ///
    /// This is the clipping of `sweep::clip`. The most depths tell where the parts may touch, and the least where they
    /// surely overlap.
    #[inline]
    pub fn edges_on_the_way(&self, heading: Vec2, distance: f32, horizon: f32) -> Option<IndexSet> {
        let whole = Stretch { from: f32x4::ZERO, to: f32x4::splat(distance) };
        let (mut may_touch, mut overlap, mut crossings) = (whole, whole, ByFours::new());
        for first in self.edges().every_fourth() {
            let Estimate { normal, least_depth, most_depth } = self.estimate(first);
            // Along a half-plane this is infinite, and either sign gives the right answer.
            let slowness = f32x4::ONE / normal.dot(Vec2x4::splat(heading));
            let enters = slowness.cmp_lt(f32x4::ZERO);
            may_touch.clip(most_depth * slowness, enters);
            overlap.clip(least_depth * slowness, enters);
            crossings.push((first, (least_depth * slowness, enters)));
        }
        let (start, end) = (may_touch.from.greatest(), may_touch.to.least());
        if lesser(end, horizon) < start {
            return None;
        }
        // Nothing matters once polygons surely overlap. Round parts may then still be beside an arc.
        let is_settled = (overlap.from.greatest() < overlap.to.least()) & (self.radius() == 0.0);
        let end = if is_settled { overlap.from.greatest() } else { end };
        // An edge has no say if the part is surely within it from the start to the end.
        Some(self.edges_but(&crossings, |(crossing, enters)| {
            enters.blend(crossing.cmp_lt(f32x4::splat(start)), f32x4::splat(end).cmp_lt(crossing))
        }))
    }

    /// The edges by which the own part may soonest be clear, along the unit vector `direction` or else along each edge's
    /// own normal. It is `None` if the part is surely clear already, or within the distance `least`.
    #[inline]
    pub fn edges_out(&self, direction: Option<Vec2>, least: f32) -> Option<IndexSet> {
        let (mut surely_out, mut soonest) = (f32x4::INFINITY, ByFours::new());
        for first in self.edges().every_fourth() {
            let Estimate { normal, least_depth, most_depth } = self.estimate(first);
            let rate = match direction {
                Some(direction) => normal.dot(Vec2x4::splat(direction)),
                None => normal.dot(normal).square_root(),
            };
            let slowness = f32x4::ONE / rate.greater(f32x4::ZERO);
            surely_out = (most_depth * slowness).lesser(surely_out);
            if surely_out.cmp_lt(f32x4::splat(least)).any() {
                return None;
            }
            soonest.push((first, least_depth * slowness));
        }
        let surely_out = f32x4::splat(surely_out.least());
        Some(self.edges_but(&soonest, |soonest| surely_out.cmp_lt(soonest)))
    }

    /// All the edges but those for which `ruled_out` gives a lane of its mask.
    #[inline]
    fn edges_but<T: Copy>(&self, fours: &ByFours<T>, ruled_out: impl Fn(T) -> f32x4) -> IndexSet {
        let ruled_out = fours.iter().map(|&(first, of)| IndexSet::of_lanes(first, ruled_out(of)));
        ruled_out.fold(self.edges(), IndexSet::without)
    }
}
