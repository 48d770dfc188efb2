//! Takes a frame's marked border through the pipeline, at one tolerance.

use alloc::vec::Vec;

use super::failure::Failure;
use super::marked::Marked;
use crate::generate::concave::cut::rectangles;
use crate::generate::concave::limits::Limits;
use crate::generate::concave::mend::{Mender, Regions};
use crate::generate::concave::simplify::prices::Prices;
use crate::generate::concave::untangle::untangle;
use crate::generate::lattice::trace::island_count;
use crate::generate::lattice::{Point, Rings};
use crate::model::bitmap::Bitmap;

/// Parts without slivers.
pub(super) struct Mended {
    pub parts: Rings,
    /// The border around them: each open ring's index, and its vertices with their corners' indices.
    /// There is none if the parts were drawn in blocks.
    pub borders: Vec<(usize, Vec<(usize, Point)>)>,
}

/// Parts within the limits. There are none only if a pixel's edge is too short for them.
pub(super) fn mended_parts(
    bitmap: &Bitmap,
    exact: &Rings,
    marked: &Marked,
    limits: &Limits,
) -> Result<Option<Mended>, Failure> {
    if island_count(exact) > limits.parts {
        return Err(Failure::TooManyParts);
    }
    let simplified = match simplified(bitmap, exact, marked, limits) {
        // One pixel can be thickened to two only on one side.
        Ok(None) if !marked.symmetries.is_empty() => {
            simplified(bitmap, exact, &marked.clone().without_symmetry(), limits)
        }
        made => made,
    };
    // Blocky art may need no more rectangles than that, and they are exact.
    let to_beat = if let Ok(Some(made)) = &simplified { made.parts.len() } else { limits.parts };
    if exact.iter().map(Vec::len).sum::<usize>() <= 4 * to_beat && marked.slope_ends.is_empty() {
        let parts = rectangles(exact, limits.vertices);
        if parts.len() <= to_beat && !parts.iter().any(|part| limits.is_sliver(part)) {
            let vertices = |ring: &Vec<Point>| ring.iter().copied().enumerate().collect();
            let borders = exact.iter().map(vertices).enumerate().collect();
            return Ok(Some(Mended { parts, borders }));
        }
    }
    simplified
}

fn simplified(
    bitmap: &Bitmap,
    exact: &Rings,
    marked: &Marked,
    limits: &Limits,
) -> Result<Option<Mended>, Failure> {
    let tolerance = marked.tolerance;
    let mut borders = marked.borders(Prices::for_parts(tolerance, limits));
    if borders.rings().iter().map(Vec::len).sum::<usize>() > limits.parts * limits.vertices {
        return Err(Failure::TooManyParts);
    }
    untangle(&mut borders);
    let mut mender = Mender::new(borders, *limits, Regions::Islands)?;
    // A tangle of thin lines can be too much for a wide tolerance, and easy with a narrow one.
    if !mender.mend_gently()? && tolerance > 2.0 && limits.edge <= 1.0 {
        let narrower = Marked::new(bitmap, exact, (tolerance / 8.0).max(1.0));
        return simplified(bitmap, exact, &narrower, limits);
    }
    if !mender.mend_firmly()? {
        return Ok(None);
    }
    let borders = mender.borders.each.iter().map(|one| (one.source, one.vertices())).collect();
    Ok(Some(Mended { parts: mender.parts, borders }))
}
