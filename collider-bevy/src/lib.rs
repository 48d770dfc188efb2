#![doc = include_str!("../README.md")]

mod by_name;
mod crop;
#[cfg(any(feature = "avian", feature = "rapier"))]
mod engine;
#[cfg(feature = "gizmos")]
mod gizmos;
mod level;
mod library;
#[cfg(feature = "reload")]
mod reload;
mod scenery;
mod schedule;
mod shape;
mod sprite;

use bevy::prelude::*;
pub use by_name::ByName;
use collider_core::{Level, Object, SpriteList};
#[cfg(any(feature = "avian", feature = "rapier"))]
pub use engine::{DropThrough, OneWayHooks};
#[cfg(feature = "gizmos")]
pub use gizmos::ColliderGizmos;
pub use level::{LevelCollider, LevelObject, LevelTerrain};
pub use scenery::WorldScenery;
pub use schedule::ColliderSystems;
pub use sprite::{Hitbox, SpriteCollider};

/// Gives sprites and levels their shapes. Add it after Bevy's own plugins.
///
/// The default knows no sprites, for a game that bakes only its levels.
#[derive(Debug, Default)]
pub struct ColliderPlugin {
    sprites: Option<SpriteList<'static>>,
    levels: Vec<Level<'static>>,
    is_sensor: Option<fn(Object<'static>) -> bool>,
    #[cfg(feature = "reload")]
    config: collider_build::Config,
}

impl ColliderPlugin {
    /// Takes `ALL`, from a bake of the game's assets folder.
    #[must_use]
    pub fn new(sprites: SpriteList<'static>) -> Self {
        Self { sprites: Some(sprites), ..default() }
    }

    /// Adds baked levels, such as a `LevelList`. Each gets its colliders whenever the map crate spawns it.
    #[cfg(any(feature = "ldtk", feature = "tiled"))]
    #[must_use]
    pub fn with_levels(mut self, levels: impl IntoIterator<Item = Level<'static>>) -> Self {
        self.levels.extend(levels);
        self
    }

    /// Makes a sensor of each [`LevelObject`] that has an area and that `is_sensor` accepts.
    #[must_use]
    pub fn with_sensors(self, is_sensor: fn(Object<'static>) -> bool) -> Self {
        Self { is_sensor: Some(is_sensor), ..self }
    }

    /// The options that build.rs bakes with, so that a reload has them too. Those in colliders.toml need no repeating.
    #[cfg(feature = "reload")]
    #[must_use]
    pub fn with_config(self, config: collider_build::Config) -> Self {
        Self { config, ..self }
    }
}

impl Plugin for ColliderPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(library::Library::new(self.sprites));
        schedule::add_to(app);
        sprite::add_to(app);
        level::add_to(
            app,
            level::Settings { levels: self.levels.clone(), is_sensor: self.is_sensor },
        );
        by_name::add_to(app);
        scenery::add_to(app);
        #[cfg(any(feature = "avian", feature = "rapier"))]
        engine::add_to(app);
        #[cfg(feature = "gizmos")]
        gizmos::add_to(app);
        #[cfg(feature = "reload")]
        reload::add_to(app, self.config.clone());
    }
}

#[cfg(all(doctest, feature = "avian", feature = "ldtk"))]
#[doc = include_str!("../../docs/bevy.md")]
mod manual {}
