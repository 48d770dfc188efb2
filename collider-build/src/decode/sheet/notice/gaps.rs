//! Finds a grid from the gaps between its drawings.
//!
//! On each axis, every way to divide the side into equal cells is tried, and dropped if its cuts run through the art.
//! The rest get a score for each cut between two drawings. Finding a gap where gaps are rare is unlikely to be luck,
//! and the frames of one animation have alike profiles. The best pair of axes wins, if it scores enough.
//!
//! Scores are roughly natural logarithms of odds. The weights were set on 53 games' sheets, 112 more put together from
//! animations, and 1,000 single sprites; moving any one by a third changed the outcome for at most six of them.

use super::sample::View;
use super::{Cells, Grid, divisors};

const LEAST_CELL: usize = 4;
const MOST_SPACING: usize = 16;

/// One way to divide an axis.
struct Division {
    cells: Cells,
    /// How many of the cells hold art.
    used: usize,
    /// How alike neighbouring cells are, up to 1.
    likeness: f32,
    score: f32,
}

pub fn find(views: [View<'_>; 2]) -> Option<Grid> {
    let [across, down] = views.map(divisions);
    let pairs =
        across.iter().flat_map(|x| down.iter().map(move |y| (score(x, y), [x.cells, y.cells])));
    let count = |[x, y]: Grid| x.count * y.count;
    let (score, grid) =
        pairs.filter(|pair| count(pair.1) > 1).max_by(|a, b| a.0.total_cmp(&b.0))?;
    // One sprite is often symmetric about a gap in its middle, as a pair of eyes is.
    (score >= if count(grid) == 2 { 2.5 } else { 0.5 }).then_some(grid)
}

/// Cells are often square, seldom long, and have the same gutters on both axes.
fn score(across: &Division, down: &Division) -> f32 {
    let (x, y) = (across.cells, down.cells);
    let shape =
        if x.size == y.size { 1.5 } else { -1.5 * (x.size as f32 / y.size as f32).ln().powi(2) };
    let gutters_differ = (x.margin, x.spacing) != (y.margin, y.spacing) && x.count.min(y.count) > 1;
    across.score + down.score + shape - if gutters_differ { 2.0 } else { 0.0 }
}

/// The whole side as one cell, then each division whose cuts are clean enough.
fn divisions(view: View<'_>) -> Vec<Division> {
    let (length, lines) = (view.places(), view.some_lines());
    let mut found = vec![Division {
        cells: Cells::filling(length, length),
        used: 1,
        likeness: 0.0,
        score: 0.0,
    }];
    let profile = view.profile(&lines);
    let Some(axis) = Axis::new(view, &profile, lines.len()) else { return found };
    for spacing in 0..=MOST_SPACING.min(axis.at_most[0]) {
        // A margin of half the spacing is the same as larger cells, so the one other that is common equals it.
        for margin in [0, spacing].into_iter().take(1 + usize::from(spacing > 0)) {
            let room = (length + spacing).saturating_sub(2 * margin);
            for count in divisors(room) {
                if count > 1 && room / count >= LEAST_CELL + spacing {
                    found.extend(axis.judge(Cells {
                        size: room / count - spacing,
                        count,
                        margin,
                        spacing,
                    }));
                }
            }
        }
    }
    // Half a frame can be cut cleanly too, but then neighbours are less alike than whole frames are.
    let best = found.iter().map(|division| division.likeness).fold(0.0, f32::max);
    for division in &mut found[1..] {
        division.score -= 1.5 * division.used as f32 * (best - division.likeness);
    }
    found
}

struct Axis<'a> {
    view: View<'a>,
    profile: &'a [u8],
    /// From the first art to the last, how many places have each count of the profile, or less.
    at_most: Vec<usize>,
    /// The profile's mean where there is art.
    typical: f32,
    /// How many lines each sampled one stands for.
    stride: f32,
}

impl<'a> Axis<'a> {
    /// `None` if there is no art.
    fn new(view: View<'a>, profile: &'a [u8], sampled: usize) -> Option<Self> {
        let mut span = profile;
        while let [0, rest @ ..] | [rest @ .., 0] = span {
            span = rest;
        }
        let (mut at_most, mut total) = (vec![0; sampled + 1], 0);
        let (places, mut left) = (&mut at_most[..], span.len());
        while left > 0 {
            left -= 1;
            places[span[left] as usize] += 1;
            total += span[left] as usize;
        }
        (1..=sampled).for_each(|count| places[count] += places[count - 1]);
        let typical = total as f32 / (span.len() - places[0]) as f32;
        let stride = view.lines() as f32 / sampled as f32;
        (total > 0).then_some(Self { view, profile, at_most, typical, stride })
    }

