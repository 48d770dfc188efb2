//! Random maps of tiles, against a picture of the whole map.

use super::*;
use crate::generate::concave::tests::art::{Dice, paint, random};
use crate::model::bitmap::Bitmap;
use crate::model::validate::faithful::Comparison;

/// The side of the square that holds a random map.
const SIDE: usize = 56;

pub(super) fn options(dice: &mut Dice) -> Options {
    Options {
        tolerance: dice.pick(&[0.0, 0.5, 0.75, 1.0, 1.0, 1.0, 1.0, 1.5, 2.0, 3.0, 10.0]),
        max_part_vertices: dice.pick(&[3, 4, 8, 8, 8, 16]),
        min_edge: dice.pick(&[0.32, 0.64, 0.64, 1.0, 1.0, 2.0]),
        ..Options::default()
    }
}

/// Shapes that the validator has passed. Only a `min_edge` over 1 may be refused.
pub(super) fn merged(terrain: TerrainBuilder, options: &Options, seed: u64) -> Option<Shapes> {
    let is_fair =
        |error: &Error| options.min_edge > 1.0 && error.to_string().contains("cannot be met");
    Shapes::new(terrain, options)
        .inspect_err(|error| assert!(is_fair(error), "seed {seed}: {error}"))
        .ok()
}

/// The pixels of a tile that may be whole, a ramp, anything, or larger than its cell.
fn random_tile(dice: &mut Dice, cell: usize) -> Bitmap {
    let (run, lift) = (dice.pick(&[1, 1, 2, 3]), dice.roll(2) as i32);
    match dice.roll(5) {
        0 | 1 => paint(cell, cell, |_, _| true),
        2 => paint(cell, cell, |x, y| x / run + y + lift >= cell as i32),
        3 => random(dice, cell),
        _ => random(dice, 12),
    }
}

/// Layers of flipped tiles and a few loose ones, and each tile with its place.
fn random_tiles(dice: &mut Dice) -> (TerrainBuilder, Vec<(Bitmap, Affine)>) {
    let (mut terrain, mut placed) = (TerrainBuilder::new(), Vec::new());
    let stamp =
        |tile: &Bitmap| art([tile.width(), tile.height()], |x, y| tile.get(x as i32, y as i32));
    for _ in 0..dice.pick(&[1, 1, 2]) {
        let cell = dice.pick(&[4, 6, 8]);
        let flipped = |dice: &mut Dice| {
            let tile = random_tile(dice, cell);
            let (half, sign) = (cell as f64 / 2.0, |dice: &mut Dice| dice.pick(&[1.0, -1.0]));
            let flips = dice
                .pick(&[Affine::IDENTITY, Affine::SWAP])
                .then(Affine::scale(sign(dice), sign(dice)));
            (tile, Affine::translate(-half, -half).then(flips).then(Affine::translate(half, half)))
        };
        let tiles: Vec<_> = (0..1 + dice.roll(4)).map(|_| flipped(dice)).collect();
        let corner = [(); 2].map(|()| dice.pick(&[12.0, 12.0, 13.0, 10.25]));
        let keys: Vec<_> = (0..16).map(|_| dice.roll(tiles.len() + 1) as u32).collect();
        let mut grid = Grid::new(corner, [cell as f64; 2]);
        grid.add(0, 0, 4, &keys);
        terrain
            .grid(&grid, |key| tiles.get(key as usize - 1).map(|(tile, to)| (stamp(tile), *to)))
            .unwrap();
        for (at, &key) in keys.iter().enumerate().filter(|(_, key)| **key != 0) {
            let (tile, to) = &tiles[key as usize - 1];
            let to_cell = Affine::translate(
                corner[0] + (at % 4 * cell) as f64,
                corner[1] + (at / 4 * cell) as f64,
            );
            placed.push((tile.clone(), to.then(to_cell)));
        }
    }
    for _ in 0..dice.pick(&[0, 0, 1, 3]) {
        // A clear corner keeps it from being a whole cell, which would be turned as a polygon.
        let drawn = random(dice, 8);
        let tile = paint(drawn.width(), drawn.height(), |x, y| drawn.get(x, y) && x + y > 0);
        let scaled = Affine::scale(dice.pick(&[1.0, -1.0, 2.0, 0.7]), dice.pick(&[1.0, 1.37]));
        let turned = scaled.then(Affine::rotate(dice.pick(&[0.0, 90.0, 17.0, 45.0, 203.0])));
        let to = turned
            .then(Affine::translate(21.013 + dice.roll(14) as f64, 21.217 + dice.roll(14) as f64));
        terrain.stamp(&stamp(&tile), to).unwrap();
        placed.push((tile, to));
    }
    (terrain, placed)
}

/// Draws every tile, by asking where the middle of each pixel comes from.
fn picture(tiles: &[(Bitmap, Affine)]) -> Bitmap {
    paint(SIDE, SIDE, |x, y| {
        tiles.iter().any(|(tile, Affine([a, b, c, d, e, f]))| {
            let (x, y, scale) = (f64::from(x) + 0.5 - e, f64::from(y) + 0.5 - f, a * d - b * c);
            tile.get(
                ((d * x - c * y) / scale).floor() as i32,
                ((a * y - b * x) / scale).floor() as i32,
            )
        })
    })
}

fn check_tiles(seed: u64) {
    let mut dice = Dice(seed);
    let (options, (terrain, tiles)) = (options(&mut dice), random_tiles(&mut dice));
    let picture = picture(&tiles);
    let Some(shapes) = merged(terrain, &options, seed) else { return };
    let parts = shapes.parts.iter().map(|part| vec![part.clone()]).collect();
    for pieces in [&parts, &shapes.outlines] {
        let all = Comparison::new(&picture, pieces, options.tolerance);
        // Straight edges give way to a `min_edge` that one pixel cannot meet.
        let straight = if options.min_edge > 1.0 { Ok(()) } else { all.is_straight() };
        let verdict = all.is_close().and(all.is_whole()).and(all.is_sealed()).and(straight);
        assert_eq!(
            verdict,
            Ok(()),
            "seed {seed}, tolerance {}{picture:?}\n{pieces:?}",
            options.tolerance
        );
    }
}

#[test]
fn tiles_keep_the_guarantees_of_a_picture_of_the_whole_map() {
    (0..20).chain([841]).for_each(check_tiles);
}

#[test]
#[ignore = "slow: run it with --release"]
fn many_more_tiles_keep_the_guarantees() {
    (0..3000).for_each(check_tiles);
}
