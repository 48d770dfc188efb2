//! A game's own components, for the terrains and hitboxes that the plugin spawns.

use std::sync::Arc;

use bevy::prelude::*;
use collider_core::{Level, TerrainKind};

use crate::library::Library;
use crate::schedule::{Refresh, Stage};
use crate::{Hitbox, LevelTerrain};

type Insert = Arc<dyn Fn(&mut EntityCommands) + Send + Sync>;

/// Gives components to each terrain or hitbox of some name, however often it is spawned again.
///
/// Put it on the sprite or the level, or on any entity above them, such as a map crate's world.
///
/// ```
/// # use bevy::prelude::*;
/// use collider_bevy::ByName;
///
/// #[derive(Component, Clone)]
/// struct Damage(u32);
///
/// let hazards = ByName::new("spikes", Damage(1)).and("lava", Damage(5));
/// ```
#[derive(Component, Clone, Reflect)]
#[reflect(opaque, Component, Clone)]
pub struct ByName(Vec<(String, Insert)>);

impl ByName {
    /// Gives `bundle` to each terrain or hitbox called `name`.
    #[must_use]
    pub fn new(name: impl Into<String>, bundle: impl Bundle + Clone) -> Self {
        Self(Vec::new()).and(name, bundle)
    }

    /// Adds another name and bundle.
    #[must_use]
    pub fn and(mut self, name: impl Into<String>, bundle: impl Bundle + Clone) -> Self {
        let insert = move |entity: &mut EntityCommands| {
            entity.try_insert(bundle.clone());
        };
        self.0.push((name.into(), Arc::new(insert)));
        self
    }
}

impl std::fmt::Debug for ByName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.0.iter().map(|(name, _)| name)).finish()
    }
}

pub(crate) fn add_to(app: &mut App) {
    app.register_type::<ByName>().add_systems(Refresh, give.in_set(Stage::Equip));
}

type Named<'a> = AnyOf<(Ref<'a, LevelTerrain>, Ref<'a, Hitbox>)>;

pub(crate) fn give(
    mut commands: Commands,
    named: Query<(Entity, Named<'_>)>,
    parents: Query<&ChildOf>,
    givers: Query<Ref<ByName>>,
    mut library: ResMut<Library>,
) {
    let any_changed = givers.iter().any(|giver| giver.is_changed());
    for (entity, parts) in &named {
        let (name, is_new) = match &parts {
            (Some(terrain), _) => (terrain.0.name(), terrain.is_added()),
            (_, Some(hitbox)) => (hitbox.0, hitbox.is_added()),
            (None, None) => continue,
        };
        if is_new || any_changed {
            let above: Vec<_> =
                givers.iter_many(parents.iter_ancestors(entity)).flatten().collect();
            // The nearest goes last, and so wins.
            let due = above.iter().rev().skip_while(|giver| !is_new && !giver.is_changed());
            for (own, insert) in due.flat_map(|giver| &giver.0) {
                if own == name {
                    insert(&mut commands.entity(entity));
                } else if parts
                    .0
                    .as_ref()
                    .is_some_and(|terrain| has_no_entity(terrain.0.level(), own))
                {
                    library.warn_once(format!(
                        "`ByName` gives nothing to {own:?}, which is a layer or a value, and has no collider of its \
                         own. Make it one of the `terrains` in colliders.toml"
                    ));
                }
            }
        }
    }
}

/// Whether a level has a terrain of this name only to be asked about. What is solid in it lies in another.
fn has_no_entity(level: Level<'_>, name: &str) -> bool {
    level.terrain(name).is_some_and(|terrain| terrain.kind() != TerrainKind::Sensor)
        && level.solids().all(|solid| solid.name() != name)
}
