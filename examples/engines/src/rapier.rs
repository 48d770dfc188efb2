//! rapier takes the shapes through the `parry2d-0-31` feature.

use std::error::Error;

use collider_core::parry2d_0_31 as parry;
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder};

use crate::{Ball, GRAVITY, Ground, STEP, STEPS};

/// Runs a [simulation](crate::Simulate) in rapier.
pub fn simulate(ground: Ground, ball: Ball) -> Result<Vec<Ball>, Box<dyn Error>> {
    let mut world = PhysicsWorld::new();
    world.gravity = GRAVITY.to();
    world.integration_parameters.dt = STEP;

    let shape = match ground {
        Ground::Solid(placed) => parry::solid(&placed),
        Ground::Outlines(outlines, pose) => parry::outlines(outlines, pose),
    };
    if let Some(shape) = shape {
        world.insert(RigidBodyBuilder::fixed(), ColliderBuilder::new(shape));
    }

    let (handle, _) = world.insert(
        RigidBodyBuilder::dynamic().translation(ball.position.to()).linvel(ball.velocity.to()),
        ColliderBuilder::new(parry::solid(&ball.shape).ok_or("the ball is empty")?),
    );
    let path = (0..STEPS).map(|_| {
        world.step();
        let body = &world.bodies[handle];
        let (position, velocity) = (body.translation().to_array(), body.linvel().to_array());
        Ball { position: position.into(), velocity: velocity.into(), spin: body.angvel(), ..ball }
    });
    Ok(path.collect())
}
