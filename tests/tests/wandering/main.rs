//! Seeded runs of the mover over whole maps and among platforms, near the origin and 10⁵ px from it.
//!
//! Boxes, capsules, circles and tapered hulls run at 60 and 240 Hz, in pixels and in metres. After each step, code that shares
//! nothing with the mover checks that the body has not sunk in, passed through, stuck, snagged, crept, lost its platform or been
//! thrown. For a million steps of each, with any folder of maps:
//!
//! ```sh
//! MAPS=$PWD/my-maps cargo test --release --test wandering -- --ignored
//! ```

mod body;
mod geometry;
mod stage;
mod wanderer;

use std::path::Path;

use body::{UNITS, pixels};
use collider_build::{Config, Shape};
use collider_core::{
    Level, MapTile, Mover, Placed, Platform, Pose, Rect, Scenery, TerrainKind, TileMap, Vec2,
};
use geometry::Solids;
use wanderer::wander;

const OWN_MAPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/platformer/assets");

fn solids<'a>(shapes: impl IntoIterator<Item = Placed<'a>>, unit: f32) -> Solids {
    let parts = shapes.into_iter().flat_map(|shape| shape.polygons()).filter(|part| part.len() > 2);
    Solids::new(parts.map(|part| part.map(|at| pixels(at, unit)).collect()).collect())
}

/// Wanders over all of a level's terrains but its sensors, at three distances from the origin and in both units.
fn wander_over(name: &str, level: Level<'_>, steps: usize) -> [f64; 4] {
    let [pixel, metre] = UNITS;
    [(0.0, pixel), (0.0, metre), (1e4, metre), (1e5, pixel)].map(|(far, unit)| {
        let pose = Pose::new([far * unit, -far * unit]).scaled(unit);
        let terrains = level.terrains().filter(|terrain| terrain.kind() != TerrainKind::Sensor);
        let placed: Vec<_> = terrains.map(|terrain| terrain.at(pose)).collect();
        wander(
            &format!("{name} at {far}"),
            (&placed[..], unit),
            &solids(placed.iter().copied(), unit),
            steps / 4,
        )
    })
}

#[test]
fn the_platformers_map_is_walked_without_a_fault() {
    let loaded = Config::new().loader(OWN_MAPS).unwrap().levels("hills.tmx").unwrap();
    let grounded = wander_over("hills", loaded.value[0].as_level(), 16_000);
    assert!(grounded.iter().all(|&share| share > 0.3), "{grounded:?}");
}

#[test]
fn a_generated_map_is_walked_without_a_fault() {
    let loader = Config::new()
        .shapes([Shape::Parts])
        .frame_width(16)
        .frame_height(16)
        .loader_from_toml("")
        .unwrap();
    let png = std::fs::read(Path::new(OWN_MAPS).join("tiles.png")).unwrap();
    let sheet = loader.sprite_from_bytes("tiles.png", &png).unwrap().value;
    let mut random = fastrand::Rng::with_seed(5);
    let mut tile =
        |row| (row == 11 || random.u8(..12) < row / 2).then(|| (random.usize(..5), random.u8(..8)));
    let cells: Vec<_> = (0..12 * 40).map(|cell| tile((cell / 40) as u8)).collect();
    for left in [0, 6250] {
        let map = TileMap::new(sheet.as_sprite(), [left + 40, 12], |column, row| {
            let (frame, flips) = cells[row * 40 + column.checked_sub(left)?]?;
            Some(MapTile::new(frame).flipped_x(flips & 1 != 0).flipped_y(flips > 5))
        });
        let tiles = cells.iter().enumerate().filter_map(|(cell, tile)| {
            let middle = [left + cell % 40, cell / 40].map(|at| at as f32 * 16.0 + 8.0);
            let pose = |flips| Pose::new(middle).flipped_x(flips & 1 != 0).flipped_y(flips > 5);
            tile.map(|(frame, flips)| sheet.as_sprite().frame(frame).at(pose(flips)))
        });
        assert!(
            wander(&format!("tiles from column {left}"), (&map, 1.0), &solids(tiles, 1.0), 5_000)
                > 0.3
        );
    }
}

