//! The levels of the world as scenery, for a game with no physics engine.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use collider_core::{Mover, Obstacle, Scenery, Search, Step};

use crate::LevelTerrain;
use crate::schedule::{Refresh, Stage};
use crate::shape::{Role, Shape};

/// All that the world's levels collide with, where Bevy draws it. It is `Scenery`, with y up, and follows reloads.
///
/// It reads no `Transform`, so a system can change any that it likes.
#[derive(SystemParam)]
pub struct WorldScenery<'w, 's> {
    terrains: Query<'w, 's, (Entity, &'static Shape, &'static GlobalTransform), With<LevelTerrain>>,
    bodies: Query<'w, 's, (&'static Shape, Option<&'static ChildOf>)>,
    parents: Query<'w, 's, &'static GlobalTransform>,
}

impl WorldScenery<'_, '_> {
    /// Moves an entity that has a [`SpriteCollider`](crate::SpriteCollider) by as much of `motion` as the levels allow, and
    /// changes its `transform` to match. The motion and the `Step` are in the world's coordinates.
    ///
    /// It does nothing, and gives `None`, until the entity has its shape and some level has been spawned.
    pub fn step(
        &self,
        mover: Mover,
        entity: Entity,
        transform: &mut Transform,
        motion: Vec2,
    ) -> Option<Step<'static>> {
        let (shape, parent) = self.bodies.get(entity).ok().filter(|_| !self.terrains.is_empty())?;
        let above = parent.and_then(|parent| self.parents.get(parent.parent()).ok());
        let above = above.unwrap_or(&GlobalTransform::IDENTITY);
        let step = mover.step(shape.placed(&above.mul_transform(*transform)), motion, self);
        let travel = step.travel.to::<Vec2>().extend(0.0);
        transform.translation += above.affine().inverse().transform_vector3(travel);
        Some(step)
    }

    /// The [`LevelTerrain`] that a hit on this scenery belongs to.
    #[must_use]
    pub fn entity(&self, obstacle: &Obstacle<'_>) -> Option<Entity> {
        self.terrains.iter().nth(obstacle.index).map(|(entity, ..)| entity)
    }

    /// Each [`LevelTerrain`] that is a sensor and shares area with `body`.
    pub fn sensors_at(&self, body: &collider_core::Placed<'_>) -> impl Iterator<Item = Entity> {
        let sensors = self.terrains.iter().filter(|(_, shape, _)| shape.role == Role::Sensor);
        sensors.filter(|(_, shape, at)| body.overlaps(&shape.placed(at))).map(|(entity, ..)| entity)
    }
}

impl Scenery<'static> for WorldScenery<'_, '_> {
    fn search(&self, search: &mut Search<'_, 'static>) {
        for (index, (_, shape, transform)) in self.terrains.iter().enumerate() {
            if shape.role != Role::Sensor {
                search.visit(index, &shape.placed(transform));
            }
        }
    }

    fn is_y_up(&self) -> Option<bool> {
        Some(true)
    }
}

pub(crate) fn add_to(app: &mut App) {
    app.add_systems(Refresh, place_new.in_set(Stage::Equip));
}

/// Gives a new shape, and what is new above it, its place in the world. Bevy would only after this frame's fixed steps.
fn place_new(
    new: Query<Entity, Added<Shape>>,
    parents: Query<&ChildOf>,
    lineage: TransformHelper,
    mut places: Query<&mut GlobalTransform>,
) {
    for entity in new.iter().flat_map(|new| parents.iter_ancestors(new).chain([new])) {
        if let Ok(mut place) = places.get_mut(entity)
            && place.is_added()
            && let Ok(computed) = lineage.compute_global_transform(entity)
        {
            *place = computed;
        }
    }
}
