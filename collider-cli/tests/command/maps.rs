//! The command, run on maps.

use serde_json::{Value, json};

use crate::project::Project;

/// The middle of three 16 px cells holds a tile.
const MAP: &str = r#"<map width="3" height="1" tilewidth="16" tileheight="16">
<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="cave.png"/></tileset>
<group name="Walls"><layer name="Ground" width="3" height="1"><data encoding="csv">0,1,0</data></layer></group>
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
        ["Ground", "Walls/Ground", "solid"]
    );
    for ring in [&ground["Parts"][0], &ground["Outlines"][0]["Outer"]] {
        assert_eq!(sorted(ring), [[16, 8], [16, 16], [32, 8], [32, 16]]);
    }
    let solid = &cave["Terrains"][2];
    assert_eq!(
        [&solid["Name"], &solid["Collides"], &ground["Collides"]],
        [&json!("solid"), &json!(true), &Value::Null]
    );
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
fn a_tile_set_is_not_taken_for_a_picture() {
    let project = cave_project();
    let (passed, message) = project.write("cave.tsx", "<tileset/>").run("cave.tsx").outcome();
    assert!(!passed && message.contains("name the map"), "{message}");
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

#[test]
fn one_warning_names_the_maps_in_doubt_until_init_writes_their_choice() {
    let project = cave_project();
    let unclear = MAP.replace("Walls", "G").replace("cave.png", "../cave.png");
    let ladder = r#"<object type="ladder" width="4" height="4"/><object width="9" height="9"/></objectgroup>"#;
    let marked = unclear.replace("Things", "Collision");
    project.write("cave.tmx", "no map");
    project.write("hills/a.tmx", &unclear).write("hills/b.tmx", &unclear);
    project.write("town/c.tmx", marked.replace("</objectgroup>", ladder));
    project.write("town/[d].tmx", marked.replace("</objectgroup>", &ladder.replace("ladder", "")));
    project.write("town/lost.tmx", unclear.replace("cave.png", "gone.png"));
    project.write("colliders.toml", "exclude = ['cave.tmx']\n[[levels]]\nfiles = 'hills/*'\n");

    let warning = project.run("--all .").err;
    let guess = r#"hills/a.tmx: does not say what is solid, so the guess is `solid = { layers = ["G/Ground"] }`. The same goes for hills/b.tmx. "#;
    assert!(warning.contains(guess) && warning.matches("warning").count() == 1, "{warning}");
    let before = project.read("hills/a.level.json");

    let init = project.run("init .");
    assert!(
        init.out.contains("turns its maps on") && init.err.contains("lost.tmx"),
        "{}{}",
        init.out,
        init.err
    );
    let toml = project.read("colliders.toml");
    for lines in [
        "# A guess, so check it. At least one of these maps does not say what is solid.\n[[levels]]\nfiles = \"hills/*.tmx\"\n",
        "files = [\n    \"town/[[]d[]].tmx\",\n    \"town/c.tmx\",\n]\n",
        "solid = { layers = [\"Collision\"], except = { class = \"ladder\" } }\n\
         # Layers left out: \"G/Ground\"\n# Classes left out: \"ladder\"\n",
    ] {
        assert!(toml.contains(lines), "{toml}");
    }
    assert_eq!(project.run("--all .").err, "5 baked, 0 failed\n");
    assert_eq!(project.read("hills/a.level.json"), before);
    project.run("init .");
    assert_eq!(project.read("colliders.toml"), toml);
}

#[test]
fn init_turns_on_no_map_whose_name_is_taken() {
    let project = cave_project();
    let init = project.run("init .");
    assert!(
        init.code == 0 && init.err.contains("gives the name `CAVE`, as cave.png does"),
        "{}",
        init.err
    );
    assert_eq!(project.run("emit . -o -").code, 0);
}
