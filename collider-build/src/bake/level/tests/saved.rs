//! Maps as people really save them.

use super::*;

#[test]
fn a_comment_may_stand_anywhere_in_a_layers_data() {
    let map = tmx(&layer("A", &[1, 0, 1])).replace(">1,0,", ">\n<!-- first -->1,0,<!-- second -->");
    assert_eq!(Project::new().terrains_of(&map, ""), "A: 0,0..8,8 16,0..24,8");
}

#[test]
fn a_tile_set_that_nothing_uses_need_not_be_there() {
    let project = Project::new();
    project.write("cut.tsx", "<tileset");
    let unused = r#"<tileset firstgid="9" source=":/automap-tiles.tsx"/><tileset firstgid="20" source="cut.tsx"/>"#;
    assert_eq!(
        project.terrains_of(&tmx(&format!("{unused}{}", layer("A", &[1]))), ""),
        "A: 0,0..8,8"
    );
    project.write("map.tmx", tmx(&format!("{unused}{}", layer("A", &[20]))));
    project.assert_refuses("map.tmx", "", &["cut.tsx: is cut off"]);
}

#[test]
fn a_path_is_found_whatever_its_case() {
    let project = Project::new();
    project.write(
        "tiles/set.tsx",
        format!("<tileset {}</tileset>", SHEET.replace("sheet.png", r"..\Tiles\Soil.PNG")),
    );
    project.draw("tiles/soil.png", [32, 8], &[[0, 0, 3, 8]]);
    let map = tmx(&layer("A", &[1])).replace("sheet.tsx", "TILES/Set.tsx");
    assert_eq!(project.terrains_of(&map, ""), "A: 0,0..3,8");
}

#[test]
fn ids_go_by_the_pictures_real_width_with_a_warning_if_that_changes_them() {
    let project = Project::new();
    project.draw("sheet.png", [40, 16], &[[0, 0, 8, 8], [32, 0, 37, 8]]);
    let is_doubted = |gid, expected| {
        assert_eq!(project.terrains_of(&tmx(&layer("A", &[gid])), ""), expected);
        let warnings = project.try_bake("map.tmx", "").unwrap().warnings.concat();
        warnings.contains("sheet.png has 5 columns of tiles, but had 4")
    };
    assert_eq!([is_doubted(1, "A: 0,0..8,8"), is_doubted(5, "A: 0,0..5,8")], [false, true]);
}

#[test]
fn an_animation_has_the_size_and_shapes_of_the_tile_that_owns_it() {
    let project = Project::new();
    project.draw("big.png", [16, 16], &[]).draw("small.png", [4, 4], &[[0, 0, 2, 4]]);
    project.write("sheet.tsx", r#"<tileset tilewidth="16" tileheight="16"><tile id="1"><image source="small.png"/></tile>
        <tile id="0"><image source="big.png"/><objectgroup><object x="3" width="9" height="7"/></objectgroup>
        <animation><frame tileid="1"/></animation></tile></tileset>"#);
    let map = tmx(&layer("A", &[1]));
    assert_eq!(project.terrains_of(&map, "tile_shape = 'art'"), "A: 0,-8..8,8");
    assert_eq!(project.terrains_of(&map, ""), "A: 3,-8..12,-1");
}

#[test]
fn too_many_tags_or_objects_are_refused_with_a_remedy() {
    let project = Project::new();
    project.write("map.tmx", tmx(&"<a/>".repeat(1 << 22)));
    project.assert_refuses("map.tmx", "", &["tags and attributes; set Tile Layer Format to CSV"]);
    let points = "0,0 ".repeat(1 << 14);
    project.write(
        "t.tx",
        format!(r#"<template><object><polygon points="{points}"/></object></template>"#),
    );
    project.write(
        "map.tmx",
        tmx(&format!("<objectgroup>{}</objectgroup>", r#"<object template="t.tx"/>"#.repeat(600))),
    );
    project.assert_refuses("map.tmx", "", &["properties and points; split the map"]);
}
