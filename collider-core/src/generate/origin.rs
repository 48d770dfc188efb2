//! Where the options put a frame's origin.

use super::{Options, Origin};
use crate::model::Placement;

/// The placement of a frame of this size. The pivot is in fractions of it.
pub(super) fn placement(size: [usize; 2], pivot: Option<[f64; 2]>, options: &Options) -> Placement {
    let fractions = match options.origin {
        Origin::Center => [0.5; 2],
        Origin::TopLeft => [0.0; 2],
        Origin::Pivot => pivot.unwrap_or([0.5; 2]),
        Origin::Point(x, y) => [x, y],
    };
    // A pivot on a pixel corner must land on it again, though 5 / 24 * 24 is not quite 5.
    const GRID: f64 = (1u64 << 30) as f64;
    let origin = [0, 1].map(|axis| libm::round(fractions[axis] * size[axis] as f64 * GRID) / GRID);
    Placement { origin, pixels_per_unit: options.pixels_per_unit, y_up: options.y_up }
}
