//! The manual's walk-through, as a real Cargo build.

use std::fs;
use std::path::Path;

use collider_tests::Game;

const PAGE: &str = include_str!("../../docs/walk-through.md");

#[test]
fn the_first_game_prints_what_the_page_says() {
    let fenced = PAGE.split("```").skip(1).step_by(2);
    let blocks: Vec<_> = fenced.map(|block| block.split_once('\n').unwrap().1).collect();
    let [commands, first_main, first_printed, options, build_script, main, printed] = blocks[..]
    else {
        panic!("{blocks:?}")
    };

    let game = Game::new(env!("CARGO_TARGET_TMPDIR"), "knight");
    let (folder, files) =
        commands.split_once("cp ../collider/").unwrap().1.split_once('{').unwrap();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
    for file in files.split_once('}').unwrap().0.split(',') {
        game.write(&format!("assets/{file}"), fs::read(folder.join(file)).unwrap());
    }
    let run = |main: &str, printed: &str| {
        game.write("src/main.rs", main);
        let build = game.run();
        assert!(!build.log.contains("warning"), "{}", build.log);
        assert!(build.output.lines().eq(printed.lines()), "{}", build.output);
    };
    run(first_main, first_printed);

    game.write("assets/colliders.toml", options);
    game.write("build.rs", build_script);
    run(main, printed);
}
