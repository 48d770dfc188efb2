//! Redraws a frame in pixels of a larger size.

use crate::generate::lattice::{Point, Rings};
use crate::model::bitmap::Bitmap;

/// A coarse bitmap, solid wherever the fine one has a solid pixel.
pub(crate) struct Blocks {
    pub bitmap: Bitmap,
    size: i32,
    origin: Point,
}

impl Blocks {
    /// How far blocks of a size may reach from the solid pixels.
    pub(crate) fn error(size: i32) -> f64 {
        (size - 1) as f64 * core::f64::consts::SQRT_2
    }

    /// Blocks over the solid pixels' bounds, centred across them and level with their bottom.
    pub(crate) fn new(fine: &Bitmap, [low, high]: [Point; 2], size: i32) -> Self {
        let (columns, rows) =
            ((high.x - low.x + size - 1) / size, (high.y - low.y + size - 1) / size);
        let origin =
            Point { x: (low.x + high.x - columns * size).div_euclid(2), y: high.y - rows * size };
        let mut bitmap = Bitmap::new(columns as usize, rows as usize);
        let block = |offset: i32| (offset / size) as usize;
        for y in low.y..high.y {
            for run in fine.runs(y as usize) {
                let [first, last] = [run.start, run.end - 1].map(|x| block(x as i32 - origin.x));
                bitmap.fill(block(y - origin.y), first..last + 1);
            }
        }
        Self { bitmap, size, origin }
    }

    /// Rings of block corners, in the fine bitmap's pixels.
    pub(crate) fn enlarge(&self, mut rings: Rings) -> Rings {
        let Self { size, origin, .. } = *self;
        for point in rings.iter_mut().flatten() {
            *point = Point { x: origin.x + point.x * size, y: origin.y + point.y * size };
        }
        rings
    }
}
