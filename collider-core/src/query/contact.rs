//! How to part two shapes that overlap.

use core::ops::ControlFlow;

use super::Placed;
use super::difference::{Difference, Face};
use super::pair::Pair;
use super::placed::stop_if;
use crate::Vec2;

/// A move that parts two shapes, from [`Placed::contact`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The way to move the first shape: out of the other.
    pub normal: Vec2,
    /// How far to move it. It is more than 0.
    pub depth: f32,
}

impl Placed<'_> {
    /// How to move out of `other`, if the two [overlap](Self::overlaps): after `normal * depth` they only touch.
    ///
    /// For hulls and boxes no shorter move parts them. With parts the move clears every part, and is the shortest such
    /// move along a normal of the two parts that overlap most.
    #[must_use]
    pub fn contact(&self, other: &Placed<'_>) -> Option<Contact> {
        let pair = Pair::new(self, other);
        let (deepest, face) = pair.deepest()?;
        if self.polygon_count() == 1 && other.polygon_count() == 1 {
            return Some(Contact { normal: face.normal, depth: face.depth });
        }
        // The shortest way out of one part may lead into its neighbour.
        let mut best = Contact { normal: face.normal, depth: f32::INFINITY };
        for normal in core::iter::once(face).chain(deepest.faces()).map(|face| face.normal) {
            let depth = pair.way_out(normal, deepest.way_out(normal), best.depth);
            if depth < best.depth {
                best = Contact { normal, depth };
            }
        }
        Some(best)
    }
}

impl<'a> Pair<'a> {
    /// The two polygons that overlap most, and their shortest way out.
    fn deepest(&self) -> Option<(Difference<'a>, Face)> {
        let mut deepest: Option<(Difference<'a>, Face)> = None;
        let _ = self.search(Vec2::ZERO, |polygons| {
            if let Some(face) = polygons.shallowest()
                && deepest.is_none_or(|(_, best)| face.depth > best.depth)
            {
                deepest = Some((polygons, face));
            }
            ControlFlow::Continue(())
        });
        deepest
    }

    /// How far the own shape must go in `direction` to be clear, from `distance` on. It gives up at `limit`.
    fn way_out(&self, direction: Vec2, mut distance: f32, limit: f32) -> f32 {
        while distance < limit {
            let moved = Self { offset: self.offset - direction * distance, ..*self };
            let mut further = distance;
            let _ = moved.search(Vec2::ZERO, |polygons| {
                further = further.max(distance + polygons.way_out(direction));
                stop_if(further >= limit)
            });
            if further <= distance {
                break;
            }
            distance = further;
        }
        distance
    }
}

impl Difference<'_> {
    /// How far the own polygon must go in `direction` to be clear.
    fn way_out(&self, direction: Vec2) -> f32 {
        let mut distance = f32::INFINITY;
        for face in self.faces() {
            // Half the slop is left for rounding in the caller's own move.
            if face.depth <= face.slop * 0.5 {
                return 0.0;
            }
            let rate = face.normal.dot(direction);
            if rate > 0.0 {
                distance = distance.min(face.depth / rate);
            }
        }
        distance
    }
}
