//! `collider init`.

use image::{Rgba, RgbaImage};

use crate::project::Project;

fn frame_count(project: &Project, json: &str) -> usize {
    project.read(json).matches("Vertices").count()
}

#[test]
fn init_settles_each_doubt_and_keeps_what_is_there() {
    let project = Project::new();
    project.draw_grid("assets/[it's] a sheet.png", [8, 8], [3, 2]);
    project.draw_grid("assets/deep/wall.png", [48, 16], [1, 1]);
    project.draw_grid("assets/one.png", [20, 30], [1, 1]);
    project.draw_grid("assets/stated.png", [8, 8], [3, 2]);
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
    assert_eq!(project.run("--all assets").outcome(), (true, "4 baked, 0 failed\n".into()));
    let frames = |stem| frame_count(&project, &format!("assets/{stem}.collider.json"));
    assert_eq!(["[it's] a sheet", "deep/wall", "one", "stated"].map(frames), [6, 1, 1, 3]);

    project.expect("init assets", true, "nothing was written");
    assert_eq!(project.read("assets/colliders.toml"), new);
}

#[test]
fn init_lowers_the_threshold_of_a_faint_picture() {
    let project = Project::new();
    project.save("shield.png", &RgbaImage::from_pixel(5, 7, Rgba([0, 0, 0, 75])));
    project.expect("--all .", true, "no pixel is solid");
    project.expect("init", true, "shield.png: threshold = 38");
    assert_eq!(project.run("--all .").outcome(), (true, "1 baked, 0 failed\n".into()));
}

#[test]
fn one_init_gives_a_faint_sheet_its_threshold_and_its_grid() {
    let project = Project::new();
    let is_art = |at: u32| (3..13).contains(&(at % 16));
    let pixel = |x, y| Rgba([0, 0, 0, if is_art(x) && is_art(y) { 30 } else { 0 }]);
    project.save("ghost.png", &RgbaImage::from_fn(48, 32, pixel));
    project.expect("init", true, "ghost.png: threshold = 15");
    assert_eq!(project.run("--all .").outcome(), (true, "1 baked, 0 failed\n".into()));
    assert_eq!(frame_count(&project, "ghost.collider.json"), 6);
}

#[test]
fn init_keeps_a_strip_that_is_only_in_doubt() {
    let project = Project::new();
    let pixel = |x: u32, y: u32| {
        Rgba([0, 0, 0, if y >= 13 || x % 16 > 9 && y > 12 - x / 16 * 4 { 255 } else { 0 }])
    };
    project.save("belt.png", &RgbaImage::from_fn(64, 16, pixel));
    project.expect("--all .", true, "has solid pixels across a cut");
    project.expect("init", true, "belt.png: frame_width = 16 (a guess");
    assert!(project.read("colliders.toml").contains("If that is wrong, set frame_width = 64"));
    assert_eq!(project.run("--all .").outcome(), (true, "1 baked, 0 failed\n".into()));
    assert_eq!(frame_count(&project, "belt.collider.json"), 4);
}

#[test]
fn init_names_the_map_whose_tile_set_is_lost() {
    let project = Project::new();
    let map = r#"<map width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="gone.tsx"/></map>"#;
    project.write("cave.tmx", map).expect(
        "init",
        false,
        "cave.tmx: its tile set gone.tsx cannot be read",
    );
    assert_eq!(project.run("init").err.lines().count(), 1);
}

#[test]
fn a_sheet_on_magenta_is_warned_of_and_init_gives_its_key_and_its_grid() {
    let project = Project::new();
    let is_inside = |at: u32| (2..14).contains(&(at % 16));
    let pixel =
        |x, y| Rgba(if is_inside(x) && is_inside(y) { [0, 0, 0, 255] } else { [255, 0, 255, 255] });
    project.save("sheet.png", &RgbaImage::from_fn(48, 32, pixel));
    project.save("plain.png", &RgbaImage::from_pixel(8, 8, Rgba([255, 0, 255, 255])));
    project.expect(
        "--all .",
        true,
        "sheet.png: has no clear pixel, so its magenta background is solid",
    );
    assert!(!project.run("sheet.png --threshold 0").err.contains("magenta"));
    project.expect("init", true, "sheet.png: clear_color = \"#ff00ff\"");
    assert_eq!(project.run("--all .").outcome(), (true, "2 baked, 0 failed\n".into()));
    assert_eq!(frame_count(&project, "sheet.collider.json"), 6);
}

#[test]
fn init_says_how_to_make_cargo_see_a_new_options_file() {
    let project = Project::new();
    project.draw_grid("assets/sheet.png", [8, 8], [3, 2]);
    project.expect("init", true, "The file is new. If your game has no build script");
}

#[test]
fn init_judges_faintness_on_the_pixels_that_a_bake_sees() {
    let (clear, key) = (Rgba([0; 4]), Rgba([255, 0, 255, 255]));
    for (option, dot, ground, threshold) in
        [("clear_color = '#ff00ff'", 75, key, 38), ("scale = 0.5", 200, clear, 25)]
    {
        let project = Project::new();
        let pixel = |x, y| if (x, y) == (2, 2) { Rgba([0, 0, 0, dot]) } else { ground };
        project.write("colliders.toml", option).save("dot.png", &RgbaImage::from_fn(6, 8, pixel));
        project.expect("--all .", true, "no pixel is solid");
        project.expect("init", true, &format!("dot.png: threshold = {threshold} "));
        assert_eq!(project.run("--all .").outcome(), (true, "1 baked, 0 failed\n".into()));
    }
}

#[test]
fn init_takes_a_maps_word_for_its_tile_sets() {
    let project = Project::new();
    // By its art alone it has two frames. The map ignores its last 3 px across, and its last 2 down.
    project.draw_grid("art/tiles.png", [16, 21], [2, 1]);
    project.write(
        "maps/cave.tmx",
        r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
             <tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8" margin="1" spacing="2">
               <image source="../art/tiles.png" trans="FF00FF" width="32" height="21"/></tileset>
             <layer name="Walls" width="1" height="1"><data encoding="csv">1</data></layer></map>"#,
    );
    project.expect("init", true, "(it is a tile set in maps/cave.tmx)");
    let toml = project.read("colliders.toml");
    assert!(toml.contains("clear_color = \"#ff00ff\"") && !toml.contains("A guess:"), "{toml}");
    assert_eq!(project.run("--all .").outcome(), (true, "2 baked, 0 failed\n".into()));
    assert_eq!(frame_count(&project, "art/tiles.collider.json"), 6);
}

#[test]
fn init_carries_on_past_bad_art_and_writes_no_bad_toml() {
    let project = Project::new();
    project.draw_grid("sheet.png", [8, 8], [3, 2]);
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
