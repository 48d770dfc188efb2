//! A body that starts inside something is freed, unless it is wedged.
//!
//! There is always a way out, if need be through a wall. So the question is whether to take it. A body that is buried in
//! one thing does, however deep. One that lies in a gap too narrow for it does only if the gap ends close by.

use super::riding::Movement;
use super::walk::Walk;
use crate::query::axes::Axes;
use crate::{Obstacle, Placed, Pose, Rect, Scenery, Vec2};

impl<'a, S: Scenery<'a> + ?Sized> Walk<'_, 'a, S> {
    /// Takes the body out of whatever it is inside, or else says that it is crushed.
    pub(super) fn free(&mut self) {
        let out = {
            let solids = (self.solids(), self.one_way_floor());
            let out = way_out(&self.body, &solids);
            let is_wedged = match self.is_pinned() {
                true => out.length() > self.most_squeeze(),
                false => self.is_in_a_gap(&solids),
            };
            (!is_wedged).then_some(out)
        };
        self.step.crushed = out.is_none();
        self.body.shift(out.unwrap_or_default());
        self.start = self.position();
    }

    /// How far a body that a platform presses on may slip aside. At a quarter of its lesser side, a crusher that only
    /// clips it lets it go, and none throws it.
    pub(super) fn most_squeeze(&self) -> f32 {
        let size = self.body.extent.size();
        size.x.min(size.y) / 4.0 + self.skin
    }

    /// A slab in place of the one-way edge that the body stands on, so that no way out leads down through that.
    fn one_way_floor(&self) -> Option<Placed<'a>> {
        let (edge, _) = self.cast_among(&self.body, self.up * -self.skin, |_, obstacle| {
            obstacle.one_way && self.stops(obstacle)
        })?;
        let size = self.body.extent.size().length();
        let axes = Axes { x: edge.normal.perp(), y: -edge.normal };
        Some(
            Rect::from_corner([-size, 0.0], [2.0 * size, size])
                .at(Pose { position: edge.point, axes }),
        )
    }

    /// Whether it is inside a moving platform, with something else right ahead of it or behind. The gap between the two
    /// may have closed altogether.
    fn is_pinned(&self) -> bool {
        self.movements_near(Obstacle::has_moved).into_iter().any(|movement| {
            let meets = |motion: Vec2, is_the_platform: bool| {
                let hit = self.cast_among(&self.body, motion, |shape, obstacle| {
                    self.stops(obstacle)
                        && (movement == Movement::of(shape, obstacle)) == is_the_platform
                });
                hit.is_some()
            };
            let ahead = movement.at(self.bounds().center()).normalize() * self.skin;
            meets(Vec2::ZERO, true) && (meets(ahead, false) || meets(-ahead, false))
        })
    }

    /// Whether there is open space within the body, from which the only way out is through something or far off.
    fn is_in_a_gap(&self, solids: &impl Scenery<'a>) -> bool {
        let (middle, half) = (self.bounds().center(), self.body.extent.size() / 2.0);
        let speck = Rect::from_center(Vec2::ZERO, [self.skin; 2]).at(middle);
        let to_open = way_out(&speck, solids);
        if to_open.x.abs() > half.x || to_open.y.abs() > half.y {
            return false;
        }
        let out = way_out(&self.body.moved(to_open), solids);
        // With its middle in the open, half its diagonal takes a body out of any one convex thing.
        let near = self.body.width_along(out.normalize()).max(half.length());
        out.length() > near || solids.cast_ray(middle + to_open, out, out.length()).is_some()
    }
}

fn way_out<'a>(body: &Placed<'_>, solids: &impl Scenery<'a>) -> Vec2 {
    solids.contact_with(body).map_or(Vec2::ZERO, |(_, contact)| contact.normal * contact.depth)
}
