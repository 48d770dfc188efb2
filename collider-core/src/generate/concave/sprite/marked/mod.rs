//! The exact border at one tolerance, with all that is known about each corner.
//!
//! [`straight`] gives each its slack and finds the edges worth keeping, [`slopes`] pins the ends of ramps, and [`pinholes`]
//! finds the holes that close.

mod pinholes;
mod slopes;
mod straight;

use alloc::{collections::BTreeSet, vec::Vec};

use crate::generate::concave::mirror::Symmetry;
use crate::generate::concave::simplify::{Borders, Corner, prices::Prices};
use crate::generate::lattice::{Point, Rings};
use crate::model::bitmap::Bitmap;
use pinholes::is_pinhole;
use slopes::{SlopeEnd, slope_ends};

#[derive(Clone)]
pub(crate) struct Marked {
    /// The frame's width and height.
    pub frame: Point,
    pub tolerance: f64,
    pub rings: Vec<Vec<Corner>>,
    /// For each ring, whether it is anything but a hole that closes.
    pub is_open: Vec<bool>,
    /// Where slopes meet the frame's border.
    pub slope_ends: Vec<Point>,
    /// The symmetries that shapes must keep.
    pub symmetries: Vec<Symmetry>,
}

impl Marked {
    pub(crate) fn new(bitmap: &Bitmap, exact: &Rings, tolerance: f64) -> Self {
        let frame = Point { x: bitmap.width() as i32, y: bitmap.height() as i32 };
        let mut rings = straight::corners(exact, frame, tolerance);
        let is_open = rings.iter().map(|ring| !is_pinhole(ring, bitmap, tolerance)).collect();
        let mut ends: Vec<(usize, SlopeEnd)> = Vec::new();
        for (index, ring) in rings.iter().enumerate() {
            ends.extend(slope_ends(ring, frame, tolerance).into_iter().map(|end| (index, end)));
        }
        // Tiles meet first: art that is off centre has slope ends on one side only.
        let mut symmetries = Symmetry::all(exact);
        for symmetry in core::mem::take(&mut symmetries) {
            let places: BTreeSet<_> = ends.iter().map(|(_, end)| end.place).collect();
            let mirror = symmetry.mirror;
            if ends.is_empty() || mirror.halves(frame) {
                ends.retain(|(_, end)| places.contains(&mirror.image(end.place)));
                symmetries.push(symmetry);
            }
        }
        ends.iter().for_each(|(ring, end)| end.pin(&mut rings[*ring]));
        symmetries.iter().for_each(|symmetry| mark_mirrored(&mut rings, symmetry));
        let slope_ends = ends.iter().map(|(_, end)| end.place).collect();
        Self { frame, tolerance, rings, is_open, slope_ends, symmetries }
    }

    /// The open rings, simplified at some prices.
    pub(crate) fn borders(&self, prices: Prices) -> Borders {
        let rings = self.rings.iter().zip(&self.is_open);
        Borders::new(
            rings.map(|(ring, is_open)| is_open.then(|| ring.clone())),
            &self.symmetries,
            prices,
        )
    }

    /// Lets shapes be lopsided.
    pub(crate) fn without_symmetry(mut self) -> Self {
        self.symmetries.clear();
        self.rings.iter_mut().flatten().for_each(|corner| corner.crosses_axis = false);
        self
    }
}

/// Marks the edges across the axis, and gives each edge the worth of its image if that is more.
fn mark_mirrored(rings: &mut [Vec<Corner>], symmetry: &Symmetry) {
    for ring in 0..rings.len() {
        let (twin, count) = (symmetry.twins[ring].0, rings[ring].len());
        for at in 0..count {
            let image = symmetry.corner(ring, (at + 1) % count, count);
            let worth = rings[twin][image].worth;
            let corner = &mut rings[ring][at];
            corner.worth = corner.worth.max(worth);
            corner.crosses_axis |= (twin, image) == (ring, at);
        }
    }
}
