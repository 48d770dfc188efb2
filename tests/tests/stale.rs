//! Real builds that must follow every change, and come to rest when there is none.

use std::fs;
use std::time::{Duration, SystemTime};

use collider_tests::{Game, bar};

const PRINT_WIDTHS: &str = r#"
    fn main() {
        for (path, sprite) in ALL { print!("{path}={} ", sprite.frame(0).bounds().unwrap().size().x); }
    }"#;

fn game(name: &str, arguments: &str, script: Option<&str>) -> Game {
    let game = Game::new(env!("CARGO_TARGET_TMPDIR"), name);
    game.write(
        "src/main.rs",
        format!("collider_macros::include_colliders!({arguments});{PRINT_WIDTHS}"),
    );
    script.into_iter().for_each(|script| set_script(&game, script));
    game
}

fn set_script(game: &Game, body: &str) {
    game.write("build.rs", format!("fn main() {{ collider_build::{body}; }}"));
}

#[track_caller]
fn assert_rests_at(game: &Game, output: &str) {
    assert_eq!(game.run().output, output);
    let log = game.run().log;
    assert!(!log.contains("Compiling"), "{log}");
}

/// A compiler cache such as sccache reuses a result while the bytes of the files that rustc lists are the same, and so
/// are the variables that it lists. It does not compare the files' names.
#[test]
fn every_change_shows_in_what_a_compiler_cache_compares() {
    let routes = [
        ("whole", "", true),
        ("pattern", r#""*.png", index = ALL"#, true),
        ("alone", r#""*.png", index = ALL"#, false),
    ];
    for (route, arguments, has_script) in routes {
        let game =
            game(&format!("cached-{route}"), arguments, has_script.then_some(r#"bake("assets")"#));
        let mut seen = Vec::new();
        let mut assert_is_new = |output: &str| {
            assert_eq!(game.run().output, output);
            let (files, variables) = game.dependencies();
            let key = (Vec::from_iter(files.iter().map(|file| fs::read(file).unwrap())), variables);
            assert!(!seen.contains(&key), "{route}: {output}");
            seen.push(key);
            files
        };
        game.write("assets/a.png", bar(2));
        let files = assert_is_new("a.png=2");
        let lists = |name| files.iter().any(|file| file.ends_with(name));
        assert_eq!(
            [lists("colliders.rs"), lists("colliders.bakes")],
            [route == "whole", has_script]
        );
        game.write("assets/a.png", bar(4));
        assert_is_new("a.png=4");
        fs::rename(game.path("assets/a.png"), game.path("assets/b.png")).unwrap();
        assert_is_new("b.png=4");
        if has_script {
            set_script(&game, r#"Config::new().pixels_per_unit(2).bake("assets")"#);
            assert_is_new("b.png=2");
        }
    }
}

/// Copying on Windows keeps a file's time, so Cargo sees no change.
#[test]
fn an_older_picture_is_baked_when_the_game_is_next_compiled() {
    let pattern = r#""*.png", index = ALL"#;
    for (route, arguments, has_script) in
        [("whole", "", true), ("pattern", pattern, true), ("alone", pattern, false)]
    {
        let game =
            game(&format!("older-{route}"), arguments, has_script.then_some(r#"bake("assets")"#));
        game.write("assets/a.png", bar(2));
        assert_eq!(game.run().output, "a.png=2");

        game.write("assets/a.png", bar(4));
        let picture = fs::File::options().write(true).open(game.path("assets/a.png")).unwrap();
        picture.set_modified(SystemTime::now() - Duration::from_secs(86_400)).unwrap();
        drop(picture);
        game.write("src/main.rs", fs::read(game.path("src/main.rs")).unwrap());
        assert_rests_at(&game, "a.png=4");
    }
}

#[test]
#[cfg(unix)]
fn a_bake_of_the_whole_package_comes_to_rest() {
    let game = game("whole-package", "", Some(r#"bake(".")"#)).with_target_inside();
    game.write("a.png", bar(2));
    game.write("art/b.png", bar(3));
    assert_rests_at(&game, "a.png=2 art/b.png=3");
    game.write("a.png", bar(4));
    game.write("art/c.png", bar(5));
    assert_rests_at(&game, "a.png=4 art/b.png=3 art/c.png=5");
    fs::remove_file(game.path("a.png")).unwrap();
    assert_rests_at(&game, "art/b.png=3 art/c.png=5");
}

#[test]
#[cfg(unix)]
fn a_link_to_a_parent_folder_comes_to_rest() {
    let game = game("linked-up", "", Some(r#"bake("assets")"#)).with_target_inside();
    game.write("assets/a.png", bar(2));
    std::os::unix::fs::symlink("..", game.path("assets/up")).unwrap();
    assert_rests_at(&game, "a.png=2");
    game.write("assets/a.png", bar(4));
    assert_rests_at(&game, "a.png=4");

    // A new file beside the link is seen once the code changes.
    game.write("assets/b.png", bar(3));
    game.write("src/main.rs", fs::read(game.path("src/main.rs")).unwrap());
    assert_rests_at(&game, "a.png=4 b.png=3");
}

#[test]
#[cfg(unix)]
fn a_project_that_moves_with_its_target_folder_leaves_the_old_place_alone() {
    for (route, arguments) in [("whole", ""), ("pattern", r#""*.png", index = ALL"#)] {
        let mut game = game(&format!("moved-{route}"), arguments, Some(r#"bake("assets")"#))
            .with_target_inside();
        game.write("assets/a.png", bar(2));
        assert_eq!(game.run().output, "a.png=2");
        let old = game.path("");
        game.move_to(&format!("moved-{route}-later"));
        collider_tests::write(&old.join("assets/a.png"), bar(9));

        // The crate is compiled again, but the build script has no reason to run.
        game.write("src/main.rs", fs::read(game.path("src/main.rs")).unwrap());
        assert_rests_at(&game, "a.png=2");
        game.write("assets/a.png", bar(4));
        assert_rests_at(&game, "a.png=4");
        assert!(!old.join("target").exists());
    }
}
