//! The operations of `portable`, as the instructions that every x86-64 processor has.
//!
//! Left to itself, the compiler turns much of `portable` into branches and shuffles. docs/performance.md has the cost.

#![allow(unsafe_code)]

use core::arch::x86_64 as sse2;

use crate::Vec2;

pub type Raw = sse2::__m128;

#[inline(always)]
pub const fn from_array(lanes: [f32; 4]) -> Raw {
    // SAFETY: both types are four `f32`, and any bits are valid in either.
    unsafe { core::mem::transmute(lanes) }
}

#[inline(always)]
pub const fn to_array(raw: Raw) -> [f32; 4] {
    // SAFETY: as in `from_array`.
    unsafe { core::mem::transmute(raw) }
}

/// One load for each vector, and not for each coordinate.
#[inline(always)]
pub fn gather(a: &Vec2, b: &Vec2) -> Raw {
    // SAFETY: a `Vec2` is two `f32`, and any bits are valid in these types. The reads need no alignment.
    unsafe {
        let (a, b): (f64, f64) = (core::mem::transmute_copy(a), core::mem::transmute_copy(b));
        sse2::_mm_castpd_ps(sse2::_mm_set_pd(b, a))
    }
}

macro_rules! instructions {
    ($($name:ident $(<$order:ident>)? ($($operand:ident),+) -> $result:ty = $instruction:ident;)*) => {$(
        #[inline(always)]
        pub fn $name$(<const $order: i32>)?($($operand: Raw),+) -> $result {
            // SAFETY: this module is compiled only where SSE2 is on, and the instruction touches no memory.
            unsafe { sse2::$instruction$(::<$order>)?($($operand),+) }
        }
    )*};
}

instructions! {
    add(a, b) -> Raw = _mm_add_ps;
    sub(a, b) -> Raw = _mm_sub_ps;
    mul(a, b) -> Raw = _mm_mul_ps;
    div(a, b) -> Raw = _mm_div_ps;
    min(a, b) -> Raw = _mm_min_ps;
    max(a, b) -> Raw = _mm_max_ps;
    sqrt(a) -> Raw = _mm_sqrt_ps;
    bitand(a, b) -> Raw = _mm_and_ps;
    bitor(a, b) -> Raw = _mm_or_ps;
    bitxor(a, b) -> Raw = _mm_xor_ps;
    less(a, b) -> Raw = _mm_cmplt_ps;
    at_most(a, b) -> Raw = _mm_cmple_ps;
    signs(a) -> i32 = _mm_movemask_ps;
    shuffle<ORDER>(a, b) -> Raw = _mm_shuffle_ps;
}
