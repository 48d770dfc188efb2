//! Tells ink from paper in a photograph.
//!
//! [`paper`] estimates the paper's colour everywhere, [`shade`] divides it out, [`strokes`]
//! decides which pixels are ink, and [`colours`] gives each stroke one colour, fringe and all.

mod colours;
mod grid;
mod paper;
mod shade;
mod strokes;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use crate::generate::Image;

/// The paper is modelled by this many square cells along the picture's longer side. A shadow's
/// edge is several cells wide, and a stroke's is not.
const CELLS_ALONG: usize = 256;

/// Each pixel's class in the palette.
pub(super) fn classes(image: Image<'_>) -> Vec<u8> {
    if image.width() == 0 || image.height() == 0 {
        return Vec::new();
    }
    let cell = image.width().max(image.height()).div_ceil(CELLS_ALONG).max(2);
    let paper = paper::estimate(image, cell);
    let shades = shade::divide(image, &paper, cell);
    let marks = strokes::find(&shades, &paper::dazzled(&paper), cell);
    colours::classes(&shades, &marks, cell)
}
