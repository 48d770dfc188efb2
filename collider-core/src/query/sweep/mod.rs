//! The first touch of a moving shape.
//!
//! `clip` finds when two parts meet and `meeting` how, `first` keeps the earliest of many, and `corner` tells a surface
//! from a seam.

mod clip;
mod corner;
mod first;
mod meeting;
mod motion;

use core::borrow::Borrow;

pub(crate) use first::Sweep;

use super::Placed;
use crate::Vec2;

/// Where a moving shape first runs into another, from [`Placed::sweep`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SweepHit {
    /// The share of the motion that comes before the touch, from 0 to 1.
    pub fraction: f32,
    /// The move that leaves the two touching: `motion * fraction`, corrected for rounding so that they do not overlap.
    pub travel: Vec2,
    /// A point of the world where they then touch. When `inside`, it is near the overlap.
    pub point: Vec2,
    /// Points out of the shape that was hit, or is zero when `inside`.
    pub normal: Vec2,
    /// Which of the [`parts`](Placed::parts) of the shape that was hit.
    pub part: usize,
    /// Which of the moving shape's parts.
    pub own_part: usize,
    /// Whether the two overlapped from the start. [`Placed::contact`] gives the way out.
    pub inside: bool,
}

impl Placed<'_> {
    /// The first touch as this shape makes `motion` without turning, however fast it goes and however thin `other` is.
    ///
    /// If `other` moves too, subtract its motion. With no motion, the only hit is starting inside.
    #[must_use]
    pub fn sweep(&self, motion: impl Into<[f32; 2]>, other: &Placed<'_>) -> Option<SweepHit> {
        self.sweep_among(motion, [other]).map(|(_, hit)| hit)
    }

    /// The first touch with any of `others`, and the index of that one.
    ///
    /// Prefer it to the least `fraction` of several sweeps: where tiles meet, it gives the normal of their surface and
    /// not of the seam.
    #[must_use]
    pub fn sweep_among<'b>(
        &self,
        motion: impl Into<[f32; 2]>,
        others: impl IntoIterator<Item = impl Borrow<Placed<'b>>>,
    ) -> Option<(usize, SweepHit)> {
        let mut sweep = Sweep::new(self, Vec2::of(motion));
        for (index, other) in others.into_iter().enumerate() {
            sweep.against(other.borrow(), index);
        }
        sweep.finish()
    }
}
