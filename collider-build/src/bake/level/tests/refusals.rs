//! Maps that cannot be baked.

use super::*;

#[test]
fn each_fault_names_its_file_line_and_remedy() {
    let project = Project::new();
    let sound = tmx(&layer("A", &[1]));
    for (from, to, words) in [
        (
            "sheet.tsx",
            "gone.tsx",
            &["line 2: its tile set gone.tsx cannot be read", "locate it"][..],
        ),
        (
            ">1,",
            ">5,",
            &[
                "line 3: \"A\" uses tile 4 of the tile set \"sheet\", which is past its end",
                "erase it",
            ],
        ),
        ("firstgid=\"1\"", "firstgid=\"2\"", &["line 3: ", "tile 1, which is in no tile set"]),
        ("orthogonal", "spherical", &["line 1: the orientation \"spherical\" is unknown"]),
        (">1,", ">", &["line 3: the layer's size is 8 cells, but its data has 7", "save it again"]),
        (">1,", ">x,", &["`x` is no tile number"]),
        ("csv", "rot13", &["the encoding \"rot13\" is unknown", "Tile Layer Format"]),
        ("tilewidth=\"8\"", "tilewidth=\"0\"", &["`tilewidth` cannot be 0"]),
        ("</map>", "", &["is cut off"]),
        ("map", "template", &["holds no Tiled map"]),
        #[cfg(not(feature = "zstd"))]
        ("\"csv\"", "\"base64\" compression=\"zstd\"", &["the `zstd` feature"]),
    ] {
        project.write("map.tmx", sound.replace(from, to)).assert_refuses(
            "map.tmx",
            "",
            &[&["map.tmx: "], words].concat(),
        );
    }
    project.write("map.tmx", "version https://git-lfs.github.com/spec/v1").assert_refuses(
        "map.tmx",
        "",
        &["git lfs pull"],
    );
}

#[test]
fn a_layer_that_fits_nothing_is_told_the_real_ones() {
    let project = Project::new();
    let sky = layer("Sky", &[1]).replace("<layer ", r#"<layer parallaxy="0" "#);
    project.write(
        "map.tmx",
        tmx(&format!(
            r#"{sky}{}<group name="G"><objectgroup name="Things"/></group>"#,
            layer("Ground", &[1])
        )),
    );
    let words = r#"map.tmx: terrain `t` names the layer "ground", but the map has only "G/Things", "Ground"; correct `layers`"#;
    project.assert_refuses("map.tmx", "terrains.t.layers = ['Ground', 'ground']", &[words]);
    project.assert_refuses("map.tmx", "terrains.t.layers = 'Sky'", &["has parallax"]);
}

#[test]
fn a_cycle_of_templates_is_spelled_out() {
    let project = Project::new();
    project.write("map.tmx", tmx(r#"<objectgroup><object template="a.tx"/></objectgroup>"#));
    project.write("a.tx", r#"<template><object template="in/b.tx"/></template>"#);
    project.assert_refuses("map.tmx", "", &["a.tx: line 1: its template in/b.tx cannot be read"]);
    project.write("in/b.tx", r#"<template><object template="../a.tx"/></template>"#);
    project.assert_refuses(
        "map.tmx",
        "",
        &["in/b.tx: ", "cycle: a.tx names in/b.tx names a.tx; detach"],
    );
}

#[test]
fn limits_are_refused_from_headers_whose_data_is_never_read() {
    let project = Project::new();
    let chunk = |header: &str| {
        tmx(&format!(r#"<layer><data encoding="csv"><chunk {header}>?</chunk></data></layer>"#))
    };
    let groups = (0..40)
        .fold(String::new(), |inner, _| format!(r#"{{"type": "group", "layers": [{inner}]}}"#));
    let nested = format!(
        r#"{{"type": "objectgroup", "properties": {{"p": {}{}}}}}"#,
        "[".repeat(40),
        "]".repeat(40)
    );
    for (map, words) in [
        (
            tmx("").replace(r#"width="4" height="2""#, r#"width="5000" height="5000""#),
            "5000x5000 cells are over the limit",
        ),
        (tmx("").replace(r#"width="4""#, r#"width="200000""#), "reaches 1600000 px"),
        (chunk(r#"width="4000000000" height="4000000000""#), "cells are over the limit"),
        (chunk(r#"x="-9000000000" width="1" height="1""#), "px from its origin"),
        (tmj(&groups), "groups nest over"),
        (tmj(&nested), "properties nest over"),
        (tmx(&"<group>".repeat(10_000)), "nests over"),
    ] {
        project.write("map.tmx", map).assert_refuses("map.tmx", "", &[words]);
    }
}

#[test]
fn a_cut_off_map_is_refused_and_no_changed_digit_causes_a_panic() {
    let project = Project::new();
    let things = r#"<objectgroup offsetx="1"><object gid="2" x="3" y="4" width="9" rotation="5"/><object><polygon points="0,0 9,0 9,7"/></object></objectgroup>"#;
    let json = tmj(r#"{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 2]}"#);
    for map in [tmx(&format!("{}{things}", layer("A", &[1, 2]))), json] {
        assert!(project.write("map.tmx", &map).try_bake("map.tmx", "").is_ok());
        for length in 0..map.len() {
            project.write("map.tmx", &map[..length]).assert_refuses("map.tmx", "", &["map.tmx: "]);
        }
        for (at, _) in map.match_indices(|c: char| c.is_ascii_digit()) {
            for number in ["0", "-1", "0.001", "4294967295", "1e300"] {
                let changed = format!("{}{number}{}", &map[..at], &map[at + 1..]);
                let fault = project.write("map.tmx", changed).try_bake("map.tmx", "").err();
                assert!(
                    fault.is_none_or(|fault| fault.contains("; ")),
                    "{number} at {at} gets no remedy"
                );
            }
        }
    }
}

#[test]
fn a_drawn_shapes_missing_template_matters_only_where_the_shape_is_used() {
    let project = Project::new();
    let drawn = r#"<tile id="1"><objectgroup><object template="gone.tx"/></objectgroup></tile>"#;
    project.write("sheet.tsx", format!("<tileset {SHEET}{drawn}</tileset>"));
    assert_eq!(project.terrains_of(&tmx(&layer("A", &[1])), ""), "A: 0,0..8,8");
    assert_eq!(project.terrains_of(&tmx(&layer("A", &[2])), "tile_shape = 'art'"), "A: 0,0..4,2");
    project.assert_refuses(
        "map.tmx",
        "",
        &["sheet.tsx: line 1: its template gone.tx cannot be read"],
    );
}

#[test]
fn json_is_a_map_by_its_content_even_when_cut_off() {
    let project = Project::new();
    let atlas = r#"{"frames": [], "meta": {"layers": [], "frameTags": [{"name": "infinite"}]}}"#;
    project.write("atlas.json", atlas).write("set.json", r#"{"tilewidth": 8, "tiles": []}"#);
    project
        .write("map.json", tmj(""))
        .write("cut.json", r#"{"infinite": false, "layers": [{"data": [1,"#);
    let folder = Folder::open(project.0.path(), &[], &[]).unwrap();
    assert_eq!(folder.find_maps("", None).maps, ["cut.json", "map.json"]);
}
