//! What an engine asks of parts.

use crate::generate::lattice::{Point, bends, distance_squared, is_convex, is_flat};

/// Pixels to spare, so that rounding to `f32` in any unit cannot turn a part into a sliver.
const MARGIN: f64 = 1.0 / 256.0;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub parts: usize,
    pub vertices: usize,
    /// The shortest edge. Given `height`, vertices that share no edge are further apart still.
    pub edge: f64,
    /// Each vertex is further than this from its neighbours' chord.
    pub height: f64,
    /// The lattice's steps in one pixel. Both lengths are in steps.
    pub steps_per_pixel: i32,
}

impl Limits {
    /// The limits to the letter, with nothing to spare.
    pub(crate) fn new(parts: usize, vertices: usize, min_edge: f64) -> Self {
        Self { parts, vertices, edge: min_edge, height: min_edge / 2.0, steps_per_pixel: 1 }
    }

    pub(crate) fn with_margin(self) -> Self {
        let margin = MARGIN.min(self.edge);
        Self { edge: self.edge + margin, height: self.height + margin, ..self }
    }

    /// The same limits, measured in blocks of `size` pixels.
    pub(crate) fn in_blocks(self, size: i32) -> Self {
        Self { edge: self.edge / size as f64, height: self.height / size as f64, ..self }
    }

    /// The same limits, on a lattice finer than the pixels.
    pub(crate) fn in_steps(self, steps_per_pixel: i32) -> Self {
        let scale = steps_per_pixel as f64;
        Self { edge: self.edge * scale, height: self.height * scale, steps_per_pixel, ..self }
    }

    #[inline(always)]
    pub(crate) fn is_short(&self, a: Point, b: Point) -> bool {
        (distance_squared(a, b) as f64) < self.edge * self.edge
    }

    /// The vertices that make a part a sliver.
    pub(crate) fn flaws(&self, part: &[Point]) -> impl Iterator<Item = Point> {
        let is_flaw =
            |&[a, b, c]: &[Point; 3]| is_flat(a, b, c, self.height) || self.is_short(b, c);
        bends(part).filter(is_flaw).map(|[_, vertex, _]| vertex)
    }

    /// Whether a ring will do as one part.
    pub(crate) fn is_part(&self, ring: &[Point]) -> bool {
        ring.len() <= self.vertices && is_convex(ring) && !self.is_sliver(ring)
    }

    pub(crate) fn is_sliver(&self, part: &[Point]) -> bool {
        self.flaws(part).next().is_some()
    }
}
