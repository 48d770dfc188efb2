//! A shape that is one convex part: vertices and a radius.

use super::lanes::{Lanes, order};
use super::rare;
use crate::{Rect, Vec2};

/// The points within `radius` of the polygon that `vertices` span, which is the part's *core*.
///
/// A circle has one vertex and a capsule two. A polygon has no radius.
#[derive(Clone, Copy)]
pub(super) struct Convex<'a> {
    pub vertices: Vertices<'a>,
    pub radius: f32,
    /// Around the core.
    pub core_bounds: Rect,
    /// Whether the vertices have negative area, as those of a game's own polygon may.
    pub backward: bool,
}

/// A few vertices are held in place, so that a box or a circle borrows nothing.
#[derive(Clone, Copy, Debug)]
pub(super) enum Vertices<'a> {
    Borrowed(&'a [Vec2]),
    /// The first so many count.
    Held([Vec2; 4], usize),
}

impl Vertices<'_> {
    #[inline]
    pub fn as_slice(&self) -> &[Vec2] {
        match self {
            Self::Borrowed(vertices) => vertices,
            Self::Held(vertices, count) => &vertices[..(*count).min(4)],
        }
    }
}

impl<'a> Convex<'a> {
    #[inline(always)]
    pub const fn polygon(vertices: &'a [Vec2], bounds: Rect, backward: bool) -> Self {
        Self { vertices: Vertices::Borrowed(vertices), radius: 0.0, core_bounds: bounds, backward }
    }

    #[inline(always)]
    pub const fn rect(rect: Rect) -> Self {
        let vertices = Vertices::Held(rect.corners(), 4);
        Self { vertices, radius: 0.0, core_bounds: rect, backward: false }
    }

    #[inline(always)]
    pub fn round(a: Vec2, b: Vec2, radius: f32) -> Self {
        let ends = Lanes::pair(a, b);
        let swapped = ends.shuffled::<{ order(2, 3, 0, 1) }>();
        // The operands are in this order so that a NaN stays in the box.
        let core_bounds = ends.min(swapped).joined::<{ order(0, 1, 2, 3) }>(ends.max(swapped));
        let vertices = Vertices::Held(
            [a, b, Vec2::ZERO, Vec2::ZERO],
            1 + usize::from(ends.less(swapped).any()),
        );
        if radius > 0.0 {
            Self { vertices, radius, core_bounds: core_bounds.into(), backward: false }
        } else {
            rare();
            Self { vertices, radius: 0.0, core_bounds: Rect::default(), backward: false }
        }
    }

    /// Any part. Two vertices with no radius are a one-way edge.
    #[inline]
    pub fn new(vertices: &'a [Vec2], radius: f32) -> Self {
        match *vertices {
            [a, b] if radius == 0.0 && a != b => Self::polygon(vertices, Rect::new(a, b), false),
            [a, b] => Self::round(a, b, radius),
            [center] => Self::round(center, center, radius),
            _ => Self::polygon(vertices, Rect::around(vertices).unwrap_or_default(), false),
        }
    }

    #[inline(always)]
    pub fn bounds(&self) -> Rect {
        self.core_bounds.grown(Vec2::new(self.radius, self.radius))
    }
}
