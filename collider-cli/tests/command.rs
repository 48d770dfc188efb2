//! The command, run on folders of small drawings.

use std::fs;
use std::process::Command;

use image::{ImageFormat, Rgba, RgbaImage};
use serde_json::{Value, json};
use tempfile::TempDir;

const CUP: [&str; 3] = ["#..#", "#..#", "####"];

/// A project's root.
struct Project(TempDir);

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Project {
    fn new() -> Self {
        let project = Self(TempDir::new().unwrap());
        project.write("Cargo.toml", "");
        project
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    /// Writes a PNG in which each `#` is a solid block of 4 x 4 pixels.
    fn draw(&self, path: &str, rows: &[&str]) -> &Self {
        let pixel = |x, y| {
            Rgba([
                200,
                90,
                40,
                255 * u8::from(rows[y as usize / 4].as_bytes()[x as usize / 4] == b'#'),
            ])
        };
        let mut bytes = std::io::Cursor::new(Vec::new());
        RgbaImage::from_fn(rows[0].len() as u32 * 4, rows.len() as u32 * 4, pixel)
            .write_to(&mut bytes, ImageFormat::Png)
            .unwrap();
        self.write(path, bytes.into_inner())
    }

    fn run(&self, arguments: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_collider"));
        let done =
            command.args(arguments.split_whitespace()).current_dir(&self.0).output().unwrap();
        let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: done.status.code().unwrap(), out, err: err.replace('\\', "/") }
    }

    #[track_caller]
    fn printed(&self, arguments: &str) -> Value {
        let run = self.run(&format!("{arguments} --output -"));
        assert_eq!(run.code, 0, "{}", run.err);
        serde_json::from_str(&run.out).unwrap()
    }

    fn files(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.path().join(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

fn rectangle(left: f32, top: f32, right: f32, bottom: f32) -> Value {
    [(left, top), (right, top), (right, bottom), (left, bottom)]
        .map(|(x, y)| json!({"X": x, "Y": y}))
        .into()
}

#[test]
fn by_default_it_writes_only_hulls_beside_the_art() {
    let project = Project::new();
    let run = project.draw("art/walk.v2.png", &["#."]).run("art/walk.v2.png");
    assert_eq!((run.code, run.out.as_str(), run.err.as_str()), (0, "", ""));
    assert_eq!(project.files("art"), ["walk.v2.collider.json", "walk.v2.png"]);
    let written: Value = serde_json::from_slice(
        &fs::read(project.0.path().join("art/walk.v2.collider.json")).unwrap(),
    )
    .unwrap();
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
fn all_recurses_and_carries_on_past_bad_files() {
    let project = Project::new();
    project
        .write("art/bad.png", "no picture")
        .write("art/notes.txt", "")
        .draw("art/.hidden.png", &CUP);
    project.draw("art/deep/CUP.PNG", &CUP).draw("art/twin.png", &CUP).draw("art/twin.apng", &CUP);
    for _ in 0..2 {
        let run = project.run("--all art --debug");
        assert_eq!(run.code, 1);
        assert!(
            run.err.contains("error: art/bad.png: ") && run.err.ends_with("1 baked, 3 failed\n"),
            "{}",
            run.err
        );
        assert!(
            run.err.contains(
                "art/twin.png: would write art/twin.collider.json, as art/twin.apng would"
            ),
            "{}",
            run.err
        );
        assert_eq!(
            project.files("art"),
            [".hidden.png", "bad.png", "deep", "notes.txt", "twin.apng", "twin.png"]
        );
        assert_eq!(
            project.files("art/deep"),
            ["CUP.PNG", "CUP.collider-debug.png", "CUP.collider.json"]
        );
    }
}

#[test]
fn the_debug_picture_is_the_art_at_4x_under_its_shapes_in_any_coordinates() {
    let project = Project::new();
    let picture = |flags: &str| {
        assert_eq!(
            project
                .draw("cup.png", &CUP)
                .run(&format!("cup.png --debug --origin top-left {flags}"))
                .code,
            0
        );
        image::open(project.0.path().join("cup.collider-debug.png")).unwrap().into_rgba8()
    };
    let (plain, parts) = (picture(""), picture("--shapes parts"));
    assert_eq!(plain.dimensions(), (64, 48));
    let (wall, hollow, rim) = ((8, 12), (32, 12), (32, 0));
    assert_eq!(plain[wall], Rgba([200, 90, 40, 255]));
    assert!(plain[rim][0] > 180 && plain[hollow][0] < 80);
    for picture in [
        parts,
        picture("--shapes parts --y-up --pixels-per-unit 16"),
        picture("--shapes mask --y-up --scale 0.5"),
    ] {
        assert!(picture[wall] != plain[wall] && picture[hollow] == plain[hollow]);
    }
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
    let picture = image::open(project.0.path().join("a.collider-debug.png")).unwrap().into_rgba8();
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

#[test]
fn check_writes_nothing_and_fails_until_the_json_is_fresh() {
    let project = Project::new();
    let check = || project.run("--all art --check");
    project.draw("art/cup.png", &CUP);
    assert_eq!((check().code, project.files("art").len()), (1, 1));
    // Another layout of the same values is still fresh.
    project.write("art/cup.collider.json", project.printed("art/cup.png").to_string());
    assert_eq!(check().code, 0);
    project.draw("art/cup.png", &["#.", "##"]);
    assert!(check().code == 1 && check().err.contains("art/cup.collider.json: is out of date"));
}

#[test]
fn options_are_found_above_the_art_but_not_above_the_project() {
    let project = Project::new();
    project.write(
        "art/colliders.toml",
        "y_up = true\n[[sprites]]\nfiles = 'hero/*'\norigin = 'top_left'",
    );
    project
        .draw("art/hero/a.png", &["#"])
        .draw("art/game/a.png", &["#"])
        .write("art/game/Cargo.toml", "");
    let hull = |arguments| project.printed(arguments)["Frames"][0]["Vertices"].clone();
    assert_eq!(hull("art/hero/a.png"), rectangle(0.0, -4.0, 4.0, 0.0));
    assert_eq!(hull("--y-up=false art/hero/a.png"), rectangle(0.0, 0.0, 4.0, 4.0));
    assert_eq!(hull("art/game/a.png --origin top-left"), rectangle(0.0, 0.0, 4.0, 4.0));

    let run = project.write("art/colliders.toml", "fit = 1").run("art/hero/a.png");
    assert_eq!(
        run.err,
        "error: art/hero/../colliders.toml: line 1: fit must be inner or outer, not `1`\n"
    );
}

#[test]
fn a_guessed_cut_through_solid_pixels_warns_once() {
    let project = Project::new();
    let run = project.draw("wall.png", &["###"]).run("wall.png");
    assert_eq!((run.code, run.err.lines().count()), (0, 1));
    assert!(
        run.err.starts_with("warning: wall.png: ") && run.err.contains("frame_width"),
        "{}",
        run.err
    );
    assert_eq!(project.run("wall.png --frame-width 12").err, "");
}

#[test]
fn a_layer_of_a_flat_image_is_not_ignored_silently() {
    let run = Project::new().draw("cup.png", &CUP).run("cup.png --layer hitbox");
    assert!(run.err.starts_with("warning: cup.png: has no layers"), "{}", run.err);
}

#[test]
fn every_failure_exits_with_1_and_writes_nothing() {
    let project = Project::new();
    project.draw("art/cup.png", &CUP).write("empty/notes.txt", "");
    for (arguments, expected) in [
        ("", "Usage:"),
        ("art/cup.png --treshold 1", "--threshold"),
        ("art/cup.png --max-vertices 2", "--max-vertices must be from 3 to 16, not 2"),
        ("art/cup.png --epsilon -1", "--epsilon must be from 0"),
        ("art/cup.png --frame-width 5", "art/cup.png: frame_width 5 does not divide the width, 16"),
        ("art/cup.png --output nowhere/a.json", "nowhere/a.json: cannot be written"),
        ("art/cup.png --output art/cup.png", "is the art itself"),
        ("art/cup.png --check --output -", "--check compares with a file"),
        ("art/gone.png", "art/gone.png: cannot be read"),
        ("art", "add --all"),
        ("--all art --output a.json", "cannot be used with"),
        ("--all art/cup.png", "is no folder"),
        ("--all empty", "holds no art"),
    ] {
        let run = project.run(arguments);
        assert!(
            run.code == 1 && run.out.is_empty() && run.err.contains(expected),
            "{arguments}: {}",
            run.err
        );
    }
    assert_eq!(project.files("art"), ["cup.png"]);
}

#[test]
fn it_describes_itself() {
    let project = Project::new();
    for (arguments, expected) in [
        ("--version", env!("CARGO_PKG_VERSION")),
        ("--help", "Examples:"),
        ("completions bash", "--max-parts"),
    ] {
        let run = project.run(arguments);
        assert!(run.code == 0 && run.out.contains(expected), "{arguments}");
    }
}
