//! Gives each stroke one colour.
//!
//! Pixel by pixel, a stroke falls into fragments of several colours. Touching fragments are merged, the
//! most alike first, unless both are substantial and clearly differ: those are two pens.

use alloc::{vec, vec::Vec};

use super::grid::Grid;
use super::shade::Shade;
use super::strokes::{CORE, PAPER};
use crate::generate::colour::class::{BLACK, BLUE, GREEN, RED, WHITE};
use crate::generate::pixels::components::{Components, root};

/// Ink has a colour if its tint reaches this in some channel.
const LEAST_TINT: f32 = 0.25;
/// So has ink that lets through this many 255ths more of one channel, as dark navy does.
const LEAST_SPREAD: f32 = 35.0;
/// Two pens differ by at least this much in some channel of their tints.
const LEAST_DIFFERENCE: f32 = 0.3;
/// A fragment with a core of fewer cells than this is a flaw in its neighbour, such as pooled ink.
const LEAST_CELLS: usize = 7;

/// What is known of the ink of some pixels.
#[derive(Clone, Copy, Default)]
struct Ink {
    /// The light taken from each channel, with deep pixels counting for more.
    taken: [u64; 3],
    weight: u64,
    core_pixels: usize,
}

impl Ink {
    fn of_pixel(shade: Shade, mark: u8) -> Self {
        let ([r, g, b], weight) = (shade.taken, shade.depth as u64);
        let taken = [r as u64 * weight, g as u64 * weight, b as u64 * weight];
        Self { taken, weight, core_pixels: (mark == CORE) as usize }
    }

    fn add(&mut self, other: Self) {
        self.taken[0] += other.taken[0];
        self.taken[1] += other.taken[1];
        self.taken[2] += other.taken[2];
        self.weight += other.weight;
        self.core_pixels += other.core_pixels;
    }

    /// How much of each channel it lets through, from 0 for the most absorbed one up to 1.
    fn tint(self) -> [f32; 3] {
        let [r, g, b] = [self.taken[0] as f32, self.taken[1] as f32, self.taken[2] as f32];
        let most = r.max(g).max(b);
        [1.0 - r / most, 1.0 - g / most, 1.0 - b / most]
    }

    fn class(self) -> u8 {
        let [r, g, b] = self.tint();
        let tint = r.max(g).max(b);
        let depth = self.taken[0].max(self.taken[1]).max(self.taken[2]) as f32 / self.weight as f32;
        if tint < LEAST_TINT && tint * depth < LEAST_SPREAD {
            BLACK
        } else if r > g && r > b {
            RED
        } else if g > r && g > 0.75 * b {
            // Green markers are mostly teal.
            GREEN
        } else {
            BLUE
        }
    }

    fn difference(self, other: Self) -> f32 {
        let (a, b) = (self.tint(), other.tint());
        (a[0] - b[0]).abs().max((a[1] - b[1]).abs()).max((a[2] - b[2]).abs())
    }
}

/// Each pixel's class in the palette.
pub(super) fn classes(shades: &Grid<Shade>, marks: &Grid<u8>, cell: usize) -> Vec<u8> {
    let mut classes = Grid::filled(shades.width, shades.height, WHITE);
    classify_pixels(&shades.values, &marks.values, &mut classes.values);
    let fragments = Components::of_classes(&classes.values, classes.width);

    let mut inks = vec![Ink::default(); fragments.count()];
    for (fragment, ink) in fragments.iter().zip(&mut inks) {
        for (y, run) in fragment.runs() {
            let (shades, marks) = (shades.row(y), marks.row(y));
            run.for_each(|x| ink.add(Ink::of_pixel(shades[x], marks[x])));
        }
    }
    let mut parents =
        merge(&mut inks, contacts(&fragments, shades.height), LEAST_CELLS * cell * cell);
    for (index, fragment) in fragments.iter().enumerate() {
        let class = inks[root(&mut parents, index)].class();
        fragment.runs().for_each(|(y, run)| classes.row_mut(y)[run].fill(class));
    }
    classes.values
}

fn classify_pixels(shades: &[Shade], marks: &[u8], classes: &mut [u8]) {
    let mut index = 0;
    while index < marks.len() {
        if marks[index] != PAPER {
            classes[index] = Ink::of_pixel(shades[index], marks[index]).class();
        }
        index += 1;
    }
}

/// The pairs of fragments that share a side, each once.
fn contacts(fragments: &Components, height: usize) -> Vec<[usize; 2]> {
    let mut rows = vec![Vec::new(); height];
    for (index, fragment) in fragments.iter().enumerate() {
        fragment.runs().for_each(|(y, run)| rows[y].push((run.start, run.end, index)));
    }
    rows.iter_mut().for_each(|row| row.sort_unstable());

    let mut pairs = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let below = rows.get(y + 1).map_or(&[][..], Vec::as_slice);
        for (place, &(start, end, fragment)) in row.iter().enumerate() {
            let right = row.get(place + 1).filter(|next| next.0 == end);
            let under = &below[below.partition_point(|run| run.1 <= start)..];
            let touched = under.iter().take_while(|run| run.0 < end).chain(right);
            let others = touched.map(|run| run.2).filter(|&other| other != fragment);
            pairs.extend(others.map(|other| [fragment.min(other), fragment.max(other)]));
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}

/// Gives each fragment's parent in a forest with a root for each stroke, which holds its whole ink.
fn merge(inks: &mut [Ink], mut contacts: Vec<[usize; 2]>, least_core: usize) -> Vec<usize> {
    // The bits of a float that is not negative sort as it does.
    contacts.sort_by_cached_key(|&[a, b]| inks[a].difference(inks[b]).to_bits());
    let mut parents: Vec<usize> = (0..inks.len()).collect();
    for contact in contacts {
        let [a, b] = contact.map(|fragment| root(&mut parents, fragment));
        let two_pens = inks[a].core_pixels.min(inks[b].core_pixels) >= least_core
            && inks[a].difference(inks[b]) >= LEAST_DIFFERENCE;
        if a != b && !two_pens {
            let (kept, merged) = (a.min(b), a.max(b));
            parents[merged] = kept;
            let ink = inks[merged];
            inks[kept].add(ink);
        }
    }
    parents
}
