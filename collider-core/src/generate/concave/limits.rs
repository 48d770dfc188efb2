//! What an engine asks of each part.

use super::lattice::{Point, bends, distance_squared, is_flat};

/// Pixels to spare, so that rounding to `f32` in any unit cannot turn a part into a sliver.
const MARGIN: f64 = 1.0 / 256.0;

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub vertices: usize,
    /// The shortest edge. Given `height`, vertices that share no edge are further apart still.
    pub edge: f64,
    /// Each vertex is further than this from its neighbours' chord.
    pub height: f64,
}

impl Limits {
    /// The limits to the letter, with nothing to spare.
    pub(super) fn bare(vertices: usize, min_edge: f64) -> Self {
        Self { vertices, edge: min_edge, height: min_edge / 2.0 }
    }

    pub(super) fn new(vertices: usize, min_edge: f64) -> Self {
        let margin = MARGIN.min(min_edge);
        Self { vertices, edge: min_edge + margin, height: min_edge / 2.0 + margin }
    }

    #[inline(always)]
    pub(super) fn is_short(&self, a: Point, b: Point) -> bool {
        (distance_squared(a, b) as f64) < self.edge * self.edge
    }

    /// The vertices that make a part a sliver, each between its neighbours.
    pub(super) fn flaws(&self, part: &[Point]) -> impl Iterator<Item = [Point; 3]> {
        bends(part).filter(|&[a, b, c]| is_flat(a, b, c, self.height) || self.is_short(b, c))
    }
}
