use std::collections::HashSet;

use bevy::gizmos::{GizmoHandles, GizmoPlugin};
use bevy::mesh::skinning::SkinnedMeshInverseBindposes;
use bevy::prelude::*;
use collider_bevy::{ColliderGizmos, SpriteCollider};

use crate::game::Game;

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
