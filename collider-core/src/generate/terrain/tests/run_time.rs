//! Maps that are made at run time.

use super::*;
use crate::generate::concave::tests::art::Dice;
use crate::generate::{Origin, Shape, SpriteBuf, sprite};
use crate::{MapTile, Pose, Scenery, TileMap};

/// A whole tile, a ramp, and a lopsided step.
fn sheet(options: &Options) -> SpriteBuf {
    let tiles: [fn(usize, usize) -> bool; 3] =
        [|_, _| true, |x, y| x + y >= 15, |x, y| y >= 12 || x < 4 && y >= 6];
    let pixel = |is_solid: bool| [0, 0, 0, if is_solid { 255 } else { 0 }];
    let pictures =
        tiles.map(|tile| Vec::from_iter((0..256).flat_map(|at| pixel(tile(at % 16, at / 16)))));
    let options = Options { shapes: vec![Shape::Parts], ..options.clone() };
    sprite(pictures.iter().filter_map(|rgba| Image::new(rgba, 16, 16)), &options).unwrap()
}

#[test]
fn it_merges_as_a_bake_does() {
    let (rows, options) = (["     /##", "    /###", "   /####", "########"], Options::default());
    let sheet = sheet(&options);
    let tile = |column: usize, row: usize| "#/".find(&rows[row][column..=column]).map(MapTile::new);
    let merged = TileMap::new(sheet.as_sprite(), [8, 4], tile).merged(&options).unwrap();
    let parts: Vec<_> = merged.as_level().terrain("solid").unwrap().parts().map(ring).collect();
    assert_eq!(parts, Shapes::of(tiled(&rows, |_| art([16; 2], |x, y| x + y >= 15))).parts);
}

#[test]
fn it_lies_where_its_tiles_do_under_any_flips_axes_and_units() {
    for (seed, y_up, pixels_per_unit, origin) in
        [(1, false, 1.0, Origin::Center), (2, true, 10.0, Origin::TopLeft)]
    {
        let (mut dice, sheet) =
            (Dice(seed), sheet(&Options { y_up, pixels_per_unit, origin, ..Options::default() }));
        let mut tile = |_| {
            let (frame, [diagonal, x, y]) = (dice.roll(4), [(); 3].map(|()| dice.roll(2) == 0));
            (frame < 3)
                .then(|| MapTile::new(frame).flipped_diagonally(diagonal).flipped_x(x).flipped_y(y))
        };
        let tiles: Vec<_> = (0..30).map(&mut tile).collect();
        let map = TileMap::new(sheet.as_sprite(), [6, 5], |column, row| tiles[row * 6 + column]);
        let merged = map.merged(&Options { tolerance: 0.0, ..Options::default() }).unwrap();
        let (level, unit) = (merged.as_level(), pixels_per_unit as f32);
        assert_eq!(
            [level.bounds().min, level.bounds().max],
            [Vec2::ZERO, Vec2::new(96.0 / unit, 80.0 / unit)]
        );
        let solid = level.terrain("solid").unwrap().at(Pose::IDENTITY);
        for point in (0..2000)
            .map(|at| Vec2::new((at % 50) as f32 * 2.0 - 0.7, (at / 50) as f32 * 2.0 + 0.4) / unit)
        {
            let is_in_a_tile =
                map.cast_ray(point, [1.0, 0.0], 0.01).is_some_and(|(_, hit)| hit.inside);
            assert_eq!(solid.contains(point), is_in_a_tile, "seed {seed}, {point:?}");
        }
    }
}

#[test]
fn one_way_tiles_are_kept_apart_and_a_missing_frame_is_an_error() {
    let options = Options { y_up: true, ..Options::default() };
    let sheet = sheet(&options);
    let map =
        TileMap::new(sheet.as_sprite(), [3, 2], |_, row| Some(MapTile::new(0).one_way(row == 1)));
    let merged = map.merged(&options).unwrap();
    let parts =
        |name| merged.as_level().terrain(name).unwrap().parts().map(ring).collect::<Vec<_>>();
    assert_eq!(parts("one_way"), [[[48.0, 32.0], [0.0, 32.0]]]);
    assert_eq!(parts("solid"), [[[0.0, 0.0], [48.0, 0.0], [48.0, 16.0], [0.0, 16.0]]]);

    let past_the_end =
        TileMap::new(sheet.as_sprite(), [9, 1], |column, _| Some(MapTile::new(column)));
    let error = past_the_end.merged(&options).unwrap_err().to_string();
    assert!(error.starts_with("cell 3, 0 has frame 3, but the sheet's last is 2"), "{error}");
}
