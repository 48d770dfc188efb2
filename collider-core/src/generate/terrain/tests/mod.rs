//! Terrains, made as a map's reader would make them, and read back through the public views.

mod drawn;
mod figures;
mod run_time;
mod seeded;
mod thin;
mod tiles;
mod views;

use crate::__private::level::*;
use crate::generate::{Error, Image, LevelBuf, Options};
use crate::model::validate::plane::{Xy, gap};
use crate::{TerrainKind, Vec2};

/// A terrain's shapes in pixels.
#[derive(Debug, PartialEq)]
struct Shapes {
    parts: Vec<Vec<Xy>>,
    /// The rings of each polygon.
    outlines: Vec<Vec<Vec<Xy>>>,
}

fn info(name: &str, kind: TerrainKind) -> TerrainInfo {
    TerrainInfo::declared(name, kind)
}

fn level_of(
    terrain: TerrainBuilder,
    kind: TerrainKind,
    options: &Options,
) -> Result<LevelBuf, Error> {
    let mut level = LevelBuilder::new(LevelInfo::default(), options)?;
    level.terrain(info("ground", kind), terrain)?;
    level.finish()
}

fn ring(points: &[Vec2]) -> Vec<Xy> {
    points.iter().map(|point| [point.x, point.y].map(f64::from)).collect()
}

impl Shapes {
    fn new(terrain: TerrainBuilder, options: &Options) -> Result<Self, Error> {
        let level = level_of(terrain, TerrainKind::Solid, options)?;
        let ground = level.as_level().terrain("ground").unwrap();
        let outlines = ground.outlines().map(|outline| outline.rings().map(ring).collect());
        Ok(Self { parts: ground.parts().map(ring).collect(), outlines: outlines.collect() })
    }

    fn of(terrain: TerrainBuilder) -> Self {
        Self::new(terrain, &Options::default()).unwrap()
    }

    /// The one ring that there must be, in whole pixels.
    #[track_caller]
    fn only_ring(&self) -> Vec<[i32; 2]> {
        let [ring] = &self.outlines.concat()[..] else {
            panic!("not one ring: {:?}", self.outlines)
        };
        ring.iter().map(|point| point.map(|at| at as i32)).collect()
    }
}

fn art([width, height]: [usize; 2], is_solid: impl Fn(usize, usize) -> bool) -> Stamp {
    let pixel = |at| [0, 0, 0, if is_solid(at % width, at / width) { 255 } else { 0 }];
    let rgba: Vec<u8> = (0..width * height).flat_map(pixel).collect();
    Stamp::art(Image::new(&rgba, width, height).unwrap(), &Options::default()).unwrap()
}

/// A grid of 16 px cells whose keys are the characters of a drawing. A space is empty.
fn grid(rows: &[&str]) -> Grid {
    let mut grid = Grid::new([0.0; 2], [16.0; 2]);
    for (row, text) in rows.iter().enumerate() {
        let keys: Vec<_> =
            text.chars().map(|key| if key == ' ' { 0 } else { key.into() }).collect();
        grid.add(0, row as i32, keys.len(), &keys);
    }
    grid
}

/// A terrain from such a drawing. `#` is a whole cell, and `stamp` gives the rest.
fn tiled(rows: &[&str], stamp: impl Fn(char) -> Stamp) -> TerrainBuilder {
    let tile = |key| match char::from_u32(key)? {
        '#' => Some((Stamp::cell([16.0; 2]), Affine::IDENTITY)),
        other => Some((stamp(other), Affine::IDENTITY)),
    };
    let mut terrain = TerrainBuilder::new();
    terrain.grid(&grid(rows), tile).unwrap();
    terrain
}
