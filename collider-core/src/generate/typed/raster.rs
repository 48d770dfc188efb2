//! The pixels of a typed shape, for a mask and for fitting.

use crate::model::PartBuf;
use crate::model::bitmap::Bitmap;

/// The pixels of a frame of this size whose centres are in a part. A centre on an edge belongs to the side with the
/// greater x or y, so parts leave no gap between them.
pub(super) fn covered(parts: &[PartBuf], [width, height]: [usize; 2]) -> Bitmap {
    let mut bitmap = Bitmap::new(width, height);
    let first_from = |at: f64, limit: usize| (libm::ceil(at - 0.5) as usize).min(limit);
    for PartBuf { vertices } in parts {
        let heights = vertices.iter().map(|vertex| vertex[1]);
        let top = heights.clone().fold(f64::INFINITY, f64::min);
        let bottom = heights.fold(f64::NEG_INFINITY, f64::max);
        for row in first_from(top, height)..first_from(bottom, height) {
            let y = row as f64 + 0.5;
            // With positive area, the edge that runs up is the left one.
            let (mut ends, mut from) = ([0; 2], vertices[vertices.len() - 1]);
            for &to in vertices {
                let runs_down = from[1] < to[1];
                let (a, b) = if runs_down { (from, to) } else { (to, from) };
                if a[1] <= y && y < b[1] {
                    let x = a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1]);
                    ends[usize::from(runs_down)] = first_from(x, width);
                }
                from = to;
            }
            bitmap.fill(row, ends[0]..ends[1]);
        }
    }
    bitmap
}
