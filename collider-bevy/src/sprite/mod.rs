//! Keeps the shapes of a sprite, and of its hitboxes, in step with what it shows.

mod cell;
mod view;

use bevy::prelude::*;
use bevy::sprite::Anchor;
use cell::{Drawing, Unknown};
use collider_core::{Frame, Placed};
use view::View;

use crate::library::{Library, address, asset_path};
use crate::schedule::{Refresh, Stage};
use crate::shape::{Role, Shape};

type Baked = collider_core::Sprite<'static>;

/// Gives an entity with a `Sprite` the collider of what it shows, and a child sensor for each named hitbox.
///
/// The default finds the shapes by the image's asset path.
#[derive(Component, Clone, Debug, Default, Reflect)]
#[reflect(Component, Clone, Debug, Default)]
#[require(Sprite, Holders)]
pub struct SpriteCollider {
    #[reflect(ignore, clone)]
    constant: Option<Baked>,
    body: Option<&'static str>,
    /// The sprite that it has now, and how it is drawn.
    #[reflect(ignore, clone)]
    seen: Option<(Baked, View)>,
}

/// The name of a hitbox, on the sensor that is a child of its sprite. The sensor has a `Name` too.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component, Clone, Debug, PartialEq)]
pub struct Hitbox(pub &'static str);

/// What has been made for a sprite. It outlives a [`SpriteCollider`] that is replaced by another.
#[derive(Component, Default)]
struct Holders {
    /// The address of the sprite whose hitboxes these are, and the name of its body.
    made_for: Option<(usize, Option<&'static str>)>,
    /// The entity that has each hitbox's shape, in the sprite's order.
    holders: Vec<Entity>,
}

impl SpriteCollider {
    /// Takes the shapes from a constant, for an image that has no path or another one.
    #[must_use]
    pub fn of(sprite: Baked) -> Self {
        Self { constant: Some(sprite), ..default() }
    }

    /// Makes a named hitbox the entity's own collider, in place of the art's. It is then no sensor.
    #[must_use]
    pub fn with_body(self, hitbox: &'static str) -> Self {
        Self { body: Some(hitbox), ..self }
    }

    /// The baked frame that it shows, once the plugin has found it.
    #[must_use]
    pub fn frame(&self) -> Option<Frame<'static>> {
        self.seen.map(|(baked, view)| baked.frame(view.index))
    }

    /// Its shape in the world, for hit tests with no engine.
    #[must_use]
    pub fn placed(&self, transform: &GlobalTransform) -> Option<Placed<'static>> {
        match self.body {
            Some(name) => self.hitbox(name, transform),
            None => {
                self.seen.map(|(baked, view)| view.shape(baked, None, Role::Body).placed(transform))
            }
        }
    }

    /// A named hitbox in the world, as [`placed`](Self::placed) gives the body.
    #[must_use]
    pub fn hitbox(&self, name: &str, transform: &GlobalTransform) -> Option<Placed<'static>> {
        let (baked, view) = self.seen?;
        let index = baked.hitboxes().position(|(own, _)| own == name)?;
        Some(view.shape(baked, Some(index), Role::Body).placed(transform))
    }

    /// The sprite and the view that it should have. It logs what the game must mend.
    fn look(
        &self,
        (sprite, anchor): (&Sprite, Anchor),
        library: &mut Library,
        images: Option<&Assets<Image>>,
        layouts: Option<&Assets<TextureAtlasLayout>>,
    ) -> Option<(Baked, View)> {
        let path = asset_path(&sprite.image);
        let baked = match (self.constant, &path) {
            (Some(constant), _) => Some(library.sprite_for(constant, path.as_deref())),
            (None, Some(path)) => library.sprite_at(path).map(|baked| (baked, true)),
            (None, None) => None,
        };
        let image = images.and_then(|images| images.get(&sprite.image));
        let layout = layouts
            .zip(sprite.texture_atlas.as_ref())
            .and_then(|(all, atlas)| all.get(&atlas.layout));
        let view = |(baked, is_baked_image)| {
            let shown = Drawing { sprite, image, layout, is_baked_image }.shown(baked);
            (baked, shown.map(|shown| View::new(sprite, anchor, baked, shown)))
        };
        let name = path.as_deref().unwrap_or("an image with no path");
        let is_blank = sprite.image == Handle::default() && (baked.is_none() || layout.is_none());
        let complaint = match baked.map(view) {
            // A sprite has Bevy's default image until the game, or a plugin, gives it one.
            Some((_, Err(_))) | None if is_blank => return None,
            // The advice depends on the image's size.
            Some((_, Err(Unknown::Mismatch(_)))) if image.is_none() && images.is_some() && path.is_some() => return None,
            Some((_, Err(Unknown::Loading))) => return None,
            Some((baked, Ok(view))) => match self.body.filter(|body| baked.hitbox(body).is_none()) {
                None => return Some((baked, view)),
                Some(body) => format!(
                    "has no hitbox {body:?}. Add it in colliders.toml:\n[[sprites]]\nfiles = {name:?}\n\
                     hitboxes.{body:?} = {{ shapes = [\"capsule\"] }}"
                ),
            },
            Some((baked, Err(Unknown::Mismatch(lines)))) => format!(
                "is drawn with other cells than its {} baked frames. Put this in colliders.toml:\n\
                 [[sprites]]\nfiles = {name:?}\n{lines}",
                baked.len()
            ),
            None if path.is_none() => "cannot be looked up. Name its shapes with `SpriteCollider::of`".into(),
            None => "was not baked. Bake the whole assets folder, and leave this file out of `exclude` in \
                     colliders.toml, or name its shapes with `SpriteCollider::of`"
                .into(),
        };
        library.warn_once(format!("{name} has no collider, as it {complaint}"));
        None
    }
}

