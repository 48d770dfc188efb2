//! A difference that outlives the visit to its parts.

use arrayvec::ArrayVec;

use super::Difference;
use crate::Vec2;
use crate::query::primitives::MAX_VERTICES;

/// A [`Difference`] that borrows nothing.
pub(in crate::query) struct KeptDifference {
    rest: Difference<'static>,
    own: ArrayVec<Vec2, MAX_VERTICES>,
    other: ArrayVec<Vec2, MAX_VERTICES>,
}

impl KeptDifference {
    pub fn new(Difference { own, other, slop, doubt }: Difference<'_>) -> Self {
        Self {
            rest: Difference { own: own.with(&[]), other: other.with(&[]), slop, doubt },
            own: own.local.iter().copied().collect(),
            other: other.local.iter().copied().collect(),
        }
    }

    pub fn get(&self) -> Difference<'_> {
        let Self { rest, own, other } = self;
        Difference { own: rest.own.with(own), other: rest.other.with(other), ..*rest }
    }
}
