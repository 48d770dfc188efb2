//! Which terrains a level has, and what each takes.

use collider_core::TerrainKind;

use super::*;

/// Tile 0 is `ice` that collides, tile 1 says that it does not, and tile 2 is one-way.
fn labelled() -> Project {
    let project = Project::new();
    let tiles = r#"<tile id="0" type="ice"><properties><property name="collides" value=""/><property name="grip" type="float" value="0.5"/></properties></tile>
        <tile id="1"><properties><property name="collides" type="bool" value="false"/></properties></tile>
        <tile id="2"><properties><property name="one_way" type="bool" value="true"/></properties></tile>"#;
    project.write("sheet.tsx", format!("<tileset {SHEET}{tiles}</tileset>"));
    project
}

#[test]
fn with_no_table_each_layer_is_a_terrain() {
    let [first, second] = [layer("A", &[1]), layer("A", &[0, 1])];
    let map =
        tmx(&format!(r#"{first}{second}<group name="G">{first}{}</group>"#, layer("a", &[1])));
    let project = Project::new();
    assert_eq!(project.terrains_of(&map, ""), "A: 0,0..16,8; G/A: 0,0..8,8; a: 0,0..8,8");
}

#[test]
fn layers_merge_within_a_terrain_and_go_by_name_group_or_path() {
    let map = tmx(&format!(
        r#"<group name="G">{}{}</group>{}"#,
        layer("A", &[1]),
        layer("B", &[0, 1]),
        layer("Sky", &[1; 8])
    ));
    for layers in ["'A', 'B'", "'G'", "'G/A', 'B'"] {
        assert_eq!(
            Project::new().terrains_of(&map, &format!("terrains.ground.layers = [{layers}]")),
            "ground: 0,0..16,8"
        );
    }
}

#[test]
fn a_terrain_of_whole_layers_leaves_what_others_pick_out() {
    let project = labelled();
    let lines = "[levels.terrains]
        ground = { layers = ['A'] }
        platform = { layers = ['A'], property = 'one_way', one_way = true }
        ice = { class = ['ice', 'snow'], sensor = true }";
    let map = tmx(&format!("{}{}", layer("A", &[2, 3, 0, 1]), layer("B", &[0, 0, 0, 0, 3])));
    assert_eq!(
        project.terrains_of(&map, lines),
        "ground: 0,0..4,2; platform: 8,4..16,8; ice: 24,0..32,8"
    );
    let level = project.bake("map.tmx", lines);
    assert!(
        level
            .as_level()
            .solids()
            .map(|terrain| terrain.kind())
            .eq([TerrainKind::Solid, TerrainKind::OneWay])
    );
}

#[test]
fn a_property_must_be_set_or_have_the_stated_value() {
    let (project, map) = (labelled(), tmx(&layer("A", &[1, 0, 2])));
    for (rule, expected) in [
        ("property = 'collides'", " 0,0..8,8"),
        ("property = { collides = false }", " 16,0..20,2"),
        ("property = { grip = 0.50 }", " 0,0..8,8"),
        ("property = { grip = 1 }", ""),
        ("property = 'collides', class = 'rock'", ""),
        ("layers = 'A', tile_shape = 'cell'", " 0,0..8,8 16,0..24,8"),
    ] {
        assert_eq!(
            project.terrains_of(&map, &format!("terrains.t = {{ {rule} }}")),
            format!("t:{expected}"),
            "{rule}"
        );
    }
}

#[test]
fn labels_count_on_groups_objects_and_single_drawn_shapes() {
    let project = Project::new();
    let drawn = r#"<tile id="0"><objectgroup><object type="spike" width="8" height="4"/><object y="4" width="8" height="4"/></objectgroup></tile>"#;
    project.write("sheet.tsx", format!("<tileset {SHEET}{drawn}</tileset>"));
    let map = tmx(&format!(
        r#"{}<group name="G" class="spike">{}</group>
        <objectgroup name="O"><object type="spike" x="50" width="9" height="9"/><object x="70" width="9" height="9"/></objectgroup>"#,
        layer("A", &[1]),
        layer("B", &[0, 0, 3])
    ));
    let lines = "terrains = { ground = { layers = ['A', 'O'] }, hurt = { class = 'spike' } }";
    assert_eq!(
        project.terrains_of(&map, lines),
        "ground: 0,4..8,8 70,0..79,9; hurt: 0,0..8,4 16,4..24,8 50,0..59,9"
    );
}

#[test]
fn only_a_likely_slip_is_warned_of() {
    let project = labelled();
    project.write("map.tmx", tmx(&layer("A", &[1, 3])));
    let warnings = |rule| {
        project
            .try_bake("map.tmx", &format!("terrains.t = {{ {rule}, sensor = true }}"))
            .unwrap()
            .warnings
    };
    assert_eq!(
        warnings("property = 'one-way'"),
        [
            r#"terrain `t` asks for the property "one-way", which nothing has; did you mean "one_way"?"#
        ]
    );
    assert_eq!(warnings("class = 'Ice'").len(), 1);
    assert!(warnings("class = ['ice', 'ice2', 'lava']").is_empty());
}

#[test]
fn later_tables_win_and_sprites_tables_do_not_count() {
    let lines = "pixels_per_unit = 2\nterrains.old.layers = 'A'
        [[levels]]\nfiles = 'map.tmx'\ny_up = true\nterrains.new.layers = 'A'
        [[levels]]\nfiles = 'other.tmx'\npixels_per_unit = 4
        [[sprites]]\nfiles = '*'\npixels_per_unit = 8";
    assert_eq!(Project::new().terrains_of(&tmx(&layer("A", &[1])), lines), "new: 0,-4..4,0");
}

#[test]
fn a_bad_table_is_told_its_line_and_remedy() {
    let project = Project::new();
    for (lines, words) in [
        ("scale = 2", "`scale` does not apply to levels"),
        ("tile_shap = 'art'", "did you mean `tile_shape`?"),
        ("tile_shape = 'box'", "must be drawn, art, drawn_only or cell"),
        ("terrain.t.layers = 'A'", "did you mean `terrains`?"),
        ("terrains.t.layer = 'A'", "terrain `t`: unknown key `layer`; did you mean `layers`?"),
        ("terrains.t.sensor = true", "chooses no tiles"),
        ("terrains.t.layers = []", "`layers` holds no value"),
        ("enclosd = true", "did you mean `enclosed`?"),
        ("keep_layers = 'A'", "keep_layers must be true or false"),
        ("terrains.t.tiles = ['9-3']", "rising ranges"),
        ("terrains.t = { layers = 'A', except = 'B' }", "`except` must be a table"),
        ("terrains.t = { layers = 'A', except = { sensor = true } }", "`except`: unknown key"),
        ("terrains.t = { layers = 'A', footprint = 0 }", "at least 1 pixel"),
        ("terrains.t = { layers = 'A', footprint = 2, tile_shape = 'cell' }", "remove one"),
        ("terrains.t = 'A'", "must be a table such as"),
        ("terrains.t = { layers = 'A', sensor = 3 }", "sensor must be true or false"),
        ("terrains.t = { layers = 'A', sensor = true, one_way = true }", "remove one"),
    ] {
        project.assert_refuses("map.tmx", lines, &["colliders.toml: line 4: ", words]);
    }
}
