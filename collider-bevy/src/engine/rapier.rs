//! bevy_rapier.

use bevy::prelude::*;
use bevy_rapier2d::prelude::*;
use bevy_rapier2d::rapier::dynamics::RigidBodyHandle;

use super::OneWayHooks;
use super::parry::shared_shape;
use crate::shape::{Role, Shape};

/// The longest step, in seconds, in which a fall still ends on a one-way edge.
const LONGEST_STEP: f32 = 1.0 / 30.0;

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
        let excused = if context.user_data() == Some(1) {
            f32::INFINITY
        } else {
            closing.max(0.0) * LONGEST_STEP
        };
        for (collider, outward) in [(context.collider1(), 1.0), (context.collider2(), -1.0)] {
            let (Some(transform), Some(contacts)) =
                (self.one_way(collider), context.solver_contacts_mut())
            else {
                continue;
            };
            if !contacts
                .iter()
                .all(|contact| Self::stands(transform, normal * outward, -contact.dist - excused))
            {
                contacts.clear();
            }
            let stands = !contacts.is_empty();
            context.set_user_data(stands.into());
        }
    }
}
