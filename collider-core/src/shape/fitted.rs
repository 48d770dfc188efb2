//! A frame's circle, capsule and box.

use super::record::FittedRecord;
use super::{Frame, find};
use crate::{Capsule, Circle, Rect, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FittedKind {
    Circle,
    Capsule,
    Box,
}

impl<'a> Frame<'a> {
    /// The circle that was fitted to the solid pixels, or typed. `None` without one, or for an empty frame.
    #[must_use]
    pub const fn circle(self) -> Option<Circle> {
        match self.fitted_of(FittedKind::Circle) {
            Some((&[center], radius)) => Some(Circle::new(center, radius)),
            _ => None,
        }
    }

    /// The capsule that was fitted to the solid pixels, or typed. `None` without one, or for an empty frame.
    ///
    /// Its ends are one point where a circle fits best.
    #[must_use]
    pub const fn capsule(self) -> Option<Capsule> {
        match self.fitted_of(FittedKind::Capsule) {
            Some((&[a, b] | &[a @ b], radius)) => Some(Capsule::new(a, b, radius)),
            _ => None,
        }
    }

    /// The shape called `box`, which was fitted to the solid pixels or typed. `None` without one, or for an empty frame.
    #[doc(alias = "box")]
    #[must_use]
    pub const fn rect(self) -> Option<Rect> {
        match self.fitted_of(FittedKind::Box) {
            Some((&[min, _, max, _], _)) => Some(Rect { min, max }),
            _ => None,
        }
    }

    /// The first fitted shape, as vertices and a radius.
    #[inline(always)]
    pub(crate) const fn fitted(self) -> Option<(&'a [Vec2], f32)> {
        let [first, ..] = self.fitted_records() else { return None };
        let vertices = first.vertices.read(self.sprite.words);
        if vertices.is_empty() { None } else { Some((vertices, first.radius)) }
    }

    /// The vertices and the radius of a shape that was asked for. An empty frame's has no vertices.
    pub(crate) const fn fitted_of(self, kind: FittedKind) -> Option<(&'a [Vec2], f32)> {
        let (records, words) = (self.fitted_records(), self.sprite.words);
        find!(records, |record| record.kind == kind as u32 => (record.vertices.read(words), record.radius))
    }

    #[inline]
    const fn fitted_records(self) -> &'a [FittedRecord] {
        match self.shapes() {
            Some(shapes) => shapes.fitted.read(self.sprite.words),
            None => &[],
        }
    }
}
