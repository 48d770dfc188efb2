//! Decides which pixels are ink.
//!
//! A stroke is bold somewhere, and goes on for as long as it stands out from the paper's grain
//! and ruling. So it survives a dry pen or a patch of glare, and printed lines start none.

use alloc::vec::Vec;

use super::grid::Grid;
use super::shade::Shade;
use crate::generate::pixels::components::Components;

pub(super) const PAPER: u8 = 0;
/// Ink whose colour is not to be trusted: it is dazzled, faint, or beside much bolder ink.
pub(super) const FRINGE: u8 = 1;
pub(super) const CORE: u8 = 2;

/// The depth of shade that starts a stroke on clean paper.
const BOLD: u8 = 72;
/// The depth of shade that continues a stroke on clean paper.
const FAINT: u8 = 12;

/// Marks each pixel as [`PAPER`], [`FRINGE`] or [`CORE`].
pub(super) fn find(shades: &Grid<Shade>, dazzled: &[bool], cell: usize) -> Grid<u8> {
    let peaks = deepest_in_cells(shades, cell);
    let grain = grain(&peaks);
    let faint = (grain + grain / 4).max(FAINT);
    let bold = (faint + faint / 2).max(BOLD);
    let peaks = peaks.filtered(1, 0, u8::max);

    let mut marks = Grid::filled(shades.width, shades.height, PAPER);
    for stroke in candidates(shades, &peaks, cell, faint).iter() {
        let pixels = stroke.runs().flat_map(|(y, run)| &shades.row(y)[run]);
        let is_speck = pixels.filter(|shade| shade.depth >= bold).nth(cell * cell / 2).is_none();
        if is_speck {
            continue;
        }
        for (y, run) in stroke.runs() {
            let (shades, marks) = (shades.row(y), marks.row_mut(y));
            for x in run {
                let index = y / cell * peaks.width + x / cell;
                let is_core =
                    !dazzled[index] && shades[x].depth >= bold.max(peaks.values[index] / 4 * 3);
                marks[x] = if is_core { CORE } else { FRINGE };
            }
        }
    }
    marks
}

fn deepest_in_cells(shades: &Grid<Shade>, cell: usize) -> Grid<u8> {
    let mut peaks = Grid::filled(shades.width.div_ceil(cell), shades.height.div_ceil(cell), 0);
    for y in 0..shades.height {
        let (row, peaks) = (shades.row(y), peaks.row_mut(y / cell));
        let mut x = 0;
        while x < row.len() {
            if row[x].depth > peaks[x / cell] {
                peaks[x / cell] = row[x].depth;
            }
            x += 1;
        }
    }
    peaks
}

/// The depth that noise, texture and ruling reach in all but a few of the cells far from bold ink.
fn grain(peaks: &Grid<u8>) -> u8 {
    let nearby = peaks.filtered(2, 0, u8::max);
    let cells = peaks.values.iter().zip(&nearby.values);
    let mut quiet: Vec<u8> = cells.filter(|cell| *cell.1 < BOLD).map(|cell| *cell.0).collect();
    quiet.sort_unstable();
    quiet.get(quiet.len() * 96 / 100).copied().unwrap_or(0)
}

/// The groups of pixels that are at least `faint`, less the halo that blur puts around bolder ink.
fn candidates(shades: &Grid<Shade>, peaks: &Grid<u8>, cell: usize, faint: u8) -> Components {
    let mut inked = Grid::filled(shades.width, shades.height, 0);
    for y in 0..shades.height {
        let (row, peaks, inked) = (shades.row(y), peaks.row(y / cell), inked.row_mut(y));
        let mut x = 0;
        while x < row.len() {
            let depth = row[x].depth;
            inked[x] = (depth >= faint && depth >= peaks[x / cell] / 3) as u8;
            x += 1;
        }
    }
    Components::of_classes(&inked.values, inked.width)
}
