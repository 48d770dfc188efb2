//! Shapes for engines on parry2d 0.31, such as rapier2d 0.36. Needs the `parry2d-0-31` feature.
//!
//! A [`Pose`] here places the shape on its body, and the engine moves the body. So it is usually [`Pose::IDENTITY`],
//! perhaps flipped or scaled. Flip it here: a negative scale in the engine turns a shape inside out.

use alloc::vec::Vec;

use parry2d::math::{self, Vector};
use parry2d::shape::{Compound, CompoundFlags, Polyline, PolylineFlags, SharedShape};

use crate::{Outlines, Placed, Pose, Ring, Vec2};

/// The parts of a placed shape as one shape with mass, or `None` if it [is empty](Placed::is_empty).
///
/// For a frame those are what [`Frame::at`](crate::Frame::at) and [`Placed::with_detail`] choose. One polygon gives a
/// `ConvexPolygon`, and several give a `Compound` whose seams catch nothing that slides over them. Every vertex is kept.
///
/// A capsule gives a `Capsule`, and a circle a `Ball`. A ball has no position of its own, so one that is off the origin
/// comes inside a `Compound`.
///
/// ```
/// use collider_core::{Frame, Pose, parry2d_0_31 as parry};
/// use parry2d::shape::SharedShape;
///
/// fn collider(frame: Frame, faces_left: bool) -> Option<SharedShape> {
///     parry::solid(&frame.at(Pose::IDENTITY.flipped_x(faces_left)))
/// }
/// ```
#[must_use]
pub fn solid(placed: &Placed<'_>) -> Option<SharedShape> {
    if placed.parts().len() < 2 {
        let (vertices, radius) = placed.parts().next()?;
        return if radius > 0.0 { round(vertices, radius) } else { convex(vertices) };
    }
    let parts = placed.polygons().map(|part| Some((math::Pose::IDENTITY, convex(part)?)));
    let parts = parts.collect::<Option<_>>()?;
    Some(SharedShape::new(Compound::with_flags(parts, CompoundFlags::FIX_INTERNAL_EDGES, None)))
}

/// Every ring of a frame's or a region's outlines as one `Polyline`, for terrain.
///
/// It has no mass. It is one-sided, so it pushes only out of the solid and its corners catch nothing. The result is `None`
/// for an empty frame, at zero scale, or at a pose that is not finite.
///
/// ```
/// use collider_core::{Frame, Pose, parry2d_0_31 as parry};
/// use parry2d::shape::SharedShape;
///
/// fn terrain(frame: Frame) -> Option<SharedShape> {
///     parry::outlines(frame.outlines()?, Pose::IDENTITY)
/// }
/// ```
#[must_use]
pub fn outlines(outlines: Outlines<'_>, pose: impl Into<Pose>) -> Option<SharedShape> {
    let pose = pose.into();
    let mut vertices = Vec::<Vector>::new();
    let mut segments = Vec::new();
    for ring in outlines.flat_map(|outline| outline.rings()) {
        // Rings that touch keep a vertex each, since parry finds a corner's normal from the segments that share it.
        let (first, len) = (vertices.len() as u32, ring.len() as u32);
        segments.extend((0..len).map(|index| [first + index, first + (index + 1) % len]));
        vertices.extend(pose.ring(ring).map(Vec2::to::<Vector>));
    }
    if vertices.is_empty() || !pose.is_sound() || !vertices.iter().all(|point| point.is_finite()) {
        return None;
    }
    Some(SharedShape::new(Polyline::with_flags(vertices, Some(segments), PolylineFlags::ORIENTED)))
}

fn round(mut core: Ring<'_>, radius: f32) -> Option<SharedShape> {
    Some(match (core.next()?, core.next()) {
        (a, Some(b)) => SharedShape::capsule(a.to(), b.to(), radius),
        (Vec2::ZERO, None) => SharedShape::ball(radius),
        (center, None) => {
            let ball = (math::Pose::from_translation(center.to()), SharedShape::ball(radius));
            SharedShape::compound(alloc::vec![ball])
        }
    })
}

fn convex(polygon: Ring<'_>) -> Option<SharedShape> {
    // The other constructors drop each turn under 1.5°, which opens cracks between parts.
    SharedShape::convex_polyline_unmodified(polygon.map(Vec2::to).collect())
}
