#![doc = include_str!("../README.md")]

#[cfg(any(feature = "avian", feature = "rapier"))]
mod engine;
#[cfg(feature = "gizmos")]
mod gizmos;
mod level;
mod library;
#[cfg(feature = "reload")]
mod reload;
mod shape;
mod sprite;
mod view;

use bevy::prelude::*;
use collider_core::SpriteList;
#[cfg(any(feature = "avian", feature = "rapier"))]
pub use engine::OneWayHooks;
#[cfg(feature = "gizmos")]
pub use gizmos::ColliderGizmos;
pub use level::{LevelCollider, LevelObject, LevelTerrain};
pub use sprite::{Hitbox, SpriteCollider};

/// Gives each [`SpriteCollider`] and [`LevelCollider`] its shapes. Add it after Bevy's own plugins.
#[derive(Debug)]
pub struct ColliderPlugin {
    sprites: SpriteList<'static>,
    #[cfg(feature = "reload")]
    config: collider_build::Config,
}

impl ColliderPlugin {
    /// Takes `ALL`, from a bake of the game's assets folder.
    #[must_use]
    pub fn new(sprites: SpriteList<'static>) -> Self {
        Self {
            sprites,
            #[cfg(feature = "reload")]
            config: collider_build::Config::new(),
        }
    }

    /// The options that build.rs bakes with, so that a reload has them too. Those in colliders.toml need no repeating.
    #[cfg(feature = "reload")]
    #[must_use]
    pub fn with_config(self, config: collider_build::Config) -> Self {
        Self { config, ..self }
    }
}

/// The plugin's systems, in `PostUpdate`. After them, each collider matches what is about to be drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ColliderSystems;

/// The order within [`ColliderSystems`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// Takes in art that was saved.
    Reload,
    /// Works out each entity's `Shape`.
    Follow,
    /// Gives that to an engine.
    Swap,
}

impl Plugin for ColliderPlugin {
    fn build(&self, app: &mut App) {
        let stages = (Stage::Reload, Stage::Follow, Stage::Swap).chain().in_set(ColliderSystems);
        app.insert_resource(library::Library::new(self.sprites))
            .configure_sets(
                PostUpdate,
                (stages, ColliderSystems.before(TransformSystems::Propagate)),
            )
            .add_systems(PostUpdate, (sprite::follow, level::spawn).in_set(Stage::Follow))
            .add_observer(sprite::clear)
            .add_observer(level::clear);
        #[cfg(any(feature = "avian", feature = "rapier"))]
        engine::add_to(app);
        #[cfg(feature = "gizmos")]
        gizmos::add_to(app);
        #[cfg(feature = "reload")]
        reload::add_to(app, self.config.clone());
    }
}

#[cfg(all(doctest, feature = "avian"))]
#[doc = include_str!("../../docs/bevy.md")]
mod manual {}
