//! Simplify: keeps few of each ring's corners as vertices, within the tolerance.
//!
//! Each [`Corner`] comes with a *slack*, and an edge must pass within the slack of every corner that it skips. Such an edge is
//! a *shortcut*. [`cone`] finds them, and [`shortcuts`] the path through them that is cheapest at the [`prices`]. A [`Border`]
//! holds one ring's choice, and chooses again wherever a later stage asks it to.

pub(super) mod border;
pub(super) mod cone;
mod corner;
pub(crate) mod prices;
mod shortcuts;

use alloc::vec::Vec;

use super::mirror::Symmetry;
use crate::generate::lattice::nearby::{Nearby, Stroke};
use crate::generate::lattice::{Point, Rings, offset_squared, sides};
use border::Border;
pub(crate) use corner::Corner;
use prices::Prices;

/// A shape's rings, each simplified with no regard for any other but its mirror image.
pub(crate) struct Borders {
    pub(super) prices: Prices,
    pub(super) each: Vec<Border>,
    symmetries: Vec<Symmetry>,
    /// For each exact ring, its index in `each`.
    indices: Vec<Option<usize>>,
}

/// An edge of the simplified border.
#[derive(Clone, Copy)]
pub(super) struct Segment {
    pub ends: [Point; 2],
    /// Its ring's index in [`Borders::each`], and its own in that ring.
    pub border: usize,
    pub edge: usize,
    pub is_shortcut: bool,
}

impl Borders {
    /// Takes the corners of each ring of an exact border, or `None` for a hole that closes.
    pub(crate) fn new(
        rings: impl IntoIterator<Item = Option<Vec<Corner>>>,
        symmetries: &[Symmetry],
        prices: Prices,
    ) -> Self {
        let (mut each, mut indices) = (Vec::new(), Vec::new());
        for (source, corners) in rings.into_iter().enumerate() {
            indices.push(corners.is_some().then_some(each.len()));
            each.extend(corners.map(|corners| Border::new(source, corners, &prices)));
        }
        let mut borders = Self { prices, each, symmetries: symmetries.to_vec(), indices };
        borders.with_twins(Border::copy_vertices);
        borders
    }

    pub(crate) fn rings(&self) -> Rings {
        self.each.iter().map(Border::ring).collect()
    }

    pub(super) fn segments(&self) -> Vec<Segment> {
        let mut segments = Vec::new();
        for (index, border) in self.each.iter().enumerate() {
            for (edge, ends) in sides(&border.ring()).enumerate() {
                let is_shortcut = border.is_shortcut(edge);
                segments.push(Segment { ends, border: index, edge, is_shortcut });
            }
        }
        segments
    }

    /// Each shortcut with each spot that is within its `reach`.
    pub(super) fn shortcuts_near(
        &self,
        spots: &[Point],
        reach: impl Fn(&Border, usize) -> f64,
    ) -> Vec<(Segment, Point)> {
        let shortcuts = self.segments().into_iter().filter(|segment| segment.is_shortcut);
        let shortcuts: Vec<_> =
            shortcuts.map(|one| (one, reach(&self.each[one.border], one.edge) + 1e-6)).collect();
        let stroke =
            |&(one, reach): &(Segment, f64)| Stroke { ends: one.ends, margin: reach as i32 + 1 };
        let points = spots.iter().map(|&spot| Stroke::at(spot));
        let (nearby, mut found) = (Nearby::new(shortcuts.iter().map(stroke), points), Vec::new());
        for &spot in spots {
            nearby.visit(Stroke::at(spot), |index| {
                let (segment @ Segment { ends: [from, to], .. }, reach) = shortcuts[index];
                if offset_squared(from, to, spot) <= reach * reach {
                    found.push((segment, spot));
                }
            });
        }
        found
    }

    /// Chooses again the vertices that have been loosened, alike on both sides of each axis.
    pub(super) fn settle(&mut self) {
        self.each.iter_mut().for_each(Border::apply_tightening);
        self.with_twins(Border::share_changes);
        self.each.iter_mut().for_each(|border| border.settle(&self.prices));
        self.with_twins(Border::copy_vertices);
    }

    /// Lets each border see its mirror image, as that was before any of them changed.
    fn with_twins(&mut self, change: fn(&mut Border, &Border, &Symmetry)) {
        for symmetry in &self.symmetries {
            let before = self.each.clone();
            for border in &mut self.each {
                if let Some(twin) = self.indices[symmetry.twins[border.source].0] {
                    change(border, &before[twin], symmetry);
                }
            }
        }
    }
}
