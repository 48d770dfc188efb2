//! A sprite's collider lies on its picture, however that is drawn.

use bevy::prelude::*;
use bevy::sprite::{Anchor, SpriteScalingMode};
use collider_bevy::SpriteCollider;
use collider_build::{Config, Origin};

use crate::engines::Engine;
use crate::game::{Game, digger};

crate::in_both_engines!(the_collider_is_the_pixels_that_bevy_draws, fit_and_fill_are_followed);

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
        let entity = game.world().entity(entity);
        let placed = entity.get::<SpriteCollider>().unwrap().placed(entity.get().unwrap()).unwrap();
        assert!(points.iter().map(|&point| placed.contains(point)).eq(solid), "case {case}");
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
