//! Gives each [`Shape`] to a physics engine. A collider is made once for each shape and scale, and then shared.

#[cfg(feature = "avian")]
mod avian;
#[cfg(feature = "avian")]
mod ground;
mod inherit;
mod one_way;
mod parry;
#[cfg(feature = "rapier")]
mod rapier;
#[cfg(feature = "avian")]
mod scalable;

use std::collections::{HashMap, HashSet};
use std::marker::PhantomData;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
pub use one_way::{DropThrough, OneWayHooks};

use crate::schedule::{Refresh, Stage};
use crate::shape::{Role, Shape, ShapeKey};

/// A sprite whose size keeps changing makes a collider each frame. Past this many, those out of use are dropped.
const MOST_KEPT: usize = 1 << 16;

/// An engine's collider component.
trait Collider: Component<Mutability = Mutable> + Clone {
    /// The engine's rigid body.
    type Body: Component;

    /// The collider for an entity of this scale, or `None` if the shape is empty. The shape is mirrored already.
    fn make(shape: Shape, scale: Vec2) -> Option<Self>;

    /// Adds the engine's other components for a role.
    fn equip(entity: &mut EntityCommands, role: Role);
}

pub(crate) fn add_to(app: &mut App) {
    app.register_type::<DropThrough>()
        .add_systems(Refresh, one_way::end_drops.in_set(Stage::Follow))
        .add_observer(one_way::forget_drop);
    #[cfg(feature = "avian")]
    avian::add_to(app);
    #[cfg(feature = "rapier")]
    rapier::add_to(app);
}

fn add_engine<C: Collider>(app: &mut App) {
    app.add_systems(Refresh, swap::<C>.in_set(Stage::Swap)).add_observer(remove::<C>);
}

/// A shape, and the bits of a scale.
type Key = (ShapeKey, [u32; 2]);

/// Which collider an entity was last given.
#[derive(Component)]
struct Given<C>(Key, PhantomData<C>);

type Holder<'a, C> = (Entity, &'a Shape, Option<&'a mut C>, Option<&'a mut Given<C>>);

type Lineage<'w, 's, C> =
    Query<'w, 's, (&'static Transform, Option<&'static ChildOf>, Has<<C as Collider>::Body>)>;

fn swap<C: Collider>(
    mut commands: Commands,
    mut holders: Query<Holder<'_, C>>,
    lineage: Lineage<'_, '_, C>,
    mut made: Local<HashMap<Key, Option<C>>>,
) {
    for (entity, shape, collider, given) in &mut holders {
        let (scale, on_body) = scale_of::<C>(entity, &lineage);
        // Neither engine mirrors a collider. Where there is no body, both take a mirror image for a flip in x and a turn.
        let mirror =
            if on_body { scale.signum() } else { Vec2::new(scale.element_product().signum(), 1.0) };
        let shape = shape.scaled(mirror);
        let key = (shape.key(), scale.to_array().map(f32::to_bits));
        let mut entity = commands.entity(entity);
        match given {
            Some(given) if given.0 == key => continue,
            Some(mut given) => given.0 = key,
            None => C::equip(entity.try_insert(Given::<C>(key, PhantomData)), shape.role),
        }
        match (made.entry(key).or_insert_with(|| C::make(shape, scale)).clone(), collider) {
            (Some(new), Some(mut old)) => *old = new,
            // avian rescales what is inserted by last frame's transform, so the shared one is put back afterwards.
            (Some(new), None) => {
                entity.try_insert(new.clone()).entry::<C>().and_modify(|mut old| *old = new);
            }
            (None, _) => {
                entity.try_remove::<C>();
            }
        }
    }
    if made.len() > MOST_KEPT.max(2 * holders.count()) {
        let in_use: HashSet<_> = holders.iter().filter_map(|(.., given)| Some(given?.0)).collect();
        made.retain(|key, _| in_use.contains(key));
    }
}

/// The product of the scales from the root down, and whether there is a body on the way. Unlike a `GlobalTransform`'s
/// scale, it does not waver as the entity turns.
fn scale_of<C: Collider>(entity: Entity, lineage: &Lineage<'_, '_, C>) -> (Vec2, bool) {
    let Ok((transform, parent, is_body)) = lineage.get(entity) else { return (Vec2::ONE, false) };
    let (above, on_body) =
        parent.map_or((Vec2::ONE, false), |parent| scale_of::<C>(parent.parent(), lineage));
    (above * transform.scale.truncate(), on_body || is_body)
}

fn remove<C: Collider>(removed: On<Remove<Shape>>, mut commands: Commands) {
    commands.entity(removed.entity).try_remove::<(C, Given<C>)>();
}
