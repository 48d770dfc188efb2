//! How much solid area lies within a shape, at a cost that does not grow with the shape's width.
//!
//! The rows are grouped into bands, and each band keeps its solid area left of every column.

use alloc::{vec, vec::Vec};

use super::Sides;
use crate::model::bitmap::Bitmap;

/// A search takes time in proportion to the bands, and should take less than decoding did, so small frames get few.
const PIXELS_PER_BAND: usize = 256;
const MIN_BANDS: usize = 16;
/// A band is then thinner than the last step of a search.
const MAX_BANDS: usize = 128;

/// The solid pixels, measured from the top left of the box around them.
pub(super) struct Coverage<'a> {
    pub bitmap: &'a Bitmap,
    /// That top left, in the bitmap.
    pub corner: [usize; 2],
    pub width: usize,
    /// The top of each band, and then the bottom of the last.
    pub borders: Vec<f64>,
    /// For each band, `width + 1` sums: its solid area left of each column.
    left_of: Vec<f64>,
    /// A summed-area table: for each border, the solid area above it and left of each column.
    pub summed: Vec<f64>,
    pub area: f64,
    pub centroid: [f64; 2],
    /// The standard deviation along each axis.
    pub spread: [f64; 2],
}

impl<'a> Coverage<'a> {
    pub(super) fn new(bitmap: &'a Bitmap, bounds: Sides) -> Self {
        let [left, top, right, bottom] = bounds.map(|side| side as usize);
        let (width, height) = (right - left, bottom - top);
        let bands = (width * height / PIXELS_PER_BAND).clamp(MIN_BANDS, MAX_BANDS).min(height);
        let (mut borders, mut left_of) = (vec![0.0], vec![0.0; bands * (width + 1)]);
        // The integrals of 1, x, y, x² and y² over the solid pixels.
        let [mut area, mut x1, mut y1, mut x2, mut y2] = [0.0; 5];
        let (mut summed, mut y) = (vec![0.0; (bands + 1) * (width + 1)], 0);
        for (band, sums) in left_of.chunks_mut(width + 1).enumerate() {
            // Rounding to the nearest row keeps the bands alike from the top and from the bottom.
            let end =
                (2 * (band + 1) * height + bands - usize::from(2 * band >= bands)) / (2 * bands);
            while y < end {
                for run in bitmap.runs(top + y) {
                    sums[run.start - left] += 1.0;
                    sums[run.end - left] -= 1.0;
                    let length = (run.end - run.start) as f64;
                    let (x, y) = ((run.start - left) as f64 + length / 2.0, y as f64 + 0.5);
                    area += length;
                    (x1, x2) = (x1 + length * x, x2 + length * (x * x + length * length / 12.0));
                    (y1, y2) = (y1 + length * y, y2 + length * (y * y + 1.0 / 12.0));
                }
                y += 1;
            }
            borders.push(end as f64);
            // The runs' ends sum to each column's area, and those to the area so far.
            let (mut column, mut sum, mut x) = (0.0, 0.0, 0);
            let (above, below) = summed[band * (width + 1)..].split_at_mut(width + 1);
            while x <= width {
                column += sums[x];
                (sums[x], below[x]) = (sum, above[x] + sum);
                sum += column;
                x += 1;
            }
        }
        let (x, y) = (x1 / area, y1 / area);
        let spread = [libm::sqrt(x2 / area - x * x), libm::sqrt(y2 / area - y * y)];
        Self {
            bitmap,
            corner: [left, top],
            width,
            borders,
            left_of,
            summed,
            area,
            centroid: [x, y],
            spread,
        }
    }

    pub(super) fn height(&self) -> f64 {
        self.borders[self.borders.len() - 1]
    }

    /// The score of the circle or capsule that fills a box. In each band it is taken to be as wide as at the middle.
    pub(super) fn round_score(&self, [left, top, right, bottom]: Sides) -> f64 {
        let (width, height) = (right - left, bottom - top);
        let radius = width.min(height) / 2.0;
        if radius <= 0.0 {
            return 0.0;
        }
        let (borders, left_of) = (&self.borders[..], &self.left_of[..]);
        let (bands, limit) = (borders.len() - 1, self.width as f64);
        let (upper, lower) = (top + radius, bottom - radius);
        // This runs at opt-level 0, where each call to `min`, `max` or an iterator would double its cost.
        let (mut shared, mut band) = (0.0, 0);
        while band < bands && borders[band] < bottom {
            let (start, end, row) = (borders[band], borders[band + 1], band * (self.width + 1));
            band += 1;
            if end <= top {
                continue;
            }
            let from = if start < top { top } else { start };
            let to = if end > bottom { bottom } else { end };
            let y = (from + to) / 2.0;
            let beyond = if y < upper { upper - y } else { y - lower };
            let inset = if beyond > 0.0 && beyond < radius {
                radius - libm::sqrt(radius * radius - beyond * beyond)
            } else {
                0.0
            };
            let (a, b) = (left + inset, right - inset);
            if a >= limit || b <= 0.0 {
                continue;
            }
            let mut solid = left_of[row + self.width];
            if b < limit {
                let (column, at) = (b as i32, row + b as i32 as usize);
                solid = left_of[at] + (left_of[at + 1] - left_of[at]) * (b - column as f64);
            }
            if a > 0.0 {
                let (column, at) = (a as i32, row + a as i32 as usize);
                solid -= left_of[at] + (left_of[at + 1] - left_of[at]) * (a - column as f64);
            }
            shared += solid * (to - from) / (end - start);
        }
        let own = width * height - (4.0 - core::f64::consts::PI) * radius * radius;
        shared.min(own) / (self.area + own)
    }
}
