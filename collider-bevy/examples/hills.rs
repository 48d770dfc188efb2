//! A knight on a Tiled map, with no physics engine. Arrows run, jump and drop, and O shows the colliders.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_aseprite_ultra::prelude::*;
use bevy_ecs_tiled::prelude::*;
use collider_bevy::{
    ByName, ColliderGizmos, ColliderPlugin, LevelObject, SpriteCollider, WorldScenery,
};
use collider_core::Mover;

collider_macros::include_colliders!("hero.*", root = "../examples/platformer/assets", index = ALL);
collider_macros::include_levels!("hills.tmx", root = "../examples/platformer/assets");

// In pixels and seconds.
const GRAVITY: f32 = 900.0;
const RUN_SPEED: f32 = 105.0;
const JUMP_SPEED: f32 = 320.0;

#[derive(Component, Default)]
struct Knight {
    start: Vec3,
    velocity: Vec2,
    is_grounded: bool,
}

#[derive(Component, Clone)]
struct Deadly;

fn main() {
    let assets = AssetPlugin { file_path: "../examples/platformer/assets".into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(assets).set(ImagePlugin::default_nearest()))
        .add_plugins((TiledPlugin::default(), AsepriteUltraPlugin))
        .add_plugins(ColliderPlugin::new(ALL).with_levels([HILLS]))
        .insert_resource(ClearColor(Color::srgb_u8(150, 205, 240)))
        .add_systems(Startup, spawn_map)
        .add_observer(spawn_knight)
        .add_systems(FixedUpdate, (walk, get_hurt).chain())
        .add_systems(Update, (animate, toggle_gizmos))
        .run();
}

fn spawn_map(mut commands: Commands, assets: Res<AssetServer>) {
    commands.spawn((Camera2d, Transform::from_scale(Vec3::new(0.4, 0.4, 1.0))));
    commands.spawn((
        TiledMap(assets.load("hills.tmx")),
        TilemapAnchor::Center,
        ByName::new("spikes", Deadly),
    ));
}

fn spawn_knight(
    added: On<Add<LevelObject>>,
    objects: Query<(&LevelObject, &Transform, &ChildOf)>,
    knights: Query<(), With<Knight>>,
    assets: Res<AssetServer>,
    mut commands: Commands,
) {
    let Ok((LevelObject(object), place, map)) = objects.get(added.entity) else { return };
    // A reload spawns the objects again.
    if object.name() == "start" && knights.is_empty() {
        let start = place.translation.with_z(1.0);
        commands.spawn((
            Knight { start, ..default() },
            AseAnimation {
                aseprite: assets.load("hero.aseprite"),
                animation: Animation::tag("idle"),
            },
            SpriteCollider::default().with_body("body"),
            (Anchor::BOTTOM_CENTER, Transform::from_translation(start), map.clone()),
        ));
    }
}

fn walk(
    knight: Single<(Entity, &mut Knight, &mut Transform)>,
    scenery: WorldScenery,
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
) {
    let (entity, mut knight, mut transform) = knight.into_inner();
    let run =
        f32::from(keys.pressed(KeyCode::ArrowRight)) - f32::from(keys.pressed(KeyCode::ArrowLeft));
    let jumps = knight.is_grounded && keys.pressed(KeyCode::ArrowUp);
    let rise = if jumps { JUMP_SPEED } else { knight.velocity.y - GRAVITY * time.delta_secs() };
    let (velocity, mover) = (
        Vec2::new(run * RUN_SPEED, rise),
        Mover::new().drop_through(keys.pressed(KeyCode::ArrowDown)),
    );
    if let Some(step) = scenery.step(mover, entity, &mut transform, velocity * time.delta_secs()) {
        (knight.velocity, knight.is_grounded) =
            (step.velocity_left(velocity).to(), step.ground.is_some());
    }
}

fn get_hurt(
    knight: Single<(&Knight, &SpriteCollider, &GlobalTransform, &mut Transform)>,
    scenery: WorldScenery,
    deadly: Query<(), With<Deadly>>,
) {
    let (knight, collider, place, mut transform) = knight.into_inner();
    let Some(body) = collider.placed(place) else { return };
    if scenery.sensors_at(&body).any(|sensor| deadly.contains(sensor)) {
        transform.translation = knight.start;
    }
}

fn animate(knight: Single<(&Knight, &mut AseAnimation, &mut Sprite)>) {
    let (knight, mut shown, mut sprite) = knight.into_inner();
    let is_running = knight.velocity.x != 0.0;
    let tag = if !knight.is_grounded {
        "jump"
    } else if is_running {
        "run"
    } else {
        "idle"
    };
    if shown.animation.tag.as_deref() != Some(tag) {
        shown.animation.play_loop(tag);
    }
    if is_running {
        sprite.flip_x = knight.velocity.x < 0.0;
    }
}

fn toggle_gizmos(
    keys: Res<ButtonInput<KeyCode>>,
    shown: Option<Res<ColliderGizmos>>,
    mut commands: Commands,
) {
    match (keys.just_pressed(KeyCode::KeyO), shown) {
        (true, Some(_)) => commands.remove_resource::<ColliderGizmos>(),
        (true, None) => commands.insert_resource(ColliderGizmos),
        (false, _) => {}
    }
}
