//! From pixel space to the game's coordinates.

use alloc::vec::Vec;

use super::{Options, Origin};
use crate::Vec2;

/// Where a frame's origin is, and the game's axes and units.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    /// In pixels right and down.
    pub(super) origin: [f64; 2],
    pub(super) pixels_per_unit: f64,
    pub(super) y_up: bool,
}

impl Placement {
    pub(super) fn new(size: [usize; 2], pivot: Option<[f64; 2]>, options: &Options) -> Self {
        let fractions = match options.origin {
            Origin::Center => [0.5; 2],
            Origin::TopLeft => [0.0; 2],
            Origin::Pivot => pivot.unwrap_or([0.5; 2]),
            Origin::Point(x, y) => [x, y],
        };
        // A pivot on a pixel corner must land on it again, though 5 / 24 * 24 is not quite 5.
        const GRID: f64 = (1u64 << 30) as f64;
        let origin =
            [0, 1].map(|axis| libm::round(fractions[axis] * size[axis] as f64 * GRID) / GRID);
        Self { origin, pixels_per_unit: options.pixels_per_unit, y_up: options.y_up }
    }

    /// The same placement, for a bitmap whose top left corner is at `corner` in the frame.
    pub(super) fn for_bitmap_at(self, corner: [i64; 2]) -> Self {
        Self { origin: [0, 1].map(|axis| self.origin[axis] - corner[axis] as f64), ..self }
    }

    pub(super) fn point(self, [x, y]: [f64; 2]) -> Vec2 {
        // Subtracting the other way round, rather than negating, never gives -0.
        let y = if self.y_up { self.origin[1] - y } else { y - self.origin[1] };
        Vec2::new(
            ((x - self.origin[0]) / self.pixels_per_unit) as f32,
            (y / self.pixels_per_unit) as f32,
        )
    }

    /// Keeps the sign of the ring's area, and starts it at its least x, then least y.
    pub(super) fn ring(self, ring: &[[f64; 2]]) -> Vec<Vec2> {
        let mut placed: Vec<Vec2> = ring.iter().map(|&point| self.point(point)).collect();
        if self.y_up {
            placed.reverse();
        }
        let order = |a: Vec2, b: Vec2| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y));
        let start = (0..placed.len()).min_by(|&a, &b| order(placed[a], placed[b])).unwrap_or(0);
        placed.rotate_left(start);
        placed
    }
}
