//! What a game reads from a level.

use super::*;
use crate::{ObjectShape, Pose, Property as Value, Rect};

fn object(name: &str, figure: Figure, [x, y]: Xy) -> ObjectInfo {
    let (id, class, layer) = ("7".into(), "thing".into(), "group/Things".into());
    let (to_level, properties) = (Affine::translate(x, y), Vec::new());
    ObjectInfo {
        id,
        name: name.into(),
        class,
        layer,
        position: [x, y],
        figure,
        to_level,
        tile: None,
        properties,
    }
}

/// In units of 16 px, with y up.
fn cave() -> LevelBuf {
    let options = Options { y_up: true, pixels_per_unit: 16.0, ..Options::default() };
    let nested = Property::Map(vec![(
        "stops".into(),
        Property::List(vec![Property::Point([32.0, 8.0]), Property::Null]),
    )]);
    let properties = [
        ("dark", Property::Bool(true)),
        ("seed", Property::Int(-1 << 40)),
        ("gravity", Property::Float(9.81)),
        ("music", Property::Text("höhle.ogg".into())),
        ("route", nested),
    ];
    let properties = properties.map(|(name, value)| (name.to_owned(), value)).into();
    let about = LevelInfo {
        name: "cave".into(),
        size: [64.0, 48.0],
        tiling: crate::level::tiling::Tiling::orthogonal([0.0; 2], [16.0; 2]),
        corner: [-32.0, 160.0],
        depth: -1,
        properties,
        ..LevelInfo::default()
    };
    let mut level = LevelBuilder::new(about, &options).unwrap();
    let cells = |rows| tiled(rows, |_| unreachable!());
    let ground = TerrainInfo {
        layer: Some("Walls".into()),
        value: Some(3),
        ..info("ground", TerrainKind::Solid)
    };
    level.terrain(ground, cells(&["#", "#", "####"])).unwrap();
    level.terrain(info("water", TerrainKind::Sensor), cells(&["", " ###"])).unwrap();
    level
        .terrain(TerrainInfo { declared: false, ..info("sky", TerrainKind::Solid) }, cells(&[]))
        .unwrap();
    level.terrain(info("ledge", TerrainKind::OneWay), cells(&["  #"])).unwrap();
    level.object(object("spawn", Figure::Point, [24.0, 8.0]), None).unwrap();
    level.object(object("door", Figure::Rectangle([8.5, 16.0]), [48.0, 16.0]), None).unwrap();
    let notch = vec![[0.0, 0.0], [16.0, 16.0], [32.0, 0.0], [32.0, 32.0], [0.0, 32.0]];
    level.object(object("trap", Figure::Polygon(notch.clone()), [0.0; 2]), None).unwrap();
    level.object(object("path", Figure::Polyline(notch), [0.0; 2]), None).unwrap();
    level.finish().unwrap()
}

#[test]
fn a_level_tells_its_size_place_and_units_and_survives_packing() {
    let (bytes, text) = pack(cave());
    let words = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes));
    let levels = [level(&words, &text)];
    assert_eq!(levels[0], cave().as_level());
    let level = list(&levels).named("cave").unwrap();
    assert_eq!(level.bounds(), Rect::from_corner([0.0, -3.0], [4.0, 3.0]));
    assert_eq!([level.corner(), level.cell_size()], [Vec2::new(-2.0, -10.0), Vec2::new(1.0, 1.0)]);
    assert_eq!(
        (level.y_up(), level.pixels_per_unit(), level.world(), level.depth()),
        (true, 16.0, "", -1)
    );
    assert_eq!((list(&levels).named("Cave"), list(&levels).get(1)), (None, None));
}

#[test]
fn a_whole_level_collides_only_with_declared_terrains_that_are_no_sensors() {
    let cave = cave();
    let level = cave.as_level();
    assert!(
        level
            .solids()
            .map(|terrain| (terrain.index(), terrain.name()))
            .eq([(0, "ground"), (3, "ledge")])
    );
    let [ground, water, sky] = ["ground", "water", "sky"].map(|name| level.terrain(name).unwrap());
    assert_eq!(
        (ground.layer(), ground.value(), water.layer(), water.value()),
        (Some("Walls"), Some(3), None, None)
    );
    assert_eq!(
        (water.bounds(), sky.bounds()),
        (Some(Rect::from_corner([1.0, -2.0], [3.0, 1.0])), None)
    );
    assert!(water.at([10.0, 0.0]).contains([12.0, -1.5]) && sky.at(Pose::IDENTITY).is_empty());
    let drop = |name| {
        level
            .terrain(name)
            .unwrap()
            .at(Pose::IDENTITY)
            .cast_ray([2.5, 5.0], [0.0, -1.0], 99.0)
            .unwrap()
            .distance
    };
    assert_eq!(["ledge", "ground"].map(drop), [5.0, 7.0]);
}

