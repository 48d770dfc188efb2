//! A whole level in rapier and in Box2D.
//!
//! The map has a plateau, a slope of eight tiles down from it, and a floor of 44 with a one-way plank above. The slope is
//! art, and every third tile of the floor has a carelessly drawn box.

use boxdd::{
    BodyBuilder, BodyType, ChainSegment, Foundation, ShapeDef, SurfaceMaterial, WorldBuilder,
};
use collider_core::{Pose, Rect, Vec2, parry2d_0_31 as parry};
use engines::{GRAVITY, STEP, STEPS};
use rapier2d::prelude::{ColliderBuilder, PhysicsWorld, RigidBodyBuilder, SharedShape};

collider_macros::include_levels!("slide.tmx", root = "maps");

/// In metres, as are the rest.
const HALF_SIDE: f32 = 0.2;
const PLATEAU: f32 = -2.0;
const FLOOR: f32 = -3.0;
const PLANK: f32 = -0.5;

#[derive(Clone, Copy)]
enum Ground {
    Merged(Pose),
    /// The floor alone, as a box for each tile.
    Tiles,
}

/// A frictionless box that does not turn.
#[derive(Clone, Copy, Debug)]
struct Crate {
    position: Vec2,
    velocity: Vec2,
}

type Engine = fn(Ground, Crate) -> Vec<Crate>;

fn floor_tiles() -> impl Iterator<Item = Rect> {
    (0..56).map(|column| Rect::from_corner([column as f32 * 0.5, FLOOR - 0.5], [0.5, 0.5]))
}

fn rapier(ground: Ground, start: Crate) -> Vec<Crate> {
    let mut world = PhysicsWorld::new();
    (world.gravity, world.integration_parameters.dt) = (GRAVITY.to(), STEP);
    let shapes: Vec<SharedShape> = match ground {
        Ground::Merged(pose) => parry::level(SLIDE, pose).into_iter().collect(),
        Ground::Tiles => {
            floor_tiles().filter_map(|tile| parry::solid(&tile.at(Pose::IDENTITY))).collect()
        }
    };
    for shape in shapes {
        world.insert(RigidBodyBuilder::fixed(), ColliderBuilder::new(shape).friction(0.0));
    }
    let body =
        RigidBodyBuilder::dynamic().translation(start.position.to()).linvel(start.velocity.to());
    let (handle, _) = world
        .insert(body.lock_rotations(), ColliderBuilder::cuboid(HALF_SIDE, HALF_SIDE).friction(0.0));
    let step = |_| {
        world.step();
        let body = &world.bodies[handle];
        Crate {
            position: body.translation().to_array().into(),
            velocity: body.linvel().to_array().into(),
        }
    };
    (0..STEPS).map(step).collect()
}

fn box2d(ground: Ground, start: Crate) -> Vec<Crate> {
    let run = || -> Result<_, Box<dyn std::error::Error>> {
        let foundation = Foundation::initialize_default()?;
        let settings =
            WorldBuilder::from(foundation.world_def()).gravity(GRAVITY.to::<boxdd::Vec2>());
        let mut world = foundation.create_world(settings.build()?)?;
        let ice = ShapeDef::builder()
            .density(1.0)
            .material(SurfaceMaterial::default().with_friction(0.0)?)
            .build()?;
        let fixed = world.create_body(foundation.body_def())?;
        match ground {
            Ground::Merged(pose) => {
                for [before, a, b, after] in
                    SLIDE.edges(pose).map(|edge| edge.map(Vec2::to::<boxdd::Vec2>))
                {
                    world
                        .body(fixed)?
                        .create_chain_segment(&ice, &ChainSegment::new(before, a, b, after)?)?;
                }
            }
            Ground::Tiles => {
                for part in floor_tiles().flat_map(|tile| tile.at(Pose::IDENTITY).polygons()) {
                    world.body(fixed)?.create_polygon(&ice, &engines::box2d::polygon(part)?)?;
                }
            }
        }
        let moving = BodyBuilder::from(foundation.body_def())
            .body_type(BodyType::Dynamic)
            .motion_locks(boxdd::MotionLocks::new(false, false, true))
            .position(start.position.to::<boxdd::Vec2>())
            .linear_velocity(start.velocity.to::<boxdd::Vec2>());
        let moving = world.create_body(moving.build()?)?;
        world.body(moving)?.create_box(&ice, HALF_SIDE, HALF_SIDE)?;
        let step = |_| {
            drop(world.step(STEP, 4)?);
            let body = world.body(moving)?;
            let (position, velocity) = (body.position()?, body.linear_velocity()?);
            Ok(Crate {
                position: Vec2::new(position.x, position.y),
                velocity: Vec2::new(velocity.x, velocity.y),
            })
        };
        (0..STEPS).map(step).collect()
    };
    run().unwrap()
}

