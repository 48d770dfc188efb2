//! Real `cargo` builds of small games.

use std::fs;

use collider_tests::{Game, bar, png};

const BAKE: &str = r#"fn main() { collider_build::bake("assets"); }"#;

/// Prints each sprite of `ALL` as `path=width of its first hull`.
const PRINT_WIDTHS: &str = r#"
    fn main() {
        for (path, sprite) in ALL { print!("{path}={} ", sprite.frame(0).bounds().unwrap().size().x); }
    }"#;

fn game(name: &str, arguments: &str, build_script: Option<&str>) -> Game {
    let game = Game::new(env!("CARGO_TARGET_TMPDIR"), name);
    game.write(
        "src/main.rs",
        format!("collider_macros::include_colliders!({arguments});{PRINT_WIDTHS}"),
    );
    build_script.into_iter().for_each(|script| game.write("build.rs", script));
    game
}

#[track_caller]
fn assert_idle(game: &Game) {
    let log = game.run().log;
    assert!(!log.contains("Compiling"), "{log}");
}

/// The changes that both routes must see.
fn follow_changes(game: &Game) {
    game.write("assets/a.png", bar(2));
    game.write("assets/b.png", bar(3));
    game.write("assets/colliders.toml", "");
    let first = game.run();
    assert_eq!(first.output, "a.png=2 b.png=3");
    assert!(!first.log.contains("warning"), "{}", first.log);
    assert_idle(game);

    game.write("assets/a.png", bar(4));
    assert_eq!(game.run().output, "a.png=4 b.png=3");
    fs::rename(game.path("assets/a.png"), game.path("assets/c.png")).unwrap();
    assert_eq!(game.run().output, "b.png=3 c.png=4");
    fs::remove_file(game.path("assets/b.png")).unwrap();
    assert_eq!(game.run().output, "c.png=4");
    game.write("assets/colliders.toml", "pixels_per_unit = 2");
    assert_eq!(game.run().output, "c.png=2");
    assert_idle(game);
}

