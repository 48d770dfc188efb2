//! What the tests ask of an engine. Answers come from the engine's own world, not from the plugin.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use collider_bevy::OneWayHooks;
use parry2d::shape::SharedShape;

pub const GRAVITY: Vec2 = Vec2::new(0.0, -600.0);

pub trait Engine {
    fn add_to(app: &mut App);
    fn fixed() -> impl Bundle;
    /// A dynamic body that does not turn, and has no friction.
    fn sliding(velocity: Vec2) -> impl Bundle;
    /// A box of 12 x 28 px, and a sensor of 6 x 4 px for its feet.
    fn hero() -> (impl Bundle, impl Bundle);
    /// The shape that the engine collides with.
    fn shape(world: &World, entity: Entity) -> Option<SharedShape>;
    fn is_sensor(world: &World, entity: Entity) -> bool;
    /// The colliders that hold each point.
    fn under(world: &mut World, points: Vec<Vec2>) -> Vec<Vec<Entity>>;
    fn touch(world: &mut World, a: Entity, b: Entity) -> bool;
    /// Belongs to one team, and meets all the others.
    fn team(team: u32) -> impl Bundle + Clone;
    fn friction(coefficient: f32) -> impl Bundle + Clone;
    fn friction_of(world: &World, entity: Entity) -> Option<f32>;
}

pub struct Avian;
pub struct Rapier;

mod avian {
    use avian2d::prelude::*;

    use super::*;

    impl Engine for Avian {
        fn add_to(app: &mut App) {
            let physics = PhysicsPlugins::default()
                .with_length_unit(16.0)
                .with_collision_hooks::<OneWayHooks>();
            app.add_plugins(physics).insert_resource(Gravity(GRAVITY));
        }

        fn fixed() -> impl Bundle {
            RigidBody::Kinematic
        }

        fn hero() -> (impl Bundle, impl Bundle) {
            (Collider::rectangle(12.0, 28.0), (Collider::rectangle(6.0, 4.0), Sensor))
        }

        fn team(team: u32) -> impl Bundle + Clone {
            CollisionLayers::from_bits(1 << team, !(1 << team))
        }

        fn friction(coefficient: f32) -> impl Bundle + Clone {
            Friction::new(coefficient)
        }

        fn friction_of(world: &World, entity: Entity) -> Option<f32> {
            Some(world.get::<Friction>(entity)?.dynamic_coefficient)
        }

        fn sliding(velocity: Vec2) -> impl Bundle {
            let friction = Friction::ZERO.with_combine_rule(CoefficientCombine::Min);
            (RigidBody::Dynamic, LockedAxes::ROTATION_LOCKED, LinearVelocity(velocity), friction)
        }

        fn shape(world: &World, entity: Entity) -> Option<SharedShape> {
            Some(world.get::<Collider>(entity)?.shape_scaled().clone())
        }

        fn is_sensor(world: &World, entity: Entity) -> bool {
            world.entity(entity).contains::<Sensor>()
        }

        fn under(world: &mut World, points: Vec<Vec2>) -> Vec<Vec<Entity>> {
            let ask = move |query: SpatialQuery| {
                points
                    .iter()
                    .map(|&point| query.point_intersections(point, &default()))
                    .collect::<Vec<_>>()
            };
            world.run_system_once(ask).unwrap()
        }

        fn touch(world: &mut World, a: Entity, b: Entity) -> bool {
            let ask = move |collisions: Collisions| {
                collisions.get(a, b).is_some_and(ContactPair::is_touching)
            };
            world.run_system_once(ask).unwrap()
        }
    }
}

mod rapier {
    use bevy_rapier2d::prelude::*;

    use super::*;

    impl Engine for Rapier {
        fn add_to(app: &mut App) {
            let set_gravity =
                |mut config: Single<&mut RapierConfiguration>| config.gravity = GRAVITY;
            app.add_plugins(RapierPhysicsPlugin::<OneWayHooks>::pixels_per_meter(16.0))
                .add_systems(Startup, set_gravity);
        }

        fn fixed() -> impl Bundle {
            RigidBody::KinematicPositionBased
        }

        fn hero() -> (impl Bundle, impl Bundle) {
            (Collider::cuboid(6.0, 14.0), (Collider::cuboid(3.0, 2.0), Sensor))
        }

        fn team(team: u32) -> impl Bundle + Clone {
            let own = Group::from_bits_retain(1 << team);
            CollisionGroups::new(own, !own)
        }

        fn friction(coefficient: f32) -> impl Bundle + Clone {
            Friction::coefficient(coefficient)
        }

        fn friction_of(world: &World, entity: Entity) -> Option<f32> {
            Some(world.get::<Friction>(entity)?.coefficient)
        }

        fn sliding(velocity: Vec2) -> impl Bundle {
            let friction = Friction { coefficient: 0.0, combine_rule: CoefficientCombineRule::Min };
            (RigidBody::Dynamic, LockedAxes::ROTATION_LOCKED, Velocity::linear(velocity), friction)
        }

        fn shape(world: &World, entity: Entity) -> Option<SharedShape> {
            let handle = world.get::<RapierColliderHandle>(entity)?.0;
            let set = world.try_query::<&RapierContextColliders>()?.single(world).ok()?;
            Some(set.colliders.get(handle)?.shared_shape().clone())
        }

        fn is_sensor(world: &World, entity: Entity) -> bool {
            world.entity(entity).contains::<Sensor>()
        }

        fn under(world: &mut World, points: Vec<Vec2>) -> Vec<Vec<Entity>> {
            let ask = move |context: ReadRapierContext| {
                let context = context.single().unwrap();
                let holders = |&point: &Vec2| {
                    let mut found = Vec::new();
                    context.intersect_point(point, default(), |entity, _| {
                        found.push(entity);
                        true
                    });
                    found
                };
                points.iter().map(holders).collect::<Vec<_>>()
            };
            world.run_system_once(ask).unwrap()
        }

        fn touch(world: &mut World, a: Entity, b: Entity) -> bool {
            let ask = move |context: ReadRapierContext| {
                context.single().unwrap().intersection_pair(a, b) == Some(true)
            };
            world.run_system_once(ask).unwrap()
        }
    }
}
