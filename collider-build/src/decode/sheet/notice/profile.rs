//! Counts pixels along one axis. A *place* is a column and a *line* a row, or the other way round.

use collider_core::generate::Image;

/// The bits of red, green and blue in which a colour must differ to be a change. Shading seldom reaches them.
const COARSE_COLOUR: u32 = 0x00E0_E0E0;

/// The least and the most lines that are read, of one in sixteen. More cost a bake time, and 128 found hardly more grids.
const LINES: [usize; 2] = [16, 48];

/// What some of a picture's lines do at one place.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// How many are solid.
    pub solid: u8,
    /// How many are solid here and at the place before, so that a cut would part them.
    pub joined: u8,
    /// How many change colour from the place before, or start or stop being solid.
    pub changed: u8,
}

/// Each place along `axis`, which is 0 across, by some of the lines. `threshold` is the least alpha that is solid.
pub fn profile(image: Image<'_>, axis: usize, threshold: u8) -> Vec<Place> {
    // What is half as faint still shows where the frames of a glow or a puff of smoke are.
    let threshold = threshold.div_ceil(2).max(1);
    let (width, height) = (image.width(), image.height());
    let mut tallies = vec![0; [width, height][axis]];
    if axis == 0 {
        spread(height).for_each(|y| add(image.row(y), threshold, &mut tallies));
    } else {
        let pixels = gather(image, &Vec::from_iter(spread(width)));
        pixels.chunks(height).for_each(|column| add(column, threshold, &mut tallies));
    }
    let place = |[solid, joined, changed, _]: [u8; 4]| Place { solid, joined, changed };
    tallies.into_iter().map(u32::to_le_bytes).map(place).collect()
}

/// Some of this many lines. The golden ratio spreads them, so that they fall in step with no grid.
fn spread(lines: usize) -> impl Iterator<Item = usize> {
    let count = lines.min((lines / 16).clamp(LINES[0], LINES[1]));
    (0..count)
        .map(move |index| (index * 1000 + (index * 618 + 500) % 1000) * lines / (count * 1000))
}

/// The pixels of each column in turn.
fn gather(image: Image<'_>, columns: &[usize]) -> Vec<[u8; 4]> {
    let height = image.height();
    let mut gathered = vec![[0; 4]; columns.len() * height];
    for y in 0..height {
        let row = image.row(y);
        for (column, &x) in gathered.chunks_exact_mut(height).zip(columns) {
            column[y] = row[x];
        }
    }
    gathered
}

/// A tally has a byte for each count of a [`Place`]. With whole words and no branch, several pixels are done at once.
fn add(line: &[[u8; 4]], threshold: u8, tallies: &mut [u32]) {
    let threshold = u32::from(threshold);
    tallies[0] += u32::from(u32::from(line[0][3]) >= threshold);
    for ((&before, &pixel), tally) in line.iter().zip(&line[1..]).zip(&mut tallies[1..]) {
        let (before, pixel) = (u32::from_le_bytes(before), u32::from_le_bytes(pixel));
        let (was_solid, is_solid) = (before >> 24 >= threshold, pixel >> 24 >= threshold);
        let is_joined = was_solid & is_solid;
        let is_changed =
            (was_solid != is_solid) | is_joined & ((before ^ pixel) & COARSE_COLOUR != 0);
        *tally += is_solid as u32 | (is_joined as u32) << 8 | (is_changed as u32) << 16;
    }
}
