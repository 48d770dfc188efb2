use bevy::prelude::*;
use bevy::sprite::Anchor;
use collider_bevy::{Hitbox, SpriteCollider};
use collider_build::Config;

use crate::engines::Engine;
use crate::game::{Game, baked};

crate::in_both_engines!(
    hitboxes_are_named_sensors_that_follow_the_frame,
    a_fault_is_logged_once_with_its_remedy,
);

fn hitboxes_are_named_sensors_that_follow_the_frame<E: Engine>() {
    let mut game = Game::new::<E>();
    let hero = Sprite { texture_atlas: Some(game.atlas([48, 32], [10, 1], 0)), ..default() };
    let collider = SpriteCollider::of(baked::HERO).with_body("body");
    let hero = game.spawn((hero, Anchor::BOTTOM_CENTER, collider, E::fixed()));
    let target = Sprite::from_atlas_image(game.image("tiles.png"), game.atlas([16, 16], [5, 2], 7));
    let target = game.spawn((
        target,
        SpriteCollider::default(),
        Transform::from_xyz(-24.0, 12.0, 0.0),
        E::fixed(),
    ));

    let sword = game.named("sword");
    assert_eq!(game.world().get::<Children>(hero).unwrap()[..], [sword]);
    assert!(game.world().get(sword) == Some(&Hitbox("sword")) && E::is_sensor(game.world(), sword));
    assert!(
        E::shape(game.world(), hero).unwrap().as_capsule().is_some()
            && !E::is_sensor(game.world(), hero)
    );
    for (index, flip_x, hits) in
        [(0, true, false), (8, false, false), (8, true, true), (0, true, false)]
    {
        let mut sprite = game.world().get_mut::<Sprite>(hero).unwrap();
        (sprite.texture_atlas.as_mut().unwrap().index, sprite.flip_x) = (index, flip_x);
        game.update(3);
        assert_eq!(E::shape(game.world(), sword).is_some(), index == 8);
        assert_eq!(E::touch(game.world(), sword, target), hits, "frame {index}");
        let hero = game.world().entity(hero);
        let blade =
            hero.get::<SpriteCollider>().unwrap().hitbox("sword", hero.get().unwrap()).unwrap();
        assert_eq!(blade.contains([-17.0, 14.0]), hits);
    }

    game.world().entity_mut(hero).remove::<SpriteCollider>();
    game.update(2);
    assert!(E::shape(game.world(), hero).is_none() && game.world().get_entity(sword).is_err());
}

fn a_fault_is_logged_once_with_its_remedy<E: Engine>() {
    let mut game = Game::new::<E>();
    let layout = TextureAtlasLayout::from_grid(
        UVec2::splat(8),
        7,
        3,
        Some(UVec2::new(2, 1)),
        Some(UVec2::new(0, 4)),
    );
    let atlas = TextureAtlas { layout: game.world().add_asset(layout), index: 20 };
    let sprites = [
        Sprite::from_atlas_image(game.image("tiles.png"), atlas),
        Sprite::from_image(game.image("digger.png")),
    ];
    for sprite in sprites.iter().chain(&sprites) {
        let entity = game.spawn((sprite.clone(), SpriteCollider::default()));
        assert!(E::shape(game.world(), entity).is_none());
    }
    let log = game.log();
    assert_eq!(
        (
            log.matches("WARN").count(),
            log.matches("digger.png has no collider, as it was not baked").count()
        ),
        (2, 1),
        "{log}"
    );

    // The lines in the log must really bake that layout. Their grid spans the image, and so has an eighth column.
    let lines =
        log[log.find("[[sprites]]").unwrap()..].lines().take(8).collect::<Vec<_>>().join("\n");
    let loader = Config::new().loader_from_toml(&lines).unwrap();
    let mended = loader
        .sprite_from_bytes("tiles.png", &std::fs::read(game.file("tiles.png")).unwrap())
        .unwrap();
    let mended = Box::leak(Box::new(mended.value)).as_sprite();
    let entity = game.spawn((sprites[0].clone(), SpriteCollider::of(mended)));
    assert_eq!(game.world().get::<SpriteCollider>(entity).unwrap().frame().unwrap().index(), 22);
}
