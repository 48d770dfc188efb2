//! Decides where a slope meets the frame's border, so that it runs on into the next tile.
//!
//! A slope's first and last pixels differ from those of its neighbour by up to a step. But a line
//! fitted through the middles of the steps crosses the border at the same height in both tiles.
//! So the slope ends at the eighth of the border that is nearest to that crossing.
//!
//! ```text
//!   │        ┌──────      Lengths are measured from the corner E, where the solid's *contact*
//!   │  ┌─────┘riser       with the border ends: depth into the frame, and height along the
//!   E──┘ tread            border, away from the contact.
//!   │contact
//! ```

use alloc::{vec, vec::Vec};

use super::straight::length;
use crate::generate::concave::simplify::Corner;
use crate::generate::lattice::{Point, dot};

/// The border is divided into this many lengths, whose ends are its marks.
const MARKS: i32 = 8;
/// Pixels by which a hand-drawn or antialiased slope may be less even than a computed one. With more, the start of a curve
/// counts as a slope; with less, fewer ramps meet the next tile exactly. tests/tiles.rs has cases of both.
const UNEVEN: f64 = 0.25;
/// Makes a tie fall the same way in both tiles, whichever way the arithmetic rounds.
const ROUNDING: f64 = 1e-6;

/// Where one slope ends. Corners are indices into the ring.
pub(crate) struct SlopeEnd {
    /// The corner that becomes the end.
    pub corner: usize,
    pub place: Point,
    /// The corner of the frame that the contact starts from, if it does.
    base: Option<usize>,
    /// The corners of its steps, from the border.
    stairs: Vec<usize>,
    /// Height for each pixel of depth, without its sign.
    gradient: f64,
}

impl SlopeEnd {
    pub(crate) fn pin(&self, ring: &mut [Corner]) {
        let end = &mut ring[self.corner];
        let slide = (self.place.x - end.point.x).abs() + (self.place.y - end.point.y).abs();
        (end.place, end.slack) = (self.place, end.slack.max(slide as f64));
        (end.is_pinned, end.is_slope_end) = (true, true);
        if let Some(base) = self.base {
            ring[base].is_pinned = true;
        }
        // Treads are not floors.
        for pair in self.stairs.windows(2) {
            let is_forward = (pair[0] + 1) % ring.len() == pair[1];
            ring[if is_forward { pair[0] } else { pair[1] }].worth = 0.0;
        }
    }
}

/// The ends of the slopes of one ring, in a frame of some size.
pub(crate) fn slope_ends(ring: &[Corner], frame: Point, tolerance: f64) -> Vec<SlopeEnd> {
    let (count, mut ends) = (ring.len(), Vec::new());
    for at in (0..count).filter(|&at| sides_at(ring[at].point, frame) != 0) {
        let from = |step| Stairs::new(ring, at, step, frame, tolerance)?.end(tolerance);
        ends.extend([1, count - 1].into_iter().filter_map(from));
    }
    if ends.len() > 1 {
        // A slope whose last tread lies on the border ends after that tread, not before it.
        ends.sort_by(|a, b| a.gradient.total_cmp(&b.gradient));
        let mut is_step = vec![false; count];
        ends.retain(|end| {
            let is_free = !is_step[end.corner];
            if is_free && end.gradient < 1.0 {
                end.stairs[1..end.stairs.len() - 1].iter().for_each(|&at| is_step[at] = true);
            }
            is_free
        });
    }
    ends
}

/// A bit for each side of the frame that a point lies on.
fn sides_at(Point { x, y }: Point, frame: Point) -> u8 {
    (x == 0) as u8
        | ((x == frame.x) as u8) << 1
        | ((y == 0) as u8) << 2
        | ((y == frame.y) as u8) << 3
}

/// The steps that lead one way from the end of a contact.
struct Stairs<'a> {
    ring: &'a [Corner],
    frame: Point,
    /// The other end of the contact.
    behind: usize,
    /// E, then both ends of each riser.
    corners: Vec<usize>,
    /// The depth and height of each riser's middle, and its rise.
    risers: Vec<[f64; 3]>,
    /// The depth of the far border, if the last tread ends there.
    crossing: Option<f64>,
}

impl<'a> Stairs<'a> {
    /// `step` is added to an index to go on along the ring.
    fn new(
        ring: &'a [Corner],
        at: usize,
        step: usize,
        frame: Point,
        tolerance: f64,
    ) -> Option<Self> {
        let index = |nth: usize| (at + nth % ring.len() * step) % ring.len();
        let behind = (at + ring.len() - step) % ring.len();
        let [start, back, ahead] = [at, behind, index(1)].map(|at| ring[at].point);
        let on_border = |a: Point, b: Point| sides_at(a, frame) & sides_at(b, frame) != 0;
        if !on_border(start, back) {
            return None;
        }
        let along = |to: Point, point: Point| dot(start, to, point) as f64 / length(start, to);
        let is_opposite = |point: Point| {
            if start.x == back.x {
                (point.x - start.x).abs() == frame.x
            } else {
                (point.y - start.y).abs() == frame.y
            }
        };
        let (corners, risers) = (vec![at], Vec::new());
        let mut stairs = Self { ring, frame, behind, corners, risers, crossing: None };
        for nth in (1..ring.len()).step_by(2) {
            let [before, foot, top] = [nth - 1, nth, nth + 1].map(|nth| ring[index(nth)].point);
            let (depth, tread) = (along(ahead, foot), along(ahead, foot) - along(ahead, before));
            let rise = along(back, foot) - along(back, top);
            if on_border(foot, top) {
                stairs.crossing = (tread > 0.0 && is_opposite(foot)).then_some(depth);
                break;
            }
            let turns_back = stairs.risers.first().is_some_and(|first| first[2] * rise < 0.0);
            if tread < 0.0 || turns_back || tread.min(rise.abs()) > tolerance {
                break;
            }
            stairs.risers.push([depth, rise / 2.0 - along(back, foot), rise]);
            stairs.corners.extend([index(nth), index(nth + 1)]);
        }
        Some(stairs)
    }

