//! An animated digger in Bevy and avian. After each update, its collider is compared with the picture Bevy would draw.

mod check;
mod follow;

use std::time::Duration;

use avian2d::prelude::*;
use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use follow::{Shapes, swap_colliders};

collider_macros::include_colliders!(
    "physics/digger.png",
    root = "../../assets",
    shapes = [parts],
    y_up = true,
);

fn main() -> Result {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, TransformPlugin, PhysicsPlugins::default()))
        .init_resource::<Assets<Image>>()
        .init_resource::<Assets<TextureAtlasLayout>>()
        // One step of physics for each update.
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 64))
        .add_systems(Startup, spawn_digger)
        .add_systems(FixedUpdate, (animate, swap_colliders).chain());
    app.finish();
    app.update();

    // Every frame, with each of the four flips.
    for _ in 0..4 * DIGGER.len() {
        app.update();
        app.world_mut().run_system_cached::<Result, _, _>(check::lines_up)??;
    }
    Ok(())
}

fn spawn_digger(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
) -> Result {
    let image = Image::from_buffer(
        include_bytes!("../../../assets/physics/digger.png"),
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        true,
        ImageSampler::nearest(),
        RenderAssetUsages::MAIN_WORLD,
    )?;
    let layout = TextureAtlasLayout::from_grid(UVec2::splat(48), 4, 1, None, None);
    commands.spawn((
        Sprite::from_atlas_image(images.add(image), layouts.add(layout).into()),
        Shapes(DIGGER),
        Transform::from_xyz(120.0, -40.0, 0.0)
            .with_rotation(Quat::from_rotation_z(0.4))
            .with_scale(Vec3::splat(3.0)),
        RigidBody::Kinematic,
    ));
    Ok(())
}

/// Shows the next frame. After the last, the digger turns round, and every other time it also turns over.
fn animate(mut sprite: Single<&mut Sprite>, mut tick: Local<usize>) {
    let round = *tick / DIGGER.len();
    (sprite.flip_x, sprite.flip_y) = (round % 2 == 1, round / 2 % 2 == 1);
    if let Some(atlas) = &mut sprite.texture_atlas {
        atlas.index = DIGGER.looped(*tick).index();
    }
    *tick += 1;
}
