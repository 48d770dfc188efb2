//! What an engine asks of parts.

use super::lattice::{Point, bends, distance_squared, is_flat};

/// Pixels to spare, so that rounding to `f32` in any unit cannot turn a part into a sliver.
const MARGIN: f64 = 1.0 / 256.0;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub parts: usize,
    pub vertices: usize,
    /// The shortest edge. Given `height`, vertices that share no edge are further apart still.
    pub edge: f64,
    /// Each vertex is further than this from its neighbours' chord.
    pub height: f64,
}

impl Limits {
    /// The limits to the letter, with nothing to spare.
    pub(super) fn new(parts: usize, vertices: usize, min_edge: f64) -> Self {
        Self { parts, vertices, edge: min_edge, height: min_edge / 2.0 }
    }

    pub(super) fn with_margin(self) -> Self {
        let margin = MARGIN.min(self.edge);
        Self { edge: self.edge + margin, height: self.height + margin, ..self }
    }

    /// The same limits, measured in blocks of `size` pixels.
    pub(super) fn in_blocks(self, size: i32) -> Self {
        Self { edge: self.edge / size as f64, height: self.height / size as f64, ..self }
    }

    #[inline(always)]
    pub(super) fn is_short(&self, a: Point, b: Point) -> bool {
        (distance_squared(a, b) as f64) < self.edge * self.edge
    }

    /// The vertices that make a part a sliver.
    pub(super) fn flaws(&self, part: &[Point]) -> impl Iterator<Item = Point> {
        let is_flaw =
            |&[a, b, c]: &[Point; 3]| is_flat(a, b, c, self.height) || self.is_short(b, c);
        bends(part).filter(is_flaw).map(|[_, vertex, _]| vertex)
    }

    pub(super) fn is_sliver(&self, part: &[Point]) -> bool {
        self.flaws(part).next().is_some()
    }
}
