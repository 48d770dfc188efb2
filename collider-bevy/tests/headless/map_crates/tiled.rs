use std::path::Path;

use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use collider_bevy::{LevelObject, LevelTerrain, SpriteCollider};
use collider_build::Config;

use super::*;
use crate::game::levels;

const SQUARE: &str = r#"orientation="orthogonal" tilewidth="16" tileheight="16""#;
const DIAMOND: &str = r#"orientation="isometric" tilewidth="32" tileheight="16""#;

fn hexagon(axis: &str, index: &str, side: u32) -> String {
    format!(
        r#"orientation="hexagonal" tilewidth="32" tileheight="32" hexsidelength="{side}" staggeraxis="{axis}" staggerindex="{index}""#
    )
}

/// Two tiles far apart, in a square of cells.
fn cells(side: usize) -> String {
    let is_tile = |at: usize| [[1, 0], [side - 2, side - 1]].contains(&[at % side, at / side]);
    Vec::from_iter((0..side * side).map(|at| if is_tile(at) { "1" } else { "0" })).join(",")
}

fn chunk([x, y]: [i32; 2], side: usize) -> String {
    format!(r#"<chunk x="{x}" y="{y}" width="{side}" height="{side}">{}</chunk>"#, cells(side))
}

/// A map whose tiles are `tile` px, with a point and a tile object.
fn map(layout: &str, tile: [u32; 2], chunk: Option<String>) -> String {
    let (infinite, data, [width, height]) =
        (u8::from(chunk.is_some()), chunk.unwrap_or_else(|| cells(8)), tile);
    format!(
        r#"<map version="1.10" {layout} width="8" height="8" infinite="{infinite}">
<tileset firstgid="1" name="set" tilewidth="{width}" tileheight="{height}" tilecount="1" columns="1">
<image source="../block{width}x{height}.png" width="{width}" height="{height}"/></tileset>
<layer id="1" name="Walls" width="8" height="8" offsetx="3" offsety="5"><data encoding="csv">{data}</data></layer>
<objectgroup id="2" name="Things"><object id="1" name="start" x="40" y="24"><point/></object></objectgroup></map>"#
    )
}

/// A game that has baked these maps, which are in a folder of their own.
fn game_of(maps: &[(String, String)]) -> Game {
    let bake = |plugin: collider_bevy::ColliderPlugin, folder: &Path| {
        for [width, height] in [[16, 16], [32, 16], [32, 32]] {
            let (size, format) =
                (Extent3d { width, height, ..default() }, TextureFormat::Rgba8UnormSrgb);
            let block = Image::new_fill(size, TextureDimension::D2, &[255; 4], format, default());
            block
                .try_into_dynamic()
                .unwrap()
                .save(folder.join(format!("block{width}x{height}.png")))
                .unwrap();
        }
        std::fs::create_dir_all(folder.join("maps/other")).unwrap();
        maps.iter().for_each(|(path, text)| std::fs::write(folder.join(path), text).unwrap());
        let baked =
            maps.iter().filter(|(path, _)| path.ends_with(".tmx") && !path.contains("unbaked"));
        let in_other_units = "[[levels]]\nfiles = ['maps/h*', 'maps/*diamonds.tmx']\ny_up = true\npixels_per_unit = 16";
        std::fs::write(folder.join("colliders.toml"), in_other_units).unwrap();
        plugin.with_levels(baked.flat_map(|(path, _)| levels(folder, Config::new(), path)))
    };
    Game::configured(
        |app| {
            app.add_plugins((NoRenderer, TiledPlugin::default()));
        },
        bake,
    )
}

fn tiled_map(game: &mut Game, path: &str) -> TiledMap {
    TiledMap(game.world().load_asset(path.to_owned()))
}

#[test]
fn colliders_lie_on_the_tiles_of_every_kind_of_map() {
    let cases = [
        ("plain", map(SQUARE, [16, 16], None)),
        ("above_the_origin", map(SQUARE, [16, 16], Some(chunk([16, -48], 16)))),
        ("small_chunks", map(SQUARE, [16, 16], Some(chunk([-8, 8], 8)))),
        ("large_tiles", map(SQUARE, [32, 32], None)),
        ("diamonds", map(DIAMOND, [32, 16], None)),
        ("tall_diamonds", map(DIAMOND, [32, 32], None)),
        ("endless_diamonds", map(DIAMOND, [32, 16], Some(chunk([-16, 16], 16)))),
        ("hexagons_x_odd", map(&hexagon("x", "odd", 16), [32, 32], None)),
        ("hexagons_x_even", map(&hexagon("x", "even", 16), [32, 32], Some(chunk([-16, -32], 16)))),
        ("hexagons_y_odd", map(&hexagon("y", "odd", 16), [32, 32], None)),
        (
            "hexagons_y_even",
            map(&hexagon("y", "even", 10), [32, 32], None).replace(r#"offsety="5""#, ""),
        ),
    ];
    let maps = cases.map(|(name, text)| (format!("maps/{name}.tmx"), text));
    let mut game = game_of(&maps);
    let place = Transform::from_xyz(700.0, -90.0, 0.0).with_scale(Vec3::splat(2.0));
    for (path, _) in &maps {
        let map = (tiled_map(&mut game, path), place);
        let map = game.spawn(map);
        for anchor in [TilemapAnchor::None, TilemapAnchor::Center, TilemapAnchor::TopRight] {
            game.world().entity_mut(map).insert(anchor);
            game.update(1);
            assert_on_tiles(&mut game, 2, &format!("{path}, {anchor:?}"));

            let mut objects = game
                .world()
                .query_filtered::<&GlobalTransform, Or<(With<TiledObject>, With<LevelObject>)>>();
            let places: Vec<_> =
                objects.iter(game.app.world()).map(|at| at.translation().truncate()).collect();
            assert!(
                places.len() == 2 && places[0].abs_diff_eq(places[1], 0.01),
                "{path}: {places:?}"
            );
        }
        game.world().despawn(map);
    }
    assert_eq!(game.log(), "");
}

#[test]
fn colliders_follow_worlds_respawns_and_changes_of_map() {
    let world = r#"{"type": "world", "maps": [
        {"fileName": "room.tmx", "x": 0, "y": 0, "width": 128, "height": 128},
        {"fileName": "other/../hall.tmx", "x": 300, "y": -50, "width": 128, "height": 128}]}"#;
    let mut game = game_of(&[
        ("maps/room.tmx".into(), map(SQUARE, [16, 16], None)),
        ("maps/hall.tmx".into(), map(SQUARE, [32, 32], None)),
        ("maps/other/room.tmx".into(), map(DIAMOND, [32, 16], None).replace("../", "../../")),
        ("maps/unbaked.tmx".into(), map(SQUARE, [16, 16], None)),
        ("maps/all.world".into(), world.into()),
    ]);
    let world = TiledWorld(game.world().load_asset("maps/all.world"));
    let world = game.spawn((world, TilemapAnchor::Center));
    assert_on_tiles(&mut game, 4, "a world");
    game.world().despawn(world);

    let map = tiled_map(&mut game, "maps/room.tmx");
    let map = game.spawn(map);
    assert_on_tiles(&mut game, 2, "a map");
    game.world().entity_mut(map).insert(RespawnTiledMap);
    game.update(2);
    assert_on_tiles(&mut game, 2, "a respawn");

    let namesake = tiled_map(&mut game, "maps/other/room.tmx");
    game.world().entity_mut(map).insert(namesake);
    game.wait_for(|game| drawn_tiles(game).first().is_some_and(|&(_, size)| size.x == 32.0));
    assert_on_tiles(&mut game, 2, "a namesake");
    assert_eq!((game.count::<LevelTerrain>(), game.log()), (1, String::new()));

    let unbaked = tiled_map(&mut game, "maps/unbaked.tmx");
    game.world().entity_mut(map).insert(unbaked);
    game.wait_for(|game| game.log().contains("maps/unbaked.tmx has no collider"));
    game.update(1);
    assert_eq!(game.count::<LevelTerrain>(), 0);
}

#[test]
fn a_tile_object_finds_its_sprite_by_way_of_a_parent_folder() {
    let map = format!(
        r#"<map version="1.10" {SQUARE} width="8" height="8" infinite="0"><tileset firstgid="1" source="../tiles.tsx"/>
<objectgroup id="1" name="Walls"><object id="1" gid="8" x="32" y="48" width="16" height="16"/></objectgroup></map>"#
    );
    let mut game = game_of(&[("maps/crate.tmx".into(), map)]);
    let map = tiled_map(&mut game, "maps/crate.tmx");
    game.spawn(map);
    game.wait_for(|game| game.count::<TiledObjectVisualOf>() == 1);
    let mut visuals = game.world().query_filtered::<Entity, With<TiledObjectVisualOf>>();
    let visual = visuals.single(game.app.world()).unwrap();
    game.world().entity_mut(visual).insert(SpriteCollider::default());
    game.update(2);
    assert_eq!(game.world().get::<SpriteCollider>(visual).unwrap().frame().unwrap().index(), 7);
}
