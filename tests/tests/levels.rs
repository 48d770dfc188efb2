//! Maps through the build script, the macro and the loader.

use std::fs;
use std::path::Path;

use collider_build::__private::bake_into;
use collider_build::{Config, TileShape};
use collider_tests::{Game, png, write};
use tempfile::TempDir;

/// One cell, whose tile set lies outside the base folder.
const MAP: &str = r#"{"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
"tilesets": [{"firstgid": 1, "source": "../../sets/set.tsx"}],
"layers": [{"type": "tilelayer", "name": "Gro\"und", "class": "wall", "width": 1, "height": 1, "data": [1]}]}"#;

const WORLD: &str = r#"{"jsonVersion": "1.5.3", "defs": {"layers": [{"uid": 1}]}, "levels": [
{"identifier": "First", "pxWid": 8, "pxHei": 8, "layerInstances": [
  {"__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 1, "__cWid": 1, "__cHei": 1, "__gridSize": 8, "intGridCsv": [1]}]},
{"identifier": "Second", "pxWid": 8, "pxHei": 8, "layerInstances": []}]}"#;

fn write_maps(root: &Path) {
    write(&root.join("assets/maps/cave.json"), MAP);
    write(&root.join("assets/maps/notes.json"), "{}");
    write(&root.join("assets/maps/world.ldtk"), WORLD);
    write_tile_set(root, 0);
    write_tile(root, 4);
}

fn write_tile_set(root: &Path, offset: i32) {
    let inside = format!(r#"<tileoffset x="{offset}"/><image source="tile.png"/>"#);
    write(
        &root.join("sets/set.tsx"),
        format!(r#"<tileset tilewidth="8" tileheight="8">{inside}</tileset>"#),
    );
}

fn write_tile(root: &Path, solid_width: usize) {
    write(
        &root.join("sets/tile.png"),
        png(&[format!("{:8}", "#".repeat(solid_width)).as_str(); 8]),
    );
}

#[test]
fn a_bake_takes_maps_when_asked_and_again_only_when_they_change() {
    let root = TempDir::new().unwrap();
    let root = root.path();
    write_maps(root);
    let bake = |config: Config| bake_into(&config, &root.join("assets"), root, 2);
    let asked = || Config::new().levels("maps/*");
    let decoded = |config| bake(config).decoded.unwrap();

    assert_eq!([decoded(Config::new()), decoded(asked()), decoded(asked())], [0, 2, 0]);
    write_tile(root, 5);
    assert_eq!(decoded(asked()), 1);
    for (options, expected) in [("max_vertices = 3", 0), ("tile_shape = 'cell'", 2)] {
        write(&root.join("assets/colliders.toml"), options);
        assert_eq!(decoded(asked()), expected, "{options}");
    }

    let directives = bake(asked().levels("mpas/*")).directives.join("\n").replace('\\', "/");
    for words in ["sets/set.tsx", "sets/tile.png", "warning=mpas/*: fits no map"] {
        assert!(directives.contains(words), "{directives}");
    }
    write(&root.join("assets/maps/cave.png"), png(&["#"]));
    let fault = bake(asked()).decoded.unwrap_err().to_string();
    assert!(
        fault.contains("maps/cave.json: gives the name `CAVE`, as maps/cave.png does"),
        "{fault}"
    );
}

#[test]
fn the_loader_gives_what_the_macro_gives() {
    collider_macros::include_levels!("maps/cave.tmx", y_up = true, tile_shape = cell);
    let loader = Config::new().y_up(true).tile_shape(TileShape::Cell).loader("../assets").unwrap();
    assert!(loader.map_paths().any(|path| path == "maps/cave.tmx"));
    let loaded = loader.levels("maps/cave.tmx").unwrap();
    assert!(loaded.value.iter().map(|level| level.as_level()).eq([CAVE]));
    for file in ["cave.tmx", "soil.png", "colliders.toml"] {
        assert!(loaded.files.iter().any(|path| path.ends_with(file)), "{file}");
    }
}

#[test]
fn cargo_follows_every_file_of_a_map_by_either_route() {
    const PRINT: &str = r#"fn main() {
        let right = CAVE.terrain("Gro\"und").unwrap().bounds().unwrap().max.x;
        print!("{right} {}", WORLD.get(1).unwrap().name());
    }"#;
    let by_macro = r#"collider_macros::include_levels!("maps/*", index = EVERY); const _: () = assert!(EVERY.len() == 3);"#;
    let script = r#"fn main() { collider_build::Config::new().levels("maps/*").bake("assets"); }"#;
    for (name, items, script) in [
        ("levels_by_macro", by_macro, None),
        ("levels_by_script", "collider_macros::include_colliders!(); use maps::*;", Some(script)),
    ] {
        let game = Game::new(env!("CARGO_TARGET_TMPDIR"), name);
        let root = &game.path("");
        write_maps(root);
        game.write("src/main.rs", format!("{items}{PRINT}"));
        script.into_iter().for_each(|script| game.write("build.rs", script));

        let first = game.run();
        assert!(first.output == "4 Second" && !first.log.contains("warning"), "{}", first.log);
        assert!(!game.run().log.contains("Compiling"));
        write_tile(root, 6);
        assert_eq!(game.run().output, "6 Second");
        write_tile_set(root, 10);
        assert_eq!(game.run().output, "16 Second");
        fs::remove_file(root.join("sets/set.tsx")).unwrap();
        assert!(game.failure().contains("its tile set ../sets/set.tsx cannot be read"));
    }
}

#[test]
fn a_mistaken_macro_call_is_told_what_would_work() {
    let game = Game::new(env!("CARGO_TARGET_TMPDIR"), "levels_mistaken");
    write_maps(&game.path(""));
    let calls = [
        ("include_levels!()", "come with `include_colliders!()`"),
        (r#"include_levels!("maps/*", scale = 2)"#, "`scale` does not apply to levels"),
        (r#"include_levels!("*.tmx")"#, r#"no map in `assets` fits "*.tmx""#),
        (r#"include_colliders!("maps/*.ldtk")"#, "maps are baked by `include_levels!`"),
    ];
    let items = calls.map(|(call, _)| format!("collider_macros::{call};\n"));
    game.write("src/main.rs", items.concat() + "fn main() {}");
    let log = game.failure();
    calls.iter().for_each(|(_, words)| assert!(log.contains(words), "{log}"));
}

#[test]
fn a_world_is_baked_again_when_it_or_its_maps_or_their_project_change() {
    let root = TempDir::new().unwrap();
    let root = root.path();
    write_maps(root);
    write(&root.join("Cargo.toml"), "");
    let world =
        |step| format!(r#"{{"patterns": [{{"regexp": "(\\d)-(\\d)", "multiplierX": {step}}}]}}"#);
    let bake = || bake_into(&Config::new().levels("maps/*.world"), &root.join("assets"), root, 2);
    for (path, text) in [
        ("assets/maps/land.world", world(8)),
        ("assets/maps/0-0.json", MAP.into()),
        ("assets/maps/1-0.json", MAP.into()),
        ("assets/maps/1-0.json", MAP.replace("[1]", "[0]")),
        ("assets/maps/land.world", world(9)),
        ("game.tiled-project", "{}".into()),
        ("game.tiled-project", r#"{"propertyTypes": []}"#.into()),
    ] {
        write(&root.join(path), text);
        assert_eq!([bake().decoded.unwrap(), bake().decoded.unwrap()], [1, 0], "{path}");
    }
    assert!(bake().directives.concat().contains("game.tiled-project"));
}
