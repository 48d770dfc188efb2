//! A difference that outlives the visit to its parts.

use super::Difference;
use crate::Vec2;
use crate::query::primitives::MAX_VERTICES;

/// A [`Difference`] that borrows nothing.
pub(in crate::query) struct KeptDifference {
    rest: Difference<'static>,
    /// The own and the other part's, with their counts.
    vertices: [([Vec2; MAX_VERTICES], usize); 2],
}

impl KeptDifference {
    pub fn new(Difference { own, other, slop, span }: Difference<'_>) -> Self {
        let vertices = [own.local, other.local].map(|local| {
            let mut kept = [Vec2::ZERO; MAX_VERTICES];
            kept[..local.len()].copy_from_slice(local);
            (kept, local.len())
        });
        Self {
            rest: Difference { own: own.with(&[]), other: other.with(&[]), slop, span },
            vertices,
        }
    }

    pub fn get(&self) -> Difference<'_> {
        let [own, other] = self.vertices.each_ref().map(|(kept, count)| &kept[..*count]);
        Difference { own: self.rest.own.with(own), other: self.rest.other.with(other), ..self.rest }
    }
}
