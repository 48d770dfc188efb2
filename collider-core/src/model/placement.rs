//! From pixel space to the game's coordinates.

use alloc::vec::Vec;

use crate::Vec2;

/// Where a frame's origin is, and the game's axes and units.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    /// In pixels right and down.
    pub(crate) origin: [f64; 2],
    pub(crate) pixels_per_unit: f64,
    pub(crate) y_up: bool,
}

impl Placement {
    /// The same placement, for a bitmap whose top left corner is at `corner` in the frame.
    pub(crate) fn for_bitmap_at(self, corner: [i64; 2]) -> Self {
        Self { origin: [0, 1].map(|axis| self.origin[axis] - corner[axis] as f64), ..self }
    }

    pub(crate) fn point(self, [x, y]: [f64; 2]) -> Vec2 {
        // Subtracting the other way round, rather than negating, never gives -0.
        let y = if self.y_up { self.origin[1] - y } else { y - self.origin[1] };
        Vec2::new(
            ((x - self.origin[0]) / self.pixels_per_unit) as f32,
            (y / self.pixels_per_unit) as f32,
        )
    }

    /// Undoes [`point`](Self::point).
    pub(crate) fn pixel(self, Vec2 { x, y }: Vec2) -> Vec2 {
        let origin = Vec2::from(self.origin.map(|at| at as f32));
        origin + Vec2::new(x, if self.y_up { -y } else { y }) * self.pixels_per_unit as f32
    }

    /// Keeps the sign of the ring's area, and starts it at its least x, then least y.
    pub(crate) fn ring(self, ring: &[[f64; 2]]) -> Vec<Vec2> {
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
