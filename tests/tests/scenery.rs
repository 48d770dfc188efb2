//! Baked levels and worlds as scenery.

use collider_build::Config;
use collider_core::__private::level::list;
use collider_core::generate::LevelBuf;
use collider_core::{Mover, Pose, Rect, Scenery, Vec2};
use collider_tests::write;
use fastrand::Rng;
use tempfile::TempDir;

const TABLE: &str = r#"[[levels]]
files = "*"
[levels.terrains]
floor = { class = "floor" }
planks = { class = "plank", one_way = true }
water = { class = "water", sensor = true }
doors = { class = "door", merge = false }"#;

fn object(id: usize, class: &str, [x, y, width, height]: [i32; 4]) -> String {
    format!(
        r#"<object id="{id}" type="{class}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
    )
}

/// A room with a plank over a pool, and a row of doors.
fn room(doors: usize) -> String {
    let fixed =
        [("floor", [0, 100, 160, 20]), ("plank", [20, 60, 40, 4]), ("water", [20, 90, 40, 10])];
    let doors =
        (0..doors as i32).map(|nth| ("door", [80 + nth % 10 * 8, 80 - nth / 10 * 20, 4, 20]));
    let objects = fixed
        .into_iter()
        .chain(doors)
        .zip(1..)
        .map(|((class, place), id)| object(id, class, place));
    format!(
        r#"<map orientation="orthogonal" width="20" height="15" tilewidth="8" tileheight="8">
<objectgroup name="Things">{}</objectgroup></map>"#,
        objects.collect::<String>()
    )
}

fn bake(files: &[(&str, &str)]) -> Vec<LevelBuf> {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| write(&folder.path().join(name), text));
    Config::new().loader(folder.path()).unwrap().levels(files[0].0).unwrap().value
}

fn speck(at: impl Into<[f32; 2]>) -> collider_core::Placed<'static> {
    Rect::from_center([0.0; 2], [2.0; 2]).at(Pose::new(at))
}

#[test]
fn a_placed_level_keeps_its_names_one_way_edges_and_zones() {
    let baked = bake(&[("room.tmx", &room(1)), ("colliders.toml", TABLE)]);
    let (level, pose) =
        (baked[0].as_level(), Pose::new([900.0, -40.0]).rotated(0.4).scaled(2.0).flipped_x(true));
    let ray = |from: [f32; 2], to: [f32; 2]| {
        let (from, to) = (pose.to_world(from), pose.to_world(to));
        let (obstacle, hit) = level.at(pose).cast_ray(from, to - from, from.distance(to))?;
        Some((obstacle.terrain?.name(), obstacle.one_way, pose.to_local(hit.point).y.round()))
    };
    assert_eq!(ray([30.0, 0.0], [30.0, 200.0]), Some(("planks", true, 60.0)));
    assert_eq!(ray([30.0, 80.0], [30.0, 0.0]), None);
    assert_eq!(ray([30.0, 80.0], [30.0, 200.0]), Some(("floor", false, 100.0)));

    let swimmer = speck(pose.to_world([30.0, 95.0]));
    assert!(level.at(pose).sensors_at(&swimmer).map(|sensor| sensor.name()).eq(["water"]));
    assert!(level.at(pose).objects_at(&swimmer).map(|zone| zone.id()).eq(["3"]));
    assert_eq!(level.objects_at(&swimmer).count(), 0);

    let doors = level.terrain("doors").unwrap().at(pose);
    let door = doors.overlapping(&speck(pose.to_world([82.0, 90.0]))).unwrap();
    assert_eq!((door.terrain.unwrap().name(), door.object.unwrap().id()), ("doors", "4"));
}

