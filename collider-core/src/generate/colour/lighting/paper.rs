//! Estimates what colour the bare paper would have in each cell of a photograph.
//!
//! Light changes gradually and ink at once. So the picture falls into smooth areas, of which the
//! largest bright one is paper. Another is paper too if it looks like that one, perhaps in shade.
//! The rest is ink, however large, and lies on paper like the nearest that can be seen.

use alloc::{collections::VecDeque, vec::Vec};

use super::grid::Grid;
use crate::generate::Image;
use crate::generate::pixels::components::Components;

pub(super) type Rgb = [f32; 3];

/// Marks up to twice this many cells wide are wiped off before areas are told apart.
const STROKE_RADIUS: isize = 3;
/// Across three cells of a smooth area, no channel falls below this share of its highest value.
const SMOOTH: f32 = 0.78;

/// How far a colour may be from the paper's and still be paper.
struct Likeness {
    /// The least share of the paper's light in any channel.
    light: f32,
    /// The least ratio between the shares of two channels.
    tint: f32,
}

const ACROSS_AN_EDGE: Likeness = Likeness { light: 0.47, tint: 0.85 };
const ACROSS_THE_PICTURE: Likeness = Likeness { light: 0.15, tint: 0.55 };

impl Likeness {
    fn holds(&self, colour: Rgb, paper: Rgb) -> bool {
        let [r, g, b] = [colour[0] / paper[0], colour[1] / paper[1], colour[2] / paper[2]];
        let least = r.min(g).min(b);
        least >= 1.0 || (least >= self.light && least >= self.tint * r.max(g).max(b))
    }
}

pub(super) fn estimate(image: Image<'_>, cell: usize) -> Grid<Rgb> {
    let wiped = cell_means(image, cell).filtered(STROKE_RADIUS, STROKE_RADIUS, lighter).filtered(
        STROKE_RADIUS,
        -STROKE_RADIUS,
        darker,
    );
    let darkest = wiped.filtered(1, 0, darker);
    let areas = smooth_areas(&darkest, &wiped.filtered(1, 0, lighter));
    let Some(bare) = bare_cells(&wiped, &areas) else { return wiped };

    let mut paper = wiped.clone();
    for (index, near) in nearest(&wiped, &bare).iter().enumerate() {
        if near.distance > 0 {
            paper.values[index] = wiped.values[near.index];
        }
    }
    // The sharp edge of a shadow or of glare is in no smooth area, but is not ink either.
    let mut edges = Grid::filled(wiped.width, wiped.height, true);
    areas.iter().flatten().for_each(|&index| edges.values[index] = false);
    for (index, paper) in paper.values.iter_mut().enumerate() {
        if edges.values[index] && ACROSS_AN_EDGE.holds(darkest.values[index], *paper) {
            *paper = wiped.values[index];
        }
    }
    paper
}

/// The cells in which glare has driven a channel to its limit, and so changed the ink's colour.
/// There are none if that is so all over, as in a scan or a painted picture.
pub(super) fn dazzled(paper: &Grid<Rgb>) -> Vec<bool> {
    let mut cells: Vec<bool> =
        paper.values.iter().map(|&[red, green, blue]| red.max(green).max(blue) > 250.0).collect();
    if cells.iter().filter(|&&dazzled| dazzled).count() > cells.len() / 4 {
        cells.fill(false);
    }
    cells
}

fn lighter(a: Rgb, b: Rgb) -> Rgb {
    [a[0].max(b[0]), a[1].max(b[1]), a[2].max(b[2])]
}

fn darker(a: Rgb, b: Rgb) -> Rgb {
    [a[0].min(b[0]), a[1].min(b[1]), a[2].min(b[2])]
}

