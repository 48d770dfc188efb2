//! A baked shape on an entity. Sprites and levels both end here, and the engines and the gizmos begin here.
#![cfg_attr(not(any(feature = "avian", feature = "rapier")), allow(dead_code))]

use std::mem::{Discriminant, discriminant};

use bevy::prelude::*;
use collider_core::{Frame, Object, Placed, Pose, Terrain};

use crate::crop::Crop;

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

/// A stretch, and then a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placement {
    pub stretch: Vec2,
    pub offset: Vec2,
}

impl Placement {
    pub const fn at(offset: Vec2) -> Self {
        Self { stretch: Vec2::ONE, offset }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { offset: self.offset + by, ..self }
    }

    pub fn apply(self, point: Vec2) -> Vec2 {
        point * self.stretch + self.offset
    }

    pub fn pose(self) -> Pose {
        Pose::new(self.offset).stretched(self.stretch)
    }
}

impl Default for Placement {
    fn default() -> Self {
        Self::at(Vec2::ZERO)
    }
}

/// A source, and where it lies in its entity's own space.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub source: Source,
    pub role: Role,
    /// Tells sources of one kind apart: a sprite's address, hitbox and frame, or a level's id and revision and a place in it.
    pub id: [usize; 3],
    pub placement: Placement,
    /// All that is drawn, where that is not the whole picture.
    pub crop: Option<Crop>,
}

/// Equal only for equal shapes.
pub(crate) type ShapeKey = (Discriminant<Source>, [usize; 3], [[u32; 2]; 4]);

impl Shape {
    pub fn key(&self) -> ShapeKey {
        let Rect { min, max } = self.crop.map_or(Rect::EMPTY, |crop| crop.shown);
        let Placement { stretch, offset } = self.placement;
        (
            discriminant(&self.source),
            self.id,
            [stretch, offset, min, max].map(|pair| pair.to_array().map(f32::to_bits)),
        )
    }

    pub fn scaled(self, scale: Vec2) -> Self {
        let Placement { stretch, offset } = self.placement;
        Self { placement: Placement { stretch: stretch * scale, offset: offset * scale }, ..self }
    }

    /// The whole source, uncut.
    pub fn source_at(&self, pose: Pose) -> Placed<'static> {
        match self.source {
            Source::Frame(frame) => frame.at(pose),
            Source::Terrain(terrain) => terrain.at(pose),
            Source::Object(object) => object.at(pose),
        }
    }

    /// The shape in the world.
    pub fn placed(&self, transform: &GlobalTransform) -> Placed<'static> {
        let axes = transform.affine().matrix3;
        let (x, y) = (axes.x_axis.truncate(), axes.y_axis.truncate());
        let scale = Vec2::new(x.length(), x.normalize_or_zero().perp_dot(y));
        let position = transform.transform_point(self.placement.offset.extend(0.0)).truncate();
        let pose =
            Pose::new(position).stretched(self.placement.stretch * scale).rotated(x.to_angle());
        match self.crop {
            Some(crop) => crop.kept_parts(self.id, &self.source_at(Pose::IDENTITY)).at(pose),
            None => self.source_at(pose),
        }
    }

    /// Its convex polygons. A round shape is stretched as its picture is, and so may be an oval.
    pub fn polygons(&self) -> impl Iterator<Item = Vec<Vec2>> {
        self.source_at(Pose::IDENTITY).polygons().filter_map(|ring| {
            let baked = match self.crop {
                Some(crop) => crop.cut(ring)?,
                None => ring.collect(),
            };
            Some(self.placement.pose().ring(&baked).map(collider_core::Vec2::to).collect())
        })
    }
}
