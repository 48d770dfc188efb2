//! bevy_rapier.

use bevy::prelude::*;
use bevy_rapier2d::prelude::*;
use bevy_rapier2d::rapier::dynamics::RigidBodyHandle;

use super::parry::shared_shape;
use super::{DropThrough, OneWayHooks, inherit};
use crate::ColliderSystems;
use crate::shape::{Role, Shape};

/// The longest step, in seconds, in which a fall still ends on a one-way edge.
const LONGEST_STEP: f32 = 1.0 / 30.0;

/// What a contact remembers of its last step.
const STOOD: u32 = 1;
const DROPPED: u32 = 2;

pub(super) fn add_to(app: &mut App) {
    super::add_engine::<Collider>(app);
    inherit::add_to::<CollisionGroups>(app);
    inherit::add_to::<SolverGroups>(app);
    inherit::add_to::<Friction>(app);
    inherit::add_to::<Restitution>(app);
    app.configure_sets(PostUpdate, ColliderSystems.before(PhysicsSet::SyncBackend))
        .configure_sets(FixedPostUpdate, ColliderSystems.before(PhysicsSet::SyncBackend))
        .add_observer(wake);
}

fn wake(dropped: On<Add<DropThrough>>, bodies: Query<(), With<RigidBody>>, mut commands: Commands) {
    if bodies.contains(dropped.entity) {
        commands
            .entity(dropped.entity)
            .entry::<Sleeping>()
            .or_default()
            .and_modify(|mut body| body.sleeping = false);
    }
}

impl super::Collider for Collider {
    type Body = RigidBody;

    fn make(shape: Shape, scale: Vec2) -> Option<Self> {
        shared_shape(shape.scaled(scale.abs())).map(Self::from)
    }

    fn equip(entity: &mut EntityCommands, role: Role) {
        // The scale is in the shape already. Were rapier to apply it, it would forget `FIX_INTERNAL_EDGES`.
        entity.try_insert(ColliderScale::Absolute(Vec2::ONE));
        match role {
            Role::Body => entity,
            Role::Fixed => entity.try_insert(RigidBody::Fixed),
            Role::OneWay => {
                entity.try_insert((RigidBody::Fixed, ActiveHooks::MODIFY_SOLVER_CONTACTS))
            }
            // By default a sensor adds mass, and does not notice a kinematic body.
            Role::Sensor => entity.try_insert((
                Sensor,
                ColliderMassProperties::Density(0.0),
                ActiveCollisionTypes::all(),
                ActiveEvents::COLLISION_EVENTS,
            )),
        };
    }
}

impl BevyPhysicsHooks for OneWayHooks<'_, '_> {
    /// rapier's own helper goes by the normal alone, so it lifts a body that has got only its middle over an edge.
    fn modify_solver_contacts(&self, mut context: ContactModificationContextView) {
        let Some(normal) = context.normal() else { return };
        let velocity = |body: Option<RigidBodyHandle>| {
            body.map_or(Vec2::ZERO, |body| context.raw.bodies[body].linvel())
        };
        let closing =
            (velocity(context.raw.rigid_body1) - velocity(context.raw.rigid_body2)).dot(normal);
        // rapier notices a fall only once it has sunk in, and then takes some steps to lift it out.
        let has_dropped = context.user_data() == Some(DROPPED) && closing >= 0.0;
        let excused = match context.user_data() {
            Some(STOOD) => f32::INFINITY,
            _ if has_dropped => 0.0,
            _ => closing.max(0.0) * LONGEST_STEP,
        };
        let sides = [
            (context.collider1(), context.rigid_body2(), 1.0),
            (context.collider2(), context.rigid_body1(), -1.0),
        ];
        for (collider, body, outward) in sides {
            let (Some(transform), Some(contacts)) =
                (self.one_way(collider), context.solver_contacts_mut())
            else {
                continue;
            };
            if !contacts.iter().all(|contact| {
                self.stands(body, transform, normal * outward, -contact.dist - excused)
            }) {
                contacts.clear();
            }
            let memory = match contacts.is_empty() {
                false => STOOD,
                true if has_dropped || self.is_dropping(body) => DROPPED,
                true => 0,
            };
            context.set_user_data(memory);
        }
    }
}
