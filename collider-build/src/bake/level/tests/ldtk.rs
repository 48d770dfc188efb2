//! LDtk's projects.

use collider_core::{ObjectShape, Property};
use serde_json::{Value, json};

use super::*;

pub fn project(levels: &[Value]) -> Value {
    let values = json!([{"value": 3, "identifier": "water"}, {"value": 1, "identifier": null}]);
    json!({"jsonVersion": "1.5.3", "worldLayout": "Free", "levels": levels, "defs": {
        "layers": [{"uid": 1, "intGridValues": values}, {"uid": 2, "tilePivotX": 0.5, "tilePivotY": 1}, {"uid": 3, "parallaxFactorX": 0.5}],
        "tilesets": [{"uid": 9, "identifier": "Sheet", "relPath": "sheet.png", "tileGridSize": 8, "enumTags": [{"enumValueId": "Ice", "tileIds": [2]}]}],
        "entities": [{"uid": 5, "renderMode": "Ellipse"}]}})
}

/// It is 28 px wide, which is no whole number of cells.
pub fn level(name: &str, layers: &[Value]) -> Value {
    json!({"identifier": name, "pxWid": 28, "pxHei": 8, "worldX": -100, "worldY": 40, "layerInstances": layers})
}

/// One row of four cells, with `fields` added.
pub fn instance(name: &str, kind: &str, fields: Value) -> Value {
    let mut layer = json!({"__identifier": name, "__type": kind, "layerDefUid": 1, "__gridSize": 8, "__cWid": 4, "__cHei": 1, "__tilesetDefUid": 9});
    layer.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    layer
}

pub fn tile(id: u32, x: i32, flips: u32) -> Value {
    json!({"t": id, "src": [id * 8, 0], "px": [x, 0], "f": flips})
}

pub fn with(layers: &[Value]) -> Project {
    let folder = Project::new();
    folder.write("world.ldtk", project(&[level("One", layers)]).to_string());
    folder
}

#[test]
fn each_intgrid_value_is_a_terrain_clipped_to_the_level_whatever_is_painted_over_it() {
    let fields = json!({"intGridCsv": [3, 0, 1, 1], "autoLayerTiles": [tile(0, 8, 0)], "__pxTotalOffsetY": 5, "pxOffsetY": 5});
    let folder = with(&[instance("Grid", "IntGrid", fields)]);
    let read = |lines| terrains(folder.bake("world.ldtk", lines).as_level());
    assert_eq!(read("tile_shape = 'drawn_only'"), "Grid/1: 16,5..28,8; water: 0,5..8,8");
    for values in ["3", "'water'"] {
        let lines = format!(
            "terrains = {{ ground.layers = 'Grid', pond = {{ values = [{values}], sensor = true }} }}"
        );
        assert_eq!(
            terrains(folder.bake("world.ldtk", &lines).as_level()),
            "ground: 16,5..28,8; pond: 0,5..8,8"
        );
    }
    folder.assert_refuses(
        "world.ldtk",
        "terrains.t.values = [2]",
        &["world.ldtk: ", "value `2`", "only 1, 3 (water)"],
    );
}

#[test]
fn tiles_stack_flip_and_leave_the_grid() {
    let tiles = json!([tile(2, 0, 0), tile(1, 0, 1), tile(1, 13, 2)]);
    let folder = with(&[
        instance("Top", "AutoLayer", json!({"autoLayerTiles": tiles})),
        instance("Far", "Tiles", json!({"layerDefUid": 3})),
    ]);
    let baked = folder.bake("world.ldtk", "");
    assert_eq!(terrains(baked.as_level()), "Top: 0,4..8,8 13,6..17,8 4,0..8,2");
    assert_eq!(
        baked.as_level().tile_at("Top", [1.0, 1.0]).map(|tile| (tile.id(), tile.is_flipped_x())),
        Some((1, true))
    );
    assert_eq!(
        terrains(folder.bake("world.ldtk", "terrains.ice.property = 'Ice'").as_level()),
        "ice: 0,4..8,8"
    );
}

#[test]
fn a_tile_of_another_size_keeps_it_and_shares_its_pivot_with_the_cell() {
    let fields = json!({"layerDefUid": 2, "__gridSize": 4, "gridTiles": [{"t": 0, "src": [0, 0], "px": [8, 4], "f": 0}]});
    assert_eq!(
        terrains(with(&[instance("T", "Tiles", fields)]).bake("world.ldtk", "").as_level()),
        "T: 6,0..14,8"
    );
}

