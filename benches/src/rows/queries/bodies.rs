//! The same shapes at the same poses, for us and for parry.

use std::f32::consts::TAU;

use anyhow::Result;
use collider_core::generate::{Origin, Shape, SpriteBuf};
use collider_core::{Capsule, Frame, Placed, Pose, Vec2, parry2d_0_31};
use fastrand::Rng;
use parry2d::bounding_volume::Aabb;
use parry2d::math::{self, Vector};

use super::peer::Peer;
use crate::art::{self, Art};

/// One shape, in our form and in parry's.
pub struct Body<S> {
    ours: S,
    pub theirs: Peer,
}

/// A shape of ours.
pub trait Place: Copy {
    fn place(&self, pose: Pose) -> Placed<'_>;
}

/// A body at a pose. Both sides have their sine and cosine ready, and do the rest in the timed run.
pub struct Posed<'a, S> {
    pub body: &'a Body<S>,
    pub ours: Pose,
    pub theirs: math::Pose,
}

pub fn bake(art: &Art, shape: Shape) -> Result<Vec<SpriteBuf>> {
    let sprites = art.sprites(&art::options(shape, Origin::Center))?;
    Ok(sprites.into_iter().map(|(_, sprite)| sprite).collect())
}

pub fn frames(sprites: &[SpriteBuf]) -> Vec<Body<Frame<'_>>> {
    sprites.iter().filter_map(|sprite| Body::new(sprite.as_sprite().frame(0))).collect()
}

/// A circle and a capsule of each sprite's size.
pub fn round(sprites: &[SpriteBuf]) -> Vec<Body<Capsule>> {
    let sizes =
        sprites.iter().filter_map(|sprite| Some(sprite.as_sprite().frame(0).bounds()?.size()));
    let shapes = sizes.flat_map(|size| {
        let (radius, end) = (size.x.min(size.y) / 2.0, Vec2::new(size.x.max(size.y) / 4.0, 0.0));
        [Capsule::new(Vec2::ZERO, Vec2::ZERO, radius), Capsule::new(-end, end, radius / 2.0)]
    });
    shapes.filter_map(Body::new).collect()
}

pub fn point_in(bounds: Aabb, random: &mut Rng) -> Vector {
    bounds.mins + bounds.extents() * Vector::new(random.f32(), random.f32())
}

impl Place for Frame<'_> {
    #[inline(always)]
    fn place(&self, pose: Pose) -> Placed<'_> {
        self.at(pose)
    }
}

impl Place for Capsule {
    #[inline(always)]
    fn place(&self, pose: Pose) -> Placed<'_> {
        self.at(pose)
    }
}

impl<S: Place> Body<S> {
    pub fn new(ours: S) -> Option<Self> {
        let shape = parry2d_0_31::solid(&ours.place(Pose::IDENTITY))?;
        Some(Self { ours, theirs: Peer::new(&*shape)? })
    }
}

impl<'a, S: Place> Posed<'a, S> {
    /// Turned by a random angle.
    pub fn new(body: &'a Body<S>, position: Vector, random: &mut Rng) -> Self {
        let angle = TAU * random.f32();
        let (ours, theirs) = (Pose::new(position).rotated(angle), math::Pose::new(position, angle));
        Self { body, ours, theirs }
    }

    #[inline(always)]
    pub fn placed(&self) -> Placed<'a> {
        self.body.ours.place(self.ours)
    }

    pub fn bounds(&self) -> Aabb {
        self.body.theirs.as_shape().compute_aabb(&self.theirs)
    }
}