#[test]
fn properties_keep_their_types() {
    let cave = cave();
    let properties = cave.as_level().properties();
    let plain = ["dark", "seed", "gravity", "music"].map(|name| properties.get(name).unwrap());
    assert_eq!(
        plain,
        [Value::Bool(true), Value::Int(-1 << 40), Value::Float(9.81), Value::Text("höhle.ogg")]
    );
    let Some(Value::Map(route)) = properties.get("route") else { panic!("{properties:?}") };
    let Some(Value::List(stops)) = route.get("stops") else { panic!("{route:?}") };
    assert!(stops.eq([("", Value::Point(Vec2::new(2.0, -0.5))), ("", Value::Null)]));
    assert_eq!(properties.get("light"), None);
}

#[test]
fn objects_keep_their_points_and_have_areas() {
    let cave = cave();
    let [spawn, door, trap, path] =
        ["spawn", "door", "trap", "path"].map(|name| cave.as_level().object(name).unwrap());
    assert_eq!((spawn.id(), spawn.class(), spawn.layer()), ("7", "thing", "group/Things"));
    assert_eq!((spawn.shape(), spawn.points()), (ObjectShape::Point, &[Vec2::new(1.5, -0.5)][..]));
    assert_eq!(
        door.at(Pose::IDENTITY).bounds(),
        Some(Rect::from_corner([3.0, -2.0], [8.5 / 16.0, 1.0]))
    );
    assert_eq!([-0.5, -1.5].map(|y| trap.at(Pose::IDENTITY).contains([1.0, y])), [false, true]);
    assert_eq!((path.shape(), path.points()[1]), (ObjectShape::Polyline, Vec2::new(1.0, -1.0)));
    assert!(path.at(Pose::IDENTITY).contains([1.0, -1.06]) && spawn.at(Pose::IDENTITY).is_empty());
}

#[test]
fn the_tile_at_a_point_is_found_in_chunks_of_any_number_of_kinds() {
    for (kinds, y_up) in [(1, false), (3, true), (4, false), (300, true)] {
        let key = |column: i32, row: i32| (column * 7 + row * 131).rem_euclid(kinds + 1) as u32;
        let (mut grid, chunks) =
            (Grid::new([4.0, -2.0], [8.0, 10.0]), [[16, 0], [-16, -16], [0, 0]]);
        for [column, row] in chunks {
            grid.add(
                column,
                row,
                16,
                &Vec::from_iter((0..256).map(|at| key(column + at % 16, row + at / 16))),
            );
        }
        let options = Options { y_up, pixels_per_unit: 2.0, ..Options::default() };
        let mut level = LevelBuilder::new(LevelInfo::default(), &options).unwrap();
        level.tiles("Ground", &grid, |id| TileInfo {
            id,
            flips: [false, id % 2 == 1, true],
            ..TileInfo::default()
        });
        let level = level.finish().unwrap();
        for [column, row] in (0..3600).map(|at| [at % 60 - 20, at / 60 - 20]) {
            let (x, y) = (column as f32 * 4.0 + 2.0, row as f32 * 5.0 - 0.5);
            let tile = level.as_level().tile_at("Ground", [x, if y_up { -y } else { y }]);
            let id = key(column, row);
            let is_there = id != 0 && chunks.contains(&[column & !15, row & !15]);
            let found = tile.map(|tile| {
                (
                    tile.id(),
                    tile.cell(),
                    [tile.is_flipped_x(), tile.is_flipped_y(), tile.is_flipped_diagonally()],
                )
            });
            assert_eq!(
                found,
                is_there.then_some((id, Some([column, row]), [false, id % 2 == 1, true]))
            );
        }
        assert!(level.as_level().tile_at("ground", [10.0, 10.0]).is_none());
        assert!(level.as_level().tile_at("Ground", [f32::NAN, 10.0]).is_none());
    }
}