/// Whether a crate that starts on a surface gets to `goal` along x, and no step takes a tenth of its speed along x. Going
/// from the floor onto the slope takes 6%.
fn slides(engine: Engine, ground: Ground, [x, surface]: [f32; 2], speed: f32, goal: f32) -> bool {
    let pose = if let Ground::Merged(pose) = ground { pose } else { Pose::IDENTITY };
    let position = pose.to_world([x, surface + HALF_SIDE]);
    let path =
        engine(ground, Crate { position, velocity: pose.to_world([speed, 0.0]) - pose.position() });
    let has_arrived = |state: &Crate| (pose.to_local(state.position).x - goal) * speed > 0.0;
    path.iter().position(has_arrived).is_some_and(|arrival| {
        path[..arrival].windows(2).all(|pair| pair[1].velocity.x / pair[0].velocity.x > 0.9)
            && path[arrival].position.y > FLOOR
    })
}

#[test]
fn the_ground_is_one_ring_with_one_floor_and_one_slope() {
    let corners = SLIDE.terrain("ground").unwrap().edges(Pose::IDENTITY).map(|[_, a, ..]| a);
    let expected =
        [[0.0, -3.5], [28.0, -3.5], [28.0, FLOOR], [6.0, FLOOR], [2.0, PLATEAU], [0.0, PLATEAU]];
    assert_eq!(corners.collect::<Vec<_>>(), expected.map(Vec2::from));
}

#[test]
fn a_box_slides_the_length_of_the_slope_and_the_floor_both_ways() {
    for (name, engine) in [("rapier", rapier as Engine), ("Box2D", box2d)] {
        for pose in [Pose::IDENTITY, Pose::new([100.0, 0.0]).flipped_x(true)] {
            for speed in [1.0, 2.0, 3.0] {
                assert!(
                    slides(engine, Ground::Merged(pose), [0.5, PLATEAU], speed, 27.5),
                    "{name}, down at {speed}"
                );
                assert!(
                    slides(engine, Ground::Merged(pose), [27.5, FLOOR], -5.0 - speed, 0.5),
                    "{name}, up at {speed}"
                );
            }
        }
    }
}

#[test]
fn the_same_box_snags_on_a_shape_for_each_tile() {
    for (name, engine) in [("rapier", rapier as Engine), ("Box2D", box2d)] {
        let mut speeds = (0..18).map(|run| 3.0 + run as f32 * 0.37);
        assert!(
            !speeds.all(|speed| slides(engine, Ground::Tiles, [0.3, FLOOR - 0.02], speed, 27.5)),
            "{name}"
        );
    }
}

#[test]
fn a_box_jumps_up_through_a_one_way_plank_and_lands_on_it() {
    for (name, engine) in [("rapier", rapier as Engine), ("Box2D", box2d)] {
        // The second jump takes its middle 0.1 m past the plank, and the third falls as far short.
        for (speed, surface) in [(8.0, PLANK), (6.95, PLANK), (6.65, FLOOR)] {
            let start = Crate {
                position: Vec2::new(16.0, FLOOR + HALF_SIDE),
                velocity: Vec2::new(0.0, speed),
            };
            let end = *engine(Ground::Merged(Pose::IDENTITY), start).last().unwrap();
            assert!(
                (end.position.y - surface - HALF_SIDE).abs() < 0.02,
                "{name} at {speed}: {end:?}"
            );
        }
    }
}

#[test]
fn a_sensor_is_filled_and_no_part_of_the_levels_shape() {
    let water = parry::terrain(SLIDE.terrain("water").unwrap(), Pose::IDENTITY).unwrap();
    assert!(water.contains_local_point(Vec2::new(21.5, -2.0).to()));
    let level = parry::level(SLIDE, Pose::IDENTITY).unwrap();
    let line = level.as_polyline().unwrap();
    // The ground's ring is closed, and the plank is open.
    assert_eq!((line.vertices().len(), line.indices().len()), (6 + 2, 6 + 1));
    assert!(parry::level(SLIDE, Pose::IDENTITY.scaled(0.0)).is_none());
}
