//! How to part two shapes that overlap.

use core::ops::ControlFlow;

use super::Placed;
use super::difference::{Difference, HalfPlane};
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
        let (deepest, plane) = pair.deepest()?;
        if self.part_count() == 1 && other.part_count() == 1 {
            return Some(Contact { normal: plane.normal, depth: plane.depth });
        }
        // The shortest way out of one part may lead into its neighbour.
        let mut best = Contact { normal: plane.normal, depth: f32::INFINITY };
        for normal in core::iter::once(plane).chain(deepest.half_planes()).map(|plane| plane.normal)
        {
            let depth = pair.way_out(normal, deepest.way_out(normal), best.depth);
            if depth < best.depth {
                best = Contact { normal, depth };
            }
        }
        Some(best)
    }
}

impl<'a> Pair<'a> {
    /// The two parts that overlap most, and their shortest way out.
    fn deepest(&self) -> Option<(Difference<'a>, HalfPlane)> {
        let mut deepest: Option<(Difference<'a>, HalfPlane)> = None;
        let _ = self.search(Vec2::ZERO, |difference| {
            if let Some(plane) = difference.shallowest()
                && deepest.is_none_or(|(_, best)| plane.depth > best.depth)
            {
                deepest = Some((difference, plane));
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
            let _ = moved.search(Vec2::ZERO, |difference| {
                further = further.max(distance + difference.way_out(direction));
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
    /// How far the own part must go in `direction` to be clear.
    fn way_out(&self, direction: Vec2) -> f32 {
        let mut distance = f32::INFINITY;
        for plane in self.half_planes() {
            // Half the slop is left for rounding in the caller's own move.
            if plane.depth <= plane.slop * 0.5 {
                return 0.0;
            }
            let rate = plane.normal.dot(direction);
            if rate > 0.0 {
                distance = distance.min(plane.depth / rate);
            }
        }
        distance
    }
}
