//! Placed shapes that move, or that stop a body from one side alone.

use super::one_way::top_edges;
use super::{Obstacle, Scenery, Search};
use crate::{Placed, Pose, Rect, Vec2};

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
    turn: f32,
    up: Option<Vec2>,
}

impl<'a> Platform<'a> {
    /// A solid platform at rest, where `shape` is now.
    pub const fn new(shape: Placed<'a>) -> Self {
        Self { shape, motion: Vec2::ZERO, turn: 0.0, up: None }
    }

    /// Says that it came here by `motion` in this step. One that is not finite counts as none.
    pub fn moved_by(self, motion: impl Into<[f32; 2]>) -> Self {
        let motion = Some(Vec2::of(motion)).filter(|motion| motion.is_finite());
        Self { motion: motion.unwrap_or_default(), ..self }
    }

    /// Says that it came here from the pose `before` in this step. If it has turned, it carries its riders round. A flip
    /// or a change of scale carries nothing.
    pub fn moved_from(self, before: impl Into<Pose>) -> Self {
        let (before, now) = (before.into(), self.shape.pose());
        // A flip reverses an axis, so the turn is the lesser of the two ways between the lines that it lies on.
        let (old, new) = (before.axes.x, now.axes.x);
        let way = if old.dot(new) < 0.0 { -1.0 } else { 1.0 };
        let turn = Vec2::new(old.dot(new) * way, old.cross(new) * way).to_angle();
        let turn = if turn.is_finite() { turn } else { 0.0 };
        Self { turn, ..self.moved_by(now.position - before.position) }
    }

    /// Leaves it only the edges that face `up`: `[0.0, -1.0]`, or `[0.0, 1.0]` under `y_up`.
    pub fn one_way(self, up: impl Into<[f32; 2]>) -> Self {
        Self { up: Some(Vec2::of(up)), ..self }
    }
}

impl<'a> Scenery<'a> for Platform<'_> {
    fn search(&self, search: &mut Search<'_, 'a>) {
        let Self { shape, motion, turn, up } = self;
        if !self.may_meet(&search.bounds) {
            return;
        }
        let one_way = up.is_some() || shape.is_one_way();
        let mut obstacle =
            Obstacle { one_way, motion: *motion, turn: *turn, ..Obstacle::default() };
        match up.filter(|_| !shape.is_one_way()) {
            Some(up) => top_edges(shape, up, |edge| search.meet(edge, &mut obstacle)),
            None => search.meet(shape, &mut obstacle),
        }
    }

    /// It counts as being everywhere that it passed.
    fn may_meet(&self, bounds: &Rect) -> bool {
        let swing = self.turn.abs() * self.shape.extent.reach().length();
        let passed = |now: Rect| now.swept(-self.motion).grown(Vec2::new(swing, swing));
        self.shape.bounds().is_some_and(|now| passed(now).meets(bounds))
    }

    fn is_y_up(&self) -> Option<bool> {
        self.shape.is_y_up()
    }

    fn has_y_up_art(&self) -> bool {
        self.shape.has_y_up_art()
    }
}
