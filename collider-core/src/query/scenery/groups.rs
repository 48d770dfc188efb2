//! Scenery that is made of other scenery: slices, arrays, tuples and filters.

use super::{Obstacle, Path, Search};
use crate::Placed;

impl<'a, S: Search<'a>> Search<'a> for [S] {
    const CAN_MOVE: bool = S::CAN_MOVE;

    #[inline]
    fn search(&self, path: &Path, visit: &mut impl FnMut(&Placed<'_>, Obstacle<'a>) -> f32) {
        for (index, member) in self.iter().enumerate() {
            member.search(path, &mut |shape, found| visit(shape, Obstacle { index, ..found }));
        }
    }
}

impl<'a, S: Search<'a>, const N: usize> Search<'a> for [S; N] {
    const CAN_MOVE: bool = S::CAN_MOVE;

    #[inline]
    fn search(&self, path: &Path, visit: &mut impl FnMut(&Placed<'_>, Obstacle<'a>) -> f32) {
        self.as_slice().search(path, visit);
    }
}

macro_rules! tuple {
    ($($member:ident $group:tt),*) => {
        impl<'a, $($member: Search<'a> + ?Sized),*> Search<'a> for ($(&$member),*) {
            const CAN_MOVE: bool = $($member::CAN_MOVE)||*;

            #[inline]
            fn search(&self, path: &Path, visit: &mut impl FnMut(&Placed<'_>, Obstacle<'a>) -> f32) {
                $(self.$group.search(path, &mut |shape, found| {
                    visit(shape, Obstacle { group: $group, ..found })
                });)*
            }
        }
    };
}

tuple!(A 0, B 1);
tuple!(A 0, B 1, C 2);

/// What [`Scenery::only`](super::Scenery::only) gives.
pub(in crate::query) struct Only<'s, S: ?Sized, F> {
    pub scenery: &'s S,
    pub keep: F,
}

impl<'a, S: Search<'a> + ?Sized, F: Fn(&Obstacle<'a>) -> bool> Search<'a> for Only<'_, S, F> {
    const CAN_MOVE: bool = S::CAN_MOVE;

    #[inline]
    fn search(&self, path: &Path, visit: &mut impl FnMut(&Placed<'_>, Obstacle<'a>) -> f32) {
        self.scenery.search(path, &mut |shape, obstacle| {
            if (self.keep)(&obstacle) { visit(shape, obstacle) } else { Path::GO_ON }
        });
    }
}
