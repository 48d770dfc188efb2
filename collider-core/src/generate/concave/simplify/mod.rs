//! Simplify: keeps few of each ring's corners as vertices, within the tolerance.
//!
//! First each corner is [`marked`]: [`straight`] gives it its slack and finds the edges worth
//! keeping, and [`slopes`] pins the ends of ramps. Then [`cone`] finds the shortcuts between
//! corners, and [`shortcuts`] the path through them that is cheapest at the [`prices`]. A
//! [`Border`] holds one ring's choice, and chooses again wherever a later stage asks it to.

pub(super) mod border;
pub(super) mod cone;
pub(super) mod marked;
pub(crate) mod prices;
pub(crate) mod shortcuts;
mod slopes;
mod straight;

use alloc::{vec, vec::Vec};

use super::lattice::Rings;
use super::mirror::Symmetry;
use crate::model::bitmap::Bitmap;
use border::Border;
use marked::Marked;
use prices::Prices;

/// The open rings of a frame, each simplified with no regard for any other but its mirror image.
pub(super) struct Borders<'a> {
    pub bitmap: &'a Bitmap,
    pub prices: Prices,
    pub each: Vec<Border>,
    symmetries: &'a [Symmetry],
    /// For each exact ring, its index in `each`.
    indices: Vec<Option<usize>>,
}

impl<'a> Borders<'a> {
    pub(super) fn new(bitmap: &'a Bitmap, marked: &'a Marked, prices: Prices) -> Self {
        let (mut each, mut indices) = (Vec::new(), vec![None; marked.rings.len()]);
        for ring in (0..marked.rings.len()).filter(|&ring| marked.is_open[ring]) {
            indices[ring] = Some(each.len());
            each.push(Border::new(ring, marked.rings[ring].clone(), &prices));
        }
        let mut borders = Self { bitmap, prices, each, symmetries: &marked.symmetries, indices };
        borders.with_twins(Border::copy_vertices);
        borders
    }

    pub(super) fn rings(&self) -> Rings {
        self.each.iter().map(Border::ring).collect()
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
        for symmetry in self.symmetries {
            let before = self.each.clone();
            for border in &mut self.each {
                if let Some(twin) = self.indices[symmetry.twins[border.source].0] {
                    change(border, &before[twin], symmetry);
                }
            }
        }
    }
}
