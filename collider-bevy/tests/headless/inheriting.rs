//! What the game sets on a sprite or a level reaches the colliders below it.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use collider_bevy::{ByName, Hitbox, LevelCollider, LevelObject, LevelTerrain, SpriteCollider};
use collider_build::Config;

use crate::engines::Engine;
use crate::game::{Game, baked, levels};

crate::in_both_engines!(
    a_sword_hits_only_whom_its_hero_would,
    terrains_take_what_is_above_them_unless_they_are_named
);

fn a_sword_hits_only_whom_its_hero_would<E: Engine>() {
    let mut game = Game::new::<E>();
    let hero = Sprite { texture_atlas: Some(game.atlas([48, 32], [10, 1], 8)), ..default() };
    let collider = SpriteCollider::of(baked::HERO).with_body("body");
    let hero = game.spawn((hero, Anchor::BOTTOM_CENTER, collider, E::fixed(), E::team(1)));
    let target = Sprite::from_atlas_image(game.image("tiles.png"), game.atlas([16, 16], [5, 2], 7));
    let hits = |game: &mut Game| {
        [1, 2].map(|team| {
            let place = Transform::from_xyz(24.0, 12.0, 0.0);
            let target = game.spawn((
                target.clone(),
                SpriteCollider::default(),
                place,
                E::fixed(),
                E::team(team),
            ));
            let sword = game.named("sword");
            let is_hit = E::touch(game.world(), sword, target);
            game.world().despawn(target);
            is_hit
        })
    };
    assert_eq!(hits(&mut game), [false, true]);
    game.world().entity_mut(hero).insert(E::team(2));
    assert_eq!(hits(&mut game), [true, false]);
    game.world().entity_mut(hero).insert(ByName::new("sword", E::team(3)));
    assert_eq!(hits(&mut game), [true, true]);
}

fn terrains_take_what_is_above_them_unless_they_are_named<E: Engine>() {
    #[derive(Component, Clone)]
    struct Hurts;

    let mut game = Game::new::<E>();
    let named = ByName::new("planks", E::friction(0.1)).and("spikes", Hurts);
    let world = game.spawn((Transform::default(), Visibility::default(), E::friction(0.9), named));
    let level = game.spawn((LevelCollider::new(baked::HILLS), ChildOf(world)));
    let frictions = |game: &mut Game| {
        game.update(2);
        ["ground", "planks"].map(|name| {
            let terrain = game.named(name);
            E::friction_of(game.world(), terrain).unwrap()
        })
    };
    assert_eq!(frictions(&mut game), [0.9, 0.1]);
    game.world().entity_mut(level).insert(E::friction(0.7));
    assert_eq!(frictions(&mut game), [0.7, 0.1]);

    let map = std::fs::read_to_string(game.file("hills.tmx")).unwrap();
    let old = game.named("spikes");
    game.wait_for(|game| {
        // The watcher takes its first look in its own time, so the map is saved until it notices.
        std::fs::write(game.file("hills.tmx"), map.replace(r#"name="start""#, r#"name="door""#))
            .unwrap();
        std::thread::sleep(std::time::Duration::from_millis(300));
        game.world().get_entity(old).is_err()
    });
    let spikes = game.named("spikes");
    assert!(game.world().entity(spikes).contains::<Hurts>() && game.count::<Hurts>() == 1);
    assert_eq!(frictions(&mut game), [0.7, 0.1]);
}

#[test]
fn the_log_tells_of_a_name_that_is_only_a_layer() {
    let mut game = Game::with(|_| {});
    let map = r#"<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8">
        <objectgroup name="Collisions"><object id="1" x="8" y="4" width="4" height="10"/></objectgroup></map>"#;
    std::fs::write(game.file("room.tmx"), map).unwrap();
    let level = LevelCollider::new(levels(&game.file(""), Config::new(), "room.tmx")[0]);
    let room = game.spawn((level, ByName::new("solid", ()).and("sword", ())));
    assert_eq!(game.log(), "");
    game.world().entity_mut(room).insert(ByName::new("Collisions", ()));
    game.update(2);
    assert_eq!(game.log().matches(r#"nothing to "Collisions""#).count(), 1, "{}", game.log());
}

#[test]
fn the_components_can_be_reflected() {
    use std::any::TypeId;
    let mut game = Game::with(|_| {});
    let registry = game.world().resource::<AppTypeRegistry>().clone();
    let of_levels =
        [TypeId::of::<LevelCollider>(), TypeId::of::<LevelTerrain>(), TypeId::of::<LevelObject>()];
    for id in of_levels.into_iter().chain([TypeId::of::<SpriteCollider>(), TypeId::of::<Hitbox>()])
    {
        assert!(registry.read().get_type_data::<ReflectComponent>(id).is_some());
    }
}
