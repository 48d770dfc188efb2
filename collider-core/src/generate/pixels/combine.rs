//! The union or intersection of frames, lined up by their origins.

use super::silhouette::Silhouette;
use crate::generate::{Combine, Error, limits};
use crate::model::bitmap::Bitmap;

/// What the frames so far have in all, or in common, in the first frame's pixels.
pub(crate) struct Combined {
    pub(crate) silhouette: Silhouette,
    origin: [f64; 2],
}

impl Combined {
    pub(crate) fn new(first: Silhouette, origin: [f64; 2]) -> Self {
        Self { silhouette: first, origin }
    }

    /// A frame that lines up between pixels is taken at the whole offsets on either side. So a union holds every
    /// frame, and an intersection lies inside every frame.
    pub(crate) fn add(
        &mut self,
        frame: &Silhouette,
        origin: [f64; 2],
        how: Combine,
    ) -> Result<(), Error> {
        let [columns, rows] = [0, 1].map(|axis| {
            let start = self.origin[axis] - origin[axis] + frame.corner[axis] as f64;
            libm::floor(start) as i64..=libm::ceil(start) as i64
        });
        for corner in rows.flat_map(|y| columns.clone().map(move |x| [x, y])) {
            match how {
                Combine::Intersection => self.intersect(&frame.bitmap, corner),
                _ => self.unite(&frame.bitmap, corner)?,
            }
        }
        Ok(())
    }

    fn unite(&mut self, bitmap: &Bitmap, corner: [i64; 2]) -> Result<(), Error> {
        let own = &self.silhouette;
        let start = [0, 1].map(|axis| own.corner[axis].min(corner[axis]));
        let [width, height] = [0, 1].map(|axis| {
            let end =
                (own.corner[axis] + size(&own.bitmap)[axis]).max(corner[axis] + size(bitmap)[axis]);
            (end - start[axis]) as usize
        });
        if (width, height) != (own.bitmap.width(), own.bitmap.height()) {
            limits::check_union(width, height)?;
            let mut grown = Silhouette { bitmap: Bitmap::new(width, height), corner: start };
            paint(&mut grown, &own.bitmap, own.corner);
            self.silhouette = grown;
        }
        paint(&mut self.silhouette, bitmap, corner);
        Ok(())
    }

    fn intersect(&mut self, bitmap: &Bitmap, corner: [i64; 2]) {
        let own = &mut self.silhouette;
        let mut other = Silhouette {
            bitmap: Bitmap::new(own.bitmap.width(), own.bitmap.height()),
            corner: own.corner,
        };
        paint(&mut other, bitmap, corner);
        for y in 0..own.bitmap.height() {
            own.bitmap
                .row_mut(y)
                .iter_mut()
                .zip(other.bitmap.row(y))
                .for_each(|(word, other)| *word &= other);
        }
    }
}

fn size(bitmap: &Bitmap) -> [i64; 2] {
    [bitmap.width() as i64, bitmap.height() as i64]
}

/// Makes solid what `bitmap` covers when its top left is at `corner`, as far as the canvas reaches.
fn paint(canvas: &mut Silhouette, bitmap: &Bitmap, corner: [i64; 2]) {
    let [width, height] = size(&canvas.bitmap);
    let [left, top] = [0, 1].map(|axis| corner[axis] - canvas.corner[axis]);
    let column = |x: usize| (left + x as i64).clamp(0, width) as usize;
    for y in top.max(0)..(top + size(bitmap)[1]).min(height) {
        for run in bitmap.runs((y - top) as usize) {
            canvas.bitmap.fill(y as usize, column(run.start)..column(run.end));
        }
    }
}
