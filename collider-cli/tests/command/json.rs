//! The JSON of a sprite.

use serde_json::{Value, json};

use crate::project::{Project, rectangle};

#[test]
fn by_default_it_writes_only_hulls_beside_the_art() {
    let project = Project::new();
    let run = project.draw("art/walk.v2.png", &["#."]).run("art/walk.v2.png");
    assert_eq!((run.code, run.out.as_str(), run.err.as_str()), (0, "", ""));
    assert_eq!(project.files("art"), ["walk.v2.collider.json", "walk.v2.png"]);
    let written: Value = serde_json::from_str(&project.read("art/walk.v2.collider.json")).unwrap();
    assert_eq!(
        written,
        json!({"Frames": [{"Vertices": rectangle(-2.0, -2.0, 2.0, 2.0)}, {"Vertices": []}]})
    );
}

#[test]
fn each_shape_has_its_key() {
    let project = Project::new();
    project.draw("bar.png", &["#"]);
    let found = project.printed("bar.png --shapes parts,outline --shapes mask,regions --origin 0,1 --y-up --scale 0.5 --min-region-area 4");
    let square = rectangle(0.0, 0.0, 2.0, 2.0);
    let outlines = json!([{"Outer": square, "Holes": []}]);
    let frame = json!({
        "Vertices": square, "Parts": [square], "Tolerance": 1.0, "Outlines": outlines,
        "Mask": {"Corner": {"X": 0.0, "Y": 2.0}, "Width": 2, "Height": 2, "Rows": ["##", "##"]},
        "Regions": [{"Color": "red", "Pixels": 4, "Outlines": outlines, "Parts": [square]}],
    });
    assert_eq!(found, json!({"Frames": [frame]}));
}

#[test]
fn an_atlas_adds_names_durations_and_tags() {
    let frame = |name, x| json!({"filename": name, "frame": {"x": x, "y": 0, "w": 4, "h": 4}, "duration": 80});
    let tags = json!([{"name": "back", "from": 0, "to": 1, "direction": "reverse"}]);
    let project = Project::new();
    project.draw("a.png", &[".#"]).write(
        "a.json",
        json!({"frames": [frame("gone", 0), frame("here", 4)], "meta": {"frameTags": tags}})
            .to_string(),
    );
    let found = project.printed("a.json");
    assert_eq!(found["Frames"][0], json!({"Vertices": [], "Name": "gone", "Milliseconds": 80}));
    assert_eq!(found["Tags"], json!([{"Name": "back", "Frames": [1, 0]}]));
}

#[test]
fn fitted_shapes_and_hitboxes_have_keys_only_when_asked_and_are_drawn() {
    let project = Project::new();
    project.draw("a.png", &["#..."; 2]).draw("a.claw.png", &["....", "...#"]).write(
        "colliders.toml",
        "[[sprites]]\nfiles = 'a.png'\norigin = 'top_left'\nshapes = ['box']\n[sprites.hitboxes]\n\
         claw = { picture = 'a.claw.png', shapes = ['circle'], fit = 'outer' }\n\
         horn = { frames = [0], capsule = [1, 2, 3, 4, 0.5] }",
    );
    let point = |x: f32, y: f32| json!({"X": x, "Y": y});
    let frames = &project.printed("a.png")["Frames"];
    assert_eq!(frames[0]["Box"], frames[0]["Vertices"]);
    let horn = json!({"A": point(1.0, 2.0), "B": point(3.0, 4.0), "Radius": 0.5});
    assert_eq!(frames[0]["Hitboxes"]["horn"]["Capsule"], horn);
    assert_eq!(frames[0]["Hitboxes"]["claw"], json!({"Vertices": [], "Circle": null}));
    assert_eq!(frames[1]["Hitboxes"]["horn"], json!({"Vertices": [], "Capsule": null}));
    assert_eq!(frames[1]["Hitboxes"]["claw"]["Circle"]["Center"], point(6.0, 6.0));
    assert_eq!((frames[1].get("Box"), frames[1].get("Circle")), (Some(&Value::Null), None));

    assert_eq!(project.run("--all . --debug").code, 0);
    assert!(!project.files(".").contains(&"a.claw.collider.json".into()));
    let picture = image::open(project.path("a.collider-debug.png")).unwrap().into_rgba8();
    assert!(picture[(56, 24)][0] > 100 && picture[(56, 6)][0] < 80);
}

#[test]
fn slices_are_written_with_their_pivots() {
    let project = Project::new();
    let slices = json!([
        {"name": "hand", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 0, "w": 2, "h": 1}}]},
        {"name": "toe", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 3, "w": 1, "h": 1}, "pivot": {"x": 1, "y": 1}}]},
    ]);
    let frames = json!([{"filename": "a", "frame": {"x": 0, "y": 0, "w": 4, "h": 4}}]);
    let atlas = json!({"frames": frames, "meta": {"image": "a.png", "slices": slices}});
    project.draw("a.png", &["#"]).write("a.json", atlas.to_string());
    let printed = project.printed("a.json --shapes slices --origin pivot --pivot-slice hand");
    let point = |x: f32, y: f32| json!({"X": x, "Y": y});
    let expected = json!({
        "hand": {"Corner": point(-1.0, -0.5), "Size": point(2.0, 1.0), "Pivot": null},
        "toe": {"Corner": point(-2.0, 2.5), "Size": point(1.0, 1.0), "Pivot": point(-1.0, 3.5)},
    });
    assert_eq!(printed["Frames"][0]["Slices"], expected);
}
