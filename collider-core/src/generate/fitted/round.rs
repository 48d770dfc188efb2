//! The circle and the capsule that match the solid pixels best.
//!
//! Each is a compass search: from the best of a few starts, take any step that raises the score, and halve the step when
//! none does. Starts and steps are multiples of 1/16 px, so the result is too.

use super::Sides;
use super::coverage::Coverage;

const GRID: f64 = 16.0;

/// The first step is about this share of the shape's size, and the last at most that one, or 1/8 px.
const FIRST_STEP: f64 = 1.0 / 8.0;
const LAST_STEP: f64 = 1.0 / 64.0;

/// A smaller gain is no reason to leave the middle of symmetric art.
const LEAST_GAIN: f64 = 1e-4;

pub(super) fn circle(coverage: &Coverage<'_>, rectangle: Sides, standing: bool) -> Sides {
    let [left, top, right, bottom] = rectangle;
    let radius_for = |area: f64| libm::sqrt(area / core::f64::consts::PI);
    let (width, height) = (right - left, bottom - top);
    let starts = [
        (coverage.centroid, radius_for(coverage.area)),
        ([left + width / 2.0, top + height / 2.0], radius_for(width * height)),
    ];
    let starts = starts.map(|([x, y], radius)| {
        let y = if standing { coverage.height() - snapped(radius) } else { y };
        around([x, y], [radius; 2])
    });
    let moves: &[Sides] = if standing {
        &[[1.0, 0.0, 1.0, 0.0], [-0.5, -1.0, 0.5, 0.0]]
    } else {
        &[[1.0, 0.0, 1.0, 0.0], [0.0, 1.0, 0.0, 1.0], [-0.5, -0.5, 0.5, 0.5]]
    };
    climb(coverage, &starts, moves)
}

/// It is never a worse match than the circle, which is a capsule too.
pub(super) fn capsule(
    coverage: &Coverage<'_>,
    rectangle: Sides,
    circle: Sides,
    standing: bool,
) -> Sides {
    // A box reaches √3 standard deviations from its middle, a disc 2, and a capsule is between them.
    let mut by_spread = around(coverage.centroid, coverage.spread.map(|spread| 1.85 * spread));
    if standing {
        by_spread[3] = coverage.height();
    }
    let moves =
        [[1.0, 0.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 0.0, 1.0]];
    let found = climb(coverage, &[by_spread, rectangle], &moves[..if standing { 3 } else { 4 }]);
    let gain = coverage.round_score(found) - coverage.round_score(circle);
    if gain > LEAST_GAIN { found } else { circle }
}

fn snapped(length: f64) -> f64 {
    libm::round(length * GRID) / GRID
}

fn around(middle: [f64; 2], half_size: [f64; 2]) -> Sides {
    let ([x, y], [across, down]) = (middle.map(snapped), half_size.map(snapped));
    [x - across, y - down, x + across, y + down]
}

/// Each of `moves` is what one step adds to the sides, or takes from them.
fn climb(coverage: &Coverage<'_>, starts: &[Sides], moves: &[Sides]) -> Sides {
    let (mut best, mut score) = (starts[0], -1.0);
    for &start in starts {
        let own = coverage.round_score(start);
        if own > score {
            (best, score) = (start, own);
        }
    }
    let (width, height) = (best[2] - best[0], best[3] - best[1]);
    let mut step = 2.0 / GRID;
    while step * 2.0 <= width.max(height) * FIRST_STEP {
        step *= 2.0;
    }
    let last_step = (width.min(height) * LAST_STEP).max(2.0 / GRID);
    loop {
        let (mut failures, mut turn) = (0, 0);
        while failures < moves.len() {
            let [left, top, right, bottom] = moves[turn % moves.len()];
            let (mut by, mut moved) = (step, false);
            loop {
                let [a, b, c, d] = best;
                let trial = [a + left * by, b + top * by, c + right * by, d + bottom * by];
                let own = coverage.round_score(trial);
                if own > score + LEAST_GAIN {
                    (best, score, moved) = (trial, own, true);
                } else if moved || by < 0.0 {
                    break;
                } else {
                    by = -step;
                }
            }
            (failures, turn) = (if moved { 1 } else { failures + 1 }, turn + 1);
        }
        if step <= last_step {
            return best;
        }
        step /= 2.0;
    }
}
