//! Help, warnings and refusals.

use crate::project::{CUP, Project};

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
        ("art/cup.png --output art/cup.png", "art/cup.png: was not written by `collider`"),
        ("art/cup.png --check --output -", "--check compares with a file"),
        ("art/gone.png", "art/gone.png: cannot be read"),
        ("art/*.gif", "art/*.gif: fits no file"),
        ("art/cup.png empty/notes.txt -o a.json", "--output is for one file"),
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
