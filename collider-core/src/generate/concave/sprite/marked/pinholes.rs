//! Finds the holes that are narrow enough to close.

use crate::generate::concave::cut::slabs::slabs;
use crate::generate::concave::simplify::Corner;
use crate::generate::lattice::{Point, bounds};
use crate::model::bitmap::Bitmap;

/// Looking for a solid pixel takes longer the further it goes, so it stops here.
const MOST_REACH: f64 = 16.0;

/// Whether a ring is a hole with no island in it and no fixed edge, each of whose pixels lies in
/// a level or upright gap of at most two tolerances, or within one of a solid pixel.
pub(crate) fn is_pinhole(ring: &[Corner], bitmap: &Bitmap, tolerance: f64) -> bool {
    // A ring starts at its top left, which is convex only on an island.
    if ring[0].convex || ring.iter().any(|corner| corner.slack == 0.0) {
        return false;
    }
    let widest = (2.0 * tolerance) as i32;
    let clear_run = |x: i32, y: i32, step: i32| {
        (1..=widest).take_while(|count| !bitmap.get(x, y + count * step)).count() as i32
    };
    let is_near = |x: i32, y: i32| {
        let around = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (dx, dy)));
        around.filter(|&step| step != (0, 0)).any(|(dx, dy)| {
            let steps = tolerance.min(MOST_REACH) / libm::sqrt((dx * dx + dy * dy) as f64);
            (1..=steps as i32).any(|count| bitmap.get(x + count * dx, y + count * dy))
        })
    };
    let is_narrow = |[low, high]: [Point; 2]| {
        (low.x..high.x).all(|x| {
            let height = || clear_run(x, low.y, -1) + 1 + clear_run(x, low.y, 1);
            (high.x - low.x <= widest
                || height() <= widest
                || (low.y..high.y).all(|y| is_near(x, y)))
                && (low.y..high.y).all(|y| !bitmap.get(x, y))
        })
    };
    let hole = ring.iter().rev().map(|corner| corner.point).collect();
    let rectangles = slabs(&[hole], 0.0, &[]).into_iter();
    rectangles.filter_map(|rings| bounds(rings[0].iter().copied())).all(is_narrow)
}
