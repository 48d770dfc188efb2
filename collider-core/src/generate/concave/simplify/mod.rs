//! Simplify: keeps few of each ring's corners as vertices, within the tolerance.
//!
//! [`straight`] gives each corner its slack and marks the edges worth keeping. [`shortcuts`] finds
//! the path through the corners that is cheapest at the [`prices`]. A [`Border`] holds one ring's
//! choice, and chooses again wherever a later stage asks it to.

pub(super) mod border;
pub(super) mod prices;
pub(super) mod shortcuts;
mod straight;

use alloc::vec::Vec;

use super::lattice::{Point, Rings};
use super::trace::pinholes::is_pinhole;
use crate::generate::bitmap::Bitmap;
use border::Border;
use prices::Prices;

/// All rings of a frame, each simplified with no regard for the others.
pub(super) struct Borders<'a> {
    pub bitmap: &'a Bitmap,
    pub prices: Prices,
    pub each: Vec<Border>,
}

impl<'a> Borders<'a> {
    pub(super) fn new(bitmap: &'a Bitmap, exact: &Rings, tolerance: f64, prices: Prices) -> Self {
        let frame = Point { x: bitmap.width() as i32, y: bitmap.height() as i32 };
        let rings = straight::corners(exact, frame, tolerance);
        let open = rings.into_iter().filter(|ring| !is_pinhole(ring, bitmap, tolerance));
        Self { bitmap, prices, each: open.map(|ring| Border::new(ring, &prices)).collect() }
    }

    pub(super) fn rings(&self) -> Rings {
        self.each.iter().map(Border::ring).collect()
    }
}
