//! Which `colliders.toml` applies, and the warning for one that does not.

use crate::project::{CUP, Project};

fn warnings(project: &Project, arguments: &str) -> Vec<String> {
    let said = project.run(arguments).err;
    let files = said
        .lines()
        .filter_map(|line| line.strip_prefix("warning: ")?.split_once(": is not applied"));
    files.map(|(file, _)| file.to_owned()).collect()
}

#[test]
fn a_file_inside_the_art_is_warned_of_until_its_folder_is_excluded() {
    let project = Project::new();
    project.draw("art/top.png", &CUP).draw("art/hero/run/a.png", &CUP);
    project
        .write("art/colliders.toml", "y_up = true")
        .write("art/hero/colliders.toml", "origin = 'top_left'");
    let routes = ["--all art", "emit art -o -", "init art"];
    for route in routes {
        assert_eq!(warnings(&project, route), ["art/hero/colliders.toml"], "{route}");
    }
    assert_eq!(warnings(&project, "art/hero/run/a.png"), ["art/hero/run/../../colliders.toml"]);
    assert_eq!(warnings(&project, "art/top.png"), [""; 0]);

    project.write("art/colliders.toml", "y_up = true\nexclude = 'hero'");
    for route in routes.iter().chain(&["art/hero/run/a.png"]) {
        assert_eq!(warnings(&project, route), [""; 0], "{route}");
    }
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
