//! Finds edges that close a notch, however deep, because all of it is near solid pixels.
//!
//! A shortcut must pass near every corner that it skips, which is more than the tolerance asks:
//!
//! ```text
//!   ─────────────     This edge is far from the bottom of the notch,
//!   ████┐ ┌██████     but no point that it adds is far from a wall.
//!   ████│ │██████
//!   ████└─┘██████
//! ```

use alloc::vec::Vec;

use crate::generate::concave::simplify::Corner;
use crate::generate::concave::sprite::traced::trace;
use crate::generate::lattice::{Point, bounds, distance_squared, dot, offset_squared, sides, turn};
use crate::model::bitmap::Bitmap;

/// Growing the pixels takes longer the further it goes, so no wider notch is looked for.
const MOST_REACH: f64 = 16.0;

pub(super) struct Pockets {
    /// The pixels that lie wholly within the tolerance of a solid one.
    near: Bitmap,
    /// The first pixel of each hole in those, in reading order: a chamber behind a narrow mouth.
    chambers: Vec<Point>,
    tolerance: f64,
}

impl Pockets {
    pub(super) fn new(solid: &Bitmap, tolerance: f64) -> Self {
        let (width, height, reach) = (solid.width(), solid.height(), tolerance.min(MOST_REACH));
        let widths =
            (0..=reach as usize).map(|down| libm::sqrt(reach * reach - (down * down) as f64));
        let widths: Vec<_> = widths.map(|wide| wide as usize).collect();
        let mut near = Bitmap::new(width, height);
        for y in 0..height {
            for run in solid.runs(y) {
                for row in y.saturating_sub(reach as usize)..height.min(y + widths.len()) {
                    let wide = widths[row.abs_diff(y)];
                    near.fill(row, run.start.saturating_sub(wide)..width.min(run.end + wide));
                }
            }
        }
        let Ok(rings) = trace(&near) else {
            return Self { near: Bitmap::new(0, 0), chambers: Vec::new(), tolerance };
        };
        let holes = rings.iter().filter(|ring| ring[0].x == ring[1].x);
        Self { near, chambers: holes.map(|ring| ring[0]).collect(), tolerance }
    }

    /// The misfit of an edge from one corner to a later one, if it keeps the tolerance both ways.
    /// `culprit` is a corner that ruled out an earlier edge, and so is tested first.
    pub(super) fn misfit(
        &self,
        corners: &[Corner],
        [from, to]: [usize; 2],
        error_price: f64,
        culprit: &mut usize,
    ) -> Option<f64> {
        let (a, b) = (corners[from].place, corners[to].place);
        if a == b
            || !self.near.get((a.x + b.x) / 2, (a.y + b.y) / 2) && a.x != b.x && a.y != b.y
            || from < *culprit
                && *culprit < to
                && self.is_in_pocket(a, b, &corners[*culprit]).is_none()
            || !self.is_near(a, b)
        {
            return None;
        }
        let squared = distance_squared(a, b) as f64;
        let (mut misfit, mut mouth, mut at) = (0.0, None, from + 1);
        while at <= to {
            let (before, corner) = (&corners[at - 1], &corners[at]);
            let is_deep = if at < to { self.is_in_pocket(a, b, corner) } else { Some(false) };
            let Some(is_deep) = is_deep else {
                *culprit = at;
                return None;
            };
            if is_deep != mouth.is_some() {
                // Where the border comes back before it left, it went round solid, not clear.
                let along = self.crossing(a, b, before.point, corner.point)?;
                if mouth.is_some_and(|left| along < left) {
                    return None;
                }
                mouth = is_deep.then_some(along);
            }
            let (p, q) = (turn(a, b, before.point) as f64, turn(a, b, corner.point) as f64);
            let error =
                ((p * p + p * q + q * q) / (3.0 * squared)).min(self.tolerance * self.tolerance);
            let length = (before.point.x - corner.point.x + before.point.y - corner.point.y).abs();
            misfit +=
                error_price * error * length as f64 + if error > 0.0 { before.worth } else { 0.0 };
            at += 1;
        }
        (!self.has_chamber(&corners[from..=to])).then_some(misfit)
    }

