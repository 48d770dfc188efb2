//! Turns vertices into integers, without rounding.

use alloc::vec::Vec;

use super::{Fault, FaultKind};

/// Coordinates stay under this many steps, so that [`turn`] fits an `i64`.
const MAX_STEPS: f64 = (1 << 30) as f64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct GridPoint {
    pub x: i64,
    pub y: i64,
}

impl GridPoint {
    /// Sorts points as text is read: by row, then along it.
    #[inline(always)]
    pub(super) fn reading_order(self) -> i64 {
        (self.y << 32) + self.x
    }
}

/// Twice the signed area of `abc`. For an edge `ab` that runs down, it is negative when `c` is on the right.
#[inline(always)]
pub(super) fn turn(a: GridPoint, b: GridPoint, c: GridPoint) -> i64 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

#[derive(Clone, Copy)]
pub(super) struct Grid {
    steps_per_pixel: f64,
}

impl Grid {
    /// The finest grid that reaches every vertex.
    pub(super) fn reaching<'a>(rings: impl Iterator<Item = &'a Vec<[f64; 2]>>) -> Self {
        let mut steps_per_pixel = MAX_STEPS;
        for ring in rings {
            for &[x, y] in ring {
                while (x * steps_per_pixel).abs() >= MAX_STEPS
                    || (y * steps_per_pixel).abs() >= MAX_STEPS
                {
                    steps_per_pixel /= 2.0;
                }
            }
        }
        Self { steps_per_pixel }
    }

    /// The vertices of a ring that has at least three, and at most `max_vertices`.
    pub(super) fn ring(
        self,
        ring: &[[f64; 2]],
        max_vertices: usize,
    ) -> Result<Vec<GridPoint>, Fault> {
        if ring.len() < 3 || ring.len() > max_vertices {
            let near = ring.first().copied().unwrap_or_default();
            return Err(Fault { kind: FaultKind::VertexCount, near });
        }
        let mut points = Vec::with_capacity(ring.len());
        for &near in ring {
            let (x, y) = (near[0] * self.steps_per_pixel, near[1] * self.steps_per_pixel);
            let point = GridPoint { x: x as i64, y: y as i64 };
            if point.x as f64 != x || point.y as f64 != y {
                return Err(Fault { kind: FaultKind::OffGrid, near });
            }
            points.push(point);
        }
        Ok(points)
    }

    pub(super) fn fault(self, kind: FaultKind, near: GridPoint) -> Fault {
        Fault { kind, near: [near.x, near.y].map(|steps| steps as f64 / self.steps_per_pixel) }
    }
}
