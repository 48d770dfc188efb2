//! Which `colliders.toml` applies, and the warning for one that does not.

use crate::project::{CUP, Project};

fn warnings(project: &Project, arguments: &str) -> Vec<String> {
    let said = project.run(arguments).err;
    let files = said
        .lines()
        .filter_map(|line| line.strip_prefix("warning: ")?.split_once(": is not applied"));
    files.map(|(file, _)| file.to_owned()).collect()
}

fn nested() -> Project {
    let project = Project::new();
    project.draw("art/top.png", &CUP).draw("art/hero/run/a.png", &CUP);
    project
        .write("art/colliders.toml", "y_up = true")
        .write("art/hero/colliders.toml", "origin = 'top_left'");
    project
}

#[test]
fn a_file_that_is_not_applied_is_warned_of_until_its_folder_is_excluded() {
    let project = nested();
    assert_eq!(warnings(&project, "emit art -o -"), ["art/hero/colliders.toml"]);
    for route in ["--all art", "init art"] {
        assert_eq!(warnings(&project, route), ["art/hero/../colliders.toml"], "{route}");
    }
    assert_eq!(warnings(&project, "art/hero/run/a.png"), ["art/hero/run/../../colliders.toml"]);
    assert_eq!(warnings(&project, "art/top.png"), [""; 0]);

    project.write("art/colliders.toml", "y_up = true\nexclude = 'hero'");
    for route in ["emit art -o -", "--all art", "init art", "art/hero/run/a.png"] {
        assert_eq!(warnings(&project, route), [""; 0], "{route}");
    }
}

#[test]
fn a_file_gets_the_nearest_options_whichever_folder_is_named() {
    let project = nested();
    project.draw("art/hero/hat/b.png", &CUP).write("art/hero/hat/Colliders.toml", "scale = 2");
    project.expect("art/top.png art/hero/run/a.png art/hero/hat/b.png", true, "");
    for (folder, files) in [(".", 3), ("art", 3), ("art/hero", 2), ("art/hero/run", 1)] {
        project.expect(&format!("--all {folder} --check"), true, &format!("{files} up to date, 0"));
    }
    project.write("art/hero/gone.collider.json", project.read("art/top.collider.json"));
    project.expect("--all . --check", false, "3 up to date, 1 failed");
}

#[test]
fn what_is_excluded_outside_stays_out_of_a_folder_with_its_own_options() {
    let project = nested();
    project.draw("art/hero/top.png", &CUP);
    project.expect("--all art --exclude hero/run,top.png", true, "1 baked, 0 failed");
    assert_eq!(
        project.files("art/hero"),
        ["colliders.toml", "run", "top.collider.json", "top.png"]
    );
    assert_eq!(project.files("art/hero/run"), ["a.png"]);
}

#[test]
fn init_adds_each_table_to_the_file_that_applies() {
    let project = nested();
    project.draw_grid("art/hero/sheet.png", [8, 8], [3, 2]);
    project.expect("init .", true, "Added 1 table to ./art/hero/colliders.toml");
    assert!(project.read("art/hero/colliders.toml").contains("files = \"sheet.png\""));
    assert_eq!(project.files("."), ["Cargo.toml", "art"]);
}

#[test]
fn a_file_above_a_named_base_is_warned_of_if_it_speaks_of_that_art() {
    let project = Project::new();
    project.draw("art/wall.png", &["###"]).write("colliders.toml", "exclude = 'wip'");
    assert_eq!(warnings(&project, "emit art -o -"), [""; 0]);
    project.expect("init art", true, "art/../colliders.toml");
    assert_eq!(warnings(&project, "emit art -o -"), ["art/../colliders.toml"]);
    assert_eq!(warnings(&project, "--all art"), [""; 0]);
}

#[test]
fn the_case_of_its_name_does_not_count() {
    let project = Project::new();
    project.draw("art/cup.png", &CUP).draw("art/wall.png", &["###"]);
    let expected = project.printed("art/cup.png --y-up");
    project.write("art/Colliders.TOML", "y_up = true\n").expect(
        "init art",
        true,
        "art/Colliders.TOML",
    );
    assert_eq!(project.printed("art/cup.png"), expected);
    assert_eq!(project.files("art"), ["Colliders.TOML", "cup.png", "wall.png"]);
}
