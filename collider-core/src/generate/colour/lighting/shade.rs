//! Divides the paper's colour out of a photograph.

use alloc::vec::Vec;

use super::grid::Grid;
use super::paper::Rgb;
use crate::generate::Image;

/// How much of the paper's light a pixel takes away, in 255ths. Faint ink, the blurred fringe of
/// a stroke and ink under glare all take less than bold ink, but in the same proportions.
#[derive(Clone, Copy, Default)]
pub(super) struct Shade {
    /// Of red, green and blue.
    pub(super) taken: [u8; 3],
    /// The most of the three.
    pub(super) depth: u8,
}

/// Each pixel's shade, against paper that blends from the centre of one cell to the next.
pub(super) fn divide(image: Image<'_>, paper: &Grid<Rgb>, cell: usize) -> Grid<Shade> {
    let mut shades = Grid::filled(image.width(), image.height(), Shade::default());
    let across: Vec<_> = (0..image.width()).map(|x| between(x, cell, paper.width)).collect();
    let mut lights = Vec::new();
    for y in 0..image.height() {
        let (above, below, share) = between(y, cell, paper.height);
        let cells = paper.row(above).iter().zip(paper.row(below));
        lights.clear();
        lights.extend(cells.map(|(above, below)| blend(above, below, share)));
        divide_row(image.row(y), &lights, &across, shades.row_mut(y));
    }
    shades
}

fn divide_row(row: &[[u8; 4]], lights: &[Rgb], across: &[Between], shades: &mut [Shade]) {
    let mut x = 0;
    while x < row.len() {
        let (left, right, share) = across[x];
        let light = blend(&lights[left], &lights[right], share);
        let [red, green, blue, alpha] = row[x];
        // The casts saturate: what is lighter than the paper takes nothing.
        let r = (alpha as f32 * (1.0 - red as f32 / light[0])) as u8;
        let g = (alpha as f32 * (1.0 - green as f32 / light[1])) as u8;
        let b = (alpha as f32 * (1.0 - blue as f32 / light[2])) as u8;
        let depth = if r > g { r } else { g };
        shades[x] = Shade { taken: [r, g, b], depth: if depth > b { depth } else { b } };
        x += 1;
    }
}

/// The cells whose centres lie on either side of a pixel's, and the second one's share in it.
type Between = (usize, usize, f32);

fn between(pixel: usize, cell: usize, cells: usize) -> Between {
    let place = ((pixel as f32 + 0.5) / cell as f32 - 0.5).max(0.0);
    let first = (place as usize).min(cells - 1);
    (first, (first + 1).min(cells - 1), place - first as f32)
}

fn blend(a: &Rgb, b: &Rgb, share: f32) -> Rgb {
    [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share]
}
