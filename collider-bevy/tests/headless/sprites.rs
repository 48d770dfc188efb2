use std::collections::HashSet;
use std::sync::Arc;

use bevy::gizmos::{GizmoHandles, GizmoPlugin};
use bevy::mesh::skinning::SkinnedMeshInverseBindposes;
use bevy::prelude::*;
use bevy::sprite::{Anchor, SpriteScalingMode};
use collider_bevy::{ColliderGizmos, Hitbox, SpriteCollider};
use collider_build::{Config, Origin, Shape};
use parry2d::shape::CompoundFlags;

use crate::engines::Engine;
use crate::game::{Game, baked, in_repository};

crate::in_both_engines!(
    the_collider_is_the_pixels_that_bevy_draws,
    fit_and_fill_are_followed,
    a_scaled_compound_keeps_its_seams_fixed,
    a_thousand_animated_sprites_make_no_collider_after_their_first_cycle,
    hitboxes_are_named_sensors_that_follow_the_frame,
    a_fault_is_logged_once_with_its_remedy,
);

/// The digger's four frames, with parts that are exactly its pixels.
fn digger(config: Config) -> collider_core::Sprite<'static> {
    let loader =
        config.shapes([Shape::Parts]).tolerance(0).loader(in_repository("assets")).unwrap();
    Box::leak(Box::new(loader.sprite("physics/digger.png").unwrap().value)).as_sprite()
}

/// Points of the world, and whether Bevy draws a solid pixel at each. Those on a pixel's edge are left out.
fn drawn(world: &World, entity: Entity) -> Vec<(Vec2, bool)> {
    let entity = world.entity(entity);
    let (sprite, anchor, transform) = entity.components::<(&Sprite, &Anchor, &GlobalTransform)>();
    let images = world.resource::<Assets<Image>>();
    let local = (0..50 * 50).map(|at| Vec2::new((at % 50) as f32, (at / 50) as f32) * 2.87 - 70.0);
    let sample = |point: Vec2| {
        let pixel = sprite.compute_pixel_space_point(point, *anchor, images, world.resource());
        let alpha = |at: Vec2| {
            images
                .get(&sprite.image)
                .unwrap()
                .get_color_at(at.x as u32, at.y as u32)
                .unwrap()
                .alpha()
        };
        let (Ok(at) | Err(at)) = pixel;
        let is_clear_of_edges = (at - at.round()).abs().min_element() > 0.05;
        let in_world = transform.transform_point(point.extend(0.0)).truncate();
        is_clear_of_edges.then(|| (in_world, pixel.is_ok_and(|at| alpha(at) >= 0.5)))
    };
    local.filter_map(sample).collect()
}

fn the_collider_is_the_pixels_that_bevy_draws<E: Engine>() {
    let bakes = [
        Config::new(),
        Config::new().y_up(true).origin(Origin::TopLeft).pixels_per_unit(32),
        Config::new().origin(Origin::Point(0.25, 1.0)).pixels_per_unit(0.5),
    ]
    .map(digger);
    let mut game = Game::new::<E>();
    let image = game.image("digger.png");
    let (body, loose) =
        (game.spawn((E::fixed(), Transform::default())), game.spawn(Transform::default()));
    for case in 0..60_usize {
        let entity = if case % 11 < 8 { body } else { loose };
        let (index, left) = (case % 4, (case % 4 * 48) as f32);
        let atlas = Some(game.atlas([48, 48], [4, 1], index));
        let (texture_atlas, rect) = match case % 5 {
            0 => (None, Some(Rect::new(left, 0.0, left + 48.0, 48.0))),
            1 => (None, Some(Rect::new(left + 5.0, 20.0, left + 30.0, 44.0))),
            2 => (atlas, Some(Rect::new(12.0, 3.0, 48.0, 33.0))),
            _ => (atlas, None),
        };
        let custom_size = (case % 7 < 3).then_some(Vec2::new(70.0, 35.0));
        let (flip_x, flip_y) = (case / 4 % 2 == 1, case / 8 % 2 == 1);
        let sprite = Sprite {
            image: image.clone(),
            texture_atlas,
            rect,
            custom_size,
            flip_x,
            flip_y,
            ..default()
        };
        let anchor =
            [Anchor::CENTER, Anchor::BOTTOM_LEFT, Anchor(Vec2::new(0.2, 0.5))][case / 3 % 3];
        let scale =
            [[1.0, 1.0], [3.0, 3.0], [0.5, 2.0], [-2.0, 1.5], [-1.0, 1.0], [1.0, -2.0]][case / 10];
        let transform = Transform::from_xyz(120.0, -40.0, 0.0)
            .with_rotation(Quat::from_rotation_z(case as f32))
            .with_scale(Vec2::from(scale).extend(1.0));
        game.world().entity_mut(entity).insert((
            sprite,
            anchor,
            transform,
            SpriteCollider::of(bakes[case % 3]),
        ));
        game.update(3);

        let (points, solid): (Vec<_>, Vec<_>) = drawn(game.world(), entity).into_iter().unzip();
        assert!(solid.iter().filter(|&&solid| solid).count() > 8, "case {case}");
        let held =
            E::under(game.world(), points.clone()).into_iter().map(|found| found.contains(&entity));
        assert_eq!(
            held.zip(&solid).filter(|&(held, &solid)| held != solid).count(),
            0,
            "case {case}"
        );
        if rect.is_none() {
            let entity = game.world().entity(entity);
            let placed =
                entity.get::<SpriteCollider>().unwrap().placed(entity.get().unwrap()).unwrap();
            assert!(points.iter().map(|&point| placed.contains(point)).eq(solid), "case {case}");
        }
    }
    assert_eq!(game.log(), "");
}

