//! Scenery that is made of other scenery: references, lists, tuples and filters.

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, vec::Vec};

use super::{Obstacle, Scenery, Search};
use crate::Rect;

impl<'a, S: Scenery<'a>> Scenery<'a> for [S] {
    #[inline]
    fn search(&self, search: &mut Search<'_, 'a>) {
        for (index, member) in self.iter().enumerate() {
            search.visit(index, member);
        }
    }

    fn is_y_up(&self) -> Option<bool> {
        self.iter().find_map(S::is_y_up)
    }

    fn has_y_up_art(&self) -> bool {
        self.iter().any(S::has_y_up_art)
    }
}

/// Makes a type the same scenery as what it holds or points to.
macro_rules! same_as {
    ($inner:ty, $outer:ty, [$($generics:tt)*], |$this:ident| $get:expr) => {
        impl<'a, $($generics)*> Scenery<'a> for $outer {

            #[inline]
            fn search(&self, search: &mut Search<'_, 'a>) {
                let $this = self;
                <$inner>::search($get, search);
            }

            #[inline]
            fn may_meet(&self, bounds: &Rect) -> bool {
                let $this = self;
                <$inner>::may_meet($get, bounds)
            }

            #[inline]
            fn is_y_up(&self) -> Option<bool> {
                let $this = self;
                <$inner>::is_y_up($get)
            }

            #[inline]
            fn has_y_up_art(&self) -> bool {
                let $this = self;
                <$inner>::has_y_up_art($get)
            }
        }
    };
}

same_as!(S, &S, [S: Scenery<'a> + ?Sized], |pointer| pointer);
same_as!(S, &mut S, [S: Scenery<'a> + ?Sized], |pointer| pointer);
same_as!([S], [S; N], [S: Scenery<'a>, const N: usize], |array| array);
same_as!([S], Option<S>, [S: Scenery<'a>], |option| option.as_slice());
#[cfg(feature = "alloc")]
same_as!(S, Box<S>, [S: Scenery<'a> + ?Sized], |pointer| pointer);
#[cfg(feature = "alloc")]
same_as!([S], Vec<S>, [S: Scenery<'a>], |list| list);

macro_rules! tuple {
    ($($member:ident $group:tt),*) => {
        impl<'a, $($member: Scenery<'a>),*> Scenery<'a> for ($($member),*) {

            #[inline]
            fn search(&self, search: &mut Search<'_, 'a>) {
                $(search.visit_group($group, &self.$group);)*
            }

            fn is_y_up(&self) -> Option<bool> {
                None$(.or_else(|| self.$group.is_y_up()))*
            }

            fn has_y_up_art(&self) -> bool {
                $(self.$group.has_y_up_art())||*
            }
        }
    };
}

tuple!(A 0, B 1);
tuple!(A 0, B 1, C 2);
tuple!(A 0, B 1, C 2, D 3);
tuple!(A 0, B 1, C 2, D 3, E 4);
tuple!(A 0, B 1, C 2, D 3, E 4, F 5);

/// What [`Scenery::only`] gives.
pub(in crate::query) struct Only<'s, S: ?Sized, F> {
    pub scenery: &'s S,
    pub keep: F,
}

impl<'a, S: Scenery<'a> + ?Sized, F: Fn(&Obstacle<'a>) -> bool> Scenery<'a> for Only<'_, S, F> {
    #[inline]
    fn search(&self, search: &mut Search<'_, 'a>) {
        search.visit_only(self.scenery, &self.keep);
    }

    fn is_y_up(&self) -> Option<bool> {
        self.scenery.is_y_up()
    }

    fn has_y_up_art(&self) -> bool {
        self.scenery.has_y_up_art()
    }
}
