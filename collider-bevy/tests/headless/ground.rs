//! A terrain under a hero who has the engine's own shapes.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use collider_bevy::LevelCollider;
use collider_build::Config;

use crate::engines::Engine;
use crate::game::{Game, levels};

crate::in_both_engines!(
    a_sensor_at_the_feet_feels_what_they_stand_on,
    a_hero_who_lands_on_a_ledge_is_not_kicked_aside,
    no_seam_catches_a_hero
);

/// Spawns a hero whose feet are at a point, and gives him and their sensor.
fn spawn_hero<E: Engine>(game: &mut Game, feet: Vec2, speed: f32) -> [Entity; 2] {
    let (body, sensor) = E::hero();
    let place = Transform::from_xyz(feet.x, feet.y + 14.0, 0.0);
    let hero = game.world().spawn((body, place, E::sliding(Vec2::X * speed))).id();
    [hero, game.spawn((sensor, Transform::from_xyz(0.0, -14.25, 0.0), ChildOf(hero)))]
}

fn a_sensor_at_the_feet_feels_what_they_stand_on<E: Engine>() {
    let mut game = Game::new::<E>();
    for (config, scale) in
        [(Config::new(), 1.0), (Config::new().y_up(true).pixels_per_unit(10), 2.0)]
    {
        let level = LevelCollider::new(levels(&game.file(""), config, "hills.tmx")[0]);
        let level = game.spawn((level, Transform::from_scale(Vec3::splat(scale))));
        for (name, x, y) in
            [("ground", 48.0, 48.0), ("ground", 176.0, 80.0), ("planks", 464.0, 96.0)]
        {
            let terrain = game.named(name);
            let [hero, feet] = spawn_hero::<E>(&mut game, Vec2::new(x, y + 8.0) * scale, 0.0);
            assert!(!E::touch(game.world(), feet, terrain), "above {name} at {x}");
            game.update(30);
            assert!(E::touch(game.world(), feet, terrain), "on {name} at {x}");
            game.world().despawn(hero);
        }
        game.world().despawn(level);
    }
}

/// A floor from (0, 0) to (192, 0): the flat side of rows of many lengths, turned up. Seams reach it, and parts meet in a T.
fn spawn_floor(game: &mut Game) -> Entity {
    let rows = String::from_iter((0..12).map(|row| {
        let (id, y, length) = (row + 1, row * 16, [200, 8, 120, 40, 160][row % 5]);
        format!(r#"<object id="{id}" x="0" y="{y}" width="{length}" height="16"/>"#)
    }));
    let map = format!(
        r#"<map orientation="orthogonal" width="16" height="12" tilewidth="16" tileheight="16">
        <objectgroup name="Collisions">{rows}</objectgroup></map>"#
    );
    std::fs::write(game.file("rows.tmx"), map).unwrap();
    let level = LevelCollider::new(levels(&game.file(""), Config::new(), "rows.tmx")[0]);
    game.spawn((level, Transform::from_rotation(Quat::from_rotation_z(-FRAC_PI_2))));
    game.named("solid")
}

fn a_hero_who_lands_on_a_ledge_is_not_kicked_aside<E: Engine>() {
    let mut game = Game::new::<E>();
    spawn_floor(&mut game);
    for x in [-2.0, 4.0, 7.0, 189.0] {
        let [hero, _] = spawn_hero::<E>(&mut game, Vec2::new(x, 40.0), 0.0);
        game.update(40);
        let rest = game.position(hero);
        assert!(rest.abs_diff_eq(Vec2::new(x, 14.0), 0.2), "{rest} from {x}");
        game.world().despawn(hero);
    }
}

fn no_seam_catches_a_hero<E: Engine>() {
    let mut game = Game::new::<E>();
    let floor = spawn_floor(&mut game);
    for (x, speed) in [(8.0, 128.0), (184.0, -128.0)] {
        let [hero, feet] = spawn_hero::<E>(&mut game, Vec2::X * x, speed);
        for _ in 0..80 {
            let before = game.position(hero);
            game.update(1);
            let moved = game.position(hero) - before;
            assert!(moved.abs_diff_eq(Vec2::X * speed / 64.0, 0.2), "{moved} at {before}");
            assert!(E::touch(game.world(), feet, floor), "at {before}");
        }
        game.world().despawn(hero);
    }
}
