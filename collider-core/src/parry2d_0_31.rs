//! Shapes for engines on parry2d 0.31, such as rapier2d 0.36. Needs the `parry2d-0-31` feature.
//!
//! A [`Pose`] here places the shape on its body, and the engine moves the body. So it is usually [`Pose::IDENTITY`],
//! perhaps flipped or scaled. Flip it here: a negative scale in the engine turns a shape inside out.

use alloc::vec::Vec;

use parry2d::math::{self, Vector};
use parry2d::shape::{Compound, CompoundFlags, Polyline, PolylineFlags, SharedShape};

use crate::{Level, Outlines, Placed, Pose, Ring, Terrain, TerrainKind, Vec2};

/// The parts of a placed shape as one shape with mass, or `None` if it [is empty](Placed::is_empty).
///
/// For a frame those are what [`Frame::at`](crate::Frame::at) and [`Placed::with_detail`] choose. One polygon gives a
/// `ConvexPolygon`, and several give a `Compound` in which an edge that two parts share catches nothing. Every vertex is kept.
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
    let (mut vertices, mut segments) = (Vec::<Vector>::new(), Vec::new());
    for ring in outlines.flat_map(|outline| outline.rings()) {
        // Rings that touch keep a vertex each, since parry finds a corner's normal from the segments that share it.
        let (first, len) = (vertices.len() as u32, ring.len() as u32);
        segments.extend((0..len).map(|index| [first + index, first + (index + 1) % len]));
        vertices.extend(pose.ring(ring).map(Vec2::to::<Vector>));
    }
    pose.is_sound().then(|| one_sided(vertices, segments))?
}

/// All that a whole level collides with, which is its [`solids`](Level::solids), as one `Polyline` like that of [`outlines`].
///
/// The result is `None` if that is nothing, or if the pose is not sound.
///
/// ```
/// use collider_core::{Level, Pose, parry2d_0_31 as parry};
/// use parry2d::shape::SharedShape;
///
/// fn ground(level: Level) -> Option<SharedShape> {
///     parry::level(level, Pose::IDENTITY)
/// }
/// ```
#[must_use]
pub fn level(level: Level<'_>, pose: impl Into<Pose>) -> Option<SharedShape> {
    chains(level.edges(pose))
}

/// One terrain of a level, or `None` if it is empty or the pose is not sound.
///
/// A sensor is filled, as by [`solid`], so that a body well inside it still counts. Any other terrain is a one-sided
/// `Polyline` of its [`edges`](Terrain::edges).
#[must_use]
pub fn terrain(terrain: Terrain<'_>, pose: impl Into<Pose>) -> Option<SharedShape> {
    match terrain.kind() {
        TerrainKind::Sensor => solid(&terrain.at(pose)),
        TerrainKind::Solid | TerrainKind::OneWay => chains(terrain.edges(pose)),
    }
}

/// Each edge shares a vertex with the one that it follows, and the last of a ring with the first.
fn chains(edges: impl Iterator<Item = [Vec2; 4]>) -> Option<SharedShape> {
    let (mut vertices, mut segments) = (Vec::<Vec2>::new(), Vec::new());
    let (mut first, mut expected) = (0, None);
    for [_, a, b, after] in edges {
        if expected != Some([a, b]) {
            first = vertices.len();
            vertices.push(a);
        }
        let (start, is_closed) = (vertices.len() - 1, vertices[first..].starts_with(&[b, after]));
        segments.push([start, if is_closed { first } else { start + 1 }].map(|index| index as u32));
        expected = (!is_closed).then_some([b, after]);
        vertices.extend((!is_closed).then_some(b));
    }
    one_sided(vertices.into_iter().map(Vec2::to).collect(), segments)
}

fn one_sided(vertices: Vec<Vector>, segments: Vec<[u32; 2]>) -> Option<SharedShape> {
    if vertices.is_empty() || !vertices.iter().all(|point| point.is_finite()) {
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
