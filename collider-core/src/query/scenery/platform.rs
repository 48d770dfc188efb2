//! Placed shapes that move, or that stop a body from one side alone.

use super::one_way::top_edges;
use super::{Obstacle, Scenery, Search};
use crate::{Placed, Vec2};

/// A placed shape that carries and pushes the bodies of a [`Mover`](crate::Mover), or that they can jump up through.
///
/// Move each platform first, and then step the bodies.
///
/// ```
/// use collider_core::{Mover, Platform, Rect};
///
/// let plank = Rect::from_center([0.0, 0.0], [48.0, 8.0]);
/// let rider = Rect::from_center([0.0, 0.0], [8.0, 8.0]).at([0.0, -8.0]);
///
/// let lift = Platform::new(plank.at([3.0, -1.0])).moved_by([3.0, -1.0]);
/// let step = Mover::default().step(rider, [0.0, 0.5], &lift);
/// assert_eq!(step.position, [3.0, -9.0].into());
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Platform<'a> {
    shape: Placed<'a>,
    motion: Vec2,
    up: Option<Vec2>,
}

impl<'a> Platform<'a> {
    /// A solid platform at rest, where `shape` is now.
    pub const fn new(shape: Placed<'a>) -> Self {
        Self { shape, motion: Vec2::ZERO, up: None }
    }

    /// Says that it came here by `motion` in this step.
    pub fn moved_by(self, motion: impl Into<[f32; 2]>) -> Self {
        Self { motion: Vec2::of(motion), ..self }
    }

    /// Leaves it only the edges that face `up`: `[0.0, -1.0]`, or `[0.0, 1.0]` under `y_up`.
    pub fn one_way(self, up: impl Into<[f32; 2]>) -> Self {
        Self { up: Some(Vec2::of(up)), ..self }
    }
}

impl<'a> Scenery<'a> for Platform<'_> {
    fn search(&self, search: &mut Search<'_, 'a>) {
        let one_way = self.up.is_some() || self.shape.is_one_way();
        let mut obstacle = Obstacle { one_way, motion: self.motion, ..Obstacle::default() };
        match self.up {
            Some(up) => top_edges(&self.shape, up, |edge| search.meet(edge, &mut obstacle)),
            None => search.meet(&self.shape, &mut obstacle),
        }
    }
}