#[test]
fn an_entity_lies_around_its_pivot_and_keeps_its_fields() {
    let field = |name, kind, value| json!({"__identifier": name, "__type": kind, "__value": value});
    let entity = json!({"__identifier": "Orb", "iid": "a1", "defUid": 5, "px": [20, 30], "__pivot": [0.5, 1], "width": 16, "height": 8,
        "__tags": ["enemy"], "fieldInstances": [field("speed", "Float", json!(2)), field("loot", "String", json!(null)),
        field("friend", "EntityRef", json!({"entityIid": "b2"})), field("path", "Array<Point>", json!([{"cx": 1, "cy": 2}]))]});
    let baked = with(&[instance(
        "E",
        "Entities",
        json!({"entityInstances": [entity], "__pxTotalOffsetX": 100}),
    )])
    .bake("world.ldtk", "");
    assert_eq!(terrains(baked.as_level()), "E: 112,22..128,30");
    let orb = baked.as_level().object("Orb").unwrap();
    assert_eq!(
        (orb.id(), orb.class(), orb.shape(), orb.position()),
        ("a1", "Orb", ObjectShape::Ellipse, Vec2::new(120.0, 30.0))
    );
    let get = |name| orb.properties().get(name).unwrap();
    assert_eq!(
        ["speed", "loot", "friend", "enemy"].map(get),
        [Property::Float(2.0), Property::Null, Property::Text("b2"), Property::Bool(true)]
    );
    let Property::List(path) = get("path") else { panic!("it is no list") };
    assert!(path.eq([("", Property::Point(Vec2::new(112.0, 20.0)))]));
}

#[test]
fn levels_are_found_in_worlds_and_in_files_of_their_own() {
    let (mut whole, mut deep) = (project(&[]), level("Deep", &[]));
    deep["worldDepth"] = json!(-1);
    let outside = json!({"layerInstances": null, "externalRelPath": "world/Two.ldtkl"});
    whole["worlds"] = json!([
        {"identifier": "Row", "worldLayout": "LinearHorizontal", "levels": [level("One", &[]), outside]},
        {"identifier": "Open", "worldLayout": "Free", "levels": [deep]}]);
    let folder = Project::new();
    folder.write("world.json", whole.to_string());
    folder.assert_refuses(
        "world.json",
        "",
        &["world.json: line 1: its level world/Two.ldtkl cannot be read", "save the project again"],
    );

    folder.write("world/Two.ldtkl", level("Two", &[]).to_string());
    let levels = folder.try_bake("world.json", "").unwrap().levels;
    let places = levels
        .iter()
        .map(LevelBuf::as_level)
        .map(|level| (level.world(), level.name(), level.corner().into(), level.depth()));
    assert_eq!(
        Vec::from_iter(places),
        [
            ("Row", "One", [0.0_f32, 0.0], 0),
            ("Row", "Two", [28.0, 0.0], 0),
            ("Open", "Deep", [-100.0, 40.0], -1)
        ]
    );
}

#[cfg(feature = "gif")]
#[test]
fn an_animated_sheet_gives_its_first_frame() {
    let folder = Project::new();
    let mut bytes = Vec::new();
    let mut encoder = gif::Encoder::new(&mut bytes, 8, 8, &[0; 6]).unwrap();
    for solid_rows in [3, 8] {
        let pixels = Vec::from_iter((0..64).map(|index| u8::from(index < solid_rows * 8)));
        encoder.write_frame(&gif::Frame::from_indexed_pixels(8, 8, pixels, Some(0))).unwrap();
    }
    drop(encoder);
    let text =
        project(&[level("One", &[instance("T", "Tiles", json!({"gridTiles": [tile(0, 0, 0)]}))])])
            .to_string();
    folder.write("sheet.gif", bytes).write("world.ldtk", text.replace("sheet.png", "sheet.gif"));
    assert_eq!(terrains(folder.bake("world.ldtk", "").as_level()), "T: 0,0..8,3");
}

