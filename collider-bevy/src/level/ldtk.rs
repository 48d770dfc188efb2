//! Finds the levels that bevy_ecs_ldtk spawns, and where it draws them.

use bevy::prelude::*;
use bevy_ecs_ldtk::ldtk::Type;
use bevy_ecs_ldtk::{LayerMetadata, LevelIid};

use super::origin::{Drawn, Origin};
use super::{LevelCollider, Settings};
use crate::shape::Placement;

pub(super) fn attach(
    mut commands: Commands,
    levels: Query<(Entity, &LevelIid, NameOrEntity, &Children), Changed<Children>>,
    layers: Query<Ref<LayerMetadata>>,
    settings: Res<Settings>,
) {
    for (entity, iid, name, children) in &levels {
        let layers: Vec<_> = children.iter().filter_map(|child| layers.get(child).ok()).collect();
        if !layers.iter().any(Ref::is_added) {
            continue;
        }
        let found = settings.levels.iter().find(|level| level.id() == iid.as_str()).map(|&level| {
            // Entities stand on the level's bottom. Tiles stand on that of their last row, which may lie below it.
            let from_bottom = |height: f32| Placement::at(Vec2::Y * height);
            let of_tiles =
                layers.iter().filter(|layer| layer.layer_instance_type != Type::Entities);
            let drawn = Drawn {
                objects: from_bottom((level.bounds().size().y * level.pixels_per_unit()).round()),
                layers: Vec::from_iter(of_tiles.map(|layer| {
                    (layer.identifier.clone(), from_bottom((layer.c_hei * layer.grid_size) as f32))
                })),
                ..default()
            };
            LevelCollider { level, origin: Origin::Drawn(drawn) }
        });
        super::attach(
            &mut commands.entity(entity),
            found.ok_or_else(|| format!("the level {name}")),
        );
    }
}
