//! What only Windows allows: a name in any case, `\` in a path, and a file that its reader holds.

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;

use crate::project::{CUP, Project};

#[test]
fn a_path_typed_in_another_case_keeps_its_options_and_its_output() {
    let project = Project::new();
    let table = "[[sprites]]\nfiles = 'art/cup.png'\nshapes = ['parts']\n";
    project.draw("art/cup.png", &CUP).write("colliders.toml", table);
    project.expect("art/cup.png", true, "");
    let json = project.read("art/cup.collider.json");
    assert!(json.contains("Parts"));
    for typed in [r"art\Cup.PNG", r"ART\cup.png", "--all Art"] {
        project.expect(typed, true, "");
        assert_eq!(project.read("art/cup.collider.json"), json, "{typed}");
        assert_eq!(project.files("art"), ["cup.collider.json", "cup.png"], "{typed}");
    }
}

#[test]
fn a_glob_may_have_backslashes_and_a_message_has_none() {
    let project = Project::new();
    project.draw("art/ships/a.png", &CUP).write("art/ships/b.png", "no picture");
    for typed in [r"art\ships\*.png", r"Art\Ships\*.PNG", r"--all .\art\"] {
        let (succeeded, said) = project.run(typed).outcome();
        assert!(!succeeded && said.to_lowercase().contains("art/ships/b.png: "), "{typed}: {said}");
        assert!(!said.contains('\\'), "{typed}: {said}");
    }
    assert_eq!(project.files("art/ships"), ["a.collider.json", "a.png", "b.png"]);
}

#[test]
fn an_output_that_another_program_holds_is_left_whole_and_the_message_says_to_close_it() {
    const LETS_OTHERS_READ: u32 = 1;
    let project = Project::new();
    project.draw("art/cup.png", &CUP).expect("art/cup.png", true, "");
    let json = project.read("art/cup.collider.json");
    for sharing in [LETS_OTHERS_READ, 0] {
        let path = project.path("art/cup.collider.json");
        let held = File::options().read(true).share_mode(sharing).open(path).unwrap();
        project.expect("art/cup.png --scale 2", false, "no other program has it open");
        project.expect("art/cup.png --check", sharing != 0, "");
        drop(held);
        assert_eq!(project.read("art/cup.collider.json"), json);
        assert_eq!(project.files("art"), ["cup.collider.json", "cup.png"]);
    }
}
