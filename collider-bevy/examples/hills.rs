//! Diggers, cups and rings tumble over hills, with their colliders drawn.

use avian2d::prelude::*;
use bevy::prelude::*;
use collider_bevy::{ColliderGizmos, ColliderPlugin, SpriteCollider};

collider_macros::include_colliders!(
    "physics/*.png",
    root = "../assets",
    shapes = [parts],
    index = ALL
);

fn main() {
    let assets = AssetPlugin { file_path: "../assets".into(), ..default() };
    let physics = PhysicsPlugins::default().with_length_unit(50.0);
    App::new()
        .add_plugins((DefaultPlugins.set(assets), physics, ColliderPlugin::new(ALL)))
        .insert_resource(Gravity(Vec2::NEG_Y * 500.0))
        .insert_resource(ColliderGizmos)
        .add_systems(Startup, spawn)
        .add_systems(Update, animate)
        .run();
}

fn spawn(
    mut commands: Commands,
    assets: Res<AssetServer>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
) {
    commands.spawn(Camera2d);
    let hills = Sprite::from_image(assets.load("physics/hills.png"));
    let ground = Transform::from_xyz(0.0, -200.0, 0.0).with_scale(Vec3::splat(2.56));
    commands.spawn((hills, ground, SpriteCollider::default(), RigidBody::Static));

    let layout = layouts.add(TextureAtlasLayout::from_grid(UVec2::splat(48), 4, 1, None, None));
    for place in 0..9_u8 {
        let mut sprite = match place % 3 {
            0 => Sprite::from_atlas_image(assets.load("physics/digger.png"), layout.clone().into()),
            1 => Sprite::from_image(assets.load("physics/cup.png")),
            _ => Sprite::from_image(assets.load("physics/ring.png")),
        };
        sprite.flip_x = place % 2 == 0;
        sprite.custom_size = (place % 3 == 0).then_some(Vec2::new(120.0, 96.0));
        let above = Transform::from_xyz(f32::from(place) * 125.0 - 500.0, 200.0, 0.0);
        commands.spawn((sprite, above, SpriteCollider::default(), RigidBody::Dynamic));
    }
}

fn animate(mut sprites: Query<&mut Sprite>, time: Res<Time>) {
    for mut sprite in &mut sprites {
        if let Some(atlas) = &mut sprite.texture_atlas {
            atlas.index = (time.elapsed_secs() * 4.0) as usize % DIGGER.len();
        }
    }
}
