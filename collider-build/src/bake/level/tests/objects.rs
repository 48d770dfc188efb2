//! Tiled's objects, templates and properties.

use collider_core::{ObjectShape, Property};

use super::*;

fn objects(objects: &str) -> String {
    tmx(&format!(r#"<objectgroup name="O">{objects}</objectgroup>"#))
}

#[test]
fn each_shape_hangs_from_its_position_and_turns_about_it() {
    let project = Project::new();
    for (object, shape, solid) in [
        (r#"width="30" height="10">"#, ObjectShape::Rectangle, " 100,50..130,60"),
        (r#"width="30" height="10" rotation="90">"#, ObjectShape::Rectangle, " 90,50..100,80"),
        (
            r#"width="30" height="10" visible="0"><ellipse/>"#,
            ObjectShape::Ellipse,
            " 100,50..130,60",
        ),
        (r#"width="30" height="10"><capsule/>"#, ObjectShape::Capsule, " 100,50..130,60"),
        (r#"><polygon points="0,0 20,-10 -10,-20"/>"#, ObjectShape::Polygon, " 90,30..120,50"),
        (r#"><polyline points="0,0 20,0"/>"#, ObjectShape::Polyline, " 100,50..120,52"),
        (r#"width="30" height="10"><text>Hi</text>"#, ObjectShape::Rectangle, ""),
        ("><point/>", ObjectShape::Point, ""),
        (">", ObjectShape::Point, ""),
    ] {
        let map = objects(&format!(r#"<object id="7" name="it" x="100" y="50" {object}</object>"#));
        assert_eq!(project.terrains_of(&map, ""), format!("O:{solid}"), "{object}");
        let level = project.bake("map.tmx", "");
        let read = level.as_level().object("it").unwrap();
        assert_eq!(
            (read.id(), read.layer(), read.shape(), read.position()),
            ("7", "O", shape, Vec2::new(100.0, 50.0))
        );
    }
}

#[test]
fn a_point_is_a_trigger_for_the_body_that_holds_it() {
    let project = Project::new();
    project.write("map.tmx", objects(r#"<object id="7" x="100" y="50"><point/></object>"#));
    let level = project.bake("map.tmx", "");
    let (moved, hero) =
        (level.as_level().at([20.0, 0.0]), collider_core::Circle::new(Vec2::ZERO, 4.0));
    let found = [100.0, 117.0, 125.0].map(|x| moved.objects_at(&hero.at([x, 50.0])).count());
    assert_eq!(found, [0, 1, 0]);
}

#[test]
fn a_tile_object_is_aligned_scaled_flipped_and_turned() {
    let project = Project::new();
    for (alignment, object, expected) in [
        ("unspecified", r#"gid="2""#, "100,42..104,44"),
        ("unspecified", r#"gid="2" width="16" height="32""#, "100,18..108,26"),
        ("unspecified", r#"gid="2147483650" width="16" height="32""#, "108,18..116,26"),
        ("unspecified", r#"gid="2" width="16" height="32" rotation="90""#, "124,50..132,58"),
        ("topleft", r#"gid="2" width="16" height="32""#, "100,50..108,58"),
        ("center", r#"gid="2" width="16" height="32""#, "92,34..100,42"),
        ("bottomright", r#"gid="2""#, "92,42..96,44"),
    ] {
        project.write(
            "sheet.tsx",
            format!(r#"<tileset objectalignment="{alignment}" {SHEET}</tileset>"#),
        );
        let map = objects(&format!(r#"<object x="100" y="50" {object}/>"#));
        assert_eq!(project.terrains_of(&map, ""), format!("O: {expected}"), "{alignment} {object}");
    }
}

#[test]
fn an_object_overrides_its_template_which_overrides_its_tile() {
    let project = Project::new();
    let tile = r#"<tile id="1" class="crate"><properties>
        <property name="a" value="tile"/><property name="b" value="tile"/><property name="c" value="tile"/></properties></tile>"#;
    project.write("sheet.tsx", format!("<tileset {SHEET}{tile}</tileset>"));
    project.write(
        "parts/box.tx",
        r#"<template><tileset firstgid="11" source="../sheet.tsx"/><object name="box" gid="12" width="16" height="16">
        <properties><property name="a" value="template"/><property name="b" value="template"/></properties></object></template>"#,
    );
    project.write(
        "parts/box.tj",
        r#"{"type": "template", "tileset": {"firstgid": 11, "source": "../sheet.tsx"},
        "object": {"name": "box", "gid": 12, "width": 16, "height": 16, "properties": [
        {"name": "a", "type": "string", "value": "template"}, {"name": "b", "type": "string", "value": "template"}]}}"#,
    );
    for template in ["parts/box.tx", "parts/box.tj"] {
        let map = objects(&format!(
            r#"<object template="{template}" x="0" y="16"><properties><property name="a" value="own"/></properties></object>
            <object template="{template}" name="other" type="ice" gid="2147483650" x="100" y="16"/>"#
        ));
        assert_eq!(project.terrains_of(&map, ""), "O: 0,0..8,4 108,0..116,4");
        let level = project.bake("map.tmx", "");
        let [plain, other] = ["box", "other"].map(|name| level.as_level().object(name).unwrap());
        assert_eq!((plain.class(), other.class()), ("crate", "ice"));
        assert!(
            plain.properties().eq([("a", "own"), ("b", "template"), ("c", "tile")]
                .map(|(name, text)| (name, Property::Text(text))))
        );
        assert!(other.tile().unwrap().is_flipped_x());
    }
}

#[test]
fn properties_keep_their_types_in_both_formats() {
    let project = Project::new();
    let xml = objects(
        r#"<object id="1" name="it"><properties>
        <property name="bool" type="bool" value="true"/><property name="float" type="float" value="2"/>
        <property name="int" type="int" value="-3"/><property name="link" type="object" value="9"/>
        <property name="lines">a
b</property><property name="list" type="list"><item type="int" value="4"/></property>
        <property name="nested" type="class"><properties><property name="n" type="int" value="5"/></properties></property>
        <property name="none" value=""/></properties></object>"#,
    );
    let json = tmj(
        r#"{"type": "objectgroup", "name": "O", "objects": [{"id": 1, "name": "it", "properties": [
        {"name": "bool", "type": "bool", "value": true}, {"name": "float", "type": "float", "value": 2},
        {"name": "int", "type": "int", "value": -3}, {"name": "link", "type": "object", "value": 9},
        {"name": "lines", "type": "string", "value": "a\nb"}, {"name": "list", "type": "list", "value": [{"type": "int", "value": 4}]},
        {"name": "nested", "type": "class", "value": {"n": 5}}, {"name": "none", "type": "string", "value": ""}]}]}"#,
    );
    let level = project.write("map.tmx", xml).bake("map.tmx", "");
    assert!(level == project.write("map.tmx", json).bake("map.tmx", ""));
    let get = |name| level.as_level().object("it").unwrap().properties().get(name).unwrap();
    assert_eq!(
        ["bool", "float", "int", "link", "lines", "none"].map(get),
        [
            Property::Bool(true),
            Property::Float(2.0),
            Property::Int(-3),
            Property::Int(9),
            Property::Text("a\nb"),
            Property::Text("")
        ]
    );
    let (Property::List(list), Property::Map(nested)) = (get("list"), get("nested")) else {
        panic!("they have other types")
    };
    assert!(list.eq([("", Property::Int(4))]) && nested.eq([("n", Property::Int(5))]));
}

#[test]
fn old_json_keeps_tiles_and_properties_in_objects() {
    let project = Project::new();
    project.write(
        "old.json",
        r#"{"tilewidth": 8, "tileheight": 8, "image": "sheet.png",
        "tiles": {"2": {"type": "ice"}}, "tileproperties": {"0": {"collides": true}}}"#,
    );
    let map = tmx(&layer("A", &[1, 0, 3])).replace("sheet.tsx", "old.json");
    let lines = "terrains = { wall = { property = 'collides' }, ice = { class = 'ice' } }";
    assert_eq!(project.terrains_of(&map, lines), "wall: 0,0..8,8; ice: 16,4..24,8");
}

#[test]
fn a_tile_object_has_the_shape_that_a_terrain_would_give_it() {
    let project = Project::new();
    project.with_tiles(r#"<tile id="0"><objectgroup><object x="2" y="5" width="3" height="3"/></objectgroup></tile>"#);
    for (gid, lines, expected) in [
        (1, "", "2,5..5,8"),
        (1, "tile_shape = 'art'\nterrains = {}", "0,0..8,8"),
        (1, "terrains.t = { layers = 'O', tile_shape = 'cell' }", "0,0..8,8"),
        (3, "", "0,4..8,8"),
        (3, "terrains.t = { layers = 'O', footprint = 1 }", "0,7..8,8"),
        (3, "terrains.t = { layers = 'O', tile_shape = 'drawn_only' }", "0,4..8,8"),
        (3, "tile_shape = 'drawn_only'", ""),
        (4, "", "0,0..8,8"),
    ] {
        project.write("map.tmx", objects(&format!(r#"<object id="5" y="8" gid="{gid}"/>"#)));
        let level = project.bake("map.tmx", lines);
        let bounds = level.as_level().object("5").unwrap().at([0.0; 2]).bounds();
        assert_eq!(
            bounds.map(|it| around(&[it.min, it.max])).unwrap_or_default(),
            expected,
            "{gid} {lines}"
        );
    }
}

#[test]
fn a_lost_picture_that_no_terrain_needs_leaves_an_object_its_box() {
    let project = Project::new();
    project.write(
        "map.tmx",
        objects(r#"<object name="it" y="8" gid="3"/><object width="5" height="5" name="w"/>"#),
    );
    fs::remove_file(project.0.path().join("sheet.png")).unwrap();
    let baked = project.try_bake("map.tmx", "terrains.t.name = 'w'").unwrap();
    assert!(baked.levels[0].as_level().object("it").unwrap().at([0.0; 2]).contains([1.0, 1.0]));
    assert!(
        baked.warnings[0].contains("only boxes, because of sheet.png: "),
        "{:?}",
        baked.warnings
    );
}

#[test]
fn a_polyline_is_a_trigger() {
    let project = Project::new();
    project.write(
        "map.tmx",
        objects(r#"<object name="finish" x="20"><polyline points="0,0 0,50"/></object>"#),
    );
    let level = project.bake("map.tmx", "");
    let finish = level.as_level().object("finish").unwrap().at([0.0; 2]);
    let car = |x| collider_core::Rect::from_corner([x, 10.0], [8.0, 8.0]).at([0.0; 2]);
    assert_eq!([10.0, 15.0].map(|x| car(x).overlaps(&finish)), [false, true]);
}
