//! Passes an engine's settings, such as collision layers, down to the colliders that the plugin spawns.

use bevy::prelude::*;

use crate::schedule::{Refresh, Stage};
use crate::shape::{Role, Shape};

/// A component that a terrain, a sensor or a hitbox takes from the nearest entity above it, unless it has its own.
pub(super) trait Setting: Component + Copy + Default + PartialEq {}

impl<T: Component + Copy + Default + PartialEq> Setting for T {}

/// The value that an entity would have if the game left it alone. One that was spawned with its own has no such record.
#[derive(Component)]
struct Inherited<T: Setting>(T);

pub(super) fn add_to<T: Setting>(app: &mut App) {
    app.add_systems(Refresh, inherit::<T>.in_set(Stage::Equip).after(crate::by_name::give));
}

type Heir<'a, T> = (Entity, Ref<'a, Shape>, Option<&'a T>, Option<&'a Inherited<T>>);

fn inherit<T: Setting>(
    mut commands: Commands,
    heirs: Query<Heir<'_, T>>,
    parents: Query<&ChildOf>,
    values: Query<&T>,
) {
    for (entity, shape, now, inherited) in &heirs {
        let last = inherited.map(|Inherited(last)| *last);
        let is_left_alone = match last {
            Some(last) => now.copied().unwrap_or_default() == last,
            None => now.is_none() && shape.is_added(),
        };
        if shape.role == Role::Body || !is_left_alone {
            continue;
        }
        let above = parents.iter_ancestors(entity).find_map(|above| values.get(above).ok());
        let value = above.copied().unwrap_or_default();
        if last != Some(value) {
            // With none above, the engine's own fallback stays in force.
            let is_needed = above.is_some() || now.is_some();
            commands.entity(entity).try_insert(Inherited(value)).try_insert_if(value, || is_needed);
        }
    }
}
