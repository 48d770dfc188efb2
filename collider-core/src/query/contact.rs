//! How to part shapes that overlap.

use core::borrow::Borrow;

use super::Placed;
use super::difference::Difference;
use super::dvec2::DVec2;
use super::escape::{Escape, Touch, Visit};
use super::pair::Pair;
use crate::{Rect, Vec2};

/// A move that parts two shapes, from [`Placed::contact`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The way to move the first shape: out of the other.
    pub normal: Vec2,
    /// How far to move it. It is more than 0.
    pub depth: f32,
    /// A point of the world, on the other shape's surface, where they touch after the move.
    pub point: Vec2,
    /// Which of the other shape's [`parts`](Placed::parts) is then touched.
    pub part: usize,
    /// Which of the first shape's parts touches it.
    pub own_part: usize,
}

impl Placed<'_> {
    /// How to move out of `other`, if the two [overlap](Self::overlaps): after `normal * depth` they only touch.
    ///
    /// For convex shapes no shorter move parts them. With parts the move clears every part, and is the shortest such
    /// move along a normal of the two parts that overlap most. Against a terrain it is as
    /// [`contact_among`](Self::contact_among) says.
    #[must_use]
    pub fn contact(&self, other: &Placed<'_>) -> Option<Contact> {
        let pair = Pair::new(self, other);
        let of_two_parts = pair.with_only_parts(|parts| {
            if parts.gjk() == Some(false) {
                return None;
            }
            let difference = Difference::new(parts, pair.slop());
            let plane = difference.shallowest()?;
            let point = difference.touch(&plane, plane.normal * plane.depth);
            Some(
                self.contact_at(plane.normal, plane.depth, Touch { tag: (), parts: [0, 0], point })
                    .1,
            )
        });
        if let Some(contact) = of_two_parts {
            return contact;
        }
        let others = &mut |_, visit: Visit<'_, ()>| visit(other, ());
        Escape { own: self, others, is_one_shape: true }
            .shortest(pair.has_terrain())
            .map(|((), contact)| contact)
    }

    /// How to move out of all of `others` at once, and the index of the one that it then touches.
    ///
    /// Prefer it to a contact with each in turn, which may push the shape out of one tile and into the next. In a corner,
    /// such as between a floor and a wall, the move leads out of both along the diagonal.
    #[must_use]
    pub fn contact_among<'b>(
        &self,
        others: impl IntoIterator<Item = impl Borrow<Placed<'b>>, IntoIter: Clone>,
    ) -> Option<(usize, Contact)> {
        let others = others.into_iter().enumerate();
        self.contact_with_near(|_, visit| {
            others.clone().for_each(|(index, other)| visit(other.borrow(), index))
        })
    }

    /// [`contact_among`](Self::contact_among) the shapes that `others` visits, each with a tag. It is asked several times,
    /// and need only visit those near the box of the world that it is given.
    pub(crate) fn contact_with_near<T: Copy>(
        &self,
        mut others: impl FnMut(Rect, Visit<'_, T>),
    ) -> Option<(T, Contact)> {
        Escape { own: self, others: &mut others, is_one_shape: false }.shortest(true)
    }

    pub(super) fn contact_at<T>(&self, normal: DVec2, depth: f64, touch: Touch<T>) -> (T, Contact) {
        let Touch { tag, parts: [own_part, part], point } = touch;
        let point = (point + self.pose.position.into()).narrow();
        (tag, Contact { normal: normal.narrow(), depth: depth as f32, point, part, own_part })
    }
}
