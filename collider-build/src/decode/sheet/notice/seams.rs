//! Finds the grid of a tile set, whose square cells touch, from the straight lines along which its art breaks.
//!
//! A cut is a *seam* if more lines change colour there, or fewer run on through it, than just inside the cells on either
//! side. Cells of half the true size have seams at under half of their cuts, and cells of twice the size have fewer cuts
//! to show. So the size wins whose seams most exceed that share: `(seams - 0.45 × cuts) / √cuts`.

use super::sample::{Step, View};
use super::{Cells, Grid, divisors};

const LEAST_CELL: usize = 8;
/// On each axis. Fewer are as likely the panels of a crate or a wall.
const LEAST_CUTS: usize = 4;
/// The share of each axis's cuts that must be seams.
const LEAST_SHARE: f32 = 0.6;
/// It takes a seam at each of 7 cuts, or at 20 of 28. Single sprites stayed below 1.1.
const LEAST_SCORE: f32 = 1.4;

pub fn find(views: [View<'_>; 2]) -> Option<Grid> {
    let sides = views.map(View::places);
    let fits = |&size: &usize| {
        size >= LEAST_CELL && sides.iter().all(|side| side % size == 0 && side / size > LEAST_CUTS)
    };
    let scored = divisors(sides[0]).into_iter().filter(fits).filter_map(|size| {
        let grid = sides.map(|side| Cells::filling(side, size));
        // Rows lie together in memory, so they are tried first.
        let (down, across) = (count(views[1], grid[1])?, count(views[0], grid[0])?);
        let [seams, cuts] = [0, 1].map(|which| (across[which] + down[which]) as f32);
        Some(((seams - 0.45 * cuts) / cuts.sqrt(), grid))
    });
    scored
        .filter(|&(score, _)| score >= LEAST_SCORE)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|best| best.1)
}

/// The seams, and the cuts that have art near them. `None` if the seams are too few.
fn count(view: View<'_>, cells: Cells) -> Option<[usize; 2]> {
    let lines = view.some_lines();
    let (mut seams, mut cuts, mut has_detail) = (0, 0, false);
    for index in 1..cells.count {
        let (cut, mut here, mut inside) = (cells.start(index), Step::default(), Step::default());
        // Far enough in to be past a tile's outline.
        for place in [cut - 4, cut - 3, cut + 3, cut + 4] {
            view.add_step(&lines, place, &mut inside);
        }
        if inside.changes + inside.joins == 0 {
            continue;
        }
        view.add_step(&lines, cut, &mut here);
        // Both are sums over four places. The margin is three tenths, and a sixteenth of the lines.
        let exceeds =
            |more: usize, less: usize| more * 10 >= less * 13 && more >= less + lines.len() / 4;
        seams += (exceeds(4 * here.changes, inside.changes)
            || exceeds(inside.joins, 4 * here.joins)) as usize;
        cuts += 1;
        has_detail |= inside.changes > 0;
        let is_hopeless = (cuts - seams) as f32 > (1.0 - LEAST_SHARE) * (cells.count - 1) as f32;
        if is_hopeless || cuts >= 12 && seams * 4 < cuts {
            return None;
        }
    }
    // Enlarged pixel art has no detail: it changes only between its blocks.
    (has_detail && cuts >= LEAST_CUTS && seams as f32 >= LEAST_SHARE * cuts as f32)
        .then_some([seams, cuts])
}
