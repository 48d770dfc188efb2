//! Keeps an avian collider in step with a sprite's atlas index and flips. A game needs only this file.

use avian2d::parry::shape::SharedShape;
use avian2d::prelude::*;
use bevy::prelude::*;
use collider_core::{Frame, Pose};

/// The baked shapes of the entity's atlas: one frame for each index, centred, with y up.
#[derive(Component)]
pub struct Shapes(pub collider_core::Sprite<'static>);

/// Gives each sprite that changed the collider of what it now shows.
pub fn swap_colliders(
    mut commands: Commands,
    sprites: Query<(Entity, &Sprite, &Shapes), Changed<Sprite>>,
) {
    for (entity, sprite, Shapes(shapes)) in &sprites {
        let index = sprite.texture_atlas.as_ref().map_or(0, |atlas| atlas.index);
        let pose = Pose::IDENTITY.flipped_x(sprite.flip_x).flipped_y(sprite.flip_y);
        match collider(shapes.frame(index), pose) {
            Some(collider) => commands.entity(entity).insert(collider),
            None => commands.entity(entity).remove::<Collider>(),
        };
    }
}

/// This avian is on another parry than collider-core's feature, so it takes the vertices.
fn collider(frame: Frame, pose: Pose) -> Option<Collider> {
    let parts = frame.at(pose).polygons().map(|part| {
        let points = part.map(collider_core::Vec2::to).collect();
        Some((Vec2::ZERO, 0.0, SharedShape::convex_polyline_unmodified(points)?))
    });
    let parts: Vec<_> = parts.collect::<Option<_>>()?;
    (!parts.is_empty()).then(|| Collider::compound(parts))
}
