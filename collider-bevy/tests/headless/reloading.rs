use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use collider_bevy::{LevelCollider, SpriteCollider};

use crate::engines::Engine;
use crate::game::{Game, baked, in_repository};

crate::in_both_engines!(
    saving_a_sprite_or_its_options_changes_its_collider,
    saving_a_map_or_its_tile_set_changes_the_level
);

fn edit(game: &Game, file: &str, old: &str, new: &str) {
    let text = std::fs::read_to_string(game.file(file)).unwrap();
    assert!(text.contains(old));
    std::fs::write(game.file(file), text.replace(old, new)).unwrap();
}

/// Waits until the watcher has taken in all that is in use, by breaking a file that it reads after them.
fn wait_for_the_watcher(game: &mut Game) {
    let hero = std::fs::read(game.file("hero.aseprite")).unwrap();
    std::fs::write(game.file("hero.aseprite"), &hero[..200]).unwrap();
    let sprite = Sprite { texture_atlas: Some(game.atlas([48, 32], [10, 1], 0)), ..default() };
    game.spawn((sprite, SpriteCollider::of(baked::HERO), Transform::from_xyz(-999.0, 0.0, 0.0)));
    game.wait_for(|game| game.log().contains("hero.aseprite"));
    assert_eq!(game.log().matches("WARN").count(), 1, "{}", game.log());
}

fn saving_a_sprite_or_its_options_changes_its_collider<E: Engine>() {
    let mut game = Game::new::<E>();
    let sprite = Sprite::from_atlas_image(game.image("tiles.png"), game.atlas([16, 16], [5, 2], 5));
    let planks = [SpriteCollider::default(), SpriteCollider::of(baked::TILES)]
        .map(|one| game.spawn((sprite.clone(), one)));
    let heights = |game: &mut Game| {
        planks.map(|plank| {
            E::shape(game.world(), plank).map(|shape| shape.compute_local_aabb().extents().y)
        })
    };
    assert_eq!(heights(&mut game), [Some(5.0); 2]);
    wait_for_the_watcher(&mut game);

    edit(&game, "colliders.toml", "frame_width = 16", "frame_width = 16\ndilate = 2");
    game.wait_for(|game| heights(game) == [Some(9.0); 2]);

    edit(&game, "colliders.toml", "dilate = 2", "dilate = oops");
    game.wait_for(|game| game.log().contains("colliders.toml: line"));
    assert_eq!(heights(&mut game), [Some(9.0); 2]);
    edit(&game, "colliders.toml", "dilate = oops", "");
    game.wait_for(|game| heights(game) == [Some(5.0); 2]);

    std::fs::write(game.file("tiles.png"), b"\x89PNG").unwrap();
    game.wait_for(|game| game.log().contains("tiles.png"));
    assert_eq!(heights(&mut game), [Some(5.0); 2]);

    let solid = Image::new_fill(
        Extent3d { width: 80, height: 32, ..default() },
        TextureDimension::D2,
        &[255; 4],
        TextureFormat::Rgba8UnormSrgb,
        default(),
    );
    solid.try_into_dynamic().unwrap().save(game.file("tiles.png")).unwrap();
    game.wait_for(|game| heights(game) == [Some(16.0); 2]);
}

fn saving_a_map_or_its_tile_set_changes_the_level<E: Engine>() {
    let mut game = Game::new::<E>();
    game.spawn(LevelCollider::new(baked::HILLS));
    wait_for_the_watcher(&mut game);
    let start = |game: &mut Game| {
        let start = game.named("start");
        game.position(start).x
    };
    let spikes_hold = |game: &mut Game, point| {
        let spikes = game.named("spikes");
        game.holds::<E>(spikes, point)
    };

    edit(&game, "hills.tmx", r#"name="start" x="48""#, r#"name="start" x="100""#);
    game.wait_for(|game| start(game) == 100.0);

    std::fs::write(game.file("hills.tmx"), "<map").unwrap();
    game.wait_for(|game| game.log().contains("hills.tmx"));
    assert_eq!(start(&mut game), 100.0);
    std::fs::copy(in_repository("examples/platformer/assets/hills.tmx"), game.file("hills.tmx"))
        .unwrap();
    game.wait_for(|game| start(game) == 48.0);

    // The foot of the hill becomes spikes.
    assert!(!spikes_hold(&mut game, [108.0, 50.0]));
    edit(&game, "tiles.tsx", r#"id="3" type="ground""#, r#"id="3" type="spikes""#);
    game.wait_for(|game| spikes_hold(game, [108.0, 50.0]));
}
