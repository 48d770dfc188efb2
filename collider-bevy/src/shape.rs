//! A baked shape on an entity. Sprites and levels both end here, and the engines and the gizmos begin here.
#![cfg_attr(not(any(feature = "avian", feature = "rapier")), allow(dead_code))]

use std::mem::{Discriminant, discriminant};

use bevy::prelude::*;
use collider_core::{Frame, Object, Placed, Pose, Terrain};

/// What an entity's collider is made from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    Frame(Frame<'static>),
    Terrain(Terrain<'static>),
    Object(Object<'static>),
}

/// What a collider does in an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Part of whatever body the game gives it.
    Body,
    Fixed,
    OneWay,
    Sensor,
}

/// A source, and where it lies in its entity's own space: stretched, then moved, then cut.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub source: Source,
    pub role: Role,
    /// Tells sources of one kind apart: a sprite's address, hitbox and frame, or a level's id and revision and a place in it.
    pub id: [usize; 3],
    pub stretch: Vec2,
    pub offset: Vec2,
    /// All that is drawn, where that is not the whole picture.
    pub crop: Option<Rect>,
}

/// Equal only for equal shapes.
pub(crate) type ShapeKey = (Discriminant<Source>, [usize; 3], [[u32; 2]; 4]);

impl Shape {
    pub fn key(&self) -> ShapeKey {
        let Rect { min, max } = self.crop.unwrap_or(Rect::EMPTY);
        (
            discriminant(&self.source),
            self.id,
            [self.stretch, self.offset, min, max].map(|pair| pair.to_array().map(f32::to_bits)),
        )
    }

    pub fn scaled(self, scale: Vec2) -> Self {
        let crop = self.crop.map(|crop| Rect::from_corners(crop.min * scale, crop.max * scale));
        Self { stretch: self.stretch * scale, offset: self.offset * scale, crop, ..self }
    }

    pub fn pose(&self) -> Pose {
        Pose::new(self.offset).stretched(self.stretch)
    }

    pub fn source_at(&self, pose: Pose) -> Placed<'static> {
        match self.source {
            Source::Frame(frame) => frame.at(pose),
            Source::Terrain(terrain) => terrain.at(pose),
            Source::Object(object) => object.at(pose),
        }
    }

    /// The shape in the world, uncut.
    pub fn placed(&self, transform: &GlobalTransform) -> Placed<'static> {
        let axes = transform.affine().matrix3;
        let (x, y) = (axes.x_axis.truncate(), axes.y_axis.truncate());
        let local = self.scaled(Vec2::new(x.length(), x.normalize_or_zero().perp_dot(y)));
        let position = transform.transform_point(self.offset.extend(0.0)).truncate();
        self.source_at(Pose::new(position).stretched(local.stretch).rotated(x.to_angle()))
    }

    /// Its convex polygons, cut to the crop. A round shape is stretched as its picture is, and so may be an oval.
    pub fn polygons(&self) -> impl Iterator<Item = Vec<Vec2>> {
        self.source_at(Pose::IDENTITY).polygons().filter_map(|ring| {
            let baked: Vec<_> = ring.collect();
            let polygon = self.pose().ring(&baked).map(collider_core::Vec2::to).collect();
            match self.crop {
                Some(crop) => cropped(polygon, crop),
                None => Some(polygon),
            }
        })
    }
}

/// What lies within `crop` of a convex polygon, by cutting at each side in turn (Sutherland and Hodgman).
fn cropped(mut polygon: Vec<Vec2>, crop: Rect) -> Option<Vec<Vec2>> {
    // A vertex this near a side is on it. A cut so close would leave an edge too short to have a normal.
    let near = crop.size().max_element() * 1e-5;
    for (corner, inward) in
        [(crop.min, Vec2::X), (crop.min, Vec2::Y), (crop.max, -Vec2::X), (crop.max, -Vec2::Y)]
    {
        let depth = |point: Vec2| {
            Some((point - corner).dot(inward)).filter(|depth| depth.abs() > near).unwrap_or(0.0)
        };
        let edges = polygon.iter().zip(polygon.iter().cycle().skip(1));
        let kept = edges.flat_map(|(&start, &end)| {
            let (from, to) = (depth(start), depth(end));
            let crossing = (from * to < 0.0).then(|| start.lerp(end, from / (from - to)));
            (from >= 0.0).then_some(start).into_iter().chain(crossing)
        });
        polygon = kept.collect();
    }
    (polygon.len() > 2).then_some(polygon)
}
