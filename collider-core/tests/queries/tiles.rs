//! Masks on tile maps.

use std::collections::BTreeSet;

use collider_core::generate::{Origin, Shape};
use collider_core::{Side, TileTest, Vec2};
use fastrand::Rng;

use crate::art::{Picture, between, mask};
use crate::masks::{Sample, WIDTHS, near, some_units};

const TILE: [f32; 2] = [8.0, 8.0];

fn boxed<F: Fn(i32, i32) -> bool>(test: TileTest<'_, F>, [x, y]: [bool; 2]) -> TileTest<'_, F> {
    let test = if x { test.box_x() } else { test };
    if y { test.box_y() } else { test }
}

fn filled_out(picture: &Picture, [box_x, box_y]: [bool; 2]) -> Picture {
    let [width, height] = picture.size();
    let rows: Vec<_> = picture.0.iter().map(|row| row.contains(&true)).collect();
    let wide = Picture::from_fn(width, height, |x, y| picture.0[y][x] || (box_x && rows[y]));
    Picture::from_fn(width, height, |x, y| {
        wide.0[y][x] || (box_y && wide.0.iter().any(|row| row[x]))
    })
}

fn scattered(one_in: u32) -> impl Fn(i32, i32) -> bool + Copy {
    move |column, row| Rng::with_seed((column as u64) << 32 ^ row as u64).u32(..one_in) == 0
}

#[test]
fn the_tiles_hit_are_those_under_the_pixels() {
    let (mut rng, is_solid, mut hits) = (Rng::with_seed(4), scattered(2), 0);
    for width in WIDTHS.into_iter().cycle().take(350) {
        let units = some_units(&mut rng);
        let sample = Sample::new(&mut rng, width, units);
        let (position, flips, axes) = (
            near(&mut rng, [0.0; 2], [3000; 2]),
            [rng.bool(), rng.bool()],
            [rng.bool(), rng.bool()],
        );
        let size = [[1.0, 2.0], [3.0, 5.0], [16.0, 16.0], [100.0, 3.0], [2.5, 7.5]][rng.usize(..5)];
        let test = boxed(sample.at(position, flips).0.on_tiles(sample.units(size), is_solid), axes);
        let tiles_under = |pixels: &BTreeSet<[i64; 2]>| {
            let quarters = pixels.iter().flat_map(|&[x, y]| {
                [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)]
                    .map(|(dx, dy)| (x as f64 + dx, y as f64 + dy))
            });
            let tiles: BTreeSet<_> = quarters
                .map(|(x, y)| ((y / size[1]).floor() as i32, (x / size[0]).floor() as i32))
                .collect();
            tiles
                .into_iter()
                .filter(|&(row, column)| is_solid(column, row))
                .map(|(row, column)| [column, row])
                .collect::<Vec<_>>()
        };

        let pixels =
            BTreeSet::from_iter(sample.pixels(&filled_out(&sample.picture, axes), position, flips));
        let expected = tiles_under(&pixels);
        assert_eq!(test.hits().collect::<Vec<_>>(), expected);
        assert_eq!(test.overlaps(), !expected.is_empty());
        assert!(
            BTreeSet::from_iter(test.considered()).is_superset(&expected.iter().copied().collect())
        );
        hits += expected.len();

        let down = if sample.y_up { -1 } else { 1 };
        for (side, [dx, dy]) in [
            (Side::Below, [0, down]),
            (Side::Above, [0, -down]),
            (Side::Left, [-1, 0]),
            (Side::Right, [1, 0]),
        ] {
            let border = pixels
                .iter()
                .map(|&[x, y]| [x + dx, y + dy])
                .filter(|pixel| !pixels.contains(pixel))
                .collect();
            assert_eq!(
                test.hits_on(side).collect::<Vec<_>>(),
                tiles_under(&border),
                "{side:?}, boxed {axes:?}"
            );
        }
    }
    assert!(hits > 1000, "{hits}");
}

