//! Where the options put a frame's origin.

use super::{Options, Origin};
use crate::model::Placement;

/// The placement of a frame of this size. The pivot is in fractions of it, and the feet in pixels from its bottom middle.
pub(super) fn placement(
    size: [usize; 2],
    pivot: Option<[f64; 2]>,
    feet: [f64; 2],
    options: &Options,
) -> Placement {
    // A pivot on a pixel corner must land on it again, though 5 / 24 * 24 is not quite 5.
    const GRID: f64 = (1u64 << 30) as f64;
    let size = size.map(|side| side as f64);
    let at = |fractions: [f64; 2]| {
        [0, 1].map(|axis| libm::round(fractions[axis] * size[axis] * GRID) / GRID)
    };
    let origin = match options.origin {
        Origin::Center => at([0.5; 2]),
        Origin::TopLeft => [0.0; 2],
        Origin::Pivot => at(pivot.unwrap_or([0.5; 2])),
        Origin::Feet => [size[0] / 2.0 + feet[0], size[1] + feet[1]],
        Origin::Point(x, y) => at([x, y]),
    };
    Placement { origin, pixels_per_unit: options.pixels_per_unit, y_up: options.y_up }
}
