use bevy::prelude::*;
use bevy::sprite::Anchor;
use collider_bevy::{LevelCollider, LevelObject, SpriteCollider};
use collider_build::Config;

use crate::engines::Engine;
use crate::game::{Game, baked};

crate::in_both_engines!(
    a_level_lies_where_its_map_is_drawn_whatever_was_baked,
    a_body_passes_up_through_a_plank_and_lands_on_it,
    a_body_slides_along_the_floor_and_into_a_sensor,
    an_object_with_an_area_is_a_sensor_and_no_declared_terrain_is_logged,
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
    let levels = config.loader(game.file("")).unwrap().levels(map).unwrap().value;
    Vec::leak(levels)[0].as_level()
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

fn an_object_with_an_area_is_a_sensor_and_no_declared_terrain_is_logged<E: Engine>() {
    let mut game = Game::new::<E>();
    let map = r#"<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
        <objectgroup name="Things"><object id="1" name="door" type="exit" x="8" y="4" width="4" height="10"/></objectgroup></map>"#;
    std::fs::write(game.file("room.tmx"), map).unwrap();
    let room = game.spawn(LevelCollider::new(level(&game, Config::new(), "room.tmx")));

    let door = game.named("door");
    assert_eq!(game.world().get::<LevelObject>(door).unwrap().0.class(), "exit");
    assert!(
        E::is_sensor(game.world(), door)
            && game.holds::<E>(door, [11.0, 19.0])
            && !game.holds::<E>(door, [11.0, 17.0])
    );
    assert_eq!(
        game.log().matches("ground = { layers = [\"Things\"] }").count(),
        1,
        "{}",
        game.log()
    );

    game.world().entity_mut(room).remove::<LevelCollider>();
    game.update(1);
    assert!(game.world().get_entity(door).is_err());
}
