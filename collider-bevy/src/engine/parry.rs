//! A [`Shape`] in parry's form, which both engines take.

use bevy::math::Vec2;
use collider_core::{Pose, parry2d_0_31};
use parry2d::math;
use parry2d::shape::{Compound, CompoundFlags, SharedShape};

use crate::shape::{Shape, Source};

/// `None` if nothing is left of the shape.
pub(super) fn shared_shape(shape: Shape) -> Option<SharedShape> {
    if let Source::Terrain(terrain) = shape.source {
        return parry2d_0_31::terrain(terrain, shape.placement.pose());
    }
    let is_round = shape.source_at(Pose::IDENTITY).parts().any(|(_, radius)| radius > 0.0);
    let stretch = shape.placement.stretch.abs();
    let is_oval = is_round && stretch.max_element() > stretch.min_element() * 1.001;
    if shape.crop.is_none() && !is_oval {
        return parry2d_0_31::solid(&shape.source_at(shape.placement.pose()));
    }
    compound(shape.polygons())
}

/// Convex polygons as one shape, in which the edges that they share catch nothing.
pub(super) fn compound(polygons: impl Iterator<Item = Vec<Vec2>>) -> Option<SharedShape> {
    let convex = polygons.filter_map(|polygon| {
        let points = polygon.iter().map(|point| point.to_array().into()).collect();
        Some((math::Pose::IDENTITY, SharedShape::convex_polyline_unmodified(points)?))
    });
    let parts: Vec<_> = convex.collect();
    (!parts.is_empty()).then(|| {
        SharedShape::new(Compound::with_flags(parts, CompoundFlags::FIX_INTERNAL_EDGES, None))
    })
}
