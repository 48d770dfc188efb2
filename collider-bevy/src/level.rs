//! Spawns a level's terrains and objects.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use collider_core::{Level, Object, Pose, Terrain, TerrainKind};

use crate::library::{LevelInUse, Library};
use crate::shape::{Role, Shape, Source};

/// Spawns a level as children of this entity, with y up and a pixel one unit wide, whatever was baked.
///
/// The level's bottom left corner is at the entity's origin, as bevy_ecs_ldtk has it.
#[derive(Component, Clone, Debug)]
#[require(Transform, Visibility, Spawned)]
pub struct LevelCollider {
    level: Level<'static>,
    anchor: Anchor,
}

/// On a child of a [`LevelCollider`] that is one of its terrains: fixed, a sensor or one-way. It has a `Name` too.
#[derive(Component, Clone, Copy, Debug)]
pub struct LevelTerrain(pub Terrain<'static>);

/// On a child of a [`LevelCollider`] that is one of its objects, at the object's position. It has a `Name` too.
///
/// An object that has an area, and is no tile, is a sensor.
#[derive(Component, Clone, Copy, Debug)]
pub struct LevelObject(pub Object<'static>);

/// What has been made for a level.
#[derive(Component, Default)]
pub(crate) struct Spawned {
    children: Vec<Entity>,
    /// The level's id and revision.
    made_for: Option<(usize, usize)>,
}

impl LevelCollider {
    /// Takes a baked level.
    #[must_use]
    pub const fn new(level: Level<'static>) -> Self {
        Self { level, anchor: Anchor::BOTTOM_LEFT }
    }

    /// Puts another point of the level at the entity's origin: the one that bevy_ecs_tiled's `TilemapAnchor` names.
    #[must_use]
    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Puts the middle of the bottom left cell at the entity's origin, as bevy_ecs_tiled does by default.
    #[must_use]
    pub fn on_first_cell(self) -> Self {
        let cells = self.level.bounds().size().to::<Vec2>() / self.level.cell_size().to::<Vec2>();
        self.anchored(Anchor(0.5 / cells - 0.5))
    }

    /// What takes the level's baked coordinates to the entity's own. Give it to `Terrain::at`, or to an object's points.
    pub fn pose(&self) -> Pose {
        let (stretch, offset) = self.placement(self.level);
        Pose::new(offset).stretched(stretch)
    }

    fn placement(&self, level: Level<'_>) -> (Vec2, Vec2) {
        let stretch =
            Vec2::new(1.0, if level.y_up() { 1.0 } else { -1.0 }) * level.pixels_per_unit();
        let (center, size) =
            (level.bounds().center().to::<Vec2>(), level.bounds().size().to::<Vec2>());
        (stretch, -center * stretch - self.anchor.as_vec() * size * stretch.abs())
    }
}

pub(crate) fn spawn(
    mut commands: Commands,
    mut levels: Query<(Entity, Ref<LevelCollider>, &mut Spawned)>,
    mut library: ResMut<Library>,
) {
    for (parent, collider, mut spawned) in &mut levels {
        let unchanged = spawned.made_for.filter(|_| !collider.is_changed());
        let level_id = unchanged.map_or_else(|| library.level_id(collider.level), |(id, _)| id);
        let LevelInUse { now: level, revision, .. } = library.levels[level_id];
        if unchanged == Some((level_id, revision)) {
            continue;
        }
        spawned.despawn(&mut commands);
        spawned.made_for = Some((level_id, revision));
        let (stretch, offset) = collider.placement(level);

        let sensors = level.terrains().filter(|terrain| terrain.kind() == TerrainKind::Sensor);
        for terrain in level.solids().chain(sensors) {
            let role = match terrain.kind() {
                TerrainKind::Sensor => Role::Sensor,
                TerrainKind::OneWay => Role::OneWay,
                _ => Role::Fixed,
            };
            let id = [level_id, revision, terrain.index()];
            let shape =
                Shape { source: Source::Terrain(terrain), role, id, stretch, offset, crop: None };
            let child =
                (LevelTerrain(terrain), Name::new(terrain.name()), Transform::IDENTITY, shape);
            spawned.children.push(commands.spawn((child, ChildOf(parent))).id());
        }
        if spawned.children.is_empty() {
            library.warn_once(undeclared(level));
        }
        for (index, object) in level.objects().enumerate() {
            let position = object.position().to::<Vec2>() * stretch;
            let transform = Transform::from_translation((position + offset).extend(0.0));
            let mut child = commands.spawn((
                LevelObject(object),
                Name::new(object.name()),
                transform,
                ChildOf(parent),
            ));
            if object.tile().is_none() && !object.at(Pose::IDENTITY).is_empty() {
                let id = [level_id, revision, index];
                child.insert(Shape {
                    source: Source::Object(object),
                    role: Role::Sensor,
                    id,
                    stretch,
                    offset: -position,
                    crop: None,
                });
            }
            spawned.children.push(child.id());
        }
    }
}

fn undeclared(level: Level<'_>) -> String {
    let layer = level.terrains().find_map(Terrain::layer).unwrap_or("Ground");
    format!(
        "the level {:?} has no collider, as nothing in it is declared solid. Under its [[levels]] table in \
         colliders.toml, put lines such as:\n[levels.terrains]\nground = {{ layers = [{layer:?}] }}",
        level.name()
    )
}

impl Spawned {
    fn despawn(&mut self, commands: &mut Commands) {
        self.children.drain(..).for_each(|child| commands.entity(child).try_despawn());
    }
}

pub(crate) fn clear(
    removed: On<Remove<LevelCollider>>,
    mut spawned: Query<&mut Spawned>,
    mut commands: Commands,
) {
    if let Ok(mut spawned) = spawned.get_mut(removed.entity) {
        spawned.despawn(&mut commands);
    }
}
