//! What is solid with no table.

use serde_json::json;

use super::super::guess::Guess;
use super::*;

/// What the whole level collides with, and the warning. The table that `init` writes must give the same in silence.
#[track_caller]
fn choice(project: &Project, path: &str) -> (String, String) {
    let bake = |toml: &str| {
        let folder =
            Folder::with_text(project.0.path(), &format!("tolerance = 0\n{toml}"), &[], &[])
                .unwrap();
        (MapFile::read(&folder, path).unwrap().bake().unwrap(), folder.settle_maps("").0)
    };
    let (baked, tables) = bake("");
    let (settled, more_tables) = bake(&tables[0].to_toml());
    assert!(settled.levels == baked.levels, "{}", tables[0].to_toml());
    assert!(settled.guesses.is_empty() && settled.warnings.is_empty() && more_tables.is_empty());
    let warning = Guess::warning(baked.guesses).map(|warning| warning.message);
    (islands(baked.levels[0].as_level().solids()), warning.unwrap_or_default())
}

/// `doubt` is a part of the warning, or empty if there must be none.
#[track_caller]
pub(super) fn assert_choice(project: &Project, path: &str, solids: &str, doubt: &str) {
    let (found, warning) = choice(project, path);
    assert_eq!(found, solids, "{warning}");
    assert!(
        warning.contains(doubt) && warning.is_empty() == doubt.is_empty(),
        "{solids}: {warning}"
    );
}

