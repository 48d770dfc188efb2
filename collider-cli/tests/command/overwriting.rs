//! The command replaces only what it wrote, and keeps what is the user's about that.

use std::fs;

use crate::project::{CUP, Project};

#[test]
fn no_file_of_the_users_is_replaced() {
    let project = Project::new();
    project.draw("art/cup.png", &CUP).draw("other.png", &CUP);
    project.write(
        "main.rs",
        "// Regenerate with `collider emit` after changing the art.\nfn main() {}",
    );
    project
        .write("save.json", r#"{"Frames": [{"Delay": 3}]}"#)
        .write("art/cup.collider.json", "{\"hp\": 3}");
    for file in ["other.png", "main.rs", "save.json", "art/cup.collider.json"] {
        let before = fs::read(project.path(file)).unwrap();
        project.expect(&format!("art/cup.png -o {file}"), false, "was not written by `collider`");
        project.expect(&format!("emit art -o {file}"), false, "was not written by `collider emit`");
        assert_eq!(fs::read(project.path(file)).unwrap(), before);
    }
    project.expect("art/cup.png", false, "art/cup.collider.json: was not written by");
}

#[test]
fn its_own_files_are_replaced_even_after_an_editor_or_a_merge() {
    let project = Project::new();
    project.draw("art/cup.png", &CUP).write("art/cup.collider.json", "<<<<<<< HEAD\n{");
    for (command, file) in [
        ("art/cup.png", "art/cup.collider.json"),
        ("art/cup.png -o a", "a"),
        ("emit art -o b", "b"),
    ] {
        assert_eq!(project.run(command).outcome(), (true, String::new()));
        let first = project.read(file);
        project.write(file, format!("\u{feff}{}", first.replace('\n', "\r\n")));
        project.expect(&format!("{command} --scale 2"), true, "");
        project.expect(command, true, "");
        assert_eq!(project.read(file), first);
    }
}

#[test]
#[cfg(unix)]
fn a_file_keeps_its_mode_and_its_link_and_a_read_only_one_is_refused() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let project = Project::new();
    project.draw("art/wall.png", &["###"]).write("kept.toml", "# Mine.\n");
    symlink("../kept.toml", project.path("art/colliders.toml")).unwrap();
    let set_mode = |mode| {
        fs::set_permissions(project.path("kept.toml"), fs::Permissions::from_mode(mode)).unwrap()
    };
    set_mode(0o444);
    project.expect("init art", false, "art/colliders.toml: is read-only; make it writable");
    assert_eq!(project.read("kept.toml"), "# Mine.\n");

    set_mode(0o600);
    project.expect("init art", true, "");
    assert!(
        project.read("kept.toml").contains("frame_width")
            && project.path("art/colliders.toml").is_symlink()
    );
    assert_eq!(project.path("kept.toml").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(project.files("."), ["Cargo.toml", "art", "kept.toml"]);
}

#[test]
#[cfg(unix)]
fn a_link_to_a_deleted_file_stays_and_the_file_gets_the_usual_mode() {
    let project = Project::new();
    project.draw("art/cup.png", &CUP);
    std::os::unix::fs::symlink("../cup.json", project.path("art/cup.collider.json")).unwrap();
    project.expect("art/cup.png", true, "");
    assert!(project.path("art/cup.collider.json").is_symlink());
    let mode = |file| project.path(file).metadata().unwrap().permissions();
    assert_eq!(mode("cup.json"), mode("Cargo.toml"));
}

#[test]
fn json_whose_art_is_gone_fails_a_check_and_is_not_deleted() {
    let project = Project::new();
    for name in ["kept", "unwanted", "deep/gone"] {
        project.draw(&format!("art/{name}.png"), &CUP);
    }
    project.write("art/own.level.json", "{}").expect("--all art --debug", true, "3 baked");
    fs::remove_file(project.path("art/deep/gone.png")).unwrap();
    project.expect("--all art", true, "warning: art/deep/gone.collider.json: its art is gone");
    let check = "--all art --check --exclude unwanted.png";
    project.expect(check, false, "error: art/deep/gone.collider.json: its art is gone");
    project.expect(&format!("{check},deep"), true, "1 up to date, 0 failed");
}

#[test]
fn globs_and_several_files_are_baked_but_not_earlier_output() {
    let project = Project::new();
    project.draw("art/a.png", &CUP).draw("art/B.PNG", &CUP).draw("c[1].png", &CUP);
    for _ in 0..2 {
        assert_eq!(project.run("art/*.png c[1].png --debug").outcome(), (true, String::new()));
    }
    assert_eq!(project.files("art").len(), 6);
    project.expect("art/* c[1].png --check", true, "");
}

#[test]
fn a_glob_that_fits_an_atlas_and_its_image_bakes_the_atlas() {
    let project = Project::new();
    let atlas = r#"{"frames": {"left": {"frame": {"x": 0, "y": 0, "w": 4, "h": 12}}}, "meta": {"image": "a.png"}}"#;
    project.draw("art/a.png", &CUP).write("art/a.json", atlas).expect("art/*", true, "");
    assert!(project.read("art/a.collider.json").contains("left"));
}

#[test]
fn names_that_differ_only_in_case_write_no_json() {
    let project = Project::new();
    project.draw("art/ship.png", &CUP).draw("art/Ship.apng", &CUP);
    project.expect(
        "--all art",
        false,
        "art/ship.png: would write art/ship.collider.json, as art/Ship.apng would",
    );
    assert_eq!(project.files("art").len(), 2);
}
