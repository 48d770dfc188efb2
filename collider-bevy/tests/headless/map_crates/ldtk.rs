use bevy_ecs_ldtk::ldtk::{
    Definitions, EntityDefinition, IntGridValueDefinition, LayerDefinition, LdtkJson, Level, Type,
    WorldLayout,
};
use bevy_ecs_ldtk::prelude::*;
use collider_bevy::{LevelObject, LevelTerrain};
use collider_build::Config;

use super::*;
use crate::game::levels;

/// A level 64 px wide with two walls and a player. `height` need not be whole cells.
fn level(name: &str, world_x: i32, height: i32) -> Level {
    let (columns, rows) = (4, (height + 15) / 16);
    let layer = |identifier: &str, layer_def_uid, layer_instance_type| LayerInstance {
        identifier: identifier.into(),
        layer_def_uid,
        layer_instance_type,
        c_wid: columns,
        c_hei: rows,
        grid_size: 16,
        opacity: 1.0,
        visible: true,
        ..default()
    };
    let int_grid_csv = (0..columns * rows).map(|at| i32::from(at == 0 || at == 10)).collect();
    let (identifier, iid, px) = ("Player".into(), format!("player of {name}"), IVec2::new(24, 8));
    let player = EntityInstance {
        identifier,
        iid,
        px,
        pivot: Vec2::splat(0.5),
        width: 8,
        height: 8,
        ..default()
    };
    Level {
        identifier: name.into(),
        iid: format!("iid of {name}"),
        px_wid: 64,
        px_hei: height,
        world_x,
        layer_instances: Some(vec![
            LayerInstance {
                entity_instances: vec![player],
                ..layer("Entities", 1, Type::Entities)
            },
            LayerInstance { int_grid_csv, ..layer("Collisions", 2, Type::IntGrid) },
        ]),
        ..default()
    }
}

fn project() -> LdtkJson {
    let wall = IntGridValueDefinition { identifier: Some("wall".into()), value: 1, ..default() };
    let layer =
        |uid| LayerDefinition { uid, purple_type: Type::Entities, grid_size: 16, ..default() };
    LdtkJson {
        json_version: "1.5.3".into(),
        default_grid_size: 16,
        world_layout: Some(WorldLayout::Free),
        defs: Definitions {
            layers: vec![
                layer(1),
                LayerDefinition {
                    int_grid_values: vec![wall],
                    purple_type: Type::IntGrid,
                    ..layer(2)
                },
            ],
            entities: vec![EntityDefinition { width: 8, height: 8, ..default() }],
            ..default()
        },
        levels: vec![level("Even", 0, 64), level("Odd", 500, 56)],
        ..default()
    }
}

/// bevy_ecs_ldtk clears a level only if it is told to in `Update`.
#[derive(Component)]
struct RespawnInUpdate;

fn respawn(marked: Query<Entity, With<RespawnInUpdate>>, mut commands: Commands) {
    for entity in &marked {
        commands.entity(entity).remove::<RespawnInUpdate>().insert(Respawn);
    }
}

#[test]
fn colliders_follow_levels_as_they_come_and_go() {
    let mut game = Game::configured(
        |app| {
            app.init_resource::<ClearColor>()
                .add_plugins((NoRenderer, LdtkPlugin))
                .add_systems(Update, respawn);
        },
        |plugin, folder| {
            std::fs::write(folder.join("world.ldtk"), serde_json::to_string(&project()).unwrap())
                .unwrap();
            plugin.with_levels(levels(folder, Config::new(), "world.ldtk"))
        },
    );
    let level_spawn_behavior =
        LevelSpawnBehavior::UseWorldTranslation { load_level_neighbors: false };
    game.world().insert_resource(LdtkSettings { level_spawn_behavior, ..default() });
    let ldtk_handle = game.world().load_asset::<LdtkProject>("world.ldtk").into();
    let world = game.spawn(LdtkWorldBundle { ldtk_handle, ..default() });
    let check = |game: &mut Game, case: &str| {
        game.update(3);
        assert_on_tiles(game, 2, case);
        let mut players = game
            .world()
            .query_filtered::<&GlobalTransform, Or<(With<EntityIid>, With<LevelObject>)>>();
        let places: Vec<_> =
            players.iter(game.app.world()).map(|at| at.translation().truncate()).collect();
        assert!(places.len() == 2 && places[0] == places[1], "{case}: {places:?}");
        assert_eq!(game.count::<LevelTerrain>(), 1, "{case}");
    };
    for name in ["Even", "Odd"] {
        game.world().insert_resource(LevelSelection::Identifier(name.into()));
        check(&mut game, name);
        let level = game.named(name);
        game.world().entity_mut(level).insert(RespawnInUpdate);
        check(&mut game, "a level's respawn");
        game.world().entity_mut(world).insert(RespawnInUpdate);
        check(&mut game, "the world's respawn");
    }
    assert_eq!(game.log(), "");
}
