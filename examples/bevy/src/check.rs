//! Compares what avian collides with against what Bevy draws. It knows nothing of the baked shapes.

use avian2d::prelude::*;
use bevy::prelude::*;
use bevy::sprite::Anchor;

/// The bake's default, in pixels.
const TOLERANCE: f32 = 1.0;

/// Panics unless the collider and the solid pixels are within the tolerance of each other, in the world.
pub fn lines_up(
    digger: Single<(&Sprite, &Anchor, &GlobalTransform)>,
    physics: SpatialQuery,
    images: Res<Assets<Image>>,
    layouts: Res<Assets<TextureAtlasLayout>>,
) -> Result {
    let (sprite, &anchor, transform) = *digger;
    let image = images.get(&sprite.image).ok_or("the image is missing")?;
    let index = sprite.texture_atlas.as_ref().ok_or("the atlas is missing")?.index;
    let name = format!("frame {index}, flip_x {}, flip_y {}", sprite.flip_x, sprite.flip_y);

    // The centre of each pixel on and around the sprite, and whether Bevy draws it solid.
    let (mut solid, mut clear) = (Vec::new(), Vec::new());
    for (x, y) in (-28..28).flat_map(|y| (-28..28).map(move |x| (x, y))) {
        let point = IVec2::new(x, y).as_vec2() + 0.5;
        let drawn = match sprite.compute_pixel_space_point(point, anchor, &images, &layouts) {
            Ok(texel) => image.get_color_at(texel.x as u32, texel.y as u32)?.alpha() >= 0.5,
            Err(_) => false,
        };
        if drawn { solid.push(point) } else { clear.push(point) }
    }
    assert!(!solid.is_empty(), "{name} shows nothing");

    let pixel = transform.scale().x;
    let to_world = |point: Vec2| transform.transform_point(point.extend(0.0)).truncate();
    let everything = SpatialQueryFilter::default();
    for &point in &solid {
        let reach = Collider::circle(TOLERANCE * pixel);
        let hits = physics.shape_intersections(&reach, to_world(point), 0.0, &everything);
        assert!(!hits.is_empty(), "{name}: the collider misses the pixel at {point}");
    }
    for &point in &clear {
        if !physics.point_intersections(to_world(point), &everything).is_empty() {
            let near = |&centre: &Vec2| distance_to_pixel(point, centre) <= TOLERANCE;
            assert!(solid.iter().any(near), "{name}: the collider strays to {point}");
        }
    }
    println!("{name}: the collider lines up with {} solid pixels", solid.len());
    Ok(())
}

fn distance_to_pixel(point: Vec2, centre: Vec2) -> f32 {
    ((point - centre).abs() - 0.5).max(Vec2::ZERO).length()
}
