//! Baked shapes: one run of words per sprite, and `Copy` views into it.

mod fitted;
mod frame;
mod hitbox;
mod list;
mod mask;
mod outline;
mod parts;
/// Which types can be read straight from words. A record of words compiles:
///
/// ```
/// # mod shape { pub mod plain { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/shape/plain.rs")); } }
/// shape::plain::plain! { struct Record { count: u32, flags: [u32; 4] } }
/// # fn main() {}
/// ```
///
/// One with a `bool` does not, though its size and alignment would pass:
///
/// ```compile_fail,E0277
/// # mod shape { pub mod plain { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/shape/plain.rs")); } }
/// shape::plain::plain! { struct Record { count: u32, flags: [bool; 4] } }
/// # fn main() {}
/// ```
#[allow(unsafe_code)]
pub(crate) mod plain;
pub(crate) mod record;
mod region;
mod slice;
mod sprite;
pub(crate) mod table;
mod tag;

pub(crate) use fitted::FittedKind;
pub use frame::Frame;
pub use list::SpriteList;
pub use mask::Mask;
pub use outline::{Outline, Outlines};
pub use parts::Parts;
pub use region::{Color, Region, Regions};
pub use slice::Slice;
pub use sprite::Sprite;
pub use tag::{Direction, Tag};

/// The most vertices that a hull has.
pub(crate) const HULL_CAPACITY: usize = 16;

/// A hull that repeats its last vertex to fill the row, or all zeros for an empty frame.
pub(crate) type HullRow = [crate::Vec2; HULL_CAPACITY];

/// `==` on strings, for `const` code.
pub(crate) const fn same_text(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([first_a, rest_a @ ..], [first_b, rest_b @ ..]) = (a, b) {
        if *first_a != *first_b {
            return false;
        }
        (a, b) = (rest_a, rest_b);
    }
    a.is_empty() && b.is_empty()
}

/// `Iterator::find` and then `map` over a slice, for `const` code, which takes no closure.
///
/// `find!(items, |item, index| test => value)` is the value for the first item that passes. The index may be left out.
macro_rules! find {
    ($items:expr, |$item:ident $(, $index:ident)?| $test:expr => $value:expr) => {{
        let (items, mut index) = ($items, 0);
        loop {
            if index == items.len() {
                break None;
            }
            let $item = &items[index];
            if $test {
                $(let $index = index;)?
                break Some($value);
            }
            index += 1;
        }
    }};
}
pub(crate) use find;

/// Makes a view with a `records` slice and a `view` method into an iterator over what `view` returns.
macro_rules! iterate_records {
    ($list:ident, $item:ty) => {
        impl<'a> Iterator for $list<'a> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<Self::Item> {
                self.records.split_off_first().map(|record| self.view(record))
            }

            #[inline]
            fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
                self.records = self.records.get(skipped..).unwrap_or_default();
                self.next()
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.records.len(), Some(self.records.len()))
            }
        }

        impl ExactSizeIterator for $list<'_> {}

        impl core::fmt::Debug for $list<'_> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_list().entries(self.clone()).finish()
            }
        }
    };
}
pub(crate) use iterate_records;