pub(crate) fn add_to(app: &mut App) {
    app.register_type::<SpriteCollider>()
        .register_type::<Hitbox>()
        .add_systems(Refresh, follow.in_set(Stage::Follow))
        .add_observer(clear);
}

type Follower<'a> =
    (Entity, Ref<'a, Sprite>, Ref<'a, Anchor>, &'a mut SpriteCollider, &'a mut Holders);

fn follow(
    mut commands: Commands,
    mut sprites: Query<Follower<'_>>,
    mut library: ResMut<Library>,
    mut known_version: Local<u32>,
    images: Option<Res<Assets<Image>>>,
    layouts: Option<Res<Assets<TextureAtlasLayout>>>,
) {
    let reloaded = std::mem::replace(&mut *known_version, library.version) != library.version;
    let assets_changed = images.as_ref().is_some_and(Res::is_changed)
        || layouts.as_ref().is_some_and(Res::is_changed);
    for (entity, sprite, anchor, mut collider, mut shown) in &mut sprites {
        let replaced = collider.is_changed();
        if !(reloaded || assets_changed || replaced || sprite.is_changed() || anchor.is_changed()) {
            continue;
        }
        let seen =
            collider.look((&sprite, *anchor), &mut library, images.as_deref(), layouts.as_deref());
        let identity = |(baked, view): (Baked, View)| (address(baked), view);
        if !replaced && seen.map(identity) == collider.seen.map(identity) {
            continue;
        }
        collider.bypass_change_detection().seen = seen;
        shown.update(&mut commands, entity, &collider);
    }
}

impl Holders {
    fn update(&mut self, commands: &mut Commands, entity: Entity, collider: &SpriteCollider) {
        let Some((baked, view)) = collider.seen else { return self.clear(commands, entity) };
        let sprite_id = address(baked);
        if self.made_for != Some((sprite_id, collider.body)) {
            self.despawn_sensors(commands, entity);
            self.made_for = Some((sprite_id, collider.body));
            let holder = |(name, _)| match collider.body {
                Some(body) if body == name => entity,
                _ => commands
                    .spawn((Hitbox(name), Name::new(name), Transform::IDENTITY, ChildOf(entity)))
                    .id(),
            };
            self.holders = baked.hitboxes().map(holder).collect();
        }
        if collider.body.is_none() {
            commands.entity(entity).try_insert(view.shape(baked, None, Role::Body));
        }
        for (index, &holder) in self.holders.iter().enumerate() {
            let role = if holder == entity { Role::Body } else { Role::Sensor };
            // The game may have despawned a sensor that it does not want.
            if let Ok(mut holder) = commands.get_entity(holder) {
                holder.try_insert(view.shape(baked, Some(index), role));
            }
        }
    }

    fn despawn_sensors(&mut self, commands: &mut Commands, entity: Entity) {
        for sensor in self.holders.drain(..).filter(|&holder| holder != entity) {
            commands.entity(sensor).try_despawn();
        }
    }

    fn clear(&mut self, commands: &mut Commands, entity: Entity) {
        self.despawn_sensors(commands, entity);
        self.made_for = None;
        commands.entity(entity).try_remove::<Shape>();
    }
}

fn clear(
    removed: On<Remove<SpriteCollider>>,
    mut shown: Query<&mut Holders>,
    mut commands: Commands,
) {
    if let Ok(mut shown) = shown.get_mut(removed.entity) {
        shown.clear(&mut commands, removed.entity);
    }
}
