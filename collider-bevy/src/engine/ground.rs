//! Terrains in a form that avian's sensors can feel.
//!
//! avian finds a sensor's overlaps as it finds contacts, and a one-sided edge has none with a shape whose middle is behind
//! it. That is just where the sensor lies that a platformer keeps at its hero's feet.

use std::collections::HashSet;

use bevy::math::{I64Vec2, Vec2};
use collider_core::{Pose, Terrain, parry2d_0_31};
use parry2d::math::Vector;
use parry2d::shape::{Polyline, PolylineFlags, SharedShape};

use super::parry::{compound, shared_shape};
use crate::shape::{Placement, Role, Shape, Source};

/// How many pixels below a one-way edge its copy lies.
const LINING: f32 = 0.5;

/// Like [`shared_shape`], but a solid terrain is filled, and a one-way terrain is lined.
pub(super) fn sensed_shape(shape: Shape) -> Option<SharedShape> {
    match (shape.source, shape.role) {
        (Source::Terrain(terrain), Role::Fixed) => filled(terrain, shape.placement.pose()),
        (Source::Terrain(terrain), Role::OneWay) => lined(terrain, shape.placement),
        _ => shared_shape(shape),
    }
}

/// parry hides a seam only where both parts have the whole of it as an edge. Parts also meet in a T, so each is cut
/// into pieces that have a vertex wherever another part has a corner.
fn filled(terrain: Terrain<'_>, pose: Pose) -> Option<SharedShape> {
    let pixels_per_unit = terrain.level().pixels_per_unit();
    let to_pixel =
        |point: collider_core::Vec2| (point.to::<Vec2>() * pixels_per_unit).round().as_i64vec2();
    let parts: Vec<Vec<_>> =
        terrain.at(Pose::IDENTITY).polygons().map(|part| part.map(to_pixel).collect()).collect();
    let corners: HashSet<_> = parts.iter().flatten().collect();

    let pieces = parts.iter().flat_map(|part| {
        let on_border = sides(part).flat_map(pixels_along).filter(|pixel| corners.contains(pixel));
        kites(&Vec::from_iter(on_border))
    });
    compound(pieces.map(|piece| {
        let baked: Vec<_> =
            piece.into_iter().map(|point| (point / pixels_per_unit).to_array().into()).collect();
        pose.ring(&baked).map(collider_core::Vec2::to).collect()
    }))
}

/// Cuts a convex ring from its middle to that of each side. No cut ends at a corner, where parry would tilt the normals of
/// both pieces, and kick a body that lands there aside. A vertex on a straight side is no corner, and gives two triangles.
fn kites(ring: &[I64Vec2]) -> Vec<Vec<Vec2>> {
    let middle = ring.iter().sum::<I64Vec2>().as_vec2() / ring.len() as f32;
    let mut pieces = Vec::new();
    for ((before, vertex), (_, after)) in sides(&Vec::from_iter(sides(ring))) {
        let [from, at, to] = [before, vertex, after].map(|end| (end + vertex).as_vec2() / 2.0);
        match (vertex - before).perp_dot(after - vertex) {
            0 => pieces.extend([vec![from, at, middle], vec![at, to, middle]]),
            _ => pieces.push(vec![from, at, to, middle]),
        }
    }
    pieces
}

fn sides<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T)> {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// The pixel corners that lie exactly on a side, without its end.
fn pixels_along((from, to): (I64Vec2, I64Vec2)) -> impl Iterator<Item = I64Vec2> {
    let steps = (to - from).abs().max_element();
    (0..steps)
        .map(move |step| (to - from) * step)
        .filter(move |&along| along % steps == I64Vec2::ZERO)
        .map(move |along| from + along / steps)
}

/// The edges, and a copy just below them. They stay one-sided, so that a body can jump through even with no hooks.
fn lined(terrain: Terrain<'_>, placement: Placement) -> Option<SharedShape> {
    let edges = parry2d_0_31::terrain(terrain, placement.pose())?;
    let (edges, level) = (edges.as_polyline()?, terrain.level());
    let down = if level.y_up() { -1.0 } else { 1.0 } / level.pixels_per_unit();
    let (shift, count) = (Vector::Y * down * placement.stretch.y * LINING, edges.vertices().len());
    let vertices = edges.vertices().iter().map(|&vertex| vertex + shift);
    let segments = edges.indices().iter().map(|ends| ends.map(|end| end + count as u32));
    Some(SharedShape::new(Polyline::with_flags(
        edges.vertices().iter().copied().chain(vertices).collect(),
        Some(edges.indices().iter().copied().chain(segments).collect()),
        PolylineFlags::ORIENTED,
    )))
}
