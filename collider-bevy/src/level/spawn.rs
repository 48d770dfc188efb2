//! Makes a level's entities, and makes them again when it changes or they are cleared away.

use std::collections::HashMap;

use bevy::prelude::*;
use collider_core::{Level, Terrain, TerrainKind};

use super::{LevelCollider, LevelObject, LevelTerrain, Settings};
use crate::library::{LevelInUse, Library};
use crate::shape::{Placement, Role, Shape, Source};

/// What has been made for a level.
#[derive(Component, Default)]
pub(super) struct Spawned {
    /// The first is a bare witness. A game may despawn a door for good, but if the witness is gone too then all the
    /// children were cleared, as bevy_ecs_ldtk does to respawn a level.
    children: Vec<Entity>,
    /// The collider, and its level's id and revision.
    made_for: Option<(LevelCollider, [usize; 2])>,
}

pub(super) fn spawn(
    mut commands: Commands,
    mut levels: Query<(Entity, Ref<LevelCollider>, &mut Spawned)>,
    children: Query<(), With<ChildOf>>,
    settings: Res<Settings>,
    mut library: ResMut<Library>,
) {
    for (parent, collider, mut spawned) in &mut levels {
        let same = spawned
            .made_for
            .as_ref()
            .filter(|(old, _)| !collider.is_changed() || *old == *collider);
        let made = same.map(|&(_, made)| made);
        let id = made.map_or_else(|| library.level_id(collider.level), |[id, _]| id);
        let LevelInUse { now: level, revision, .. } = library.levels[id];
        if made == Some([id, revision]) && children.contains(spawned.children[0]) {
            continue;
        }
        spawned.despawn(&mut commands);
        let mut spawner = Spawner {
            commands: commands.reborrow(),
            parent,
            children: Vec::new(),
            id: [id, revision, 0],
        };
        spawner.level(level, &collider, &settings, &mut library);
        *spawned = Spawned {
            children: spawner.children,
            made_for: Some((LevelCollider::clone(&collider), [id, revision])),
        };
    }
}

struct Spawner<'w, 's> {
    commands: Commands<'w, 's>,
    parent: Entity,
    children: Vec<Entity>,
    /// That of the last shape.
    id: [usize; 3],
}

impl Spawner<'_, '_> {
    /// What a game observes goes on last, so that an observer finds the rest there, and may despawn the entity.
    fn level(
        &mut self,
        level: Level<'static>,
        collider: &LevelCollider,
        settings: &Settings,
        library: &mut Library,
    ) {
        self.child(());
        let placement = collider.origin.of_objects(level);
        let (mut objects, mut by_id) = (Vec::new(), HashMap::new());
        for object in level.objects() {
            let position = placement.apply(object.position().to());
            let entity = self.child((
                Name::new(object.name()),
                Transform::from_translation(position.extend(0.0)),
            ));
            let shape =
                self.shape(Source::Object(object), Role::Sensor, placement.moved(-position));
            if settings.is_sensor.is_some_and(|is_sensor| is_sensor(object)) {
                self.commands.entity(entity).insert(shape);
            }
            by_id.insert(object.id(), (entity, position));
            objects.push((entity, LevelObject(object)));
        }

        let sensors = level.terrains().filter(|terrain| terrain.kind() == TerrainKind::Sensor);
        let mut terrains = Vec::new();
        for terrain in level.solids().chain(sensors) {
            let mut sources = collider.origin.of_sources(terrain);
            let placement = sources.next().unwrap_or(placement);
            if sources.any(|other| other != placement) {
                library.warn_once(drawn_apart(terrain));
            }
            for piece in terrain.pieces() {
                let object = piece.object().and_then(|object| by_id.get(object.id()));
                let (parent, position) = object.copied().unwrap_or((self.parent, Vec2::ZERO));
                let shape =
                    self.shape(Source::Terrain(piece), role(terrain), placement.moved(-position));
                let entity = self.commands.spawn((
                    Name::new(terrain.name()),
                    Transform::IDENTITY,
                    shape,
                    ChildOf(parent),
                ));
                terrains.push((entity.id(), LevelTerrain(piece)));
            }
        }
        if terrains.is_empty() {
            library.warn_once(format!(
                "the level {:?} has no collider, as nothing in it is marked solid. `collider init` writes a table in \
                 colliders.toml where you can say what is",
                level.name()
            ));
        }
        self.children.extend(terrains.iter().map(|&(entity, _)| entity));
        for (entity, terrain) in terrains {
            self.commands.entity(entity).try_insert(terrain);
        }
        for (entity, object) in objects {
            self.commands.entity(entity).try_insert(object);
        }
    }

    fn child(&mut self, bundle: impl Bundle) -> Entity {
        let entity = self.commands.spawn((bundle, ChildOf(self.parent))).id();
        self.children.push(entity);
        entity
    }

    fn shape(&mut self, source: Source, role: Role, placement: Placement) -> Shape {
        self.id[2] += 1;
        Shape { source, role, id: self.id, placement, crop: None }
    }
}

fn role(terrain: Terrain<'_>) -> Role {
    match terrain.kind() {
        TerrainKind::Sensor => Role::Sensor,
        TerrainKind::OneWay => Role::OneWay,
        _ => Role::Fixed,
    }
}

fn drawn_apart(terrain: Terrain<'_>) -> String {
    format!(
        "the map crate shifts some of the layers or tile sets of the terrain {:?} in {:?} against the others, which the \
         editor does not, so its collider lies on only the lowest of them. Give them a terrain each in colliders.toml",
        terrain.name(),
        terrain.level().name()
    )
}

impl Spawned {
    fn despawn(&mut self, commands: &mut Commands) {
        self.children.drain(..).for_each(|child| commands.entity(child).try_despawn());
        self.made_for = None;
    }
}

pub(super) fn clear(
    removed: On<Remove<LevelCollider>>,
    mut spawned: Query<&mut Spawned>,
    mut commands: Commands,
) {
    if let Ok(mut spawned) = spawned.get_mut(removed.entity) {
        spawned.despawn(&mut commands);
    }
}
