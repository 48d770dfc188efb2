//! Seeded runs of the mover over whole maps, near the origin and 10⁵ px from it.

mod geometry;
mod wanderer;

use std::path::Path;

use collider_build::{Config, Shape};
use collider_core::{Level, MapTile, Placed, Pose, Scenery, TerrainKind, TileMap};
use geometry::Solids;
use wanderer::wander;

const OWN_MAPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/platformer/assets");

fn solids<'a>(shapes: impl IntoIterator<Item = Placed<'a>>) -> Solids {
    let parts = shapes.into_iter().flat_map(|shape| shape.polygons()).filter(|part| part.len() > 2);
    Solids::new(parts.map(|part| part.map(|at| [at.x.into(), at.y.into()]).collect()).collect())
}

/// Wanders over all of a level's terrains but its sensors, at three distances from the origin.
fn wander_over(name: &str, level: Level<'_>, steps: usize) -> [f64; 3] {
    [0.0, 1e4, 1e5].map(|far| {
        let terrains = level.terrains().filter(|terrain| terrain.kind() != TerrainKind::Sensor);
        let placed: Vec<_> = terrains.map(|terrain| terrain.at([far, -far])).collect();
        wander(&format!("{name} at {far}"), &placed[..], &solids(placed.iter().copied()), steps / 3)
    })
}

#[test]
fn the_platformers_map_is_walked_without_a_fault() {
    let loaded = Config::new().loader(OWN_MAPS).unwrap().levels("hills.tmx").unwrap();
    let grounded = wander_over("hills", loaded.value[0].as_level(), 12_000);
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
        assert!(wander(&format!("tiles from column {left}"), &map, &solids(tiles), 5_000) > 0.3);
    }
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
        let body = collider_core::Rect::from_center([0.0, 0.0], [8.0, 8.0]).at(at);
        level.sensors_at(&body).map(|sensor| sensor.name()).collect::<Vec<_>>()
    };
    assert_eq!((sensors([360.0, 236.0]), sensors([300.0, 236.0])), (vec!["spikes"], vec![]));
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
        let grounded = wander_over(path, level, 1_000_000_usize.div_ceil(levels.len()) + 2);
        println!("{path}, {}: on the ground for {grounded:.2?}", level.name());
    }
    assert!(!levels.is_empty());
}