    /// The line through as many of the first risers as are in line, as its height at the border
    /// and its gradient. The other risers are dropped.
    fn fit(&mut self) -> Option<(f64, f64)> {
        if let [[depth, height, rise]] = self.risers[..] {
            // One step is a slope only if it halves the frame.
            return (self.crossing == Some(2.0 * depth)).then_some((height - rise, rise / depth));
        }
        while self.risers.len() >= 2 {
            let count = self.risers.len();
            let mean = |of: &dyn Fn(&[f64; 3]) -> f64| {
                self.risers.iter().map(of).sum::<f64>() / count as f64
            };
            let (depth, height) = (mean(&|riser| riser[0]), mean(&|riser| riser[1]));
            let gradient = mean(&|riser| (riser[0] - depth) * (riser[1] - height))
                / mean(&|riser| (riser[0] - depth) * (riser[0] - depth));
            let start = height - gradient * depth;
            let allowed = 2.0 * UNEVEN * gradient.abs().max(1.0);
            if self
                .risers
                .iter()
                .all(|riser| (start + gradient * riser[0] - riser[1]).abs() <= allowed)
            {
                return Some((start, gradient));
            }
            self.risers.truncate(count * 3 / 4);
            self.corners.truncate(1 + 2 * self.risers.len());
            self.crossing = None;
        }
        None
    }

    fn end(mut self, tolerance: f64) -> Option<SlopeEnd> {
        let (height, gradient) = self.fit()?;
        // Any further, and the first tread is a landing that the slope starts beyond.
        if height.abs() > self.risers[0][2].abs() / 2.0 + UNEVEN {
            return None;
        }
        let (at, behind) = (self.corners[0], self.behind);
        let (start, back) = (self.ring[at].point, self.ring[behind].point);
        let is_frame_corner = |point| sides_at(point, self.frame).count_ones() == 2;
        let (up_x, up_y) = ((start.x - back.x).signum(), (start.y - back.y).signum());
        let (position, side) =
            if up_x == 0 { (start.y, self.frame.y) } else { (start.x, self.frame.x) };
        let position = if up_x + up_y > 0 { position } else { side - position };
        let slide = match nearest_mark(position, height, side, tolerance) {
            _ if is_frame_corner(start) => 0,
            Some(mark) => mark - position,
            // Between two pixel corners, art most often holds the pixel that the line runs through.
            None if gradient.abs() <= 1.0 => libm::ceil(height - 0.5 - ROUNDING) as i32,
            None => return None,
        };
        let place = Point { x: start.x + up_x * slide, y: start.y + up_y * slide };
        let base = is_frame_corner(back).then_some(behind);
        let is_tile = match base {
            Some(_) => self.is_long() || is_frame_corner(place) && slide <= 0,
            // Both ends of a band's contact may slide, and must not meet.
            None => self.crossing.is_some() && length(start, back) + 2.0 * slide as f64 > 0.0,
        };
        let corner = if place == back { behind } else { at };
        let is_possible =
            slide.abs() as f64 <= tolerance && (0..=side).contains(&(position + slide));
        if self.crossing.is_some() {
            let [.., before, last] = self.corners[..] else { return None };
            self.corners.push((2 * last + self.ring.len() - before) % self.ring.len());
        }
        let (stairs, gradient) = (self.corners, gradient.abs());
        (is_tile && is_possible).then_some(SlopeEnd { corner, place, base, stairs, gradient })
    }

    /// Whether there is enough of it to tell it from a bump: half the frame, or a quarter in four steps.
    fn is_long(&self) -> bool {
        let [first, last] =
            [0, self.corners.len() - 1].map(|nth| self.ring[self.corners[nth]].point);
        let share = if self.risers.len() >= 4 { 4 } else { 2 };
        share * (last.x - first.x).abs() >= self.frame.x
            || share * (last.y - first.y).abs() >= self.frame.y
    }
}

/// The mark nearest to `position + height` on a side, if it is within the tolerance of that and of
/// `position`. Of two as near, a corner comes before a half, and a half before a quarter.
fn nearest_mark(position: i32, height: f64, side: i32, tolerance: f64) -> Option<i32> {
    let marks = (0..=MARKS).filter(|nth| nth * side % MARKS == 0).map(|nth| {
        let mark = nth * side / MARKS;
        let coarseness = (nth + MARKS).trailing_zeros().min(MARKS.ilog2()) as f64;
        (mark, ((mark - position) as f64 - height).abs() - (1.0 + coarseness) * ROUNDING)
    });
    let near = marks.filter(|&(mark, gap)| gap.max((mark - position).abs() as f64) <= tolerance);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(mark, _)| mark)
}
