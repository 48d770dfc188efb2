//! Moves a mask over a tile map a pixel at a time, sliding along what it meets.

use super::block::{Pixel, add, rounding};
use super::{PlacedMask, TileTest};
use crate::Vec2;

/// The longest sweep, in pixels along either axis. The map has no end, so the motion needs one.
const LONGEST: f64 = 65_536.0;

/// How a mask moved over a tile map, from [`TileTest::sweep`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TileSweep {
    /// What to add to the position. Unless `inside`, the mask overlaps no tile there.
    pub travel: Vec2,
    /// A tile that stops it along x at the end. The mask then lies exactly against it.
    pub blocked_x: Option<[i32; 2]>,
    /// A tile that stops it along y at the end.
    pub blocked_y: Option<[i32; 2]>,
    /// Whether it overlapped a tile from the start, and so did not move.
    pub inside: bool,
}

/// The walk along one axis.
struct Leg {
    /// -1, 0 or 1.
    direction: i64,
    /// Pixels to go, or -1 once it has slipped into a gap that the motion alone would not have reached.
    left: i64,
    /// The share of the motion at which the next pixel is due, and the share that each pixel takes.
    due: f64,
    pace: f64,
    blocker: Option<[i32; 2]>,
    was_blocked: bool,
}

impl<F: Fn(i32, i32) -> bool> TileTest<'_, F> {
    /// Makes as much of `motion` as the tiles allow. When one axis is blocked the other goes on, so it slides.
    ///
    /// It visits every pixel on the way, so it skips no wall. An axis that is blocked takes the first opening, by at
    /// least one pixel: with any pull toward the floor, a runner drops into a gap that it fits, at any speed.
    ///
    /// A motion is cut to 65,536 pixels along its longer axis. One that is not finite goes nowhere.
    #[must_use]
    pub fn sweep(&self, motion: impl Into<[f32; 2]>) -> TileSweep {
        let (start, motion) = (self.placed, self.limited(Vec2::of(motion)));
        let inside = self.overlaps();
        let (Some(first), Some(last), false) = (start.corner, start.moved(motion).corner, inside)
        else {
            return TileSweep { travel: Vec2::ZERO, blocked_x: None, blocked_y: None, inside };
        };
        let (exact, wanted) = (start.exact_corner(), start.in_pixels(motion));
        let mut legs = [0, 1].map(|axis| {
            Leg::new(exact[axis] - first[axis] as f64, wanted[axis], last[axis] - first[axis])
        });
        let end = self.walk(first, &mut legs);

        let (mut travel, mut blocked): ([f32; 2], _) = (motion.into(), [None; 2]);
        for (axis, leg) in legs.iter().enumerate() {
            let to_end = end[axis] as f64 - exact[axis];
            let short_by = (to_end - wanted[axis]) * leg.direction as f64;
            blocked[axis] =
                leg.blocker.filter(|_| short_by < -rounding(end[axis] as f64) || leg.left != 0);
            if blocked[axis].is_some() || leg.left != 0 {
                travel[axis] = (to_end / start.pixels_per_unit()) as f32;
            }
        }
        TileSweep { travel: travel.into(), blocked_x: blocked[0], blocked_y: blocked[1], inside }
    }

    fn limited(&self, motion: Vec2) -> Vec2 {
        let [x, y] = self.placed.in_pixels(motion.abs());
        if motion.is_finite() { motion * (LONGEST / x.max(y)).min(1.0) as f32 } else { Vec2::ZERO }
    }

    /// Steps from `corner` until neither leg can go on, and returns the corner there.
    fn walk(&self, mut corner: Pixel, legs: &mut [Leg; 2]) -> Pixel {
        loop {
            let here = PlacedMask { corner: Some(corner), ..self.placed };
            let steps = [[legs[0].direction, 0], [0, legs[1].direction]];
            for (leg, step) in legs.iter_mut().zip(steps).filter(|(leg, _)| leg.direction != 0) {
                leg.was_blocked = leg.blocker.is_some();
                leg.blocker = self.hits_at(here, Some(step)).next();
            }
            let ready = (0..2).filter_map(|axis| Some((axis, legs[axis].ready_at()?)));
            let Some((axis, _)) = ready.min_by(|a, b| a.1.total_cmp(&b.1)) else { return corner };
            corner = add(corner, steps[axis]);
            legs[axis].left -= 1;
            legs[axis].due += legs[axis].pace;
        }
    }
}

impl Leg {
    /// `off_grid` is how far the mask starts from the pixel that it snaps to.
    fn new(off_grid: f64, motion: f64, pixels: i64) -> Self {
        let direction = i64::from(motion > 0.0) - i64::from(motion < 0.0);
        let pace = 1.0 / motion.abs();
        let due = (0.5 - off_grid * direction as f64) * pace;
        Self { direction, left: pixels.abs(), due, pace, blocker: None, was_blocked: false }
    }

    /// When its next step should be taken, if it has one to take.
    fn ready_at(&self) -> Option<f64> {
        match self.blocker {
            None if self.was_blocked && self.left >= 0 => Some(f64::NEG_INFINITY),
            None if self.left > 0 => Some(self.due),
            _ => None,
        }
    }
}