#[test]
fn a_sweep_never_ends_in_a_tile_and_stops_only_against_one() {
    let (mut rng, is_solid, mut stops) = (Rng::with_seed(5), scattered(6), 0);
    for _ in 0..150 {
        let (units, width) = (some_units(&mut rng), rng.usize(1..12));
        let sample = Sample::new(&mut rng, width, units);
        let (axes, size) = ([rng.bool(), rng.bool()], sample.units([8.0, 8.0]));
        let mut placed = sample.at(near(&mut rng, [0.0; 2], [3000; 2]), [rng.bool(), rng.bool()]).0;
        for _ in 0..20 {
            let reach = [0.6, 3.0, 40.0][rng.usize(..3)];
            let motion = sample.units([(); 2].map(|()| between(&mut rng, -reach, reach).into()));
            let before = boxed(placed.on_tiles(size, is_solid), axes);
            let swept = before.sweep(motion);
            placed = placed.moved(swept.travel);
            let after = boxed(placed.on_tiles(size, is_solid), axes);
            assert_eq!([swept.inside, after.overlaps()], [before.overlaps(); 2]);
            if swept.inside {
                assert_eq!(swept.travel, Vec2::ZERO);
                break;
            }
            let side_x = if motion.x > 0.0 { Side::Right } else { Side::Left };
            let side_y = if (motion.y > 0.0) != sample.y_up { Side::Below } else { Side::Above };
            for (blocked, side, travel, wanted) in [
                (swept.blocked_x, side_x, swept.travel.x, motion.x),
                (swept.blocked_y, side_y, swept.travel.y, motion.y),
            ] {
                match blocked {
                    Some(tile) => assert!(after.hits_on(side).any(|hit| hit == tile)),
                    None => assert!(
                        (0.0..1.51).contains(&((travel - wanted) * wanted.signum() * units as f32))
                    ),
                }
                stops += usize::from(blocked.is_some());
            }
        }
    }
    assert!(stops > 200, "{stops}");
}

#[test]
fn a_ball_with_ears_rolls_at_a_steady_height_by_its_box() {
    let frames = [
        [".#...#.", "..###..", ".#####.", ".#####.", ".#####.", "..###..", "......."],
        [".......", "..###.#", ".#####.", ".#####.", ".#####.", "..###.#", "......."],
        [".......", "..###..", ".#####.", ".#####.", ".#####.", "..###..", ".#...#."],
    ];
    let resting_heights = |box_y| {
        frames.map(|rows| {
            let baked = Picture::drawn(&rows)
                .bake(&[Shape::Mask], |options| options.origin = Origin::Center);
            let test = mask(&baked).at([3.0, 0.0]).on_tiles(TILE, |_, row| row >= 4);
            boxed(test, [false, box_y]).sweep([0.0, 100.0]).travel.y
        })
    };
    assert_eq!(resting_heights(false), [29.5, 29.5, 28.5]);
    assert_eq!(resting_heights(true), [28.5; 3]);
}

#[test]
fn a_thin_character_drops_through_a_gap_narrower_than_its_frame_at_any_speed() {
    // The character is exactly as wide as the gap, in a frame of twice that.
    let baked = Picture::from_fn(16, 16, |x, _| (4..12).contains(&x)).bake(&[Shape::Mask], |_| ());
    let floor = |column, row| row == 2 && column != 10;
    let run = |speed: f32, pull: f32, box_x| {
        let mut position = Vec2::new(if speed > 0.0 { 0.3 } else { 150.0 }, 0.0);
        for _ in 0..400 {
            let test = boxed(mask(&baked).at(position).on_tiles(TILE, floor), [box_x, true]);
            position += test.sweep([speed, pull]).travel;
            if position.y > 20.0 || position.x.abs() > 200.0 {
                break;
            }
        }
        position.y
    };
    for speed in [0.7, 1.0, 7.3, 50.0, 1000.0, -2.5, -333.0] {
        for pull in [0.1, 1.0, 30.0] {
            assert!(run(speed, pull, false) > 20.0, "speed {speed}, pull {pull}");
            assert_eq!(run(speed, pull, true), 0.0);
        }
    }
}

#[test]
fn a_sweep_skips_no_wall_and_always_ends() {
    let baked = Picture::drawn(&["#"]).bake(&[Shape::Mask], |_| ());
    let dot = mask(&baked).at([0.0, 0.0]);
    let swept = dot.on_tiles([1.0, 1.0], |column, _| column == 500).sweep([f32::MAX, 0.0]);
    assert_eq!((swept.travel, swept.blocked_x), (Vec2::new(499.0, 0.0), Some([500, 0])));

    let open = dot.on_tiles(TILE, |_, _| false);
    assert_eq!(open.sweep([-1e9, 0.0]).travel.x.round(), -65_536.0);
    assert_eq!(open.sweep([f32::NAN, 1.0]).travel, Vec2::ZERO);
    for size in [0.0, -8.0, 1e-9, f32::NAN, f32::INFINITY] {
        assert_eq!(dot.on_tiles([size, 8.0], |_, _| true).considered().count(), 0);
    }
}

#[test]
fn a_slight_pull_leaves_a_character_still_on_its_floor() {
    let baked = Picture::drawn(&["#"]).bake(&[Shape::Mask], |_| ());
    let test = mask(&baked).at([0.0, 7.0]).on_tiles(TILE, |_, row| row == 1);
    let swept = test.sweep([0.25, 0.01]);
    assert_eq!((swept.travel, swept.blocked_y), (Vec2::new(0.25, 0.0), Some([0, 1])));
    let sides = [Side::Below, Side::Above, Side::Left, Side::Right];
    assert_eq!(sides.map(|side| test.touches(side)), [true, false, false, false]);
}