#[test]
fn a_hit_names_its_door_among_few_or_many_and_a_filter_opens_just_that_one() {
    let mut rng = Rng::with_seed(1);
    for count in [3, 45] {
        let baked = bake(&[("room.tmx", &room(count)), ("colliders.toml", TABLE)]);
        let (level, pose) = (baked[0].as_level(), Pose::new([-300.0, 50.0]).rotated(2.0));
        for _ in 0..200 {
            let place = pose.to_world([70.0 + 90.0 * rng.f32(), 95.0 * rng.f32()]);
            let body = Rect::from_center([0.0; 2], [9.0; 2]).at(place);
            let mut listed = Vec::new();
            level
                .at(pose)
                .for_each_overlapping(&body, |hit| listed.extend(hit.object.map(|door| door.id())));
            listed.sort_by_key(|id| id.parse::<u32>().unwrap());
            let zones = level.at(pose).objects_at(&body).filter(|object| object.class() == "door");
            assert!(zones.map(|door| door.id()).eq(listed));
        }

        let open = level.only(|obstacle| obstacle.object.is_none_or(|door| door.id() != "4"));
        let step = Mover::default().step(speck([70.0, 99.0]), [50.0, 1.0], &open);
        assert_eq!(
            (step.position.x, step.walls().next().unwrap().obstacle.object.unwrap().id()),
            (87.0, "5")
        );
    }
}

#[test]
fn a_body_walks_from_one_map_of_a_world_into_the_next() {
    let world = r#"{"type": "world", "maps": [{"fileName": "room.tmx", "x": -160, "y": 32},
        {"fileName": "hall.tmx", "x": 0, "y": 32}]}"#;
    let baked = bake(&[
        ("all.world", world),
        ("room.tmx", &room(0)),
        ("hall.tmx", &room(1)),
        ("colliders.toml", TABLE),
    ]);
    let levels = Vec::from_iter(baked.iter().map(LevelBuf::as_level));
    let (world, mut position) = (list(&levels), Vec2::new(-30.0, 131.0));
    let mut step = || {
        let step = Mover::default().step(speck(position), [7.0, 1.0], &world);
        position = step.position;
        (position, step.ground.unwrap().obstacle.index)
    };
    assert_eq!(step(), (Vec2::new(-23.0, 131.0), 0));
    assert_eq!((0..9).map(|_| step()).last(), Some((Vec2::new(40.0, 131.0), 1)));
    assert_eq!(
        (world.sensors_at(&speck(position)).count(), world.objects_at(&speck(position)).count()),
        (1, 1)
    );
}

#[test]
fn a_world_is_one_floor_at_a_time() {
    let level = |(name, depth, cells): (&str, i32, &str)| {
        format!(
            r#"{{"identifier": "{name}", "worldDepth": {depth}, "worldX": 0, "worldY": 0, "pxWid": 24, "pxHei": 8,
"layerInstances": [{{"__identifier": "Collisions", "__type": "IntGrid", "__cWid": 3, "__cHei": 1, "__gridSize": 8,
"layerDefUid": 1, "intGridCsv": [{cells}]}}]}}"#
        )
    };
    let floors =
        [("Cellar", -1, "1,0,0"), ("Hall", 0, "0,1,0"), ("Attic", 1, "0,0,1")].map(level).join(",");
    let layers = r#"[{"uid": 1, "intGridValues": [{"value": 1, "identifier": "wall"}]}]"#;
    let project = format!(
        r#"{{"jsonVersion": "1.5.3", "worldLayout": "Free", "defs": {{"layers": {layers}}}, "levels": [{floors}]}}"#
    );
    let baked = bake(&[("house.ldtk", &project)]);
    let levels = Vec::from_iter(baked.iter().map(LevelBuf::as_level));
    let house = list(&levels);
    let (hall, hit) = house.cast_ray([-1.0, 4.0], [1.0, 0.0], 99.0).unwrap();
    assert_eq!((hall.index, hit.point.x), (1, 8.0));
    let (attic, hit) = house.floor_of(levels[2]).cast_ray([-1.0, 4.0], [1.0, 0.0], 99.0).unwrap();
    assert_eq!((attic.index, hit.point.x), (2, 16.0));
}
