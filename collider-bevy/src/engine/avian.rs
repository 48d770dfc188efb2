//! avian.

use avian2d::prelude::*;
use bevy::prelude::*;
use parry2d::shape::SharedShape;

use super::OneWayHooks;
use super::parry::shared_shape;
use super::scalable::Scalable;
use crate::shape::{Role, Shape};

impl super::Collider for Collider {
    type Body = RigidBody;

    fn make(shape: Shape, scale: Vec2) -> Option<Self> {
        let unscaled = shared_shape(shape).filter(|_| scale.element_product().is_normal())?;
        if scale == Vec2::ONE {
            return Some(unscaled.into());
        }
        // With the scale already set, avian finds nothing to do, and each entity keeps the shared shape.
        let mut collider = Self::from(SharedShape::new(Scalable { shape, unscaled }));
        collider.set_scale(scale, 0);
        Some(collider)
    }

    fn equip(entity: &mut EntityCommands, role: Role) {
        match role {
            Role::Body => entity,
            Role::Fixed => entity.try_insert(RigidBody::Static),
            Role::OneWay => {
                entity.try_insert((RigidBody::Static, ActiveCollisionHooks::MODIFY_CONTACTS))
            }
            Role::Sensor => entity.try_insert((Sensor, CollisionEventsEnabled)),
        };
    }
}

impl CollisionHooks for OneWayHooks<'_, '_> {
    fn modify_contacts(&self, contacts: &mut ContactPair, _: &mut Commands) -> bool {
        // A manifold's normal points from the first collider to the second.
        for (collider, outward) in [(contacts.collider1, 1.0), (contacts.collider2, -1.0)] {
            let Some(transform) = self.one_way(collider) else { continue };
            contacts.manifolds.retain(|manifold| {
                let stands = |point: &ContactPoint| {
                    Self::stands(transform, manifold.normal * outward, point.penetration)
                };
                manifold.points.iter().all(stands)
            });
        }
        !contacts.manifolds.is_empty()
    }
}
