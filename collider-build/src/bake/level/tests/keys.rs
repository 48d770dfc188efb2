//! What a table can say beyond layers, classes and properties.

use collider_core::{Rect, Scenery};

use super::*;

#[test]
fn tiles_and_objects_are_chosen_by_id_set_and_name_or_left_out() {
    let project = Project::new();
    project.with_tiles(r#"<tile id="1" type="ramp"><objectgroup><object name="lip" width="3" height="3"/></objectgroup></tile>"#);
    let map =
        tmx(&(layer("A", &[1, 0, 2, 0, 0, 0, 3])
            + &boxes("O", &[r#"name="rock""#, r#"name="bush""#])));
    for (rule, expected) in [
        ("tiles = [0]", "0,0..8,8"),
        ("tiles = ['1-2', 9]", "16,0..19,3 16,12..24,16"),
        ("tileset = 'sheet', except = { tiles = '0-1' }", "16,12..24,16"),
        ("name = ['rock', 'lip']", "0,20..8,28 16,0..19,3"),
        (
            "layers = ['A', 'O'], except = [{ class = 'ramp' }, { name = 'rock' }, { tiles = 2 }]",
            "0,0..8,8 12,20..20,28",
        ),
        (
            "layers = 'A', except = { class = 'ramp', tiles = 0 }",
            "0,0..8,8 16,0..19,3 16,12..24,16",
        ),
        ("any = [{ tiles = 0 }, { name = 'bush' }]", "0,0..8,8 12,20..20,28"),
    ] {
        assert_eq!(
            project.terrains_of(&map, &format!("terrains.t = {{ {rule} }}")),
            format!("t: {expected}"),
            "{rule}"
        );
    }
}

#[test]
fn ids_that_fit_two_tile_sets_need_the_sets_name() {
    let project = Project::new();
    let other =
        format!(r#"<tileset firstgid="5" {}</tileset>"#, SHEET.replacen("sheet", "other", 1));
    let map = tmx(&(other + &layer("A", &[1, 0, 5])));
    assert_eq!(
        project.terrains_of(&map, "terrains.t = { tiles = 0, tileset = 'other' }"),
        "t: 16,0..24,8"
    );
    project.assert_refuses(
        "map.tmx",
        "terrains.t.tiles = 0",
        &[r#"both the tile sets "other" and "sheet""#],
    );
    project.assert_refuses(
        "map.tmx",
        "terrains.t.tileset = 'cave'",
        &[r#"uses only "other", "sheet""#],
    );
}

#[test]
fn empty_takes_the_cells_in_which_its_other_keys_find_nothing() {
    let project = Project::new();
    let map = tmx(&[
        layer("A", &[1, 2, 0, 0, 1, 1]),
        layer("B", &[0, 0, 3, 0, 0, 0, 3]),
        boxes("O", &[""]),
    ]
    .concat());
    let of = |keys| project.terrains_of(&map, &format!("terrains.t = {{ {keys}, empty = true }}"));
    assert_eq!(of("layers = 'A'"), "t: 16,0..32,16");
    assert_eq!(of("layers = ['A', 'B']"), "t: 24,0..32,16");
    assert_eq!(of("layers = 'A', tiles = 0"), "t: 8,0..32,16");
    project.assert_refuses(
        "map.tmx",
        "terrains.t = { layers = 'O', empty = true }",
        &["holds objects"],
    );
    project.write("map.tmx", map.replace(r#"name="B""#, r#"name="B" offsetx="3""#));
    project.assert_refuses(
        "map.tmx",
        "terrains.t = { layers = ['A', 'B'], empty = true }",
        &["needs one grid"],
    );
}

#[test]
fn an_enclosed_map_is_solid_just_where_it_has_no_cell() {
    let project = Project::new();
    for orientation in
        [r#""orthogonal""#, r#""isometric""#, r#""staggered" staggeraxis="y" staggerindex="odd""#]
    {
        project.write("map.tmx", tmx(&layer("A", &[1; 8])).replace(r#""orthogonal""#, orientation));
        let baked = project.bake("map.tmx", "enclosed = true");
        let level = baked.as_level();
        for point in (0..2500).map(|at| [(at % 50) as f32 - 9.7, (at / 50) as f32 - 13.4]) {
            let speck = Rect::from_corner(point, [0.01; 2]).at([0.0; 2]);
            assert_eq!(
                level.overlapping(&speck).is_some(),
                level.tile_at("A", point).is_none(),
                "{orientation} {point:?}"
            );
        }
    }
}

#[test]
fn kept_layers_stand_beside_a_tables_terrains_and_do_not_collide() {
    let (project, map) = (Project::new(), tmx(&(layer("A", &[1]) + &layer("B", &[0, 0, 1]))));
    let lines = "keep_layers = true\nterrains.t.layers = 'B'";
    assert_eq!(project.terrains_of(&map, lines), "A: 0,0..8,8; B: 16,0..24,8; t: 16,0..24,8");
    assert_eq!(islands(project.bake("map.tmx", lines).as_level().solids()), "t: 16,0..24,8");
    assert_eq!(project.terrains_of(&map, "keep_layers = false"), "");
}

#[test]
fn an_unmerged_terrain_keeps_each_object_and_tile_apart() {
    let project = Project::new();
    let doors = r#"<objectgroup name="Doors"><object name="left" y="20" width="8" height="8"/>
        <object name="right" x="8" y="20" width="8" height="8"/></objectgroup>"#;
    let map = tmx(&[layer("A", &[1, 1]), boxes("Other", &[""]), doors.into()].concat());
    let lines = "terrains.t = { layers = ['A', 'Doors'], merge = false }";
    assert_eq!(project.terrains_of(&map, lines), "t: 0,0..8,8 0,20..8,28 8,0..16,8 8,20..16,28");
    let level = project.bake("map.tmx", lines);
    let hit = |x, y| {
        level
            .as_level()
            .cast_ray([x, y], [0.0, -1.0], 99.0)
            .unwrap()
            .0
            .object
            .map(|door| door.name())
    };
    assert_eq!(
        [hit(4.0, 40.0), hit(12.0, 40.0), hit(4.0, 15.0)],
        [Some("left"), Some("right"), None]
    );
}

#[test]
fn a_footprint_is_the_lowest_rows_of_the_art_and_yields_to_a_drawn_shape() {
    let project = Project::new();
    project.with_tiles(
        r#"<tile id="2"><objectgroup><object width="3" height="3"/></objectgroup></tile>"#,
    );
    let map = tmx(&layer("A", &[1, 0, 2, 3]));
    for first in ["", "tile_shape = 'cell'\n"] {
        let lines = format!("{first}terrains.t = {{ layers = 'A', footprint = 1 }}");
        assert_eq!(project.terrains_of(&map, &lines), "t: 0,7..8,8 16,1..20,2 24,0..27,3");
    }
}

#[test]
fn a_table_serves_a_map_that_lacks_a_layer_while_another_has_it() {
    let project = Project::new();
    project.write("pond.tmx", tmx(&(layer("A", &[1]) + &layer("Water", &[1]))));
    let lines = "terrains = { t.layers = 'A', water = { layers = 'Water', sensor = true } }";
    assert_eq!(project.terrains_of(&tmx(&layer("A", &[1])), lines), "t: 0,0..8,8; water:");
    assert!(project.try_bake("map.tmx", lines).unwrap().warnings.is_empty());
    assert!(
        project.try_bake("map.tmx", "terrains.t.layers = 'Water'").unwrap().warnings[0]
            .starts_with("collides with nothing")
    );

    project.write("pond.tmx", tmx(&layer("A", &[1])));
    project.assert_refuses("map.tmx", lines, &[r#"names the layer "Water""#]);
}

#[test]
fn a_shape_typed_for_frames_of_the_picture_is_those_tiles_drawn_shape() {
    let (project, map) =
        (Project::new(), tmx(&layer("Walls", &[1, 0, 0x8000_0002, 0, 0, 0, 0, 3])));
    let typed = |grid, frames, shape| {
        format!(
            "[[sprites]]\nfiles = 'sheet.png'\n{grid}\n[[sprites]]\nfiles = 'sheet.png'\nframes = {frames}\n{shape}"
        )
    };
    for (grid, frames, shape, expected) in [
        ("", "[1]", "box = [0, 5, 3, 3]", "0,0..8,8 21,5..24,8 24,12..32,16"),
        ("frame_width = 8\nframe_height = 8", "['1-2']", "polygons = []", "0,0..8,8"),
        ("columns = 4", "[0]", "capsule = [4, 2, 4, 6, 2]", "2,0..6,8 20,0..24,2 24,12..32,16"),
    ] {
        let level = project.write("map.tmx", &map).bake("map.tmx", &typed(grid, frames, shape));
        assert_eq!(islands(level.as_level().solids()), format!("solid: {expected}"), "{shape}");
    }
    let baked =
        project.try_bake("map.tmx", &typed("frame_width = 16", "[0]", "polygons = []")).unwrap();
    assert!(baked.warnings[0].contains("typed for sheet.png do not count"), "{:?}", baked.warnings);
    project.assert_refuses(
        "map.tmx",
        &typed("", "[4]", "polygons = []"),
        &["colliders.toml: line ", "sheet.png has no frame 4"],
    );
}
