//! Tests of four boxes at once: whether a box meets them, and when a moving one first does, by the slab test.
//!
//! On each axis the two overlap between the times `(fixed.min − moving.max) / motion` and
//! `(fixed.max − moving.min) / motion`. They meet when they overlap on both.

use crate::query::lanes::{LANES, Lanes, Vectors, order};
use crate::{Rect, Vec2};

#[derive(Clone, Copy)]
pub(in crate::query) struct Boxes {
    pub min: Vectors,
    pub max: Vectors,
}

impl Boxes {
    #[inline(always)]
    pub fn new([a, b, c, d]: [Rect; LANES]) -> Self {
        let [a, b, c, d] = [a.into(), b.into(), c.into(), d.into()];
        let (mins, maxes) =
            (Lanes::joined::<{ order(0, 1, 0, 1) }>, Lanes::joined::<{ order(2, 3, 2, 3) }>);
        Self {
            min: Vectors::from_pairs(mins(a, b), mins(c, d)),
            max: Vectors::from_pairs(maxes(a, b), maxes(c, d)),
        }
    }

    #[inline(always)]
    pub const fn splat(rect: &Rect) -> Self {
        Self { min: Vectors::splat(rect.min), max: Vectors::splat(rect.max) }
    }

    /// A bit for each box that meets its like in `other`.
    #[inline(always)]
    pub fn meeting(&self, other: &Self) -> u32 {
        let is_before = |a: Vectors, b: Vectors| a.x.at_most(b.x) & a.y.at_most(b.y);
        (is_before(self.min, other.max) & is_before(other.min, self.max)).bits()
    }
}

/// A box that makes `motion` in each unit of time, from time 0. For a ray it is just large enough to cover rounding.
pub(in crate::query) struct Path {
    start: Boxes,
    /// 1 / motion, kept finite so that no product is NaN.
    slowness: Vectors,
}

impl Path {
    #[inline(always)]
    pub fn new(start: Rect, motion: Vec2) -> Self {
        let (most, slowness) =
            (Lanes::splat(f32::MAX), Lanes::splat(1.0) / Lanes::pair(motion, motion));
        let slowness = slowness.min(most).max(-most);
        Self { start: Boxes::splat(&start), slowness: Vectors::from_pairs(slowness, slowness) }
    }

    /// When it first meets each box, and a bit for each that it meets by the time `limit`.
    #[inline(always)]
    pub fn entries(&self, boxes: &Boxes, limit: f32) -> ([f32; LANES], u32) {
        let Self { start, slowness } = self;
        let times = |gap: Vectors| Vectors { x: gap.x * slowness.x, y: gap.y * slowness.y };
        let (a, b) = (times(boxes.min - start.max), times(boxes.max - start.min));
        let enter = a.x.min(b.x).max(Lanes::ZERO).max(a.y.min(b.y));
        let exit = Lanes::splat(limit).min(a.x.max(b.x)).min(a.y.max(b.y));
        (enter.to_array(), enter.at_most(exit).bits())
    }

    /// When it first meets `bounds`, if that is by the time `limit`.
    #[inline(always)]
    pub fn entry(&self, bounds: &Rect, limit: f32) -> Option<f32> {
        let ([entry, ..], is_met) = self.entries(&Boxes::splat(bounds), limit);
        (is_met != 0).then_some(entry)
    }
}
