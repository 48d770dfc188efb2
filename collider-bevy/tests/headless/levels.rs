use bevy::prelude::*;
use bevy::sprite::Anchor;
use collider_bevy::{DropThrough, LevelCollider, LevelObject, LevelTerrain, SpriteCollider};
use collider_build::Config;
use collider_core::Scenery;

use crate::engines::Engine;
use crate::game::{Game, baked, levels};

crate::in_both_engines!(
    a_level_lies_where_its_map_is_drawn_whatever_was_baked,
    a_body_passes_up_through_a_plank_and_lands_on_it,
    a_body_slides_along_the_floor_and_into_a_sensor,
    a_body_drops_through_one_plank_and_never_through_the_floor,
    only_the_objects_that_the_game_asks_for_are_sensors,
    a_door_that_is_despawned_opens_until_the_level_respawns,
    a_body_spawned_in_a_fixed_step_has_its_collider_in_that_step,
);

/// A crate of 16 px. In the map, the floor is 48 px above the bottom.
fn spawn_crate<E: Engine>(game: &mut Game, at: [f32; 2], velocity: [f32; 2]) -> Entity {
    let sprite = Sprite::from_atlas_image(game.image("tiles.png"), game.atlas([16, 16], [5, 2], 7));
    game.spawn((
        sprite,
        SpriteCollider::default(),
        Transform::from_xyz(at[0], at[1], 0.0),
        E::sliding(velocity.into()),
    ))
}

fn level(game: &Game, config: Config, map: &str) -> collider_core::Level<'static> {
    levels(&game.file(""), config, map)[0]
}

fn a_level_lies_where_its_map_is_drawn_whatever_was_baked<E: Engine>() {
    let mut game = Game::new::<E>();
    let in_metres = level(&game, Config::new().y_up(true).pixels_per_unit(16), "hills.tmx");
    // Where bevy_ecs_tiled puts the map's bottom left corner, for `BottomLeft`, `Center` and `None`.
    for (collider, corner) in [
        (LevelCollider::new(baked::HILLS), Vec2::ZERO),
        (LevelCollider::new(in_metres), Vec2::ZERO),
        (LevelCollider::new(in_metres).anchored(Anchor::CENTER), Vec2::new(-256.0, -144.0)),
        (LevelCollider::new(baked::HILLS).on_first_cell(), Vec2::splat(-8.0)),
    ] {
        let level = game
            .spawn((collider, Transform::from_xyz(1000.0, 0.0, 0.0).with_scale(Vec3::splat(2.0))));
        let in_world = |x: f32, y: f32| (corner + Vec2::new(x, y)) * 2.0 + Vec2::new(1000.0, 0.0);
        let (start, spikes) = (game.named("start"), game.named("spikes"));
        assert!(game.position(start).abs_diff_eq(in_world(48.0, 48.0), 1e-3));
        assert!(
            game.holds::<E>(spikes, in_world(356.0, 50.0).into())
                && E::is_sensor(game.world(), spikes)
        );
        assert!(!game.holds::<E>(spikes, in_world(356.0, 58.0).into()));

        let body = spawn_crate::<E>(&mut game, in_world(184.0, 100.0).into(), [0.0, 0.0]);
        game.update(40);
        assert!(
            game.position(body).abs_diff_eq(in_world(184.0, 84.0), 0.5),
            "{}",
            game.position(body)
        );
        game.world().despawn(level);
        game.world().despawn(body);
    }
}

fn a_body_passes_up_through_a_plank_and_lands_on_it<E: Engine>() {
    let mut game = Game::new::<E>();
    game.spawn(LevelCollider::new(baked::HILLS));
    // The plank is at 96. The first jump clears it; the second gets only the body's middle over it. Last is a fast fall.
    for (start, speed, rest) in [(57.0, 260.0, 104.0), (57.0, 225.0, 56.0), (133.0, -400.0, 104.0)]
    {
        let body = spawn_crate::<E>(&mut game, [464.0, start], [0.0, speed]);
        game.update(90);
        assert!((game.position(body).y - rest).abs() < 0.5, "{}", game.position(body));
        game.world().despawn(body);
    }
}

fn a_body_slides_along_the_floor_and_into_a_sensor<E: Engine>() {
    let mut game = Game::new::<E>();
    game.spawn(LevelCollider::new(baked::HILLS));
    let (body, spikes) =
        (spawn_crate::<E>(&mut game, [240.0, 56.0], [128.0, 0.0]), game.named("spikes"));
    let mut touched = false;
    for _ in 0..100 {
        let before = game.position(body);
        game.update(1);
        assert!(
            (game.position(body) - before).abs_diff_eq(Vec2::new(2.0, 0.0), 0.2),
            "at {before}"
        );
        touched |= E::touch(game.world(), body, spikes);
    }
    assert!(touched);
}

