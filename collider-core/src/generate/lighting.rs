//! Tells ink from paper in a photograph.

use alloc::vec::Vec;

use super::image::Image;
use super::palette::{LEAST_ALPHA, WHITE, class};

/// Each pixel's class, once the paper's colour is divided out.
pub(super) fn classes(image: Image<'_>) -> Vec<u8> {
    let pixels = || (0..image.height()).flat_map(|y| image.row(y));
    let brightest = |c: usize| pixels().map(|pixel| pixel[c]).max().unwrap_or(0).max(1);
    let paper = [0, 1, 2].map(brightest);
    let classify = |pixel: &[u8; 4]| {
        let [r, g, b] = [0, 1, 2].map(|c| i32::from(pixel[c]) * 255 / i32::from(paper[c]));
        if pixel[3] < LEAST_ALPHA || r.min(g).min(b) > 160 { WHITE } else { class(r, g, b) }
    };
    pixels().map(classify).collect()
}
