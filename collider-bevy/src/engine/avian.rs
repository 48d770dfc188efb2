//! avian.

use avian2d::prelude::*;
use bevy::prelude::*;
use parry2d::shape::SharedShape;

use super::ground::sensed_shape;
use super::scalable::Scalable;
use super::{DropThrough, OneWayHooks, inherit};
use crate::ColliderSystems;
use crate::shape::{Role, Shape};

pub(super) fn add_to(app: &mut App) {
    super::add_engine::<Collider>(app);
    inherit::add_to::<CollisionLayers>(app);
    inherit::add_to::<Friction>(app);
    inherit::add_to::<Restitution>(app);
    app.configure_sets(FixedPostUpdate, ColliderSystems.before(PhysicsSystems::First))
        .add_observer(wake);
}

fn wake(dropped: On<Add<DropThrough>>, mut commands: Commands) {
    commands.entity(dropped.entity).try_remove::<Sleeping>();
}

impl super::Collider for Collider {
    type Body = RigidBody;

    fn make(shape: Shape, scale: Vec2) -> Option<Self> {
        let unscaled = sensed_shape(shape).filter(|_| scale.element_product().is_normal())?;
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
        // A sensor feels an edge however deep it reaches.
        if !contacts.generates_constraints() {
            return true;
        }
        // A manifold's normal points from the first collider to the second.
        let sides =
            [(contacts.collider1, contacts.body2, 1.0), (contacts.collider2, contacts.body1, -1.0)];
        for (collider, body, outward) in sides {
            let Some(transform) = self.one_way(collider) else { continue };
            // avian would skip the hooks for a body at rest, which could then never drop.
            contacts.recycling_cache = None;
            contacts.manifolds.retain(|manifold| {
                let stands = |point: &ContactPoint| {
                    self.stands(body, transform, manifold.normal * outward, point.penetration)
                };
                manifold.points.iter().all(stands)
            });
        }
        !contacts.manifolds.is_empty()
    }
}
