//! One silhouette from many frames, lined up by their origins. An empty frame has no vote.

use alloc::{vec, vec::Vec};

use super::silhouette::Silhouette;
use crate::generate::{Combine, Error, limits};
use crate::model::Placement;
use crate::model::bitmap::Bitmap;

/// What the frames so far come to, in the pixels of the first one that counts.
pub(crate) struct Combined {
    how: Combine,
    pub(crate) placement: Placement,
    /// The union or the intersection. For a majority it is blank, and reaches over every frame.
    canvas: Silhouette,
    /// The frames that are not empty.
    pub(crate) voters: usize,
    /// For a majority, each of those frames and the places where its top left corner counts.
    ballots: Vec<(Bitmap, Vec<[i64; 2]>)>,
}

/// A frame's votes on each pixel. One that lines up between pixels shares them among its two or four places.
const VOTES: i64 = 4;

impl Combined {
    pub(crate) fn new(how: Combine, first: Silhouette, placement: Placement) -> Self {
        let voters = usize::from(!first.bitmap.is_blank());
        let (mut canvas, mut ballots) = (first, Vec::new());
        if how == Combine::Majority {
            let blank = Bitmap::new(canvas.bitmap.width(), canvas.bitmap.height());
            ballots.push((core::mem::replace(&mut canvas.bitmap, blank), vec![canvas.corner]));
        }
        Self { how, placement, canvas, voters, ballots }
    }

    /// A frame that lines up between pixels is taken at the whole offsets on either side. So a union holds every
    /// frame, and an intersection lies inside every frame.
    pub(crate) fn add(&mut self, frame: Silhouette, placement: Placement) -> Result<(), Error> {
        let votes = !frame.bitmap.is_blank();
        // A union's mask spans the empty frames too.
        if self.how != Combine::Union && (!votes || self.voters == 0) {
            if votes {
                *self = Self::new(self.how, frame, placement);
            }
            return Ok(());
        }
        self.voters += usize::from(votes);
        let [columns, rows] = [0, 1].map(|axis| {
            let start =
                self.placement.origin[axis] - placement.origin[axis] + frame.corner[axis] as f64;
            libm::floor(start) as i64..=libm::ceil(start) as i64
        });
        let corners: Vec<_> = rows.flat_map(|y| columns.clone().map(move |x| [x, y])).collect();
        for &corner in &corners {
            match self.how {
                Combine::Intersection => self.intersect(&frame.bitmap, corner),
                Combine::Majority => self.reach_over(&frame.bitmap, corner)?,
                _ => {
                    self.reach_over(&frame.bitmap, corner)?;
                    paint(&mut self.canvas, &frame.bitmap, corner);
                }
            }
        }
        if self.how == Combine::Majority {
            self.ballots.push((frame.bitmap, corners));
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Silhouette {
        if self.how == Combine::Majority && self.voters > 0 {
            (0..self.canvas.bitmap.height()).for_each(|y| self.count_row(y));
        }
        self.canvas
    }

    /// Makes solid what has at least half of the votes in one row.
    fn count_row(&mut self, y: usize) {
        let Silhouette { bitmap: canvas, corner: [left, top] } = &mut self.canvas;
        // How the votes change from each column to the next.
        let mut changes = vec![0; canvas.width() + 1];
        for (bitmap, corners) in &self.ballots {
            let votes = VOTES / corners.len() as i64;
            for corner in corners {
                let (shift, row) = ((corner[0] - *left) as usize, y as i64 + *top - corner[1]);
                if 0 <= row && row < bitmap.height() as i64 {
                    for run in bitmap.runs(row as usize) {
                        changes[shift + run.start] += votes;
                        changes[shift + run.end] -= votes;
                    }
                }
            }
        }
        let needed = self.voters as i64 * VOTES / 2;
        let (changes, mut votes, mut start, mut x) = (&changes[..], 0, 0, 0);
        while x < changes.len() {
            let had_enough = votes >= needed;
            votes += changes[x];
            if !had_enough {
                start = x;
            } else if votes < needed {
                canvas.fill(y, start..x);
            }
            x += 1;
        }
    }

    /// Grows the canvas until it holds a bitmap whose top left is at `corner`.
    fn reach_over(&mut self, bitmap: &Bitmap, corner: [i64; 2]) -> Result<(), Error> {
        let own = &self.canvas;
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
            self.canvas = grown;
        }
        Ok(())
    }

    fn intersect(&mut self, bitmap: &Bitmap, corner: [i64; 2]) {
        let own = &mut self.canvas;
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
