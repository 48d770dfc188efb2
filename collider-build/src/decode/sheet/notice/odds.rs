//! How likely each grid is, the picture's whole size included.
//!
//! There are three accounts of a picture: it is one sprite, a sheet of drawings, or a set of square tiles. Each grid
//! gets a score under each account that fits it, which is a sum of weighted clues. Its chance is in proportion to
//! `e^score`, so a weight is the natural logarithm of the odds that one unit of its clue gives.
//!
//! The weights are those under which the grids that public games declare in their own source are likeliest: a
//! multinomial logistic regression, with a ridge penalty of 0.15, on about 600 sheets and 900 single sprites. They trade
//! against each other, so after changing a clue fit them all again. docs/formats.md has the rates to beat.

use super::clues::{Axis, Clues};
use super::divisions::divisions;
use super::profile::Place;
use super::{Cells, Grid, frames};

/// Each grid with its chance, the likeliest first. There are none if the picture has no art.
///
/// The odds of the whole picture are multiplied by `one_picture`, for what is known apart from its pixels.
pub fn chances(profiles: &[Vec<Place>; 2], one_picture: f32) -> Vec<(Grid, f32)> {
    let scored = scores(profiles);
    let best = scored.iter().flat_map(|(_, scores)| *scores).fold(f32::MIN, f32::max);
    let odds = |scores: [f32; 2]| (scores[0] - best).exp() + (scores[1] - best).exp();
    let mut grids = Vec::from_iter(scored.into_iter().map(|(grid, scores)| (grid, odds(scores))));
    grids
        .iter_mut()
        .filter(|(grid, _)| frames(*grid) == 1)
        .for_each(|(_, odds)| *odds *= one_picture);
    let total: f32 = grids.iter().map(|(_, odds)| odds).sum();
    grids.iter_mut().for_each(|(_, odds)| *odds /= total);
    grids.sort_by(|a, b| b.1.total_cmp(&a.1));
    grids
}

/// Each grid's score as a sprite or drawings, and as tiles.
fn scores(profiles: &[Vec<Place>; 2]) -> Vec<(Grid, [f32; 2])> {
    let [across, down] = profiles.each_ref().map(|places| {
        let Some(axis) = Axis::new(places) else { return Vec::new() };
        let side = |cells| {
            let clues = axis.measure(cells);
            (cells, of_side(cells, &clues), clues.cut_weight > 0.0)
        };
        Vec::from_iter(divisions(places).into_iter().map(side))
    });
    let mut scored = Vec::with_capacity(across.len() * down.len());
    for &(x, x_scores, parts_x) in &across {
        for &(y, y_scores, parts_y) in &down {
            let is_cut = frames([x, y]) > 1;
            // Art that lies all in one cell shows no grid.
            if is_cut && !parts_x && !parts_y {
                continue;
            }
            let gutters_match = x.spacing == y.spacing || x.count.min(y.count) == 1;
            let is_tiled = is_cut && x.size == y.size && gutters_match;
            let as_tiles = if is_tiled { x_scores[1] + y_scores[1] } else { f32::NEG_INFINITY };
            scored.push(([x, y], [x_scores[0] + y_scores[0] + of_shape([x, y]), as_tiles]));
        }
    }
    scored
}

fn of_side(cells: Cells, clues: &Clues) -> [f32; 2] {
    match cells.count {
        1 => [as_uncut(clues); 2],
        _ => [as_drawings(cells, clues), as_tiles(cells, clues)],
    }
}

fn as_uncut(clues: &Clues) -> f32 {
    sum([
        // A sprite is one drawing in the middle of its picture, and so is a strip across its length.
        (-1.8, clues.drawings),
        (-1.0, clues.off_centre),
    ])
}

fn as_drawings(cells: Cells, clues: &Clues) -> f32 {
    let Clues { cut_weight, seam_weight, .. } = *clues;
    sum([
        // Most pictures are no sheets, and two halves are often luck, as a pair of eyes is.
        (-2.0, 1.0),
        (-1.2, f32::from(cells.count == 2)),
        // Drawings narrow at the cuts, mostly to nothing, and have no edges along them.
        (-0.6, cut_weight),
        (3.3, cut_weight * clues.narrowness),
        (-2.6, clues.parted.sqrt()),
        (1.4, f32::from(clues.clean == 1.0)),
        (-0.8, seam_weight * clues.seams),
        (-1.2, seam_weight * clues.sharpness),
        // Each cell holds one, in its middle.
        (-2.7, clues.drawings),
        (-2.8, clues.empty),
        (-0.9, clues.off_centre),
        // It is like the one before. Near copies are a surer sign, even where they touch, but exact ones are not.
        (3.8, clues.likeness),
        (0.6, clues.likeness.powi(4)),
        (2.5, clues.likeness * clues.parted),
        (-5.3, clues.pattern()),
        // The room around it belongs to its cell, which is seldom under 16 px.
        (-3.3, cut_weight * f32::from(cells.spacing > 0)),
        (-2.1, (16.0 / cells.size as f32).ln().max(0.0)),
    ])
}

fn as_tiles(cells: Cells, clues: &Clues) -> f32 {
    let Clues { cut_weight, seam_weight, .. } = *clues;
    sum([
        // Tile sets are rarer still, and have more than a tile or two.
        (-3.7, 1.0),
        (-1.2, f32::from(cells.count == 2)),
        (-2.3, f32::from(cut_weight == 0.0)),
        // Tiles meet in seams. So do enlarged pixels, which are flat inside, and the repeats of a pattern.
        (0.5, seam_weight * clues.seams),
        (-0.8, seam_weight * clues.flat),
        (-3.2, clues.pattern()),
        // They narrow at the cuts, but less often to nothing.
        (2.5, cut_weight * clues.narrowness),
        (-0.7, cut_weight * clues.clean),
        // Each fills its cell evenly.
        (-2.9, clues.drawings),
        (-1.5, clues.off_centre),
        // They come in few sizes.
        (0.8, f32::from(cells.size.is_multiple_of(8))),
        (2.0, f32::from(cells.size == 16 || cells.size == 32)),
    ])
}

fn of_shape([x, y]: Grid) -> f32 {
    let (is_square, is_cut) = (x.size == y.size, frames([x, y]) > 1);
    sum([
        // Sprites and cells are often square, and cells are seldom long.
        (1.8, f32::from(is_square && !is_cut)),
        (1.4, f32::from(is_square && is_cut)),
        (-2.1, f32::from(is_cut) * (x.size as f32 / y.size as f32).ln().abs()),
    ])
}

/// Of each weight times its clue.
fn sum<const N: usize>(terms: [(f32, f32); N]) -> f32 {
    terms.iter().map(|(weight, clue)| weight * clue).sum()
}
