//! Scenery and the mover, on drawn maps.

mod crushing;
mod detours;
mod mover;
mod one_way;
mod platforms;
mod tile_maps;

use collider_core::generate::{self, Image, Options, Shape, SpriteBuf};
use collider_core::{Capsule, MapTile, Mover, Placed, Pose, Rect, Scenery, Step, TileMap, Vec2};

const UP: [f32; 2] = [0.0, -1.0];

/// Tiles of 16 px: a block, a ramp that rises to the right, a plank, a wall 1 px thin, and a cup.
fn sheet(options: &Options) -> SpriteBuf {
    let tiles: [fn(usize, usize) -> bool; 5] = [
        |_, _| true,
        |x, y| x + y >= 15,
        |_, y| y < 4,
        |x, _| x == 8,
        |x, y| !(4..12).contains(&x) || y >= 12,
    ];
    let pixels = tiles.map(|solid| {
        let alpha = |at: usize| 255 * u8::from(solid(at % 16, at / 16));
        (0..256).flat_map(|at| [0, 0, 0, alpha(at)]).collect::<Vec<_>>()
    });
    let mut options = options.clone();
    options.shapes = vec![Shape::Parts];
    generate::sprite(pixels.iter().map(|rgba| Image::new(rgba, 16, 16).unwrap()), &options).unwrap()
}

/// A map whose first drawn cell is in column `left`.
fn drawn<'a>(
    sheet: &'a SpriteBuf,
    left: usize,
    rows: &'a [&str],
) -> TileMap<'a, impl Fn(usize, usize) -> Option<MapTile>> {
    TileMap::new(sheet.as_sprite(), [left + rows[0].len(), rows.len()], move |column, row| {
        match rows[row].as_bytes()[column.checked_sub(left)?] {
            b'#' => Some(MapTile::new(0)),
            b'/' => Some(MapTile::new(1)),
            b'`' => Some(MapTile::new(1).flipped_x(true)),
            b'=' => Some(MapTile::new(2).one_way(true)),
            b'|' => Some(MapTile::new(3)),
            b'u' => Some(MapTile::new(4).one_way(true)),
            _ => None,
        }
    })
}

/// A box and a capsule of 12 × 24, whose position is between their feet.
fn bodies(feet: [f32; 2]) -> [Placed<'static>; 2] {
    let capsule = Capsule::new(Vec2::new(0.0, -18.0), Vec2::new(0.0, -6.0), 6.0);
    [Rect::from_corner([-6.0, -24.0], [12.0, 24.0]).at(feet), capsule.at(feet)]
}

fn block(corner: [f32; 2], size: [f32; 2]) -> Placed<'static> {
    Rect::from_corner(corner, size).at(Pose::IDENTITY)
}

fn floor() -> Placed<'static> {
    block([-400.0, 0.0], [800.0, 32.0])
}

/// Makes the same motion again and again.
fn repeat<'a>(
    mover: Mover,
    body: &mut Placed<'_>,
    motion: [f32; 2],
    times: usize,
    scenery: &(impl Scenery<'a> + ?Sized),
) -> Vec<Step<'a>> {
    let step = |_| {
        let step = mover.step(*body, motion, scenery);
        *body = body.moved(step.travel);
        step
    };
    (0..times).map(step).collect()
}

#[track_caller]
fn assert_near(found: Vec2, expected: [f32; 2], tolerance: f32) {
    assert!((found - expected.into()).length() <= tolerance, "{found:?} is not {expected:?}");
}
