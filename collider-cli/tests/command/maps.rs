//! The command, run on maps.

use serde_json::{Value, json};

use crate::project::Project;

/// The middle of three 16 px cells holds a tile.
const MAP: &str = r#"<map width="3" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="cave.png"/></tileset>
<group name="G"><layer name="Ground" width="3" height="1"><data encoding="csv">0,1,0</data></layer></group>
<objectgroup name="Things"><object id="4" name="spawn" type="hero" x="4" y="6">
<properties><property name="lives" type="int" value="3"/></properties><point/></object></objectgroup></map>"#;

/// A project with `cave.tmx` and its one tile, whose lower half is red.
fn cave_project() -> Project {
    let project = Project::new();
    let tile = image::RgbaImage::from_fn(16, 16, |_, y| [255, 0, 0, 255 * u8::from(y >= 8)].into());
    project.write("cave.tmx", MAP).save("cave.png", &tile);
    project
}

fn level(project: &Project) -> Value {
    let written: Value = serde_json::from_str(&project.read("cave.level.json")).unwrap();
    written["Levels"][0].clone()
}

fn sorted(ring: &Value) -> Vec<[i64; 2]> {
    let point = |point: &Value| ["X", "Y"].map(|axis| point[axis].as_f64().unwrap() as i64);
    let mut points = Vec::from_iter(ring.as_array().unwrap().iter().map(point));
    points.sort_unstable();
    points
}

#[test]
fn a_map_gives_its_terrains_and_objects() {
    let project = cave_project();
    assert_eq!(project.run("cave.tmx --shapes parts").outcome(), (true, String::new()));
    let cave = level(&project);
    assert_eq!((&cave["Name"], sorted(&cave["Bounds"])), (&json!("cave"), vec![[0, 0], [48, 16]]));
    let ground = &cave["Terrains"][0];
    assert_eq!(
        [&ground["Name"], &ground["Layer"], &ground["Kind"]],
        ["Ground", "G/Ground", "solid"]
    );
    for ring in [&ground["Parts"][0], &ground["Outlines"][0]["Outer"]] {
        assert_eq!(sorted(ring), [[16, 8], [16, 16], [32, 8], [32, 16]]);
    }
    let at = json!({"X": 4.0, "Y": 6.0});
    let spawn = json!({"Id": "4", "Name": "spawn", "Class": "hero", "Layer": "Things", "Position": at,
        "Shape": "point", "Points": [at], "Properties": {"lives": 3}});
    assert_eq!(cave["Objects"], json!([spawn]));

    assert_eq!(
        ["cave.tmx --check", "cave.tmx --check --y-up"].map(|flags| project.run(flags).code),
        [0, 1]
    );
    let (succeeded, messages) =
        project.run("cave.tmx --tile-shape cell --y-up --pixels-per-unit 16 --scale 2").outcome();
    assert!(succeeded && messages.contains("--scale does not apply to a map"), "{messages}");
    assert_eq!(
        sorted(&level(&project)["Terrains"][0]["Parts"][0]),
        [[1, -1], [1, 0], [2, -1], [2, 0]]
    );
}

#[test]
fn all_takes_maps_only_once_a_table_asks() {
    let project = cave_project();
    assert_eq!(project.run("--all .").err, "1 baked, 0 failed\n");
    project.write("colliders.toml", "[[levels]]\nfiles = 'cave.*'");
    assert_eq!(project.run("--all . --debug").err, "2 baked, 0 failed\n");
    assert!(
        ["cave.collider-debug.png", "cave.level.collider-debug.png"]
            .iter()
            .all(|name| project.path(name).exists())
    );
    assert_eq!(project.run("--all . --check").err, "2 up to date, 0 failed\n");

    project.write("cave.xml", MAP);
    let messages = project.run("--all .").err;
    assert!(
        messages.contains("cave.level.json, as ") && messages.ends_with("1 baked, 2 failed\n"),
        "{messages}"
    );
}

#[test]
fn the_picture_has_shapes_over_their_tiles_in_any_units() {
    let project = cave_project();
    let draw = |flags| {
        assert_eq!(project.run(&format!("cave.tmx --debug{flags}")).code, 0);
        image::open(project.path("cave.collider-debug.png")).unwrap().into_rgb8()
    };
    let picture = draw("");
    // With y up the rings run the other way, which shades a few pixels at their corners differently.
    let other = draw(" --y-up --pixels-per-unit 4");
    assert_eq!(picture.dimensions(), other.dimensions());
    assert!(picture.iter().zip(other.iter()).filter(|(a, b)| a.abs_diff(**b) > 32).count() < 30);
    // It is at 4x, with a margin of 8 px.
    let [[red, _, blue], [bare_red, _, bare_blue]] =
        [12, 4].map(|y| picture.get_pixel((8 + 24) * 4, (8 + y) * 4).0);
    assert!(red > 100 && blue > 60 && bare_red < 50 && bare_blue < 50);
}
