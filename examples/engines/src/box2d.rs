//! Box2D takes the vertices as they are, so it needs no feature.

use std::error::Error;

use boxdd::{
    Body, BodyBuilder, BodyType, Capsule, ChainSegment, Circle, Foundation, Polygon, ShapeDef,
    WorldBuilder,
};
use collider_core::{Placed, Ring, Vec2};

use crate::{Ball, GRAVITY, Ground, STEP, STEPS};

/// One part as a Box2D polygon.
pub fn polygon(part: Ring<'_>) -> boxdd::Result<Polygon> {
    Polygon::from_points(part.map(Vec2::to::<boxdd::Vec2>), 0.0)
}

/// Gives a body each part of a shape, as Box2D's own circle, capsule or polygon.
pub fn attach(body: &mut Body<'_>, material: &ShapeDef, shape: &Placed<'_>) -> boxdd::Result<()> {
    for (part, radius) in shape.parts() {
        match part.clone().map(Vec2::to::<boxdd::Vec2>).collect::<Vec<_>>()[..] {
            [center] => body.create_circle(material, &Circle::new(center, radius)?)?,
            [a, b] => body.create_capsule(material, &Capsule::new(a, b, radius)?)?,
            _ => body.create_polygon(material, &polygon(part)?)?,
        };
    }
    Ok(())
}

/// One ring of an outline as one-sided segments that know their neighbours. A `ChainDef` would refuse a triangle.
pub fn chain(ring: Ring<'_>) -> boxdd::Result<Vec<ChainSegment>> {
    let points: Vec<boxdd::Vec2> = ring.map(Vec2::to).collect();
    let at = |index: usize| points[index % points.len()];
    (0..points.len()).map(|i| ChainSegment::new(at(i), at(i + 1), at(i + 2), at(i + 3))).collect()
}

/// Runs a [simulation](crate::Simulate) in Box2D.
pub fn simulate(ground: Ground, ball: Ball) -> Result<Vec<Ball>, Box<dyn Error>> {
    let foundation = Foundation::initialize_default()?;
    let settings = WorldBuilder::from(foundation.world_def()).gravity(GRAVITY.to::<boxdd::Vec2>());
    let mut world = foundation.create_world(settings.build()?)?;
    let material = ShapeDef::builder().density(1.0).build()?;

    let fixed = world.create_body(foundation.body_def())?;
    match ground {
        Ground::Solid(placed) => attach(&mut world.body(fixed)?, &material, &placed)?,
        Ground::Outlines(outlines, pose) => {
            for ring in outlines.flat_map(|outline| outline.rings()) {
                for segment in chain(pose.ring(ring))? {
                    world.body(fixed)?.create_chain_segment(&material, &segment)?;
                }
            }
        }
    }

    let moving = BodyBuilder::from(foundation.body_def())
        .body_type(BodyType::Dynamic)
        .position(ball.position.to::<boxdd::Vec2>())
        .linear_velocity(ball.velocity.to::<boxdd::Vec2>());
    let moving = world.create_body(moving.build()?)?;
    attach(&mut world.body(moving)?, &material, &ball.shape)?;

    let path = (0..STEPS).map(|_| {
        drop(world.step(STEP, 4)?);
        let body = world.body(moving)?;
        let (position, velocity) = (body.position()?, body.linear_velocity()?);
        Ok(Ball {
            position: Vec2::new(position.x, position.y),
            velocity: Vec2::new(velocity.x, velocity.y),
            spin: body.angular_velocity()?,
            ..ball
        })
    });
    path.collect()
}
