//! The box that matches the solid pixels best. Its sides are always on pixel borders.
//!
//! A box beats the score λ exactly when I − λS is greater for it (Dinkelbach). With two sides held, that is a sum over
//! the lines between the other two, and the greatest such sum takes one pass (Kadane). So the search takes the best
//! rows, then the best columns, in turn, until neither helps.

use alloc::{vec, vec::Vec};

use super::Sides;
use super::coverage::Coverage;

/// With `standing`, its bottom is the silhouette's.
pub(super) fn best(coverage: &Coverage<'_>, standing: bool) -> Sides {
    let (width, bands) = (coverage.width, coverage.borders.len() - 1);
    let (stride, sums) = (width + 1, &coverage.summed[..]);
    let columns: Vec<f64> = (0..=width).map(|x| x as f64).collect();
    let search = Search { area: coverage.area, standing };

    // Starting from each third as well finds a box that suits one limb or island.
    let third = width.div_ceil(3);
    let middle = (width - third) / 2;
    let starts = [[0, width], [middle, width - middle], [0, third], [width - third, width]];
    let (mut best, mut best_score) = ([[0, width], [0, bands]], 0.0);
    for mut across in starts {
        let (mut down, mut score) = ([0, bands], 0.0);
        loop {
            let before = score;
            let rows = Profile { sums, ends: across, step: stride, borders: &coverage.borders };
            search.improve(&rows, (across[1] - across[0]) as f64, true, &mut down, &mut score);
            if score == before || [across, down] == best {
                break;
            }
            let height = coverage.borders[down[1]] - coverage.borders[down[0]];
            let ends = [down[0] * stride, down[1] * stride];
            let profile = Profile { sums, ends, step: 1, borders: &columns };
            search.improve(&profile, height, false, &mut across, &mut score);
        }
        if score > best_score {
            (best, best_score) = ([across, down], score);
        }
    }
    let [[left, right], down] = best;
    let mut down = down.map(|border| coverage.borders[border] as usize);
    if coverage.height() > bands as f64 {
        let (sums, borders) = by_row(coverage, [left, right]);
        let rows = Profile { sums: &sums, ends: [0, 1], step: 2, borders: &borders };
        search.improve(&rows, (right - left) as f64, true, &mut down, &mut best_score);
    }
    [left, down[0], right, down[1]].map(|side| side as f64)
}

/// A summed-area table with just these two columns, but with every row; and the rows' borders.
fn by_row(coverage: &Coverage<'_>, [left, right]: [usize; 2]) -> (Vec<f64>, Vec<f64>) {
    let ([x, top], height) = (coverage.corner, coverage.height() as usize);
    let (mut sums, mut solid) = (vec![0.0; 2 * (height + 1)], 0);
    for y in 0..height {
        solid += coverage.bitmap.count(top + y, x + left..x + right);
        sums[2 * y + 3] = solid as f64;
    }
    (sums, (0..=height).map(|y| y as f64).collect())
}

/// The solid area between two held sides, up to each border along the other axis.
struct Profile<'a> {
    sums: &'a [f64],
    /// Where each held side starts in `sums`.
    ends: [usize; 2],
    /// From one border to the next in `sums`.
    step: usize,
    borders: &'a [f64],
}

struct Search {
    area: f64,
    standing: bool,
}

impl Search {
    /// Moves `range` to the borders with the best score, if they beat `score`. The held sides are `breadth` apart.
    fn improve(
        &self,
        &Profile { sums, ends: [near, far], step, borders }: &Profile<'_>,
        breadth: f64,
        is_vertical: bool,
        range: &mut [usize; 2],
        score: &mut f64,
    ) {
        let last = borders.len() - 1;
        let first_end = if self.standing && is_vertical { last } else { 1 };
        loop {
            let price = *score * breadth;
            let (mut least, mut start) = (f64::INFINITY, 0);
            let (mut greatest, mut found, mut border) = (f64::NEG_INFINITY, *range, 0);
            while border <= last {
                let at = border * step;
                let worth = sums[far + at] - sums[near + at] - price * borders[border];
                if border >= first_end && worth - least > greatest {
                    (greatest, found) = (worth - least, [start, border]);
                }
                if worth <= least {
                    (least, start) = (worth, border);
                }
                border += 1;
            }
            let up_to = |border: usize| sums[far + border * step] - sums[near + border * step];
            let own = breadth * (borders[found[1]] - borders[found[0]]);
            let new = (up_to(found[1]) - up_to(found[0])) / (self.area + own);
            if new <= *score {
                return;
            }
            (*range, *score) = (found, new);
        }
    }
}
