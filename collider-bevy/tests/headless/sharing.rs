//! A collider is made once for each shape and scale, and shared by those alone.

use std::collections::HashSet;
use std::sync::Arc;

use bevy::prelude::*;
use collider_bevy::{LevelCollider, SpriteCollider};
use collider_build::Config;
use parry2d::shape::CompoundFlags;

use crate::engines::Engine;
use crate::game::{Game, baked, digger};

crate::in_both_engines!(
    a_scaled_compound_keeps_its_seams_fixed,
    a_thousand_animated_sprites_make_no_collider_after_their_first_cycle,
    two_bakes_of_one_sprite_are_told_apart,
    two_bakes_of_one_map_are_told_apart,
);

/// The same names as in [`baked`], which the compiler stores once for both, but every tile fills its cell.
mod blocky {
    collider_macros::include_colliders!(
        "tiles.png",
        root = "../examples/platformer/assets",
        threshold = 0
    );
    collider_macros::include_levels!(
        "hills.tmx",
        root = "../examples/platformer/assets",
        tile_shape = cell
    );
}

fn a_scaled_compound_keeps_its_seams_fixed<E: Engine>() {
    let mut game = Game::new::<E>();
    let sprite =
        Sprite::from_atlas_image(game.image("digger.png"), game.atlas([48, 48], [4, 1], 0));
    let parent = game.spawn((E::fixed(), Transform::from_scale(Vec3::splat(2.0))));
    let entity = game.spawn((sprite, SpriteCollider::of(digger(Config::new())), ChildOf(parent)));
    let mut widths = Vec::new();
    for scale in [1.0, 0.5, 3.0] {
        game.world().get_mut::<Transform>(entity).unwrap().scale.x = scale;
        game.update(3);
        let shape = E::shape(game.world(), entity).unwrap();
        assert_eq!(shape.as_compound().unwrap().flags(), CompoundFlags::FIX_INTERNAL_EDGES);
        widths.push(shape.compute_local_aabb().extents().x / scale);
    }
    assert!(widths.iter().all(|&width| width == widths[0] && width > 48.0), "{widths:?}");
}

fn a_thousand_animated_sprites_make_no_collider_after_their_first_cycle<E: Engine>() {
    let mut game = Game::new::<E>();
    let sprite =
        Sprite::from_atlas_image(game.image("digger.png"), game.atlas([48, 48], [4, 1], 0));
    let collider = SpriteCollider::of(digger(Config::new()));
    let spawn = |place: u16| {
        let at =
            Transform::from_xyz(f32::from(place % 40) * 200.0, f32::from(place / 40) * 200.0, 0.0);
        let at = at.with_rotation(Quat::from_rotation_z(place.into())).with_scale(Vec3::splat(1.5));
        game.world().spawn((sprite.clone(), collider.clone(), at, E::fixed())).id()
    };
    let entities: Vec<_> = (0..1000).map(spawn).collect();

    // Holding each shape keeps its address from being used again.
    let (mut held, mut addresses) = (Vec::new(), HashSet::new());
    for tick in 0..16 {
        for &entity in &entities {
            game.world().get_mut::<Sprite>(entity).unwrap().texture_atlas.as_mut().unwrap().index =
                tick / 2 % 4;
        }
        game.update(1);
        held.extend(entities.iter().filter_map(|&entity| E::shape(game.app.world(), entity)));
        addresses.extend(held.iter().map(|shape| Arc::as_ptr(&shape.0).addr()));
        assert_eq!(addresses.len(), (tick / 2 + 1).min(4), "tick {tick}");
    }
    assert!(held.len() >= 15_000);
}

#[test]
fn writing_a_sprite_without_changing_it_swaps_nothing() {
    let mut game = Game::with(|_| {});
    let sprite = Sprite::from_atlas_image(game.image("tiles.png"), game.atlas([16, 16], [5, 2], 2));
    let entity = game.spawn((sprite, SpriteCollider::default()));
    let mut changed_after = |index| {
        game.world().get_mut::<Sprite>(entity).unwrap().texture_atlas.as_mut().unwrap().index =
            index;
        game.update(1);
        let entity = game.world().entity(entity);
        let avian = entity.get_ref::<avian2d::prelude::Collider>().unwrap().last_changed();
        (avian, entity.get_ref::<bevy_rapier2d::prelude::Collider>().unwrap().last_changed())
    };
    let (first, same, other) = (changed_after(2), changed_after(2), changed_after(3));
    assert!(first == same && same.0 != other.0 && same.1 != other.1);
}

fn two_bakes_of_one_sprite_are_told_apart<E: Engine>() {
    let mut game = Game::new::<E>();
    let plank = Sprite::from_atlas_image(game.image("tiles.png"), game.atlas([16, 16], [5, 2], 5));
    let entity = game.spawn(plank);
    for (tiles, height) in [(baked::TILES, 5.0), (blocky::TILES, 16.0), (baked::TILES, 5.0)] {
        game.world().entity_mut(entity).insert(SpriteCollider::of(tiles));
        game.update(3);
        assert_eq!(
            E::shape(game.world(), entity).unwrap().compute_local_aabb().extents().y,
            height
        );
    }
}

fn two_bakes_of_one_map_are_told_apart<E: Engine>() {
    let mut game = Game::new::<E>();
    let entity = game.spawn(Transform::default());
    let above_the_spikes = [356.0, 62.0];
    for (level, holds) in [(baked::HILLS, false), (blocky::HILLS, true), (baked::HILLS, false)] {
        let collider = LevelCollider::new(level);
        let placed = level.terrain("spikes").unwrap().at(collider.pose());
        assert_eq!(placed.contains(above_the_spikes), holds);

        game.world().entity_mut(entity).insert(collider);
        game.update(3);
        let spikes = game.named("spikes");
        assert_eq!(game.holds::<E>(spikes, above_the_spikes), holds);
    }
}
