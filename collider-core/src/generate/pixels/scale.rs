//! Resamples a frame by area: each new pixel is the mean of what it covers, in exact integers.

use alloc::{vec, vec::Vec};

use crate::generate::Image;

/// A resampled frame.
pub(crate) struct Scaled {
    pixels: Vec<[u8; 4]>,
    width: usize,
    height: usize,
}

impl Scaled {
    pub(crate) fn image(&self) -> Image<'_> {
        Image::new(self.pixels.as_flattened(), self.width, self.height)
            .expect("a scaled frame holds all its pixels")
    }
}

/// A side's length after scaling: the nearest whole number of pixels, and at least one.
pub(crate) fn scaled_side(side: usize, scale: f64) -> usize {
    (libm::round(side as f64 * scale) as usize).max(1)
}

/// Maps the whole frame onto one of the scaled size. Colours are weighted by their alpha, so that
/// what is invisible tints nothing; without `keep_colour` they are left black, which is quicker.
pub(crate) fn scaled(image: Image<'_>, scale: f64, keep_colour: bool) -> Scaled {
    let (width, height) = (scaled_side(image.width(), scale), scaled_side(image.height(), scale));
    let mut pixels = vec![[0; 4]; width * height];
    let area = image.width() as u64 * image.height() as u64;
    if area > 0 {
        let (across, down) = (shares(image.width(), width), shares(image.height(), height));
        let mut columns = vec![[0; 4]; image.width()];
        let mut sums = vec![[0; 4]; width];
        for (row, sources) in pixels.chunks_mut(width).zip(down.chunk_by(|a, b| a.new == b.new)) {
            columns.fill([0; 4]);
            for share in sources {
                add_row(&mut columns, image.row(share.old), share.length, keep_colour);
            }
            sums.fill([0; 4]);
            add_columns(&mut sums, &columns, &across);
            write_means(row, &sums, area);
        }
    }
    Scaled { pixels, width, height }
}

/// The overlap of an old pixel and a new one along one axis.
struct Share {
    old: usize,
    new: usize,
    /// In units that make an old pixel as long as the new side, and a new one as long as the old.
    length: u64,
}

fn shares(old_side: usize, new_side: usize) -> Vec<Share> {
    let mut shares = Vec::new();
    let (mut old, mut new, mut reached) = (0, 0, 0);
    while old < old_side {
        let old_end = (old as u64 + 1) * new_side as u64;
        let new_end = (new as u64 + 1) * old_side as u64;
        let end = old_end.min(new_end);
        shares.push(Share { old, new, length: end - reached });
        old += usize::from(end == old_end);
        new += usize::from(end == new_end);
        reached = end;
    }
    shares
}

fn add_row(columns: &mut [[u64; 4]], row: &[[u8; 4]], length: u64, keep_colour: bool) {
    let mut x = 0;
    while x < row.len() {
        let [red, green, blue, alpha] = row[x];
        let (sum, weight) = (&mut columns[x], alpha as u64 * length);
        sum[3] += weight;
        if keep_colour {
            sum[0] += red as u64 * weight;
            sum[1] += green as u64 * weight;
            sum[2] += blue as u64 * weight;
        }
        x += 1;
    }
}

fn add_columns(sums: &mut [[u64; 4]], columns: &[[u64; 4]], across: &[Share]) {
    for &Share { old, new, length } in across {
        let (sum, [red, green, blue, alpha]) = (&mut sums[new], columns[old]);
        sum[0] += red * length;
        sum[1] += green * length;
        sum[2] += blue * length;
        sum[3] += alpha * length;
    }
}

/// Rounds halves up, so that a pixel that is half covered is solid at the default threshold.
fn write_means(row: &mut [[u8; 4]], sums: &[[u64; 4]], area: u64) {
    let mean = |sum: u64, weight: u64| ((sum + weight / 2) / weight) as u8;
    for (pixel, &[red, green, blue, alpha]) in row.iter_mut().zip(sums) {
        if alpha > 0 {
            *pixel = [mean(red, alpha), mean(green, alpha), mean(blue, alpha), mean(alpha, area)];
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::generate::samples::seeded;

    #[test]
    fn sides_round_and_never_vanish() {
        assert_eq!([0.01, 0.24, 0.25, 2.0].map(|scale| scaled_side(10, scale)), [1, 2, 3, 20]);
    }

    #[test]
    fn a_half_covered_pixel_is_just_solid_and_keeps_the_visible_colour() {
        let rgba = [[200, 0, 0, 255], [0, 255, 0, 0]].concat();
        let half = scaled(Image::new(&rgba, 2, 1).unwrap(), 0.5, true);
        assert_eq!(half.pixels, [[200, 0, 0, 128]]);
    }

    #[test]
    fn neighbours_in_a_sheet_do_not_bleed() {
        let rgba = [[255; 4], [0; 4], [0; 4], [0; 4], [255; 4]].concat();
        let cell = Image::new(&rgba, 5, 1).unwrap().crop(1, 0, 3, 1).unwrap();
        assert_eq!(scaled(cell, 0.7, true).pixels, [[0; 4]; 2]);
    }

    #[test]
    fn a_frame_with_no_pixels_becomes_a_clear_one() {
        assert_eq!(scaled(Image::new(&[], 0, 1).unwrap(), 2.0, true).pixels, [[0; 4]; 2]);
    }

    /// Blows the picture up to a size that both divide, and averages a block of that.
    fn block_mean(image: Image<'_>, new: Image<'_>, x: usize, y: usize) -> [u8; 4] {
        let block: Vec<[f64; 4]> = (y * image.height()..(y + 1) * image.height())
            .flat_map(|v| (x * image.width()..(x + 1) * image.width()).map(move |u| (u, v)))
            .map(|(u, v)| image.row(v / new.height())[u / new.width()].map(f64::from))
            .collect();
        let alpha: f64 = block.iter().map(|pixel| pixel[3]).sum();
        let colour = |c: usize| block.iter().map(|pixel| pixel[c] * pixel[3]).sum::<f64>() / alpha;
        [colour(0), colour(1), colour(2), alpha / block.len() as f64].map(|mean| mean.round() as u8)
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn each_pixel_is_the_mean_of_what_it_covers(
            rgba in prop::collection::vec(prop_oneof![Just(0), Just(255), any::<u8>()], 7 * 7 * 4),
            (width, height) in (1..=7_usize, 1..=7_usize),
            scale in 0.1..2.5,
        ) {
            let image = Image::new(&rgba, 7, 7).unwrap().crop(0, 0, width, height).unwrap();
            let (coloured, plain) = (scaled(image, scale, true), scaled(image, scale, false));
            let new = coloured.image();
            for (index, pixel) in coloured.pixels.iter().enumerate() {
                let (x, y) = (index % new.width(), index / new.width());
                prop_assert_eq!(*pixel, block_mean(image, new, x, y));
                prop_assert_eq!(pixel[3], plain.pixels[index][3]);
            }
        }
    }
}
