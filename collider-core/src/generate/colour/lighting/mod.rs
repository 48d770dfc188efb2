//! Tells ink from paper in a photograph.
//!
//! 1. [`paper`] estimates the paper's colour at every point, and [`shade`] divides it out. Light changes gradually across a
//!    page, but ink has sharp edges. So a filled shape stays ink however large it is, and a shadow stays paper.
//! 2. [`strokes`] starts where a mark is about 30% darker than the paper, and follows it for as long as it stands out from
//!    the paper's grain. So a stroke survives glare and a dry pen, and the printed lines of ruled paper are left out.
//! 3. [`colours`] gives each stroke one colour. A blurred or tinted fringe joins its stroke, and two pens that touch stay two.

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
