//! Seeded maps of winding caves, with ramps on their floors and ceilings.

use anyhow::Result;
use collider_core::__private::level::{
    Affine, Figure, Grid, LevelBuilder, LevelInfo, Stamp, TerrainBuilder, TerrainInfo,
};
use collider_core::TerrainKind;
use collider_core::generate::{LevelBuf, Options};

/// A tile's side in pixels.
pub const CELL: usize = 16;
const SIDE: f64 = CELL as f64;

/// The shape of tile 1, which is whole, and of the four ramps after it.
pub const TILES: [&[[f64; 2]]; 5] = [
    &[[0.0, 0.0], [SIDE, 0.0], [SIDE, SIDE], [0.0, SIDE]],
    &[[0.0, SIDE], [SIDE, 0.0], [SIDE, SIDE]],
    &[[0.0, 0.0], [SIDE, SIDE], [0.0, SIDE]],
    &[[0.0, 0.0], [SIDE, 0.0], [SIDE, SIDE]],
    &[[0.0, 0.0], [SIDE, 0.0], [0.0, SIDE]],
];

/// About how many tiles wide a cave is.
const WIDTH: usize = 12;

/// A square map, half of it solid.
pub struct Caves {
    /// Row by row: 0, or a tile's number.
    pub cells: Vec<u32>,
}

impl Caves {
    pub fn new(side: usize) -> Self {
        let (mut random, knots) = (fastrand::Rng::with_seed(14), side / WIDTH + 3);
        let heights: Vec<f64> = (0..knots * knots).map(|_| random.f64()).collect();
        let is_rock = |x: usize, y: usize| {
            let blend =
                |at: usize, [a, b]: [f64; 2]| a + (b - a) * (at % WIDTH) as f64 / WIDTH as f64;
            let row = |down: usize| {
                blend(
                    x,
                    [0, 1].map(|along| heights[(y / WIDTH + down) * knots + x / WIDTH + along]),
                )
            };
            blend(y, [row(0), row(1)]) > 0.5
        };
        let tile = |at: usize| {
            let (x, y) = (at % side + 1, at / side + 1);
            let beside =
                [is_rock(x - 1, y), is_rock(x + 1, y), is_rock(x, y - 1), is_rock(x, y + 1)];
            match beside {
                _ if is_rock(x, y) => 1,
                [false, true, false, true] => 2,
                [true, false, false, true] => 3,
                [false, true, true, false] => 4,
                [true, false, true, false] => 5,
                _ => 0,
            }
        };
        Self { cells: (0..side * side).map(tile).collect() }
    }

    /// A level whose terrain "rock" has its outlines, parts and tree, checked and packed.
    #[cfg_attr(not(feature = "peers"), expect(dead_code))]
    pub fn level(&self) -> Result<LevelBuf> {
        let (size, mut terrain) = ([CELL as f64; 2], TerrainBuilder::new());
        let mut grid = Grid::new([0.0; 2], size);
        grid.add(0, 0, self.cells.len().isqrt(), &self.cells);
        terrain.grid(&grid, |tile| {
            let figure = Figure::Polygon(TILES[tile as usize - 1].to_vec());
            Some((Stamp::drawn(size, &[(figure, Affine::IDENTITY)]), Affine::IDENTITY))
        })?;
        let mut level = LevelBuilder::new(LevelInfo::default(), &Options::default())?;
        let info = TerrainInfo::declared("rock", TerrainKind::Solid);
        level.terrain(info, terrain)?;
        Ok(level.finish()?)
    }
}