    /// Whether a skipped corner lies deep behind an edge, rather than within its slack of it.
    /// Nothing, if it does neither.
    fn is_in_pocket(&self, a: Point, b: Point, corner: &Corner) -> Option<bool> {
        let Corner { point, slack, is_pinned, .. } = *corner;
        if is_pinned {
            None
        } else if offset_squared(a, b, point) <= slack * slack {
            Some(false)
        } else {
            let is_behind = turn(a, b, point) > 0 && dot(a, b, point) >= 0 && dot(b, a, point) >= 0;
            (is_behind && slack == self.tolerance).then_some(true)
        }
    }

    /// How far along `ab` a pixel edge passes the depth of the tolerance, if that is between its ends.
    fn crossing(&self, a: Point, b: Point, from: Point, to: Point) -> Option<f64> {
        let squared = distance_squared(a, b) as f64;
        let (first, second) = (turn(a, b, from) as f64, turn(a, b, to) as f64);
        let share = (self.tolerance * libm::sqrt(squared) - first) / (second - first);
        let along = dot(a, b, from) as f64 + share * (dot(a, b, to) - dot(a, b, from)) as f64;
        (0.0..=squared).contains(&along).then_some(along)
    }

    /// Whether all pixels are near that an edge runs through, or along the solid side of.
    fn is_near(&self, a: Point, b: Point) -> bool {
        let (top, bottom) = if a.y <= b.y { (a, b) } else { (b, a) };
        let (dx, dy) = (bottom.x - top.x, bottom.y - top.y);
        if dy == 0 {
            let y = a.y - (b.x < a.x) as i32;
            return (a.x.min(b.x)..a.x.max(b.x)).all(|x| self.near.get(x, y));
        } else if dx == 0 {
            return (top.y..bottom.y).all(|y| self.near.get(a.x - (a.y < b.y) as i32, y));
        }
        let mut row = 0;
        while row < dy {
            // The pixels of this row, counted from the top end.
            let mut column = row * dx.abs() / dy;
            while column * dy < (row + 1) * dx.abs() {
                let x = if dx > 0 { top.x + column } else { top.x - 1 - column };
                if !self.near.get(x, top.y + row) {
                    return false;
                }
                column += 1;
            }
            row += 1;
        }
        true
    }

    /// Whether the loop of some corners and the edge across them winds around a chamber.
    fn has_chamber(&self, corners: &[Corner]) -> bool {
        if self.chambers.is_empty() {
            return false;
        }
        let ends = [corners[corners.len() - 1].place, corners[0].place];
        let ring: Vec<_> = corners.iter().map(|corner| corner.point).chain(ends).collect();
        let Some([low, high]) = bounds(ring.iter().copied()) else { return false };
        let first = self.chambers.partition_point(|chamber| chamber.y < low.y);
        let level = self.chambers[first..].iter().take_while(|chamber| chamber.y < high.y);
        level.filter(|chamber| (low.x..high.x).contains(&chamber.x)).any(|chamber| {
            // In half pixels, so that the pixel's centre is a lattice point.
            let twice = |point: Point| Point { x: 2 * point.x, y: 2 * point.y };
            let centre = Point { x: 2 * chamber.x + 1, y: 2 * chamber.y + 1 };
            let winding = sides(&ring).map(|edge| edge.map(twice)).map(|[a, b]| {
                let passes =
                    (a.y < centre.y) != (b.y < centre.y) && (turn(a, b, centre) > 0) == (a.y < b.y);
                passes as i32 * (b.y - a.y).signum()
            });
            winding.sum::<i32>() != 0
        })
    }
}