/// Each cell's mean colour over a white ground. No channel is under 1, so all can be divided by.
fn cell_means(image: Image<'_>, cell: usize) -> Grid<Rgb> {
    let (width, height) = (image.width(), image.height());
    let mut means = Grid::filled(width.div_ceil(cell), height.div_ceil(cell), [0.0; 3]);
    let mut sums = Grid::filled(means.width, means.height, [0_u64; 4]);
    for y in 0..height {
        let (row, sums) = (image.row(y), sums.row_mut(y / cell));
        let mut x = 0;
        while x < width {
            let ([red, green, blue, alpha], sum) = (row[x], &mut sums[x / cell]);
            sum[0] += (255 - red as u64) * alpha as u64;
            sum[1] += (255 - green as u64) * alpha as u64;
            sum[2] += (255 - blue as u64) * alpha as u64;
            sum[3] += 255;
            x += 1;
        }
    }
    for (mean, &[red, green, blue, count]) in means.values.iter_mut().zip(&sums.values) {
        *mean = [red, green, blue].map(|dark| (255.0 - dark as f32 / count as f32).max(1.0));
    }
    means
}

/// The cells of each connected area that has no sharp edge in it.
fn smooth_areas(darkest: &Grid<Rgb>, lightest: &Grid<Rgb>) -> Vec<Vec<usize>> {
    let is_smooth = |(low, high): (&Rgb, &Rgb)| {
        low[0] >= SMOOTH * high[0] && low[1] >= SMOOTH * high[1] && low[2] >= SMOOTH * high[2]
    };
    let smooth: Vec<u8> =
        darkest.values.iter().zip(&lightest.values).map(is_smooth).map(u8::from).collect();
    let width = darkest.width;
    Components::of_classes(&smooth, width)
        .iter()
        .map(|area| area.runs().flat_map(|(y, run)| run.map(move |x| y * width + x)).collect())
        .collect()
}

/// The cells in which paper shows, or `None` if the picture has none.
fn bare_cells(colours: &Grid<Rgb>, areas: &[Vec<usize>]) -> Option<Vec<usize>> {
    let whiteness = |&index: &usize| {
        let [red, green, blue] = colours.values[index];
        (red * green * blue) as u64
    };
    let sheet = areas.iter().max_by_key(|area| area.iter().map(whiteness).sum::<u64>())?;
    let typical = *sheet.clone().select_nth_unstable_by_key(sheet.len() / 2, whiteness).1;

    let from_sheet = nearest(colours, sheet);
    // The light differs more the further a cell is from the sheet, so its vote counts for less.
    let vote = |&index: &usize| {
        let near = from_sheet[index];
        let alike = ACROSS_AN_EDGE.holds(colours.values[index], colours.values[near.index]);
        (if alike { 1.0 } else { -1.0 }) / (1.0 + near.distance as f32 * near.distance as f32)
    };
    let bare = areas.iter().filter(|area| area.iter().map(vote).sum::<f32>() > 0.0).flatten();
    // Glare can melt the edge of a filled shape, and so join it to the sheet.
    let is_pale =
        |&index: &usize| ACROSS_THE_PICTURE.holds(colours.values[index], colours.values[typical]);
    Some(bare.copied().filter(is_pale).collect())
}

#[derive(Clone, Copy)]
struct Nearest {
    index: usize,
    /// In steps from cell to cell.
    distance: usize,
}

/// For each cell, the nearest of `sources`.
fn nearest(grid: &Grid<Rgb>, sources: &[usize]) -> Vec<Nearest> {
    let mut found = alloc::vec![Nearest { index: 0, distance: usize::MAX }; grid.values.len()];
    sources.iter().for_each(|&index| found[index] = Nearest { index, distance: 0 });
    let mut pending: VecDeque<usize> = sources.iter().copied().collect();
    while let Some(index) = pending.pop_front() {
        for next in grid.beside(index) {
            if found[next].distance == usize::MAX {
                found[next] = Nearest { distance: found[index].distance + 1, ..found[index] };
                pending.push_back(next);
            }
        }
    }
    found
}
