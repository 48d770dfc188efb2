//! A body that starts inside something is freed, unless it is wedged.
//!
//! There is always a way out, if need be through a wall. So the question is whether to take it. A body that is buried in
//! one thing does, however deep. One that lies in a gap too narrow for it does only if the gap ends close by.

use super::walk::Walk;
use crate::{Placed, Rect, Scenery, Vec2};

impl<'a, S: Scenery<'a> + ?Sized> Walk<'_, 'a, S> {
    /// Takes the body out of whatever it is inside, or else says that it is crushed.
    pub(super) fn free(&mut self) {
        let out = self.way_out(&self.body);
        self.step.crushed =
            if self.is_pinned() { out.length() > self.most_squeeze() } else { self.is_in_a_gap() };
        if !self.step.crushed {
            self.body.shift(out);
            self.start = self.position();
        }
    }

    /// How far a body that a platform presses on may slip aside. At a quarter of its lesser side, a crusher that only
    /// clips it lets it go, and none throws it.
    pub(super) fn most_squeeze(&self) -> f32 {
        let size = self.body.extent.size();
        size.x.min(size.y) / 4.0 + self.skin
    }

    fn way_out(&self, body: &Placed<'_>) -> Vec2 {
        let contact = self.solids().contact_with(body);
        contact.map_or(Vec2::ZERO, |(_, contact)| contact.normal * contact.depth)
    }

    /// Whether it is inside a moving platform, with something else right ahead of it or behind. The gap between the two
    /// may have closed altogether.
    fn is_pinned(&self) -> bool {
        let (middle, mut is_pinned) = (self.bounds().center(), false);
        let is_solid = |obstacle: &_| self.stops(obstacle) && !obstacle.one_way;
        self.for_each_movement(
            |obstacle| obstacle.has_moved() && is_solid(obstacle),
            |movement| {
                let meets = |motion: Vec2, is_own: bool| {
                    let hit = self.cast_among(&self.body, motion, |shape, obstacle| {
                        is_solid(obstacle) && movement.is_that_of(shape, obstacle) == is_own
                    });
                    hit.is_some()
                };
                let ahead = movement.at(middle).normalize() * self.skin;
                is_pinned |=
                    meets(Vec2::ZERO, true) && (meets(ahead, false) || meets(-ahead, false));
            },
        );
        is_pinned
    }

    /// Whether there is open space within the body, from which the only way out is through something or far off.
    fn is_in_a_gap(&self) -> bool {
        let (middle, half) = (self.bounds().center(), self.body.extent.size() / 2.0);
        let speck = Rect::from_center(Vec2::ZERO, [self.skin; 2]).at(middle);
        let to_open = self.way_out(&speck);
        if to_open.x.abs() > half.x || to_open.y.abs() > half.y {
            return false;
        }
        let out = self.way_out(&self.body.moved(to_open));
        // With its middle in the open, half its diagonal takes a body out of any one convex thing.
        let near = self.body.width_along(out.normalize()).max(half.length());
        out.length() > near || self.solids().cast_ray(middle + to_open, out, out.length()).is_some()
    }
}
