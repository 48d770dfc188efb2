//! The parts of one square of pixels.
//!
//! Each chunk is simplified alone, so two would not agree on where a surface crosses from one to the other. That would leave
//! a step, or a gap in a thin wall. So both *pin* the ends of each stretch where their solid pixels touch. A pin depends only
//! on the four pixels around it, so both find the same ones.

use alloc::vec::Vec;
use core::ops::Range;

use super::SIDE;
use crate::PartsBuf;
use crate::generate::concave::limits::Limits;
use crate::generate::concave::mend::{Mender, Regions};
use crate::generate::concave::simplify::{Borders, Corner, prices::Prices};
use crate::generate::concave::untangle::untangle;
use crate::generate::lattice::{Point, bends, distance_squared, in_pixels, trace::trace, turn};
use crate::model::{Placement, bitmap::Bitmap};

/// An edge of fewer pixels costs extra. It can be far steeper than the slope that it is part of, and would catch.
const SHORTEST_EDGE: f64 = 2.5;

/// So would a vertex right beside a pin. In vertices, this is more than any way round it costs.
const BESIDE_A_PIN: f64 = 8.0;

/// What the parts of every chunk keep to.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub tolerance: f64,
    /// With an `edge` of at most 1, which pixels can always meet.
    pub limits: Limits,
}

/// A chunk's own pixels, among all the others.
pub(super) struct Chunk<'a> {
    all: &'a Bitmap,
    own: Bitmap,
    corner: Point,
}

impl<'a> Chunk<'a> {
    pub fn new(all: &'a Bitmap, [columns, rows]: [Range<usize>; 2]) -> Self {
        let mut own = Bitmap::new(columns.len(), rows.len());
        for y in rows.clone() {
            own.row_mut(y - rows.start)[0] = all.row(y)[columns.start / SIDE];
        }
        Self { all, own, corner: Point { x: columns.start as i32, y: rows.start as i32 } }
    }

    pub fn parts(&self, Rules { tolerance, limits }: Rules, placement: Placement) -> PartsBuf {
        let rings = trace(&self.own, usize::MAX).unwrap_or_default();
        let marked = rings.iter().map(|ring| Some(self.marked(ring, tolerance)));
        let mut prices = Prices::for_terrain(tolerance);
        prices.limits.edge = SHORTEST_EDGE;
        let mut borders = Borders::new(marked, &[], prices);
        untangle(&mut borders);
        let mended = Mender::new(borders, limits, Regions::Islands).and_then(|mut mender| {
            let _is_mended = mender.mend_gently()? || mender.mend_firmly()?;
            Ok(mender.parts)
        });
        let parts = mended.expect("the count of parts has no limit");
        let placement = placement.for_bitmap_at([self.corner.x.into(), self.corner.y.into()]);
        PartsBuf::of_rings(parts.iter().map(|part| placement.ring(&in_pixels(part, 1))))
    }

    /// A ring's corners, with one more for each pin in the middle of an edge.
    fn marked(&self, ring: &[Point], tolerance: f64) -> Vec<Corner> {
        let mut corners = Vec::new();
        for [before, at, after] in bends(ring) {
            let corner = |point, convex| Corner {
                is_pinned: self.is_pin(point),
                ..Corner::new(point, convex, tolerance)
            };
            corners.push(corner(at, turn(before, at, after) > 0));
            let (right, down) = ((after.x - at.x).signum(), (after.y - at.y).signum());
            let on_the_way = (1..).map(|steps| at.moved(right * steps, down * steps));
            let on_border =
                on_the_way.take_while(|&point| point != after && is_on_border(&self.own, point));
            corners.extend(
                on_border.map(|point| corner(point, false)).filter(|corner| corner.is_pinned),
            );
        }
        let pins = Vec::from_iter(corners.iter().filter(|one| one.is_pinned).map(|pin| pin.point));
        let near = tolerance.max(SHORTEST_EDGE);
        for corner in corners.iter_mut().filter(|one| !one.is_pinned) {
            let is_near = |&pin: &Point| distance_squared(pin, corner.point) as f64 <= near * near;
            if pins.iter().any(is_near) && !self.is_on_a_side_of_all(corner.point) {
                corner.penalty = BESIDE_A_PIN;
            }
        }
        corners
    }

    fn is_on_a_side_of_all(&self, point: Point) -> bool {
        is_on_border(self.all, point.moved(self.corner.x, self.corner.y))
    }

    /// Whether the chunk's solid pixels start or stop touching those outside it here.
    fn is_pin(&self, point @ Point { x, y }: Point) -> bool {
        let count = |bitmap: &Bitmap, x: i32, y: i32| {
            let around = [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)];
            around.iter().filter(|&&(x, y)| bitmap.get(x, y)).count()
        };
        is_on_border(&self.own, point) && {
            let (own, all) =
                (count(&self.own, x, y), count(self.all, self.corner.x + x, self.corner.y + y));
            let is_within_a_stretch = (own, all) == (2, 4);
            all > own && !is_within_a_stretch
        }
    }
}

fn is_on_border(bitmap: &Bitmap, Point { x, y }: Point) -> bool {
    x == 0 || y == 0 || x == bitmap.width() as i32 || y == bitmap.height() as i32
}
