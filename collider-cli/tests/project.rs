//! `collider init` and `collider emit`, which work on a whole project.

use std::fs;
use std::path::Path;
use std::process::Command;

use image::{Rgba, RgbaImage};
use tempfile::TempDir;

const CAVE: &str = r#"<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
    <objectgroup name="Rocks"><object id="1" x="0" y="24" width="32" height="8"/></objectgroup></map>"#;

struct Project(TempDir);

impl Project {
    fn new() -> Self {
        let project = Self(TempDir::new().unwrap());
        project.write("Cargo.toml", "");
        project
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    /// Draws a block in each cell of a grid, a pixel in from its sides.
    fn draw(&self, path: &str, [width, height]: [u32; 2], [columns, rows]: [u32; 2]) {
        self.write(path, "");
        let is_inside = |at: u32, side: u32| (1..side - 1).contains(&(at % side));
        let pixel =
            |x, y| Rgba([0, 0, 0, 255 * u8::from(is_inside(x, width) && is_inside(y, height))]);
        RgbaImage::from_fn(width * columns, height * rows, pixel)
            .save(self.0.path().join(path))
            .unwrap();
    }

    /// Whether it succeeded, and all that it printed.
    fn start(&self, command: &mut Command) -> (bool, String) {
        let done = command.current_dir(&self.0).output().unwrap();
        (done.status.success(), String::from_utf8([done.stderr, done.stdout].concat()).unwrap())
    }

    fn run(&self, arguments: &str) -> (bool, String) {
        self.start(Command::new(env!("CARGO_BIN_EXE_collider")).args(arguments.split(' ')))
    }

    #[track_caller]
    fn expect(&self, arguments: &str, succeeds: bool, words: &str) {
        let (succeeded, said) = self.run(arguments);
        assert!(succeeded == succeeds && said.contains(words), "{arguments}: {said}");
    }

    fn frames(&self, json: &str) -> usize {
        self.read(json).matches("Vertices").count()
    }
}

#[test]
fn init_settles_each_doubt_and_keeps_what_is_there() {
    let project = Project::new();
    project.draw("assets/[it's] a sheet.png", [8, 8], [3, 2]);
    project.draw("assets/deep/wall.png", [48, 16], [1, 1]);
    project.draw("assets/one.png", [20, 30], [1, 1]);
    project.draw("assets/stated.png", [8, 8], [3, 2]);
    let old = "# Mine\r\ny_up = true\r\n[[sprites]]\r\nfiles = 'stated.png'\r\ncolumns = 3";
    project.write("assets/colliders.toml", old);
    project.expect("--all assets", true, "set frame_width = 8 and frame_height = 8");

    project.expect(
        "init",
        true,
        "assets/deep/wall.png: frame_width = 48, frame_height = 16 (a guess",
    );
    let new = project.read("assets/colliders.toml");
    assert!(new.starts_with(old) && new.matches("# A guess").count() == 2, "{new}");
    assert_eq!(new.matches('\n').count(), new.matches("\r\n").count());
    assert_eq!(project.run("--all assets"), (true, "4 baked, 0 failed\n".into()));
    let frames = |stem| project.frames(&format!("assets/{stem}.collider.json"));
    assert_eq!(["[it's] a sheet", "deep/wall", "one", "stated"].map(frames), [6, 1, 1, 3]);

    project.expect("init assets", true, "nothing was written");
    assert_eq!(project.read("assets/colliders.toml"), new);
}

#[test]
fn init_lowers_the_threshold_of_a_faint_picture() {
    let project = Project::new();
    RgbaImage::from_pixel(5, 7, Rgba([0, 0, 0, 75]))
        .save(project.0.path().join("shield.png"))
        .unwrap();
    project.expect("--all .", true, "no pixel is solid");
    project.expect("init", true, "shield.png: threshold = 38");
    assert_eq!(project.run("--all ."), (true, "1 baked, 0 failed\n".into()));
}

#[test]
fn init_takes_a_maps_word_for_its_tile_sets() {
    let project = Project::new();
    // By its art alone it has two frames. The map ignores its last 3 px across, and its last 2 down.
    project.draw("art/tiles.png", [16, 21], [2, 1]);
    project.write(
        "maps/cave.tmx",
        r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
             <tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8" margin="1" spacing="2">
               <image source="../art/tiles.png" trans="FF00FF" width="32" height="21"/></tileset></map>"#,
    );
    project.expect("init", true, "(it is a tile set in maps/cave.tmx)");
    let toml = project.read("colliders.toml");
    assert!(toml.contains("clear_color = \"#ff00ff\"") && !toml.contains("guess"), "{toml}");
    assert_eq!(project.run("--all ."), (true, "1 baked, 0 failed\n".into()));
    assert_eq!(project.frames("art/tiles.collider.json"), 6);
}

#[test]
fn init_carries_on_past_bad_art_and_writes_no_bad_toml() {
    let project = Project::new();
    project.draw("sheet.png", [8, 8], [3, 2]);
    for (toml, why) in [("y_up = 3", "line 1"), ("sprites = []", "[[sprites]]")] {
        project.write("colliders.toml", toml);
        project.expect("init", false, why);
        assert_eq!(project.read("colliders.toml"), toml);
    }
    project.write("colliders.toml", "");
    project.write("bad.png", "no picture");
    project.expect("init", false, "bad.png: ");
    assert!(project.read("colliders.toml").contains("frame_width = 8"));
}

#[test]
fn two_files_with_one_name_are_a_warning() {
    let project = Project::new();
    project.draw("a-b.png", [5, 6], [1, 1]);
    project.draw("a_b.png", [5, 6], [1, 1]);
    project.expect("--all .", true, "gives the name `A_B`, as a_b.png does");
}

#[test]
fn emit_checks_its_file_and_changes_only_what_changed() {
    let project = Project::new();
    for name in ["a", "b", "c"] {
        project.draw(&format!("art/{name}.png"), [5, 6], [1, 1]);
    }
    let (emit, check) = ("emit art -o out.rs", "emit art -o out.rs --check");
    project.expect(check, false, "out.rs: does not exist");
    assert_eq!(project.run(emit), (true, String::new()));
    let before = project.read("out.rs");
    assert!(!before.contains(project.0.path().to_str().unwrap()));
    project.write("out.rs", &before.replace('\n', "\r\n"));
    project.expect(check, true, "");
    project.expect(&format!("{check} --scale 2"), false, "out of date");

    project.draw("art/b.png", [5, 7], [1, 1]);
    project.expect(check, false, "out of date");
    project.expect(emit, true, "");
    let after = project.read("out.rs");
    let changed = before.lines().zip(after.lines()).filter(|(old, new)| old != new);
    assert_eq!((changed.count(), before.lines().count()), (2, after.lines().count()));

    project.write("art/bad.png", "no picture");
    project.expect(emit, false, "art/bad.png: ");
    assert_eq!(project.read("out.rs"), after);
    project.write("main.rs", "fn main() {}");
    project.expect("emit art -o main.rs --exclude bad.png", false, "was not written by");
}

#[test]
fn a_game_with_an_emitted_file_needs_collider_core_alone() {
    let project = Project::new();
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let core = workspace.join("collider-core");
    let package = "[workspace]\n[package]\nname = 'emitted'\nedition = '2021'";
    project
        .write("Cargo.toml", &format!("{package}\n[dependencies]\ncollider-core.path = {core:?}"));
    fs::copy(workspace.join("Cargo.lock"), project.0.path().join("Cargo.lock")).unwrap();
    project.draw("assets/hero/run.png", [8, 8], [3, 1]);
    project.draw("assets/a-b.png", [5, 6], [1, 1]);
    project.draw("assets/a_b.png", [6, 7], [1, 1]);
    project.write("assets/colliders.toml", "[[levels]]\nfiles = 'cave.tmx'");
    project.write("assets/cave.tmx", CAVE);
    project.write(
        "src/main.rs",
        r#"#![deny(warnings)]
        mod colliders;
        use colliders::{hero::RUN, ALL, CAVE};
        fn main() {
            assert_eq!(CAVE.terrain("Rocks").unwrap().parts().len(), 1);
            let width = |path| ALL.get(path).unwrap().frame(0).picture().size().x;
            print!("{} {} {} {}", RUN.len(), RUN.frame(2).parts().unwrap().len(), width("a-b.png"), width("a_b.png"));
        }"#,
    );
    project.expect("emit assets --shapes parts --output src/colliders.rs", true, "`A_B`");
    let cargo = || {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("emitted");
        let mut cargo = Command::new(env!("CARGO"));
        project.start(
            cargo
                .args(["run", "--quiet", "--offline", "--color=never"])
                .env("CARGO_TARGET_DIR", target),
        )
    };
    assert_eq!(cargo(), (true, "3 1 5 6".into()));
    assert!(!project.read("Cargo.lock").contains("collider-build"));

    project.write(
        "src/colliders.rs",
        &project.read("src/colliders.rs").replace("{ format ", "{ format 9"),
    );
    let (succeeded, said) = cargo();
    let first = said.lines().next().unwrap();
    assert!(
        !succeeded
            && first.contains("run `collider emit` again")
            && said.contains("due to 1 previous"),
        "{said}"
    );
}