/// Plays rooms full of platforms in each unit, near the origin and far from it.
fn play_rooms(rooms: u64) {
    let mut tally = stage::Tally::default();
    for seed in 0..rooms {
        let far = [0.0, 1e3, 5e4][seed as usize % 3];
        stage::play(seed, Vec2::new(far, -far), UNITS[seed as usize % 2], &mut tally);
    }
    println!("{tally:?}");
    assert!(tally.riding > 1000 && tally.crushed > 10 && tally.dropping > 10);
}

#[test]
fn rooms_full_of_platforms_are_played_without_a_fault() {
    play_rooms(102);
}

#[test]
#[ignore = "takes a minute in a release build"]
fn a_million_steps_among_platforms() {
    play_rooms(5_000);
}

#[test]
fn a_level_collides_with_what_was_declared_solid_and_tells_its_sensors() {
    let loaded = Config::new().loader(OWN_MAPS).unwrap().levels("hills.tmx").unwrap();
    let level = loaded.value[0].as_level();
    let below = |from: [f32; 2]| {
        let (obstacle, hit) = level.cast_ray(from, [0.0, 1.0], f32::INFINITY).unwrap();
        (obstacle.terrain.unwrap().name(), hit.point.y)
    };
    assert_eq!((below([360.0, 0.0]), below([360.0, 97.0])), (("planks", 96.0), ("ground", 240.0)));
    let sensors = |at: [f32; 2]| {
        let body = Rect::from_center([0.0, 0.0], [8.0, 8.0]).at(at);
        level.sensors_at(&body).map(|sensor| sensor.name()).collect::<Vec<_>>()
    };
    assert_eq!((sensors([360.0, 236.0]), sensors([300.0, 236.0])), (vec!["spikes"], vec![]));
}

#[test]
fn a_level_says_which_way_is_up_and_its_planks_can_be_a_platform() {
    for (y_up, down) in [(false, 1.0), (true, -1.0)] {
        let loader = Config::new().y_up(y_up).loader(OWN_MAPS).unwrap();
        let loaded = loader.levels("hills.tmx").unwrap();
        let level = loaded.value[0].as_level();
        let body = Rect::from_center([0.0, 0.0], [8.0, 8.0]).at([360.0, 80.0 * down]);
        let planks = Platform::new(level.terrain("planks").unwrap().at(Pose::IDENTITY));
        let fall = [0.0, 50.0 * down];
        for step in [
            Mover::new().step(body, fall, &level),
            Mover::new().step(body, fall, &planks),
            Mover::new().step(body, fall, &planks.one_way([0.0, -down])),
        ] {
            assert!(step.ground.is_some() && step.position.y == 92.0 * down, "{step:?}");
        }
    }
}

/// `MAPS=folder cargo test --release --test wandering -- --ignored --nocapture`
#[test]
#[ignore = "takes a folder of maps, and a minute"]
fn a_million_steps_over_any_maps() {
    let folder = std::env::var_os("MAPS").expect("MAPS names a folder of Tiled or LDtk maps");
    let loader = Config::new().loader(Path::new(&folder)).unwrap();
    let maps: Vec<_> =
        loader.map_paths().filter_map(|path| Some((loader.levels(path).ok()?, path))).collect();
    let levels = maps
        .iter()
        .flat_map(|(map, path)| map.value.iter().map(move |level| (path, level.as_level())));
    let has_parts = |level: Level<'_>| level.terrains().any(|terrain| terrain.parts().len() > 0);
    let levels: Vec<_> = levels.filter(|&(_, level)| has_parts(level)).collect();
    for &(path, level) in &levels {
        let grounded = wander_over(path, level, 1_000_000_usize.div_ceil(levels.len()) + 3);
        println!("{path}, {}: on the ground for {grounded:.2?}", level.name());
    }
    assert!(!levels.is_empty());
}
