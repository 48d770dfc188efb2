//! The circle and the capsule that match the solid pixels best.
//!
//! Each is a compass search: take any step that raises the score, and halve the step when none does. A few starts are
//! climbed with the longest step, and the best goes on. Starts and steps are multiples of 1/16 px, so the result is too.

use alloc::vec::Vec;

use super::Sides;
use super::coverage::Coverage;
use super::square;

const GRID: f64 = 16.0;

/// The first step is about this share of the shape's size, and the last at most that one, or the shortest.
const FIRST_STEP: f64 = 1.0 / 8.0;
const LAST_STEP: f64 = 1.0 / 64.0;
const SHORTEST_STEP: f64 = 0.25;

/// A start that scores under this share of the best so far is not climbed.
const HOPEFUL: f64 = 0.7;

/// A smaller gain is no reason to leave the middle of symmetric art.
const LEAST_GAIN: f64 = 1e-4;

pub(super) fn circle(coverage: &Coverage<'_>, rectangle: Sides, standing: bool) -> Sides {
    let radius_for = |area: f64| libm::sqrt(area / core::f64::consts::PI);
    let like = |[left, top, right, bottom]: Sides| {
        ([(left + right) / 2.0, (top + bottom) / 2.0], radius_for((right - left) * (bottom - top)))
    };
    let starts = [
        (coverage.centroid, radius_for(coverage.area)),
        // A disc's radius is two standard deviations. For open art such as a fence, that is far more than its area says.
        (coverage.centroid, coverage.spread[0] + coverage.spread[1]),
        like(rectangle),
        like(square::best(coverage, standing)),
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
    search(coverage, &starts, moves)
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
    let found = search(coverage, &[by_spread, rectangle], &moves[..if standing { 3 } else { 4 }]);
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
fn search(coverage: &Coverage<'_>, starts: &[Sides], moves: &[Sides]) -> Sides {
    let mut scored: Vec<_> =
        starts.iter().map(|&start| (start, coverage.round_score(start))).collect();
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (mut best, mut step) = (scored[0], 0.0);
    for (index, &start) in scored.iter().enumerate() {
        let [left, top, right, bottom] = start.0;
        let mut first_step = SHORTEST_STEP;
        while first_step * 2.0 <= (right - left).max(bottom - top) * FIRST_STEP {
            first_step *= 2.0;
        }
        let is_near =
            |other: &Sides| (0..4).all(|side| (other[side] - start.0[side]).abs() <= first_step);
        if start.1 < best.1 * HOPEFUL || scored[..index].iter().any(|other| is_near(&other.0)) {
            continue;
        }
        let reached = climb(coverage, start, moves, first_step);
        if index == 0 || reached.1 > best.1 + LEAST_GAIN {
            (best, step) = (reached, first_step);
        }
    }
    let [left, top, right, bottom] = best.0;
    while step > ((right - left).min(bottom - top) * LAST_STEP).max(SHORTEST_STEP) {
        step /= 2.0;
        best = climb(coverage, best, moves, step);
    }
    best.0
}

/// Takes steps of one length from a shape and its score, until none helps.
fn climb(
    coverage: &Coverage<'_>,
    (mut best, mut score): (Sides, f64),
    moves: &[Sides],
    step: f64,
) -> (Sides, f64) {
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
    (best, score)
}
