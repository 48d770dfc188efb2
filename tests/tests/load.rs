//! Loading at run time, through the public API alone.

use collider_build::{Config, Origin, Shape};
use collider_tests::{bar, png, write};
use tempfile::TempDir;

const ATLAS: &str = r#"{"frames": [
    {"filename": "left", "frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "pivot": {"x": 0, "y": 0}, "duration": 40},
    {"filename": "right", "frame": {"x": 2, "y": 0, "w": 1, "h": 1}, "pivot": {"x": 1, "y": 1}, "duration": 60}],
  "meta": {"image": "hero.png", "frameTags": [{"name": "turn", "from": 0, "to": 1, "direction": "forward"}]}}"#;

mod baked {
    collider_macros::include_colliders!();
}

#[test]
fn a_loader_gives_what_the_bake_gave() {
    // As in this package's build.rs.
    let loader = Config::new().loader(concat!(env!("CARGO_MANIFEST_DIR"), "/../assets")).unwrap();
    assert!(loader.paths().eq(baked::ALL.into_iter().map(|(path, _)| path)));
    for (path, sprite) in baked::ALL {
        assert_eq!(loader.sprite(path).unwrap().value.as_sprite(), sprite, "{path}");
    }
}

#[test]
fn an_atlas_comes_with_names_tags_pivots_and_its_files() {
    let folder = TempDir::new().unwrap();
    let files = ["hero.json", "hero.png", "colliders.toml"].map(|name| folder.path().join(name));
    write(&files[0], ATLAS);
    write(&files[1], png(&["###"]));
    write(&files[2], "pixels_per_unit = 2");
    let loader = Config::new().origin(Origin::Pivot).loader(folder.path()).unwrap();
    for path in ["hero.png", "hero.json"] {
        let loaded = loader.sprite(path).unwrap();
        let sprite = loaded.value.as_sprite();
        assert_eq!(sprite.named("right").unwrap().picture().min.x, -0.5);
        assert_eq!(sprite.tag("turn").unwrap().frame_at(50).name(), Some("right"));
        assert_eq!(loaded.files, files);
    }

    write(&files[1], png(&["##."]));
    assert!(loader.sprite("hero.png").unwrap().value.as_sprite().frame(1).is_empty());
}

#[test]
fn bytes_get_the_options_of_their_path() {
    let toml = "[[sprites]]\nfiles = 'big'\nscale = 2";
    let loader = Config::new().shapes([Shape::Mask]).loader_from_toml(toml).unwrap();
    let width = |path| {
        let loaded = loader.sprite_from_bytes(path, &bar(3)).unwrap();
        assert!(loaded.files.is_empty());
        loaded.value.as_sprite().frame(0).mask().unwrap().width()
    };
    assert_eq!([width("a.png"), width("big/a.png")], [3, 6]);
}

#[test]
fn each_refusal_names_its_cause() {
    let folder = TempDir::new().unwrap();
    write(&folder.path().join("art/cut.png"), &bar(3)[..50]);
    write(&folder.path().join("outside.png"), bar(3));
    let loader = Config::new().loader(folder.path().join("art")).unwrap();
    for (error, expected) in [
        (loader.sprite("cut.png").unwrap_err(), "cut.png: "),
        (loader.sprite("../outside.png").unwrap_err(), "is not among the folder's sprites"),
        (loader.sprite_from_bytes("a.json", b"{}").unwrap_err(), "needs its image"),
        (Config::new().loader(folder.path().join("none")).unwrap_err(), "is no folder"),
        (Config::new().scale(0).loader_from_toml("").unwrap_err(), "in the Config: scale must be"),
        (Config::new().loader_from_toml("y_up = 2").unwrap_err(), "colliders.toml: line 1: y_up"),
    ] {
        assert!(error.to_string().contains(expected), "{error}");
    }
}

#[test]
fn a_tile_set_gives_its_grid_to_a_picture_that_it_names_in_another_case() {
    let folder = TempDir::new().unwrap();
    let tile_set = r#"<tileset tilewidth="1" tileheight="1" tilecount="4" columns="2">
        <image source="Soil.PNG" width="2" height="2"/></tileset>"#;
    write(&folder.path().join("set.tsx"), tile_set);
    write(&folder.path().join("soil.png"), png(&["##", "#."]));
    let soil = Config::new().loader(folder.path()).unwrap().sprite("soil.png").unwrap();
    assert_eq!(soil.value.as_sprite().frames().len(), 4);
}

#[test]
fn a_path_gets_its_tables_however_it_is_typed() {
    let folder = TempDir::new().unwrap();
    let map = r#"<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
        <objectgroup name="A"><object id="1" x="0" y="0" width="8" height="8"/></objectgroup></map>"#;
    write(&folder.path().join("art/cave.tmx"), map);
    write(&folder.path().join("art/cave.png"), bar(4));
    let tables = "[[sprites]]\nfiles = 'art/cave.png'\npixels_per_unit = 2\n\
                  [[levels]]\nfiles = 'art/cave.tmx'\nterrains.rock.layers = ['A']";
    write(&folder.path().join("colliders.toml"), tables);
    let loader = Config::new().loader(folder.path()).unwrap();
    let whole = folder.path().join("art").join("cave");
    for stem in [r"art\cave", "ART/Cave", r".\art\..\art/cave", whole.to_str().unwrap()] {
        let loaded = loader.levels(&format!("{stem}.tmx")).unwrap();
        let level = loaded.value[0].as_level();
        assert!(level.name() == "cave" && level.terrain("rock").is_some(), "{stem}");
        assert_eq!(loaded.warnings, [""; 0], "{stem}");

        let path = format!("{stem}.png");
        for sprite in [loader.sprite(&path), loader.sprite_from_bytes(&path, &bar(4))] {
            assert_eq!(sprite.unwrap().value.as_sprite().pixels_per_unit(), 2.0, "{stem}");
        }
    }
}
