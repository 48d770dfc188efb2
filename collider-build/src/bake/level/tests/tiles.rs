//! Tiled's tile layers and tile sets.

use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};

use super::*;
use crate::decode::maps::{TileSheet, tile_sheets, tile_sheets_of_map};

const X: u32 = 1 << 31;
const Y: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;

#[test]
fn every_encoding_in_either_format_gives_the_same_level() {
    let gids = [2 | X, 0, 0, 3, 0, 1, 1, 1];
    let project = Project::new();
    let expected = project.write("map.tmx", tmx(&layer("A", &gids))).bake("map.tmx", "");
    assert_eq!(terrains(expected.as_level()), "A: 4,0..8,2 8,4..32,16");

    let raw = gids.map(u32::to_le_bytes).concat();
    let (mut zlib, mut gzip) = (
        ZlibEncoder::new(vec![], Compression::fast()),
        GzEncoder::new(vec![], Compression::fast()),
    );
    zlib.write_all(&raw).and(gzip.write_all(&raw)).unwrap();
    let packed = [
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        #[cfg(feature = "zstd")]
        (
            "zstd",
            ruzstd::encoding::compress_to_vec(
                &raw[..],
                ruzstd::encoding::CompressionLevel::Fastest,
            ),
        ),
        ("", raw),
    ];
    let xml =
        |data: String| tmx(&format!(r#"<layer name="A" width="4" height="2">{data}</layer>"#));
    let json = |data: String| {
        tmj(&format!(r#"{{"type": "tilelayer", "name": "A", "width": 4, "height": 2, {data}}}"#))
    };
    let elements =
        gids.map(|gid| if gid == 0 { "<tile/>".into() } else { format!(r#"<tile gid="{gid}"/>"#) });
    let mut maps = vec![
        xml(format!("<data>{}</data>", elements.concat())),
        json(format!(r#""data": {gids:?}"#)),
        json(format!(r#""data": {:?}"#, gids.map(f64::from))),
    ];
    for (compression, bytes) in packed {
        let letters = base64::engine::general_purpose::STANDARD.encode(bytes);
        maps.push(xml(format!(
            "<data encoding=\"base64\" compression=\"{compression}\">\n  {letters}\n </data>"
        )));
        let letters = letters.replace('/', r"\/");
        maps.push(json(format!(
            r#""encoding": "base64", "compression": "{compression}", "data": "{letters}""#
        )));
    }
    for map in maps {
        let from_notepad = format!("\u{feff}{}", map.replace('\n', "\r\n"));
        for (path, text) in [("map.tmx", &map), ("map.json", &map), ("map.tmj", &from_notepad)] {
            let expected = project.write(path, tmx(&layer("A", &gids))).bake(path, "");
            assert!(project.write(path, text).bake(path, "") == expected, "{text}");
        }
    }
}

#[test]
fn the_diagonal_flip_comes_first_and_the_hexagonal_bit_is_ignored() {
    let project = Project::new();
    for (flags, expected) in [
        (0, "0,0..4,2"),
        (1 << 28, "0,0..4,2"),
        (X, "4,0..8,2"),
        (Y, "0,6..4,8"),
        (X | Y, "4,6..8,8"),
        (DIAGONAL, "0,0..2,4"),
        (DIAGONAL | X, "6,0..8,4"),
        (DIAGONAL | Y, "0,4..2,8"),
        (DIAGONAL | X | Y, "6,4..8,8"),
    ] {
        assert_eq!(
            project.terrains_of(&tmx(&layer("A", &[2 | flags, flags])), ""),
            format!("A: {expected}")
        );
    }
}

#[test]
fn a_tile_stands_on_its_cells_bottom_left_however_it_is_sized() {
    let project = Project::new();
    project.draw("tall.png", [8, 16], &[[0, 0, 8, 16]]);
    for (attributes, inside, gid, expected) in [
        ("", "", 1, "0,-8..8,8"),
        ("", "", 1 | DIAGONAL, "0,0..16,8"),
        ("", r#"<tileoffset x="3" y="2"/>"#, 1 | X | Y, "3,-6..11,10"),
        (r#"tilerendersize="grid""#, r#"<tileoffset x="3" y="2"/>"#, 1, "3,1..11,9"),
        (r#"tilerendersize="grid" fillmode="preserve-aspect-fit""#, "", 1, "2,0..6,8"),
    ] {
        let image = r#"<image source="tall.png"/>"#;
        project.write(
            "sheet.tsx",
            format!(
                r#"<tileset tilewidth="8" tileheight="16" {attributes}>{inside}{image}</tileset>"#
            ),
        );
        assert_eq!(project.terrains_of(&tmx(&layer("A", &[gid])), ""), format!("A: {expected}"));
    }
    assert_eq!(project.terrains_of(&tmx(&layer("A", &[1])), "tile_shape = 'cell'"), "A: 0,0..8,8");
}

#[test]
fn a_sheet_is_cut_by_its_real_size_with_one_margin_and_its_colour_key() {
    let project = Project::new();
    let is_solid = |x, y| (11..15).contains(&x) && (11..13).contains(&y);
    let pixel = |x, y| image::Rgb(if is_solid(x, y) { [9, 9, 9] } else { [255, 0, 255] });
    image::RgbImage::from_fn(19, 19, pixel).save(project.0.path().join("keyed.png")).unwrap();
    let tileset = r#"<tileset tilewidth="8" tileheight="8" margin="2" spacing="1" tilecount="1" columns="1">
        <image source="..\keyed.png" trans="ff00ff" width="12" height="12"/></tileset>"#;
    let map = tmx(&layer("A", &[4])).replace("sheet.tsx", "sets/keyed.tsx");
    assert_eq!(project.write("sets/keyed.tsx", tileset).terrains_of(&map, ""), "A: 0,0..4,2");

    let clear_color = Some([255, 0, 255]);
    let sheet = TileSheet {
        picture: "keyed.png".into(),
        size: Some([12, 12]),
        tile: [8, 8],
        margin: 2,
        spacing: 1,
        clear_color,
    };
    assert_eq!(
        tile_sheets_of_map(project.0.path(), "map.tmx"),
        Ok(vec![("sets/keyed.tsx".into(), sheet)])
    );
    assert_eq!(tile_sheets("other.json", br#"{"frames": []}"#), Ok(vec![]));
}

#[test]
fn a_collection_has_gaps_parts_of_pictures_and_animations() {
    let project = Project::new();
    project.write(
        "more.tsj",
        r#"{"tilewidth": 8, "tileheight": 8, "tilecount": 2, "tiles": [
            {"id": 7, "image": "sheet.png", "x": 16, "y": 0, "width": 8, "height": 8},
            {"id": 9, "image": "sheet.png", "animation": [{"tileid": 7, "duration": 100}]}]}"#,
    );
    let map = tmx(&format!(
        r#"<tileset firstgid="5" source="more.tsj"/>{}"#,
        layer("A", &[12, 0, 14, 0, 2])
    ));
    assert_eq!(project.terrains_of(&map, ""), "A: 0,4..8,10 16,4..48,8");
    let level = project.bake("map.tmx", "");
    assert_eq!(level.as_level().tile_at("A", [20.0, 1.0]).map(|tile| tile.id()), Some(9));
}

#[test]
fn an_infinite_map_is_as_large_as_its_chunks() {
    let project = Project::new();
    let xml = tmx(r#"<layer name="A" width="4" height="2"><data encoding="csv">
        <chunk x="-2" y="-1" width="2" height="1">0,1</chunk><chunk x="0" y="-1" width="2" height="1">1,0</chunk>
        </data></layer><layer name="B" width="4" height="2"><data encoding="csv"/></layer>"#);
    let json = tmj(r#"{"type": "tilelayer", "name": "A", "chunks": [
        {"x": -2, "y": -1, "width": 2, "height": 1, "data": [0, 1]}, {"x": 0, "y": -1, "width": 2, "height": 1, "data": [1, 0]}]},
        {"type": "tilelayer", "name": "B", "chunks": []}"#);
    for map in [
        xml.replace("<map ", r#"<map infinite="1" "#),
        json.replacen('{', r#"{"infinite": true, "#, 1),
    ] {
        assert_eq!(project.terrains_of(&map, ""), "A: -8,-8..8,0; B:");
        let bounds = project.bake("map.tmx", "").as_level().bounds();
        assert_eq!(around(&[bounds.min, bounds.max]), "-16,-8..16,0");
    }
}

#[test]
fn groups_pass_down_offsets_and_parallax_and_hidden_layers_count() {
    let [near, far] = ["Near", "Far"].map(|name| layer(name, &[1]));
    let cancelled =
        near.replace("<layer ", r#"<layer parallaxx="2" offsetx="1" visible="0" opacity="0.1" "#);
    let map = tmx(&format!(
        r##"<group name="G" offsetx="10" parallaxx="0.5" tintcolor="#10ffffff"><group name="H" offsety="-20">{far}{cancelled}</group></group>{}"##,
        layer("After", &[1])
    ));
    let project = Project::new();
    assert_eq!(project.terrains_of(&map, ""), "Near: 11,-20..19,-12; After: 0,0..8,8");
    assert_eq!(
        project.bake("map.tmx", "").as_level().terrain("Near").unwrap().layer(),
        Some("G/H/Near")
    );
}

#[test]
fn tile_shape_chooses_between_drawing_art_and_cell() {
    let project = Project::new();
    let drawn = r#"<tile id="2"><objectgroup><object x="8" y="3" width="5" height="3" rotation="90"/></objectgroup></tile>
        <tile id="1"><objectgroup><object x="1" y="1"><point/></object></objectgroup></tile>"#;
    project.write("sheet.tsx", format!("<tileset {SHEET}{drawn}</tileset>"));
    let map = tmx(&layer("A", &[3 | X, 0, 2]));
    for (tile_shape, expected) in [
        ("drawn", "A: 0,3..3,8 16,0..20,2"),
        ("drawn_only", "A: 0,3..3,8"),
        ("art", "A: 0,4..8,8 16,0..20,2"),
        ("cell", "A: 0,0..8,8 16,0..24,8"),
    ] {
        assert_eq!(project.terrains_of(&map, &format!("tile_shape = '{tile_shape}'")), expected);
    }
    // The picture is needed only for art.
    fs::remove_file(project.0.path().join("sheet.png")).unwrap();
    assert_eq!(project.terrains_of(&map, "tile_shape = 'drawn_only'"), "A: 0,3..3,8");
    project.assert_refuses("map.tmx", "", &["sheet.png: ", "cannot be read", "locate it"]);
}

#[test]
fn shapes_drawn_on_an_isometric_grid_are_projected() {
    let project = Project::new();
    let drawn = r#"<grid orientation="isometric" width="16" height="8"/><image source="sheet.png" width="16" height="16"/>
        <tile id="0"><objectgroup><object x="0" y="0" width="8" height="8"/></objectgroup></tile>"#;
    project.draw("sheet.png", [16, 16], &[]).write(
        "sheet.tsx",
        format!(r#"<tileset tilewidth="16" tileheight="16">{drawn}</tileset>"#),
    );
    assert_eq!(project.terrains_of(&tmx(&layer("A", &[1])), ""), "A: 0,0..16,8");
}
