//! Lets bodies jump up through one-way terrains, and drop down through them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use collider_core::TerrainKind;

use crate::LevelTerrain;

/// A body that has sunk more pixels than this into a one-way edge no longer stands on it.
const DEEPEST: f32 = 2.0;

/// A body that has not begun to fall after so many seconds is on solid ground.
const PATIENCE: f32 = 0.1;

/// Lets bodies pass up through a level's one-way terrains. An engine takes one set of hooks, so the game gives it these:
/// `PhysicsPlugins::default().with_collision_hooks::<OneWayHooks>()`, or `RapierPhysicsPlugin::<OneWayHooks>`.
///
/// A game that has hooks of its own keeps these in a field, and calls them from there.
#[derive(SystemParam)]
pub struct OneWayHooks<'w, 's> {
    terrains: Query<'w, 's, (&'static LevelTerrain, &'static GlobalTransform)>,
    dropping: Query<'w, 's, (), With<DropThrough>>,
}

impl OneWayHooks<'_, '_> {
    /// Whether a body stands on a one-way edge: the contact is within 60° of its up, and not too deep.
    pub(super) fn stands(
        &self,
        body: Option<Entity>,
        edge: &GlobalTransform,
        normal: Vec2,
        depth: f32,
    ) -> bool {
        let (up, pixel) = up_and_pixel(edge);
        normal.dot(up) > 0.5 && depth < DEEPEST * pixel && !self.is_dropping(body)
    }

    pub(super) fn is_dropping(&self, body: Option<Entity>) -> bool {
        body.is_some_and(|body| self.dropping.contains(body))
    }

    pub(super) fn one_way(&self, collider: Entity) -> Option<&GlobalTransform> {
        let (LevelTerrain(terrain), transform) = self.terrains.get(collider).ok()?;
        (terrain.kind() == TerrainKind::OneWay).then_some(transform)
    }
}

fn up_and_pixel(edge: &GlobalTransform) -> (Vec2, f32) {
    edge.affine().matrix3.y_axis.truncate().normalize_and_length()
}

/// Insert it on a rigid body, to drop that through the one-way platform that it stands on. It needs [`OneWayHooks`].
///
/// The plugin removes it once the body is through, or if the body does not fall.
#[derive(Component, Clone, Copy, Debug, Default, Reflect)]
#[reflect(Component, Clone, Debug, Default)]
pub struct DropThrough;

/// Where and when a body began to drop.
#[derive(Component)]
pub(super) struct Dropping {
    from: Vec2,
    since: std::time::Duration,
}

type Dropper<'a> = (Entity, &'a GlobalTransform, Option<&'a Dropping>);

pub(super) fn end_drops(
    mut commands: Commands,
    bodies: Query<Dropper<'_>, With<DropThrough>>,
    terrains: Query<&GlobalTransform, With<LevelTerrain>>,
    time: Res<Time<Virtual>>,
) {
    for (entity, place, dropping) in &bodies {
        let (place, now) = (place.translation().truncate(), time.elapsed());
        let Some(&Dropping { from, since }) = dropping else {
            commands.entity(entity).try_insert(Dropping { from: place, since: now });
            continue;
        };
        let (up, pixel) = terrains.iter().next().map_or((Vec2::Y, 1.0), up_and_pixel);
        let fallen = (from - place).dot(up) / pixel;
        let is_held = fallen < DEEPEST * (now - since).as_secs_f32()
            && (now - since).as_secs_f32() > PATIENCE;
        if fallen > DEEPEST + 1.0 || is_held {
            commands.entity(entity).try_remove::<DropThrough>();
        }
    }
}

pub(super) fn forget_drop(removed: On<Remove<DropThrough>>, mut commands: Commands) {
    commands.entity(removed.entity).try_remove::<Dropping>();
}
