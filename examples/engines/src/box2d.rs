//! Box2D takes the vertices as they are, so it needs no feature.

use std::error::Error;

use boxdd::{BodyBuilder, BodyType, ChainSegment, Foundation, Polygon, ShapeDef, WorldBuilder};
use collider_core::{Ring, Vec2};

use crate::{Ball, GRAVITY, Ground, STEP, STEPS};

/// One part as a Box2D polygon.
pub fn polygon(part: Ring<'_>) -> boxdd::Result<Polygon> {
    Polygon::from_points(part.map(Vec2::to::<boxdd::Vec2>), 0.0)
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
        Ground::Solid(placed) => {
            for part in placed.polygons() {
                world.body(fixed)?.create_polygon(&material, &polygon(part)?)?;
            }
        }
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
    world.body(moving)?.create_centered_circle(&material, ball.radius)?;

    let path = (0..STEPS).map(|_| {
        drop(world.step(STEP, 4)?);
        let body = world.body(moving)?;
        let (position, velocity) = (body.position()?, body.linear_velocity()?);
        Ok(Ball {
            position: Vec2::new(position.x, position.y),
            velocity: Vec2::new(velocity.x, velocity.y),
            ..ball
        })
    });
    path.collect()
}