#[test]
fn the_macro_alone_follows_changes() {
    let game = game("macro-alone", r#""*.png", index = ALL"#, None);
    follow_changes(&game);
    game.write("src/main.rs", format!(r#"collider_macros::include_colliders!("*.png", index = ALL, pixels_per_unit = 4);{PRINT_WIDTHS}"#));
    assert_eq!(game.run().output, "c.png=1");
}

#[test]
fn a_build_script_follows_changes_and_new_files() {
    let game = game("scripted", "", Some(BAKE));
    follow_changes(&game);
    game.write("assets/new/d.png", bar(6));
    assert_eq!(game.run().output, "c.png=2 new/d.png=3");
    game.write(
        "build.rs",
        r#"fn main() { collider_build::Config::new().dilate(1).bake("assets"); }"#,
    );
    assert_eq!(game.run().output, "c.png=3 new/d.png=4");
}

#[test]
fn after_a_bake_the_macro_sees_new_files_and_repeats_no_warning() {
    let game = game("both-routes", r#""*.png", index = ALL, tolerance = 2"#, Some(BAKE));
    game.write("assets/wide.png", png(&["####", "####"]));
    let log = game.run().log;
    assert_eq!(log.matches("wide.png").count(), 1, "{log}");
    assert!(log.contains("frame_width"), "{log}");
    game.write("assets/new.png", bar(3));
    assert_eq!(game.run().output, "new.png=3 wide.png=2");

    // With the script gone, its old output must not be used.
    fs::remove_file(game.path("build.rs")).unwrap();
    let log = game.run().log;
    assert_eq!(log.matches("warning: use of deprecated").count(), 1, "{log}");
    assert!(log.contains("wide.png: ") && log.contains("frame_width"), "{log}");
    game.write("src/main.rs", "collider_macros::include_colliders!(); fn main() {}");
    assert!(game.failure().contains("nothing was baked; call `collider_build::bake"));
}

#[test]
fn doubtful_pictures_get_one_warning_that_fails_no_build_and_names_their_lines() {
    for (name, script) in [("doubts-scripted", Some(BAKE)), ("doubts-alone", None)] {
        let game = game(name, "", script);
        let code = r#"#![deny(warnings, deprecated)] collider_macros::include_colliders!("*.png", index = ALL);"#;
        game.write("src/main.rs", format!("{code}{PRINT_WIDTHS}"));
        for name in ["a", "b", "c", "d"] {
            game.write(&format!("assets/{name}.png"), png(&["######"; 2]));
        }
        let log = game.run().log;
        assert_eq!(log.matches("4 pictures may be cut into the wrong frames").count(), 1, "{log}");
        let file =
            log.split("add the lines in ").nth(1).unwrap().split(" to colliders").next().unwrap();
        game.write("assets/colliders.toml", fs::read(file).unwrap());
        game.write("src/main.rs", format!("{code}{PRINT_WIDTHS}"));
        let settled = game.run();
        assert_eq!(settled.output, "a.png=6 b.png=6 c.png=6 d.png=6");
        assert!(!settled.log.contains("warning"), "{}", settled.log);
    }
}

#[test]
fn a_bake_fails_with_every_bad_file_and_recovers() {
    let game = game("bad-art", "", Some(BAKE));
    assert!(game.failure().contains("error: `assets` does not exist; name the folder"));

    game.write("assets/cut.png", &bar(3)[..50]);
    game.write(
        "assets/deep/pointer.png",
        "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n",
    );
    game.write("assets/photo.jpg", b"\xff\xd8\xff\xe0\0\x10JFIF\0");
    game.write("assets/colliders.toml", "[[sprites]]\nfiles = '*.jpg'\nsolid = 'ink'");
    let log = game.failure();
    for expected in [
        "cannot bake `assets`:",
        " cut.png: ",
        " deep/pointer.png: ",
        "git lfs pull",
        " photo.jpg: ",
        "`jpeg`",
    ] {
        assert!(log.contains(expected), "no {expected:?} in {log}");
    }

    fs::remove_dir_all(game.path("assets")).unwrap();
    game.write("assets/cut.png", bar(3));
    assert_eq!(game.run().output, "cut.png=3");
}

#[test]
fn each_crate_of_a_game_bakes_its_own_art() {
    let game = game("many-crates", "", Some(BAKE));
    let dependencies = "member = { path = 'member' }\noutsider = { path = 'vendor/outsider' }";
    game.write(
        "Cargo.toml",
        Game::manifest("many-crates", dependencies) + "[workspace]\nexclude = ['vendor']",
    );
    game.write("assets/a.png", bar(2));

    game.write("member/Cargo.toml", Game::manifest("member", ""));
    game.write("member/src/lib.rs", r#"#![no_std] collider_macros::include_colliders!("*.png");"#);
    game.write("member/a.png", bar(3));

    game.write("vendor/outsider/Cargo.toml", Game::manifest("outsider", ""));
    game.write("vendor/outsider/build.rs", BAKE);
    game.write(
        "vendor/outsider/src/lib.rs",
        r#"#![no_std] include!(concat!(env!("OUT_DIR"), "/colliders.rs"));"#,
    );
    game.write("vendor/outsider/assets/a.png", bar(4));

    game.write(
        "src/main.rs",
        r#"collider_macros::include_colliders!("*.png");
        fn main() { print!("{:?}", [A, member::A, outsider::A].map(|a| a.frame(0).picture().size().x)); }"#,
    );
    assert_eq!(game.run().output, "[2.0, 3.0, 4.0]");
}

#[test]
fn generated_code_raises_no_lint_whatever_the_files_are_called() {
    lint("check");
}

#[test]
#[ignore = "needs clippy"]
fn generated_code_satisfies_pedantic_clippy() {
    lint("clippy");
}

fn lint(command: &str) {
    let game = game(&format!("linted-by-{command}"), "", Some(BAKE));
    let portable = [
        "1",
        "box",
        "Big Tree@2x",
        "he\u{301}ros",
        "с",
        "µ",
        "all",
        "a/a/a",
        "type/self/x",
        "`tick` [x]",
        "\u{202e}rtl",
    ];
    let unix_only = ["line\n```\ncargo::rustc-cfg=oops", "quote\"\\"];
    for name in portable.iter().chain(unix_only.iter().filter(|_| cfg!(unix))) {
        game.write(&format!("assets/{name}.png"), bar(3));
    }
    // Enough frames for the lints on large arrays.
    game.write("assets/long.png", png(&[&"#.".repeat(4096), &"..".repeat(4096)]));
    let lints = "//! A game.\n#![deny(warnings, missing_docs, unreachable_pub, clippy::pedantic, clippy::nursery)]\n#![forbid(unsafe_code)]";
    let uses = r#"
        /// Exported.
        pub mod public { include!(concat!(env!("OUT_DIR"), "/colliders.rs")); }
        mod private { include!(concat!(env!("OUT_DIR"), "/colliders.rs")); }
        mod whole { collider_macros::include_colliders!(); }
        collider_macros::include_colliders!("**/*.png", index = ALL);"#;
    game.write("src/lib.rs", format!("{lints}{uses}"));
    game.write("src/main.rs", format!("{lints}{uses}\nfn main() {{}}"));
    let build = game.cargo(command);
    assert!(build.succeeded && !build.log.contains("warning"), "{}", build.log);
}

#[test]
fn a_release_binary_holds_used_sprites_once_and_no_decoder() {
    let game = game("shipped", "", Some(BAKE));
    game.write("assets/used.png", bar(1234));
    game.write("assets/unused.png", bar(2346));
    let user = "#[inline(never)] pub fn x(i: usize) -> f32 { crate::USED.looped(i).hull()[1].x }";
    game.write(
        "src/main.rs",
        format!(
            "collider_macros::include_colliders!(); mod a {{ {user} }} mod b {{ {user} }}
            fn main() {{
                let i = std::env::args().count();
                print!(\"{{}}\", a::x(i) + b::x(i + 1) + std::hint::black_box(USED).frame(0).hull()[1].x);
            }}"
        ),
    );
    assert_eq!(game.run().output, "1851");

    let binary = game.binary();
    let count =
        |needle: &[u8]| binary.windows(needle.len()).filter(|window| *window == needle).count();
    let top_edge = |half: f32| [-half, -3.5, half, -3.5].map(f32::to_le_bytes).concat();
    assert_eq!(count(&top_edge(617.0)), 1);
    assert_eq!(count(&top_edge(1173.0)), 0);
    for trace in ["IHDR", "fdeflate", "collider_build", "collider_core8generate"] {
        assert_eq!(count(trace.as_bytes()), 0, "{trace}");
    }
}

#[test]
fn collider_core_links_no_std() {
    let game = game("bare", "", None);
    let manifest = Game::manifest("bare", "")
        .replace("collider-core = {", "collider-core = { features = ['generate', 'serde'],");
    game.write("Cargo.toml", manifest + "[workspace]");
    game.write("assets/a.png", bar(3));
    fs::remove_file(game.path("src/main.rs")).unwrap();
    // This panic handler would clash with std's, if any dependency brought that in.
    let handler = "#[panic_handler] fn halt(_: &core::panic::PanicInfo) -> ! { loop {} }";
    game.write(
        "src/lib.rs",
        format!(r#"#![no_std] collider_macros::include_colliders!("*.png"); {handler}"#),
    );
    let build = game.cargo("check");
    assert!(build.succeeded, "{}", build.log);
}
