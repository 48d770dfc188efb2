//! Improve: draws a few neighbouring parts again at a time, border and cuts together.
//!
//! Simplify chose the border with only a guess at the cuts. Here each [`step`] chooses both:
//!
//! 1. [`neighbours`] picks a cluster of them. The cuts around them stay.
//! 2. [`candidates`] offers new vertices near their stretches of border.
//! 3. [`choices`] prices each edge between two vertices that keeps the tolerance, as a shortcut or
//!    across one of the [`pockets`].
//! 4. The search that Cut uses finds the cheapest parts, and with them the border.
//! 5. [`change`] tests those exactly against all other parts, and puts them in the [`partition`].
//!
//! This is a large neighbourhood search. No step breaks a guarantee, so it may stop at any time. It
//! counts its steps, and so gives the same parts everywhere.
//!
//! In mirrored art each step is mirrored too, which keeps the border and the cuts symmetric. Other art ends by
//! moving its cuts off sharp [`corners`].
//!
//! At either `effort` it stops after a set number of steps, never a time, so every machine gets the same parts.

mod candidates;
mod change;
mod choices;
mod corners;
mod dice;
mod neighbours;
mod partition;
mod pockets;
mod start;
mod step;
mod track;

use alloc::{vec, vec::Vec};

use super::marked::Marked;
use super::mended::Mended;
use super::traced::Traced;
use crate::generate::Effort;
use crate::generate::concave::limits::Limits;
use crate::generate::concave::mirror::Mirror;
use crate::generate::lattice::{Point, Rings, area, turning};
use corners::spare_corners;
use dice::Dice;
use partition::Partition;
use pockets::Pockets;
use step::Step;
use track::Track;

/// Frames with more parts are left as they were cut, since each change is tested against them all.
const MOST_PARTS: usize = 4096;
/// Below this, few shortcuts keep to the tolerance, so there is little to choose.
const LEAST_TOLERANCE: f64 = 0.5;

/// Rounds of steps at each effort. Time grows in step with them, and each saves fewer parts than the last.
const QUICK_ROUNDS: usize = 2;
const THOROUGH_ROUNDS: f64 = 100.0;
/// A wider tolerance offers more places for each vertex, so it multiplies those, by up to this.
const MOST_WIDENING: f64 = 3.0;
/// The noise of a thorough search's first round, in parts. With less it stays in the first good shape
/// that it finds, and more gives no fewer parts.
const NOISE: f64 = 0.25;
/// The share of its rounds over which that falls to nothing. The rest fit the border closely again.
const COOLING: f64 = 0.85;
/// Rounds for the slivers that a mirrored start has left.
const SLIVER_ROUNDS: usize = 4;

/// About the fewest that improving may leave of some parts. A lower guess improves more rungs of the ladder in vain, and a
/// higher one skips a rung that would have won.
pub(super) fn fewest_likely(parts: usize, effort: Effort) -> usize {
    let share = if effort == Effort::Quick { 0.85 } else { 0.7 };
    (share * parts as f64 - libm::sqrt(parts as f64)) as usize
}

/// Parts for the same frame, and no more of them. Nothing, if the search does not apply or fails.
pub(super) fn improved(
    traced: &Traced<'_>,
    marked: &Marked,
    mended: &Mended,
    effort: Effort,
) -> Option<Rings> {
    let count = mended.parts.len();
    if mended.borders.is_empty() || count > MOST_PARTS || marked.tolerance < LEAST_TOLERANCE {
        return None;
    }
    let (track, pockets) =
        (Track::new(&traced.exact), Pockets::new(traced.bitmap, marked.tolerance));
    let mirrors: Vec<_> = marked.symmetries.iter().map(|symmetry| symmetry.mirror).collect();
    let partition = if mirrors.is_empty() {
        start::as_cut(mended, marked, &track)
    } else {
        start::mirrored(mended, marked, &track)?
    };
    let ground = Ground { marked, track, pockets, bounds: traced.bounds };
    let (limits, dice) = (traced.limits.with_margin(), Dice::default());
    let mut search = Search { ground, limits, mirrors, partition, dice };
    search.run(effort);
    if search.mirrors.is_empty() {
        spare_corners(&mut search.partition.mesh, &limits);
    }
    // A mirrored start is not the mended parts, so it may end worse than they are.
    let parts = search.partition.mesh.strict_parts();
    (parts.len() <= count && parts.iter().all(|part| search.is_sound(part))).then_some(parts)
}

/// What is known about the pixels.
struct Ground<'a> {
    marked: &'a Marked,
    track: Track<'a>,
    pockets: Pockets,
    /// Those of the solid pixels. No vertex moves out of them, so none sinks below a foot.
    bounds: [Point; 2],
}

struct Search<'a> {
    ground: Ground<'a>,
    limits: Limits,
    mirrors: Vec<Mirror>,
    partition: Partition,
    dice: Dice,
}

impl Search<'_> {
    fn run(&mut self, effort: Effort) {
        if !self.mirrors.is_empty() {
            self.round(Step::RECUT);
        }
        if effort == Effort::Quick {
            (0..QUICK_ROUNDS).for_each(|_| self.round(Step::REDRAW));
        } else {
            let rounds = THOROUGH_ROUNDS * self.ground.marked.tolerance.clamp(1.0, MOST_WIDENING);
            for round in 0..rounds as usize {
                let heat = 1.0 - round as f64 / (COOLING * rounds);
                self.round(Step { noise: NOISE * heat.max(0.0), ..Step::REDRAW });
            }
        }
        for _ in 0..SLIVER_ROUNDS {
            for seed in 0..self.partition.mesh.parts.len() {
                if self.is_seed(seed) && !self.is_sound(&turning(&self.partition.mesh.parts[seed]))
                {
                    self.step(seed, Step::REDRAW);
                }
            }
        }
    }

    /// Takes steps until each part has been in a cluster.
    fn round(&mut self, step: Step) {
        let slots = self.partition.mesh.parts.len();
        let mut seeds: Vec<_> = (0..slots).filter(|&slot| self.is_seed(slot)).collect();
        // A small part is the likeliest to go.
        seeds.sort_by_cached_key(|&slot| area(&self.partition.mesh.parts[slot]));
        let mut is_visited = vec![false; slots];
        for seed in seeds {
            if !is_visited[seed] && self.is_seed(seed) {
                let visited = self.step(seed, step).into_iter().filter(|&slot| slot < slots);
                visited.for_each(|slot| is_visited[slot] = true);
            }
        }
    }

    /// Whether a slot holds a part that reaches the leading side of each axis.
    fn is_seed(&self, slot: usize) -> bool {
        let part = &self.partition.mesh.parts[slot];
        let leads = |mirror: &Mirror| part.iter().any(|&point| mirror.side(point) > 0);
        !part.is_empty() && self.mirrors.iter().all(leads)
    }

    fn is_sound(&self, part: &[Point]) -> bool {
        part.len() <= self.limits.vertices && !self.limits.is_sliver(part)
    }
}
