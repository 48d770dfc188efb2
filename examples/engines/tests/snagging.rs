//! What keeps a body from snagging, each shown by taking it away.

use collider_core::{Pose, parry2d_0_31 as parry};
use engines::{Simulate, art, box2d, rapier, scenes};
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, SharedShape, Vector};

collider_macros::include_colliders!(
    "physics/hills.png",
    root = "../../assets",
    shapes = [outline],
    y_up = true,
    pixels_per_unit = 32,
    tolerance = 0,
);

#[test]
fn a_ball_snags_on_unsimplified_outlines() {
    for simulate in [rapier::simulate as Simulate, box2d::simulate] {
        let jolt = scenes::worst_jolt(simulate, HILLS.frame(0), Pose::IDENTITY).unwrap();
        assert!(jolt.is_none_or(|jolt| jolt > 0.1), "{jolt:?}");
    }
}

#[test]
fn a_crate_slides_over_parts_but_snags_on_a_plain_compound() {
    let ours = parry::solid(&art::HILLS.frame(0).at(Pose::IDENTITY)).unwrap();
    let plain = SharedShape::compound(ours.as_compound().unwrap().shapes().to_vec());
    assert!(slides_across(ours));
    assert!(!slides_across(plain));
}

#[test]
fn a_crate_slides_over_outlines_but_snags_on_a_plain_polyline() {
    let ours = parry::outlines(art::HILLS.frame(0).outlines().unwrap(), Pose::IDENTITY).unwrap();
    let line = ours.as_polyline().unwrap();
    let plain = SharedShape::polyline(line.vertices().to_vec(), Some(line.indices().to_vec()));
    assert!(slides_across(ours));
    assert!(!slides_across(plain));
}

/// Whether a frictionless crate gets from the top of the hills to their far end, and no step takes a tenth of its speed.
fn slides_across(hills: SharedShape) -> bool {
    let mut world = PhysicsWorld::new();
    world.insert(RigidBodyBuilder::fixed(), ColliderBuilder::new(hills).friction(0.0));
    let (handle, _) = world.insert(
        RigidBodyBuilder::dynamic().translation(Vector::new(-7.7, 1.75)).linvel(Vector::X * 2.0),
        ColliderBuilder::cuboid(0.25, 0.25).friction(0.0),
    );
    for _ in 0..engines::STEPS {
        let speed = world.bodies[handle].linvel().length();
        world.step();
        let body = &world.bodies[handle];
        if body.linvel().length() < 0.9 * speed {
            return false;
        }
        if body.translation().x > 7.0 {
            return body.translation().y > -0.1;
        }
    }
    false
}