fn a_body_drops_through_one_plank_and_never_through_the_floor<E: Engine>() {
    let mut game = Game::new::<E>();
    game.spawn(LevelCollider::new(baked::HILLS));
    let body = spawn_crate::<E>(&mut game, [464.0, 153.0], [0.0, 0.0]);
    // Each rest is long enough for the body to fall asleep.
    for rest in [152.0, 104.0, 56.0, 56.0] {
        game.update(200);
        assert!((game.position(body).y - rest).abs() < 0.5, "{}", game.position(body));
        assert_eq!(game.count::<DropThrough>(), 0);
        game.world().entity_mut(body).insert(DropThrough);
    }
}

const ROOM: &str = r#"<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
    <objectgroup name="Things">
        <object id="1" name="front" type="door" x="8" y="4" width="4" height="10"/>
        <object id="2" name="back" type="door" x="20" y="4" width="4" height="10"/>
        <object id="3" name="exit" x="0" y="20" width="8" height="8"/>
    </objectgroup></map>"#;

fn only_the_objects_that_the_game_asks_for_are_sensors<E: Engine>() {
    let mut game = Game::configured(E::add_to, |plugin, _| {
        plugin.with_sensors(|object| object.name() == "front")
    });
    std::fs::write(game.file("room.tmx"), ROOM).unwrap();
    game.world().add_observer(
        |added: On<Add<LevelObject>>, objects: Query<&LevelObject>, mut commands: Commands| {
            if objects.get(added.entity).unwrap().0.name() == "exit" {
                commands.entity(added.entity).despawn();
            }
        },
    );
    let room = game.spawn(LevelCollider::new(level(&game, Config::new(), "room.tmx")));

    let (front, back) = (game.named("front"), game.named("back"));
    assert_eq!(game.world().get::<LevelObject>(front).unwrap().0.class(), "door");
    assert!(E::is_sensor(game.world(), front) && E::shape(game.world(), back).is_none());
    assert!(game.holds::<E>(front, [11.0, 19.0]) && !game.holds::<E>(front, [11.0, 17.0]));
    assert_eq!(game.count::<LevelObject>(), 2);
    assert_eq!(game.log().matches("nothing in it is marked solid").count(), 1, "{}", game.log());

    game.world().entity_mut(room).remove::<LevelCollider>();
    game.update(1);
    assert!(game.world().get_entity(front).is_err());
}

fn a_door_that_is_despawned_opens_until_the_level_respawns<E: Engine>() {
    let mut game = Game::new::<E>();
    std::fs::write(game.file("room.tmx"), ROOM).unwrap();
    let table =
        "[[levels]]\nfiles = 'room.tmx'\nterrains.doors = { class = 'door', merge = false }";
    std::fs::write(game.file("colliders.toml"), table).unwrap();
    let room = game.spawn(LevelCollider::new(level(&game, Config::new(), "room.tmx")));
    let first_door = |game: &mut Game| {
        game.update(2);
        let (obstacle, hit) =
            game.scenery(|scenery| scenery.cast_ray([0.0, 22.0], [1.0, 0.0], 99.0)).unwrap();
        let mut doors = game.world().query_filtered::<Entity, With<LevelTerrain>>();
        let with_collider =
            doors.iter(game.app.world()).filter(|&door| E::shape(game.app.world(), door).is_some());
        (obstacle.object.unwrap().name(), hit.distance, with_collider.count())
    };
    assert_eq!(first_door(&mut game), ("front", 8.0, 2));
    let front = game.named("front");
    game.world().despawn(front);
    assert_eq!(first_door(&mut game), ("back", 20.0, 1));
    game.world().entity_mut(room).despawn_related::<Children>();
    assert_eq!(first_door(&mut game), ("front", 8.0, 2));
}

fn a_body_spawned_in_a_fixed_step_has_its_collider_in_that_step<E: Engine>() {
    let mut game = Game::new::<E>();
    let sprite = Sprite::from_atlas_image(game.image("tiles.png"), game.atlas([16, 16], [5, 2], 7));
    let spawn = move |mut commands: Commands| {
        commands.spawn((
            sprite.clone(),
            SpriteCollider::default(),
            E::sliding(Vec2::ZERO),
            Name::new("shot"),
        ));
    };
    game.app.add_systems(FixedUpdate, spawn.run_if(run_once));
    game.update(1);
    let shot = game.named("shot");
    assert!(E::shape(game.world(), shot).is_some());
    assert_eq!(game.log(), "");
}
