//! `--all`, `--check`, and finding `colliders.toml`.

use crate::project::{CUP, Project, rectangle};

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
fn two_files_with_one_name_are_a_warning() {
    let project = Project::new();
    project.draw_grid("a-b.png", [5, 6], [1, 1]);
    project.draw_grid("a_b.png", [5, 6], [1, 1]);
    project.expect("--all .", true, "gives the name `A_B`, as a_b.png does");
}

#[test]
fn two_files_that_would_write_one_json_are_named_with_a_remedy_that_works() {
    let project = Project::new();
    project.draw("a.png", &CUP);
    image::open(project.path("a.png")).unwrap().save(project.path("a.webp")).unwrap();
    let fault = "a.png: would write a.collider.json, as a.webp would; rename one of them, or leave one out with `exclude`";
    assert!(project.run("--all .").err.replace("./", "").contains(fault));
    project.expect("--all . --exclude a.webp", true, "1 baked, 0 failed");
}

#[test]
fn a_folder_of_pictures_that_are_baked_on_request_says_how_to_ask() {
    let project = Project::new();
    project.draw("a.png", &CUP).write("art/notes.txt", "");
    image::open(project.path("a.png")).unwrap().save(project.path("art/a.tga")).unwrap();
    for route in ["--all art", "emit art -o -"] {
        project.expect(route, false, "add `[[sprites]]` and `files = \"**/*.tga\"`");
    }
    project.write("art/colliders.toml", "[[sprites]]\nfiles = \"**/*.tga\"");
    project.expect("--all art --check", false, "art/a.collider.json: does not exist");
    project.expect("--all art", true, "1 baked");
}
