//! The lesser and the greater of two numbers, with the same bits on every processor.
//!
//! `f32::min` may give either of 0 and −0, and spends time on NaN. These give `b` unless `a` is strictly beyond it, so
//! `lesser(number, limit)` is the limit when the number is NaN.

#[inline]
pub(super) fn lesser<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

#[inline]
pub(super) fn greater<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}