#[track_caller]
pub(super) fn assert_tiled(tiles: &str, layers: &[String], solids: &str, doubt: &str) {
    let project = Project::new();
    project.with_tiles(tiles).write("map.tmx", tmx(&layers.concat()));
    assert_choice(&project, "map.tmx", solids, doubt);
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

fn floor() -> String {
    layer("Ground", &[1; 8])
}

#[test]
fn a_layer_says_so_by_any_form_of_the_usual_words() {
    for name in [
        "Collision",
        "COLLIDERS",
        "map_collisions",
        "wallLayer",
        "Obstacles 2",
        "blocked",
        "boundaries",
        "player walls",
        "a \\ wall",
    ] {
        assert_tiled("", &[floor(), layer(name, &[1])], "solid: 0,0..8,8", "");
    }
    for name in [
        "no collision",
        "NonCollidable",
        "Wall shadows",
        "wallpaper",
        "enemy_walls",
        "camera boundary",
    ] {
        assert_tiled("", &[layer(name, &[0, 1]), layer("Walls", &[1])], "solid: 0,0..8,8", "");
    }
    let marked = |name, value| {
        layer(name, &[1]).replace("<data", &(property("collidable", value) + "<data"))
    };
    assert_tiled("", &[floor(), marked("A", "true")], "solid: 0,0..8,8", "");
    assert_tiled("", &[marked("Walls", "false"), boxes("Solids", &[""])], "solid: 0,20..8,28", "");
}

#[test]
fn a_tile_says_so_by_its_class_or_a_property() {
    let cells = [layer("A", &[1, 0, 3, 2])];
    for (name, value) in [
        ("collides", "true"),
        ("isSolid", ""),
        ("type", "wall"),
        ("walkable", "false"),
        ("blocked", "1"),
    ] {
        let tiles = format!(r#"<tile id="2">{}</tile>"#, property(name, value));
        assert_tiled(&tiles, &cells, "solid: 16,4..24,8", "");
    }
    for (name, value) in
        [("collides", "false"), ("collision_group", "2"), ("wall_jump", "true"), ("sound", "wall")]
    {
        let tiles =
            format!(r#"<tile id="0" type="WALL"/><tile id="2">{}</tile>"#, property(name, value));
        assert_tiled(&tiles, &cells, "solid: 0,0..8,8", "");
    }
}

#[test]
fn walls_are_art_beside_a_collision_layer_but_all_that_says_collision_counts() {
    let layers = [layer("Walls", &[1]), layer("Trees", &[0, 0, 3]), boxes("Collision", &[""])];
    assert_tiled("", &layers, "solid: 0,20..8,28", "");
    let tiles = format!(r#"<tile id="2">{}</tile>"#, property("collides", "true"));
    assert_tiled(&tiles, &layers, "solid: 0,20..8,28 16,4..24,8", "");
}

#[test]
fn a_wall_in_every_cell_is_a_backdrop() {
    let layers = [layer("Wall", &[1; 8]), layer("Ground", &[1])];
    assert_tiled("", &layers, "solid: 0,0..8,8", "the guess is");
}

#[test]
fn a_group_speaks_for_its_layers() {
    let group =
        [layer("Ground", &[1]), layer("Ladders", &[0, 1]), layer("Jump through", &[0, 0, 1])]
            .concat();
    let group = format!(r#"<group name="Collision">{group}</group>"#);
    assert_tiled("", &[group], "solid: 0,0..8,8; one_way: 16,0..24,8", "");
}

#[test]
fn other_layers_of_shapes_are_not_passed_over_in_silence() {
    let walls = layer("Walls", &[1]);
    assert_tiled(
        "",
        &[walls.clone(), boxes("Ground", &[""])],
        "solid: 0,0..8,8 0,20..8,28",
        "Ground",
    );
    assert_tiled(
        "",
        &[walls.clone(), boxes("Platforms", &[""])],
        "solid: 0,0..8,8; one_way: 0,20..8,28",
        "Platforms",
    );
    assert_tiled("", &[walls, boxes("Surface", &[""])], "solid: 0,0..8,8", "Surface");
    let items = boxes("Things", &[r#"name="rock""#, ""]);
    assert_tiled("", &[layer("Collision", &[1]), items], "solid: 0,0..8,8", "");
}

#[test]
fn what_is_free_or_one_way_is_sorted_out_of_a_solid_layer() {
    let layers =
        [boxes("Collision", &["", r#"type="ladder""#, r#"name="exit""#, r#"type="one-way""#])];
    assert_tiled("", &layers, "solid: 0,20..8,28; one_way: 36,20..44,28", "");
    let layers = [boxes("Collision", &["", r#"type="platform""#])];
    assert_tiled(
        "",
        &layers,
        "solid: 0,20..8,28; one_way: 12,20..20,28",
        r#"whether { class = "platform" }"#,
    );
    assert_tiled("", &[boxes("Collision", &[r#"type="platform""#])], "solid: 0,20..8,28", "");
    assert_tiled(
        "",
        &[boxes("Collision", &["", r#"type="goo""#])],
        "solid: 0,20..8,28 12,20..20,28",
        "goo",
    );
    let water = format!(r#"<tile id="0" type="water">{}</tile>"#, property("collides", "true"));
    assert_tiled(&water, &[layer("A", &[1, 3])], "solid: 0,0..8,8", "");
}

#[test]
fn objects_called_wall_are_picked_out_of_a_mixed_layer() {
    let layers = [floor(), boxes("Obstacles", &[r#"name="wall""#, r#"name="player""#])];
    assert_tiled("", &layers, "solid: 0,20..8,28", "");
    let layers = [boxes("Obstacles", &[r#"name="wall""#, r#"name="zombie""#])];
    assert_tiled("", &layers, "solid: 0,20..8,28", "zombie");
    assert_tiled(
        "",
        &[boxes("Walls", &[r#"name="left wall""#, ""])],
        "solid: 0,20..8,28 12,20..20,28",
        "",
    );
}

#[test]
fn drawn_shapes_are_the_maps_word_unless_they_only_correct_some_ground() {
    let drawn = r#"<tile id="0"><objectgroup><object width="3" height="3"/></objectgroup></tile>"#;
    let things = boxes("Things", &[""]);
    assert_tiled(drawn, &[layer("A", &[1, 2, 3]), things], "solid: 0,0..3,3", "");
    assert_tiled(drawn, &[layer("A", &[1]), layer("Coins", &[0, 1])], "solid: 0,0..3,3", "Coins");
    assert_tiled(
        drawn,
        &[layer("Platforms", &[1, 2, 3])],
        "solid: 0,0..3,3 16,4..24,8 8,0..12,2",
        "the guess is",
    );
}

#[test]
fn in_doubt_the_best_guess_is_solid_and_is_named() {
    let sky = layer("Sky", &[1; 6]);
    let doubt = r#"does not say what is solid, so the guess is `solid = { layers = ["Ground"] }`. Run `collider init`"#;
    assert_tiled(
        "",
        &[sky.clone(), layer("Ground", &[1]), layer("B", &[1; 4])],
        "solid: 0,0..8,8",
        doubt,
    );
    assert_tiled(
        "",
        &[floor(), layer("A", &[1]), boxes("B", &[""])],
        "solid: 0,20..8,28",
        r#"["B"]"#,
    );
    assert_tiled(
        "",
        &[sky, floor(), layer("A", &[1, 1]), layer("B", &[1])],
        "solid: 0,0..16,8",
        r#"["A"]"#,
    );
    assert_tiled(
        "",
        &[layer("Ground", &[0, 0, 1]), layer("Walls", &[1])],
        "solid: 0,0..8,8",
        r#"whether { layers = ["Ground"] }"#,
    );
}

#[test]
fn nothing_is_solid_only_with_a_warning() {
    assert_tiled(
        "",
        &[floor()],
        "",
        r#"{ layers = ["Ground"] } looks like a floor or a backdrop, so nothing is solid"#,
    );
    let drifting = |name| layer(name, &[1]).replace("<layer ", r#"<layer parallaxx="0.9" "#);
    assert_tiled("", &[drifting("Ground")], "", r#"gives the layer "Ground" parallax"#);
    assert_tiled("", &[drifting("Collision"), layer("Walls", &[1])], "solid: 0,0..8,8", "parallax");
    assert_tiled("", &[], "", "nothing is solid");
}

#[test]
fn a_layer_called_solid_is_that_terrain() {
    let project = Project::new();
    project.write(
        "map.tmx",
        tmx(&[layer("solid", &[1]), layer("one_way", &[0, 3]), floor()].concat()),
    );
    assert_choice(&project, "map.tmx", "solid: 0,0..8,8; one_way: 8,4..16,8", "");
    let level = project.bake("map.tmx", "");
    assert!(level.as_level().terrains().map(Terrain::name).eq(["solid", "one_way", "Ground"]));
}

#[test]
fn an_intgrid_is_solid_but_for_its_free_values() {
    for (layer, names, solids, doubt) in [
        ("Collisions", ["dirt", "ladder", "stone"], "solid: 0,0..8,8 16,0..24,8", ""),
        ("Collisions", ["walls", "water", "oneWay"], "solid: 0,0..8,8; one_way: 16,0..24,8", ""),
        ("Collisions", ["walls", "water", "goo"], "solid: 0,0..8,8 16,0..24,8", "goo"),
        ("Collisions", ["", "", ""], "solid: 0,0..24,8", "values = [1]"),
        ("Main", ["wall", "lava", "goo"], "solid: 0,0..8,8", "goo"),
        ("Main", ["solid", "lava", "wall"], "solid: 0,0..8,8 16,0..24,8", ""),
        ("Main", ["wall", "lava", "stone"], "solid: 0,0..8,8 16,0..24,8", "stone"),
        ("Main", ["a", "spikes", "c"], "solid: 0,0..8,8 16,0..24,8", "does not say what is solid"),
    ] {
        let mut world = ldtk::project(&[ldtk::level(
            "One",
            &[ldtk::instance(layer, "IntGrid", json!({"intGridCsv": [1, 2, 3, 0]}))],
        )]);
        let values =
            names.iter().zip(1..).map(|(name, value)| json!({"value": value, "identifier": name}));
        world["defs"]["layers"][0]["intGridValues"] = values.collect();
        let project = Project::new();
        assert_choice(project.write("world.ldtk", world.to_string()), "world.ldtk", solids, doubt);
    }
}

#[test]
fn a_value_that_is_painted_after_init_is_still_free() {
    let project =
        ldtk::with(&[ldtk::instance("Walls", "IntGrid", json!({"intGridCsv": [1, 0, 0, 0]}))]);
    let folder = Folder::open(project.0.path(), &[], &[]).unwrap();
    assert_eq!(
        MapFile::read(&folder, "world.ldtk").unwrap().default_choice().terrains_toml(),
        "solid = { layers = [\"Walls\"], except = { values = [\"water\"] } }\n"
    );
}
