//! When a moving box first meets each of four others, by the slab test.
//!
//! On each axis the two overlap between the times `(fixed.min − moving.max) / motion` and
//! `(fixed.max − moving.min) / motion`. They meet when they overlap on both.

use crate::query::simd::{CmpLe, Lanes, Rectx4, Vec2x4, f32x4};
use crate::{Rect, Vec2};

/// A box that makes `motion` in each unit of time, from time 0. For a ray it is just large enough to cover rounding.
pub(in crate::query) struct Path {
    start: Rectx4,
    /// 1 / motion, kept finite so that no product is NaN.
    slowness: Vec2x4,
}

impl Path {
    #[inline]
    pub fn new(start: Rect, motion: Vec2) -> Self {
        let most = Vec2::new(f32::MAX, f32::MAX);
        let slowness = Vec2::new(1.0 / motion.x, 1.0 / motion.y).min(most).max(-most);
        Self { start: Rectx4::splat(start), slowness: Vec2x4::splat(slowness) }
    }

    /// When it first meets each box, and a mask of those that it meets by the time `limit`.
    #[inline]
    pub fn entries(&self, boxes: &Rectx4, limit: f32) -> (f32x4, f32x4) {
        let Self { start, slowness } = self;
        let times = |gap: Vec2x4| Vec2x4 { x: gap.x * slowness.x, y: gap.y * slowness.y };
        let (a, b) = (times(boxes.min - start.max), times(boxes.max - start.min));
        let enter = a.x.lesser(b.x).greater(f32x4::ZERO).greater(a.y.lesser(b.y));
        let exit = f32x4::splat(limit).lesser(a.x.greater(b.x)).lesser(a.y.greater(b.y));
        (enter, enter.cmp_le(exit))
    }

    /// Whether it meets `bounds` by the time `limit`.
    #[inline]
    pub fn reaches(&self, bounds: Rect, limit: f32) -> bool {
        self.entries(&Rectx4::splat(bounds), limit).1.any()
    }
}
