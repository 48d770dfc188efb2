//! A coarse scan for the square that matches the solid pixels best.
//!
//! On long or scattered art a circle suits only one stretch, which no search from the middle would reach. A square
//! finds that stretch, and takes only a few look-ups to score.

use super::Sides;
use super::coverage::Coverage;

/// The first side is this many times that of a square with the solid area, and each is `SHRINK` times the last.
const FIRST_SIDE: f64 = 1.4;
const SHRINK: f64 = 0.7;
const SIDES: usize = 6;

/// A square moves by a third of its side, but has no more than this many steps along an axis.
const MAX_STEPS: f64 = 16.0;

/// With `standing`, its bottom is the silhouette's.
pub(super) fn best(coverage: &Coverage<'_>, standing: bool) -> Sides {
    let (width, height) = (coverage.width as f64, coverage.height());
    let (borders, summed, stride) =
        (&coverage.borders[..], &coverage.summed[..], coverage.width + 1);
    // The row of the table at the top of the band that has this y, and how far down that band it is.
    let locate = |y: f64| {
        let band = borders[1..borders.len() - 1].partition_point(|&border| border <= y);
        (band * stride, (y - borders[band]) / (borders[band + 1] - borders[band]))
    };
    let (mut best, mut score, mut exact) = ([0.0; 4], -1.0, libm::sqrt(coverage.area) * FIRST_SIDE);
    for _ in 0..SIDES {
        let side = libm::ceil(exact);
        let (across, down, total) =
            (side.min(width), side.min(height), coverage.area + side * side);
        exact *= SHRINK;
        if across * down / total <= score {
            continue;
        }
        let steps = |room: f64| libm::ceil(3.0 * room / side).min(MAX_STEPS) as usize;
        let (columns, rows) = (steps(width - across), steps(height - down));
        for row in if standing { rows } else { 0 }..rows + 1 {
            let top = (height - down) * row as f64 / rows.max(1) as f64;
            let ((upper, past_upper), (lower, past_lower)) = (locate(top), locate(top + down));
            let left_of = |x: usize| {
                let (a, b) = (summed[upper + x], summed[lower + x]);
                b + (summed[lower + stride + x] - b) * past_lower
                    - (a + (summed[upper + stride + x] - a) * past_upper)
            };
            for column in 0..columns + 1 {
                let left = (width - across) as usize * column / columns.max(1);
                let own = (left_of(left + across as usize) - left_of(left)) / total;
                if own > score {
                    let (x, y) = (left as f64 + (across - side) / 2.0, top + (down - side) / 2.0);
                    (best, score) = ([x, y, x + side, y + side], own);
                }
            }
        }
    }
    best
}
