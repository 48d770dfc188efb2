//! The triangles of a polygon-packed frame. Its rectangle in the sheet also holds bits of its neighbours.

use std::ops::Range;

use crate::decode::frames::picture::Picture;

type Triangle = [[f64; 2]; 3];

/// In pixels of the untrimmed frame.
pub struct Mesh(pub Vec<Triangle>);

impl Mesh {
    /// The rows that are filled to draw it in a frame of this height.
    pub fn rows(&self, height: usize) -> u64 {
        self.0.iter().map(|triangle| rows(triangle, height).len() as u64).sum()
    }

    /// Keeps the pixels whose centres a triangle covers, as a renderer does.
    pub fn clear_outside(&self, frame: &mut Picture) {
        let width = frame.width;
        let mut covered = vec![0_u8; width * frame.height];
        for triangle in &self.0 {
            for y in rows(triangle, frame.height) {
                covered[y * width..][columns(triangle, y as f64 + 0.5, width)].fill(1);
            }
        }
        let mut at = 0;
        while at < covered.len() {
            frame.rgba[4 * at + 3] *= covered[at];
            at += 1;
        }
    }
}

fn rows(&[a, b, c]: &Triangle, height: usize) -> Range<usize> {
    centres(a[1].min(b[1]).min(c[1]), a[1].max(b[1]).max(c[1]), height)
}

fn columns(&[a, b, c]: &Triangle, y: f64, width: usize) -> Range<usize> {
    let (mut left, mut right) = (f64::INFINITY, f64::NEG_INFINITY);
    for (from, to) in [(a, b), (b, c), (c, a)] {
        // Taken from the top, an edge rounds alike in both its triangles, and leaves no crack.
        let (top, bottom) = if from[1] < to[1] { (from, to) } else { (to, from) };
        if top[1] <= y && y <= bottom[1] && top[1] < bottom[1] {
            let x = top[0] + (bottom[0] - top[0]) * (y - top[1]) / (bottom[1] - top[1]);
            (left, right) = (left.min(x), right.max(x));
        }
    }
    centres(left, right, width)
}

/// Those of `count` pixels whose centres are from `low` to `high`.
fn centres(low: f64, high: f64, count: usize) -> Range<usize> {
    let end = ((high + 0.5).floor() as usize).min(count);
    ((low - 0.5).ceil() as usize).min(end)..end
}