    fn judge(&self, cells: Cells) -> Option<Division> {
        if !self.could_be(cells) {
            return None;
        }
        let starts = || (0..cells.count).map(|index| cells.start(index));
        let cell = |start: usize| &self.profile[start..start + cells.size];
        let used =
            Vec::from_iter(starts().filter(|&start| cell(start).iter().any(|&count| count > 0)));
        let cuts = used.len().checked_sub(1).filter(|&cuts| cuts > 0)? as f32;
        // With spacing there are many more divisions to try, so one that fits means less.
        let rarity =
            0.3 * (cells.count - used.len()) as f32 + if cells.spacing > 0 { 3.5 } else { 0.0 };
        // No cut scores much over 4. Giving up here keeps a large and nearly empty picture quick.
        if rarity > 4.0 * cuts + 3.0 || cells.spacing > 0 && 2 * used.len() <= cells.count {
            return None;
        }
        let neighbours =
            used.windows(2).filter(|pair| pair[1] - pair[0] == cells.size + cells.spacing);
        let likeness =
            neighbours.map(|pair| correlation(cell(pair[0]), cell(pair[1]))).sum::<f32>() / cuts;

        // Frames may touch a little. Several that nearly repeat each other may touch much, if they narrow just at the
        // cuts, as a ladder does not.
        let at_cuts =
            starts().skip(1).map(|start| self.profile[start - 1].min(self.profile[start])).max()?;
        let repeats = likeness > 0.85 && used.len() > 2 && self.share_at_most(at_cuts.into()) < 0.3;
        let most_per_cut = self.typical * if repeats { 0.8 } else { 0.3 };
        let (allowed, mut crossed) = (most_per_cut * self.stride * cuts, 0.0);
        for start in starts().skip(1) {
            crossed += self.view.joined(start) as f32;
            if crossed > allowed {
                return None;
            }
        }
        if cells.spacing > 0 && !self.has_gutters(cells) {
            return None;
        }

        let crossing = crossed / allowed;
        let luck = self.share_at_most((crossing * most_per_cut) as usize).max(0.15);
        let cleanness = if crossed == 0.0 { 0.5 } else { -3.0 * crossing.sqrt() };
        // Cells of under 8 px are more often a pattern than frames.
        let smallness = if cells.size < 8 { 1.0 } else { 0.0 };
        let per_cut = -luck.ln() + 2.5 * (likeness - 0.3) + cleanness - smallness;
        Some(Division { cells, used: used.len(), likeness, score: cuts * per_cut - rarity })
    }

    fn share_at_most(&self, count: usize) -> f32 {
        self.at_most[count] as f32 / self.at_most[self.at_most.len() - 1] as f32
    }

    /// A quick look at the profile alone, which is as far as most divisions get.
    fn could_be(&self, cells: Cells) -> bool {
        let is_clear = |places: &[u8]| places.iter().all(|&count| count == 0);
        let (mut index, mut crossed, profile) = (1, 0.0, self.profile);
        while index < cells.count {
            let start = cells.start(index);
            let here = profile[start - 1].min(profile[start]) as f32;
            if here > self.typical
                || cells.spacing > 0 && !is_clear(&profile[start - cells.spacing..start])
            {
                return false;
            }
            crossed += here;
            index += 1;
        }
        crossed < 0.9 * self.typical * (cells.count - 1) as f32
            && is_clear(&profile[..cells.margin])
    }

    /// Whether the gutters are wholly clear, and no narrower than the art allows.
    fn has_gutters(&self, cells: Cells) -> bool {
        let starts = || (0..cells.count).map(|index| cells.start(index));
        starts().any(|start| self.profile[start] > 0)
            && starts().any(|start| self.profile[start + cells.size - 1] > 0)
            && starts()
                .skip(1)
                .flat_map(|start| start - cells.spacing..start)
                .all(|place| self.view.solid(place) == 0)
    }
}

/// Pearson's, from -1 to 1. A flat profile counts as half alike.
fn correlation(a: &[u8], b: &[u8]) -> f32 {
    let (mut sum_a, mut sum_b, mut aa, mut bb, mut ab, mut index) = (0, 0, 0, 0, 0, 0);
    while index < a.len() {
        let (a, b) = (a[index] as i64, b[index] as i64);
        (sum_a, sum_b, aa, bb, ab) = (sum_a + a, sum_b + b, aa + a * a, bb + b * b, ab + a * b);
        index += 1;
    }
    let count = a.len() as i64;
    let spread = (count * aa - sum_a * sum_a) as f32 * (count * bb - sum_b * sum_b) as f32;
    if spread == 0.0 { 0.5 } else { (count * ab - sum_a * sum_b) as f32 / spread.sqrt() }
}
