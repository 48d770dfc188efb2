//! The mover, in Bevy's own coordinates.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use collider_bevy::{LevelCollider, LevelTerrain, SpriteCollider, WorldScenery};
use collider_core::{Mover, Rect, Scenery};

use crate::game::{Game, baked};

#[derive(Component, Default)]
struct Walker {
    velocity: Vec2,
    ground: Option<Entity>,
}

fn walk(scenery: WorldScenery, mut walkers: Query<(Entity, &mut Walker, &mut Transform)>) {
    for (entity, mut walker, mut transform) in &mut walkers {
        let velocity = walker.velocity - Vec2::Y * 0.25;
        if let Some(step) = scenery.step(Mover::default(), entity, &mut transform, velocity) {
            walker.velocity = step.velocity_left(velocity).to();
            walker.ground = step.ground.and_then(|ground| scenery.entity(&ground.obstacle));
        }
    }
}

#[test]
fn an_entity_walks_a_level_wherever_both_are() {
    let mut game = Game::with(|app| {
        app.add_systems(FixedUpdate, walk);
    });
    let far = Transform::from_xyz(3000.0, -500.0, 0.0).with_scale(Vec3::splat(2.0));
    let sprite = Sprite::from_atlas_image(game.image("tiles.png"), game.atlas([16, 16], [5, 2], 7));
    let world = game.spawn((far, Visibility::default()));
    let walker = (Walker::default(), Transform::from_xyz(48.0, 60.0, 5.0), ChildOf(world));
    let walker = game.spawn((sprite, Anchor::BOTTOM_LEFT, SpriteCollider::default(), walker));
    let place = |game: &mut Game, ticks| {
        game.update(ticks);
        game.world().get::<Transform>(walker).unwrap().translation
    };
    assert_eq!(place(&mut game, 30), Vec3::new(48.0, 60.0, 5.0), "it waits for a level");

    game.spawn((LevelCollider::new(baked::HILLS), ChildOf(world)));
    assert!(place(&mut game, 30).abs_diff_eq(Vec3::new(48.0, 48.0, 5.0), 0.01));
    let ground = game.named("ground");
    assert_eq!(game.world().get::<Walker>(walker).unwrap().ground, Some(ground));

    // Up the hill, to its flat top.
    game.world().get_mut::<Walker>(walker).unwrap().velocity.x = 4.0;
    assert!(
        place(&mut game, 60).abs_diff_eq(Vec3::new(168.0, 80.0, 5.0), 0.05),
        "{}",
        place(&mut game, 0)
    );
}

#[test]
fn the_scenery_keeps_names_one_way_edges_and_sensors() {
    let mut game = Game::with(|_| {});
    game.spawn(LevelCollider::new(baked::HILLS));
    let mut ray = |from: [f32; 2], toward: [f32; 2]| {
        let (obstacle, hit) = game.scenery(move |scenery| scenery.cast_ray(from, toward, 999.0))?;
        Some((obstacle.terrain?.name(), hit.point.y))
    };
    assert_eq!(ray([464.0, 120.0], [0.0, -1.0]), Some(("planks", 96.0)));
    assert_eq!(ray([464.0, 60.0], [0.0, 1.0]), None);
    assert_eq!(ray([356.0, 100.0], [0.0, -1.0]), Some(("ground", 48.0)));

    let body = Rect::from_center([0.0; 2], [8.0; 2]).at([356.0, 50.0]);
    let sensors = game.scenery(move |scenery| scenery.sensors_at(&body).collect::<Vec<_>>());
    let names = sensors
        .iter()
        .map(|&sensor| game.app.world().get::<LevelTerrain>(sensor).unwrap().0.name());
    assert!(names.eq(["spikes"]));
}