/// A crate fills its 16 px tile, so its collider is all that is drawn.
fn fit_and_fill_are_followed<E: Engine>() {
    let mut game = Game::new::<E>();
    let sprite = Sprite::from_atlas_image(game.image("tiles.png"), game.atlas([16, 16], [5, 2], 7));
    for (mode, [left, right]) in [
        (SpriteScalingMode::FitStart, [-20.0, 0.0]),
        (SpriteScalingMode::FitCenter, [-10.0, 10.0]),
        (SpriteScalingMode::FitEnd, [0.0, 20.0]),
        (SpriteScalingMode::FillEnd, [-20.0, 20.0]),
    ] {
        let (image_mode, custom_size) = (SpriteImageMode::Scale(mode), Some(Vec2::new(40.0, 20.0)));
        let entity = game.spawn((
            Sprite { image_mode, custom_size, ..sprite.clone() },
            SpriteCollider::default(),
        ));
        let bounds = E::shape(game.world(), entity).unwrap().compute_local_aabb();
        assert_eq!(
            [bounds.mins, bounds.maxs].map(|at| at.to_array()),
            [[left, -10.0], [right, 10.0]],
            "{mode:?}"
        );
    }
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

    // The lines in the log must really bake that layout.
    let lines =
        log[log.find("[[sprites]]").unwrap()..].lines().take(8).collect::<Vec<_>>().join("\n");
    let loader = Config::new().loader_from_toml(&lines).unwrap();
    let mended = loader
        .sprite_from_bytes("tiles.png", &std::fs::read(game.file("tiles.png")).unwrap())
        .unwrap();
    let mended = Box::leak(Box::new(mended.value)).as_sprite();
    let entity = game.spawn((sprites[0].clone(), SpriteCollider::of(mended)));
    assert_eq!(game.world().get::<SpriteCollider>(entity).unwrap().frame().unwrap().index(), 20);
}

#[test]
fn gizmos_are_drawn_only_on_request() {
    let mut game = Game::with(|app| {
        app.init_asset::<SkinnedMeshInverseBindposes>().add_plugins(GizmoPlugin);
    });
    let sprite = Sprite::from_atlas_image(game.image("tiles.png"), game.atlas([16, 16], [5, 2], 7));
    game.spawn((sprite, SpriteCollider::default(), Transform::from_xyz(100.0, 0.0, 0.0)));
    let corners = |game: &mut Game| {
        let (handles, lines) = (
            game.app.world().resource::<GizmoHandles>(),
            game.app.world().resource::<Assets<GizmoAsset>>(),
        );
        let drawn = handles
            .handles()
            .values()
            .flatten()
            .flat_map(|handle| &lines.get(handle).unwrap().buffer().strip_positions);
        drawn
            .filter(|at| at.is_finite())
            .map(|at| [at.x as i32, at.y as i32])
            .collect::<HashSet<_>>()
    };
    assert!(corners(&mut game).is_empty());
    game.world().insert_resource(ColliderGizmos);
    game.update(2);
    assert_eq!(corners(&mut game), [[92, -8], [108, -8], [108, 8], [92, 8]].into());
}