#[test]
fn an_intgrid_past_a_limit_is_refused() {
    for (fields, words) in [
        (json!({"__cWid": 9000, "__cHei": 9000}), "9000x9000 cells are over the limit"),
        (
            json!({"__cWid": 2000, "intGridCsv": Vec::from_iter(1..=2000)}),
            "2000 IntGrid values, over the limit",
        ),
        (json!({"intGridCsv": [1, 1, 1, 1, 1]}), "size is 4 cells, but its data has 5"),
    ] {
        with(&[instance("Grid", "IntGrid", fields)]).assert_refuses("world.ldtk", "", &[words]);
    }
}

#[test]
fn art_on_values_is_what_is_painted_on_their_cells() {
    // A stack on the first cell, nothing on the second, art over water, and a tuft that is off the grid.
    let paint = json!([tile(2, 0, 0), tile(1, 0, 0), tile(0, 16, 0), tile(0, 26, 0)]);
    let folder = with(&[instance(
        "Grid",
        "IntGrid",
        json!({"intGridCsv": [1, 0, 3, 1], "autoLayerTiles": paint}),
    )]);
    let read = |lines| islands(folder.bake("world.ldtk", lines).as_level().solids());
    let expected = "t: 0,0..4,2 0,4..8,8 24,0..28,8";
    assert_eq!(read("terrains.t = { values = [1], tile_shape = 'art' }"), expected);
    assert_eq!(read("tile_shape = 'art'\nterrains.t.values = [1]"), expected);
    assert_eq!(read("terrains.t.values = [1]"), "t: 0,0..8,8 24,0..28,8");
}

#[test]
fn a_reference_finds_its_entity_in_any_level() {
    let door = |iid: &str, to: &str| {
        let field =
            json!({"__identifier": "to", "__type": "EntityRef", "__value": {"entityIid": to}});
        let entity = json!({"__identifier": "Door", "iid": iid, "px": [0, 0], "__pivot": [0, 0], "fieldInstances": [field]});
        let mut level = level(
            &iid.to_uppercase(),
            &[instance("E", "Entities", json!({"entityInstances": [entity]}))],
        );
        level["iid"] = json!(format!("level-{iid}"));
        level
    };
    let folder = Project::new();
    folder.write("world.ldtk", project(&[door("a", "b"), door("b", "a")]).to_string());
    let baked = folder.try_bake("world.ldtk", "").unwrap().levels;
    let levels = Vec::from_iter(baked.iter().map(LevelBuf::as_level));
    let world = collider_core::__private::level::list(&levels);
    let Some(Property::Text(id)) = levels[0].object("Door").unwrap().properties().get("to") else {
        panic!()
    };
    assert!(levels[0].object(id).is_none() && levels[1].object(id).is_some());
    assert_eq!(
        world.object(id).map(|(level, door)| (level.id(), door.id())),
        Some(("level-b", "b"))
    );
    assert_eq!(world.named("level-b").map(Level::name), Some("B"));
}

#[test]
fn a_layer_with_an_offset_ends_at_the_levels_edge_and_missing_cells_are_empty() {
    for (offset, values, expected) in [
        (-4, json!([1, 1, 1, 1]), "-4,0..28,8"),
        (6, json!([1, 1, 1, 1]), "6,0..28,8"),
        (0, json!([0, 1]), "8,0..16,8"),
    ] {
        let fields = json!({"intGridCsv": values, "__pxTotalOffsetX": offset, "pxOffsetX": offset});
        let baked = with(&[instance("Grid", "IntGrid", fields)]).bake("world.ldtk", "");
        assert_eq!(terrains(baked.as_level()), format!("Grid/1: {expected}; water:"));
    }
}

#[test]
fn a_tile_that_its_picture_cuts_short_keeps_what_there_is() {
    let folder = with(&[instance("T", "Tiles", json!({"gridTiles": [tile(1, 0, 1)]}))]);
    folder.draw("sheet.png", [11, 5], &[[0, 0, 11, 5]]);
    assert_eq!(terrains(folder.bake("world.ldtk", "").as_level()), "T: 5,0..8,5");
}

#[test]
fn a_tile_under_another_has_the_same_cell() {
    let tiles = json!([tile(0, 4, 0), tile(0, 4, 0)]);
    let folder = with(&[instance("T", "Tiles", json!({"gridTiles": tiles, "__gridSize": 4}))]);
    assert_eq!(
        terrains(folder.bake("world.ldtk", "tile_shape = 'cell'").as_level()),
        "T: 4,0..8,4"
    );
}
