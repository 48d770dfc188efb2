//! When colliders are brought up to date.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

/// The plugin's systems. After them, each collider matches what is about to be drawn.
///
/// They run in `PostUpdate`, and in `FixedPostUpdate` before the physics, so that no body goes a step without its collider.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ColliderSystems;

/// What [`ColliderSystems`] runs. As one schedule it sees each change once, from whichever place it is run.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Refresh;

/// The order within [`Refresh`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// Takes in art that was saved, and levels that a map crate has spawned.
    Notice,
    /// Works out each entity's `Shape`.
    Follow,
    /// Gives new terrains and hitboxes what the game has for them.
    Equip,
    /// Gives each shape to an engine.
    Swap,
}

pub(crate) fn add_to(app: &mut App) {
    let refresh = || (|world: &mut World| world.run_schedule(Refresh)).in_set(ColliderSystems);
    app.configure_sets(Refresh, (Stage::Notice, Stage::Follow, Stage::Equip, Stage::Swap).chain())
        .add_systems(PostUpdate, refresh().before(TransformSystems::Propagate))
        .add_systems(FixedPostUpdate, refresh());
}
