//! Spawns a level's terrains and objects.

#[cfg(feature = "ldtk")]
mod ldtk;
mod origin;
mod spawn;
#[cfg(feature = "tiled")]
mod tiled;

use bevy::prelude::*;
use bevy::sprite::Anchor;
use collider_core::{Level, Object, Pose, Terrain};
use origin::Origin;

use crate::schedule::{Refresh, Stage};

/// Spawns a level as children of this entity, with y up and a pixel one unit wide, whatever was baked.
///
/// It is for a game that draws its maps itself: with the `ldtk` or `tiled` feature, the plugin adds it. The level's bottom
/// left corner is at the entity's origin.
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(opaque, Component, Clone, Debug)]
#[require(Transform, Visibility, spawn::Spawned)]
pub struct LevelCollider {
    level: Level<'static>,
    origin: Origin,
}

/// On an entity below a [`LevelCollider`] that is one of its terrains: fixed, a sensor or one-way. It has a `Name` too.
///
/// With `merge = false` there is one for each piece. That of an object is a child of its [`LevelObject`], and goes with it.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(opaque, Component, Clone, Debug)]
pub struct LevelTerrain(pub Terrain<'static>);

/// On a child of a [`LevelCollider`] that is one of its objects, at the object's position. It has a `Name` too.
///
/// It is a sensor only if [`with_sensors`](crate::ColliderPlugin::with_sensors) asks for that.
#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(opaque, Component, Clone, Debug)]
pub struct LevelObject(pub Object<'static>);

/// What the game has told the plugin about levels.
#[derive(Resource)]
pub(crate) struct Settings {
    #[cfg_attr(not(any(feature = "ldtk", feature = "tiled")), expect(dead_code))]
    pub levels: Vec<Level<'static>>,
    pub is_sensor: Option<fn(Object<'static>) -> bool>,
}

impl LevelCollider {
    /// Takes a baked level.
    #[must_use]
    pub const fn new(level: Level<'static>) -> Self {
        Self { level, origin: Origin::Anchor(Anchor::BOTTOM_LEFT) }
    }

    /// Puts another point of the level at the entity's origin.
    #[must_use]
    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { origin: Origin::Anchor(anchor), ..self }
    }

    /// Puts the middle of the bottom left cell at the entity's origin, as bevy_ecs_tilemap does by default.
    #[must_use]
    pub fn on_first_cell(self) -> Self {
        let cells = self.level.bounds().size().to::<Vec2>() / self.level.cell_size().to::<Vec2>();
        self.anchored(Anchor(0.5 / cells - 0.5))
    }

    /// What takes the level's baked coordinates to the entity's own. Give it to `Level::at`, or to an object's points.
    pub fn pose(&self) -> Pose {
        self.origin.of_objects(self.level).pose()
    }
}

pub(crate) fn add_to(app: &mut App, settings: Settings) {
    app.insert_resource(settings)
        .register_type::<LevelCollider>()
        .register_type::<LevelTerrain>()
        .register_type::<LevelObject>()
        .add_systems(Refresh, spawn::spawn.in_set(Stage::Follow))
        .add_observer(spawn::clear);
    #[cfg(feature = "ldtk")]
    app.add_systems(Refresh, ldtk::attach.in_set(Stage::Notice));
    #[cfg(feature = "tiled")]
    app.add_observer(tiled::attach);
}

/// Gives a level that a map crate has spawned its collider, unless the game has given it one itself.
#[cfg(any(feature = "ldtk", feature = "tiled"))]
fn attach(entity: &mut EntityCommands, found: Result<LevelCollider, String>) {
    entity.queue_silenced(|mut entity: EntityWorldMut| {
        let old = entity.get::<LevelCollider>();
        match found {
            _ if old.is_some_and(|old| matches!(old.origin, Origin::Anchor(_))) => {}
            Ok(new) => drop(entity.insert(new)),
            Err(what) => entity.remove::<LevelCollider>().resource_mut::<crate::library::Library>().warn_once(format!(
                "{what} has no collider, as the plugin was not given it. Bake it with `include_levels!`, and pass it \
                 to `ColliderPlugin::with_levels`"
            )),
        }
    });
}
