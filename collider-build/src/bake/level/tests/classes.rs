//! The classes of a `.tiled-project`, and the types of properties.

use collider_core::{Properties, Property};
use serde_json::{Value, json};

use super::*;

fn class(name: &str, uses: &[&str], members: Value) -> Value {
    json!({"type": "class", "name": name, "useAs": uses, "members": members})
}

fn number(name: &str, value: i32) -> Value {
    json!({"name": name, "type": "int", "value": value})
}

fn with_classes(classes: &[Value]) -> Project {
    let project = Project::new();
    project
        .write("Cargo.toml", "")
        .write("game.tiled-project", json!({"propertyTypes": classes}).to_string());
    project
}

/// Such as `a=1 b={c=[2.0]}`.
fn shown(properties: Properties<'_>) -> String {
    let show = |(name, value)| match value {
        Property::Int(whole) => format!("{name}={whole}"),
        Property::Float(number) => format!("{name}={number:?}"),
        Property::Text(text) => format!("{name}={text}"),
        Property::Map(members) => format!("{name}={{{}}}", shown(members)),
        Property::List(items) => format!("{name}=[{}]", shown(items).replace('=', "")),
        other => format!("{name}={other:?}"),
    };
    Vec::from_iter(properties.map(show)).join(" ")
}

fn of_objects(project: &Project, path: &str) -> Vec<String> {
    project.bake(path, "").as_level().objects().map(|object| shown(object.properties())).collect()
}

#[test]
fn a_thing_has_the_members_of_the_class_that_is_for_its_kind() {
    let project = with_classes(&[
        class("Thing", &["tile"], json!([number("a", 1), number("b", 1)])),
        class("Thing", &["object"], json!([number("a", 2), number("b", 2), number("c", 2)])),
        class("Thing", &["map", "layer"], json!([number("wet", 1)])),
        json!({"name": "Side", "values": ["left"]}),
    ]);
    let own = |name| {
        format!(r#"<properties><property name="{name}" type="int" value="9"/></properties>"#)
    };
    project.write(
        "sheet.tsx",
        format!(r#"<tileset {SHEET}<tile id="0" type="Thing">{}</tile></tileset>"#, own("a")),
    );
    project.write(
        "t.tx",
        format!(r#"<template><object type="Thing">{}</object></template>"#, own("b")),
    );
    let objects = r#"<objectgroup><object gid="1"/><object gid="1" type="Other"/><object template="t.tx"/></objectgroup>"#;
    let layers = format!(
        r#"<group name="G" class="Thing">{}</group>{}{objects}"#,
        layer("A", &[1]),
        layer("B", &[0, 1])
    );
    project.write("map.tmx", tmx(&layers).replace("<map ", r#"<map class="Thing" "#));

    assert_eq!(of_objects(&project, "map.tmx"), ["a=9 b=2 c=2", "a=9", "a=2 b=9 c=2"]);
    let baked = project.bake("map.tmx", "terrains.pond.property = 'wet'");
    assert_eq!(terrains(baked.as_level()), "pond: 0,0..8,8");
    assert_eq!(shown(baked.as_level().tile_at("G/A", [1.0, 1.0]).unwrap().properties()), "a=9 b=1");
    assert_eq!(shown(baked.as_level().properties()), "wet=1");
}

#[test]
fn a_value_of_a_class_is_whole_and_the_same_in_xml_and_json() {
    let member = |name, class, value| json!({"name": name, "type": "class", "propertyType": class, "value": value});
    let project = with_classes(&[
        class(
            "Body",
            &["property"],
            json!([member("size", "Size", json!({"h": 5})), member("loop", "Body", json!({})),
            {"name": "mass", "type": "float", "value": 1}, {"name": "skin", "type": "file", "value": "art/skin.png"}]),
        ),
        class("Size", &["property"], json!([number("w", 1), number("h", 1), number("d", 1)])),
    ]);
    let xml = r#"<objectgroup><object><properties><property name="p" type="class" propertytype="Body"><properties>
        <property name="mass" type="float" value="2"/><property name="tags" type="list"><item type="int" value="7"/></property>
        <property name="size" type="class" propertytype="Size"><properties><property name="w" type="int" value="3"/></properties></property>
        </properties></property></properties></object></objectgroup>"#;
    let json = r#"{"type": "objectgroup", "objects": [{"properties": [{"name": "p", "type": "class", "propertytype": "Body",
        "value": {"mass": 2, "tags": [{"type": "int", "value": 7}], "size": {"w": 3}}}]}]}"#;
    project.write("maps/a.tmx", tmx(xml)).write("maps/a.tmj", tmj(json));
    for path in ["maps/a.tmx", "maps/a.tmj"] {
        let expected = "p={loop={} mass=2.0 size={d=1 h=5 w=3} skin=../art/skin.png tags=[7]}";
        assert_eq!(of_objects(&project, path), [expected], "{path}");
    }
}

