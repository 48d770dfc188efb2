//! When a moving box first meets a fixed one, by the slab test.
//!
//! On each axis the two overlap between the times `(fixed.min − moving.max) / motion` and
//! `(fixed.max − moving.min) / motion`. They meet when they overlap on both.

use super::{NodeRecord, WIDTH};
use crate::{Rect, Vec2};

/// A box that makes `motion` in each unit of time, from time 0. For a ray it is just large enough to cover rounding.
pub(in crate::query) struct Path {
    start: Rect,
    /// 1 / motion, kept finite so that no product is NaN.
    slowness: Vec2,
}

impl Path {
    #[inline]
    pub fn new(start: Rect, motion: Vec2) -> Self {
        let most = Vec2::new(f32::MAX, f32::MAX);
        Self { start, slowness: Vec2::new(motion.x.recip(), motion.y.recip()).min(most).max(-most) }
    }

    /// When it first meets `bounds`, or NaN if it never does, which is within no limit.
    #[inline(always)]
    pub fn entry(&self, bounds: &Rect) -> f32 {
        let Self { start, slowness } = self;
        let times = |gap: Vec2| Vec2::new(gap.x * slowness.x, gap.y * slowness.y);
        let (a, b) = (times(bounds.min - start.max), times(bounds.max - start.min));
        let (from, to) = (a.min(b).max(Vec2::ZERO), a.max(b));
        let enter = if from.x > from.y { from.x } else { from.y };
        let exit = if to.x < to.y { to.x } else { to.y };
        if enter <= exit { enter } else { f32::NAN }
    }

    #[inline(always)]
    pub(super) fn entries(&self, node: &NodeRecord) -> [f32; WIDTH] {
        core::array::from_fn(|slot| self.entry(&node.bounds_of(slot)))
    }
}
