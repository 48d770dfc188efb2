//! Made-up art, for the rows that need a given amount of it.

use std::f32::consts::TAU;

use anyhow::Result;
use fastrand::Rng;
use image::{Rgba, RgbaImage};
use tempfile::TempDir;

/// A folder of sheets, each a grid of square cells with a different lobed blob in each.
#[derive(Clone, Copy)]
pub struct Blobs {
    pub files: u32,
    pub columns: u32,
    pub rows: u32,
    /// Of a cell, in pixels.
    pub side: u32,
}

impl Blobs {
    pub const ONE: Self = Self { files: 1, columns: 1, rows: 1, side: 48 };

    /// Writes the sheets, and a `colliders.toml` that cuts them up.
    pub fn write(self) -> Result<TempDir> {
        let (folder, mut random) = (TempDir::new()?, Rng::with_seed(1));
        for index in 0..self.files {
            self.sheet(&mut random).save(folder.path().join(format!("blob_{index}.png")))?;
        }
        let grid = format!("frame_width = {0}\nframe_height = {0}\n", self.side);
        std::fs::write(folder.path().join("colliders.toml"), grid)?;
        Ok(folder)
    }

    fn sheet(self, random: &mut Rng) -> RgbaImage {
        let Self { columns, rows, side, .. } = self;
        let blobs: Vec<_> = (0..columns * rows).map(|_| Blob::new(random)).collect();
        RgbaImage::from_fn(columns * side, rows * side, |x, y| {
            let blob = &blobs[(y / side * columns + x / side) as usize];
            let [x, y] = [x, y].map(|pixel| (pixel % side) as f32 / side as f32 * 2.0 - 1.0);
            Rgba(if blob.holds(x, y) { [200, 120, 40, 255] } else { [0; 4] })
        })
    }
}

/// A shape within the unit circle.
struct Blob {
    lobes: f32,
    depth: f32,
    turn: f32,
}

impl Blob {
    fn new(random: &mut Rng) -> Self {
        let lobes = f32::from(random.u8(3..8));
        Self { lobes, depth: 0.05 + 0.1 * random.f32(), turn: TAU * random.f32() }
    }

    fn holds(&self, x: f32, y: f32) -> bool {
        x.hypot(y) < 0.8 + self.depth * (self.lobes * y.atan2(x) + self.turn).sin()
    }
}