#[test]
fn the_nearest_project_in_the_package_counts_and_a_dispute_is_told() {
    let of = |value| {
        json!({"propertyTypes": [class("Door", &["object"], json!([number("key", value)]))]})
            .to_string()
    };
    let project = with_classes(&[]);
    let map = tmx(r#"<objectgroup><object type="Door"/></objectgroup>"#);
    project.write("game.tiled-project", of(1)).write("in/maps/map.tmx", map);
    assert_eq!(of_objects(&project, "in/maps/map.tmx"), ["key=1"]);
    project.write("in/Cargo.toml", "");
    assert_eq!(of_objects(&project, "in/maps/map.tmx"), [""]);

    let is_disputed = |other| {
        project.write("in/a.tiled-project", of(2)).write("in/b.tiled-project", of(other));
        assert_eq!(of_objects(&project, "in/maps/map.tmx"), ["key=2"]);
        let warnings = project.try_bake("in/maps/map.tmx", "").unwrap().warnings.concat();
        warnings.contains(
            r#"in/a.tiled-project, in/b.tiled-project give the class "Door" different members"#,
        )
    };
    assert_eq!([is_disputed(2), is_disputed(3)], [false, true]);
}

#[test]
fn the_object_types_of_an_old_project_are_classes() {
    let project = with_classes(&[]);
    project.write("map.tmx", tmx(r#"<objectgroup><object type="Door"/></objectgroup>"#));
    project.write("game.tiled-project", r#"{"objectTypesFile": "types"}"#);
    for types in [
        r#"<objecttypes><objecttype name="Door"><property name="key" type="int" default="4"/></objecttype></objecttypes>"#,
        r#"[{"name": "Door", "properties": [{"name": "key", "type": "int", "value": 4}]}]"#,
    ] {
        assert_eq!(of_objects(project.write("types", types), "map.tmx"), ["key=4"]);
    }
}

#[test]
fn a_file_property_starts_at_the_maps_folder_whichever_file_holds_it() {
    let project = Project::new();
    let to = |path| {
        format!(
            r#"<object><properties><property name="to" type="file" value="{path}"/></properties></object>"#
        )
    };
    project.write(
        "maps/map.tmx",
        tmx(r#"<objectgroup><object template="../things/door.tx"/></objectgroup>"#),
    );
    for (written, expected) in
        [("../maps/cave.tmx", "to=cave.tmx"), ("a.ogg", "to=../things/a.ogg"), ("", "to=")]
    {
        project.write("things/door.tx", format!("<template>{}</template>", to(written)));
        assert_eq!(of_objects(&project, "maps/map.tmx"), [expected]);
    }
}

#[test]
fn a_groups_class_counts_beside_a_layers_own() {
    let deep = layer("B", &[0, 0, 1]).replace("<layer ", r#"<layer class="deep" "#);
    let map = tmx(&format!(
        r#"<group class="water"><group class="lake">{}{deep}</group></group>"#,
        layer("A", &[1])
    ));
    assert_eq!(
        Project::new().terrains_of(&map, "terrains.t.class = 'water'"),
        "t: 0,0..8,8 16,0..24,8"
    );
}
