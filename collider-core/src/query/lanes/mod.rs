//! Four numbers that are worked on together, and without branches.

#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
mod portable;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod sse2;
#[cfg(all(test, target_arch = "x86_64", target_feature = "sse2"))]
mod tests;
mod vectors;

use core::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Sub};

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
use portable as raw;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use sse2 as raw;
pub(super) use vectors::Vectors;

use crate::shape::plain::Plain;
use crate::{Rect, Vec2};

pub(super) const LANES: usize = 4;

/// The result of a comparison is one too, with all bits set in the lanes where it holds.
#[derive(Clone, Copy)]
pub(super) struct Lanes(raw::Raw);

/// Which four lanes [`Lanes::shuffled`] takes.
pub(super) const fn order(a: i32, b: i32, c: i32, d: i32) -> i32 {
    a | b << 2 | c << 4 | d << 6
}

impl Lanes {
    pub const ZERO: Self = Self::splat(0.0);
    pub const INFINITY: Self = Self::splat(f32::INFINITY);

    #[inline(always)]
    pub const fn new(lanes: [f32; LANES]) -> Self {
        Self(raw::from_array(lanes))
    }

    #[inline(always)]
    pub const fn splat(value: f32) -> Self {
        Self::new([value; LANES])
    }

    #[inline(always)]
    pub const fn from_bits([a, b, c, d]: [u32; LANES]) -> Self {
        Self::new([f32::from_bits(a), f32::from_bits(b), f32::from_bits(c), f32::from_bits(d)])
    }

    /// The x and y of one vector, and then of another.
    #[inline(always)]
    pub const fn pair(a: Vec2, b: Vec2) -> Self {
        Self::new([a.x, a.y, b.x, b.y])
    }

    /// The four numbers of `value`, in one load. Given them one by one, the compiler makes four and shuffles them
    /// together, which makes an overlap about a twentieth slower.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub const fn read<T: Plain>(value: &T) -> Self {
        const { assert!(size_of::<T>() == size_of::<raw::Raw>()) }
        // SAFETY: the sizes are equal, `Plain` has no padding, and any bits are valid floats. It needs no alignment.
        Self(unsafe { core::mem::transmute_copy(value) })
    }

    /// A [`pair`](Self::pair) from two places in memory.
    #[inline(always)]
    pub fn gather(a: &Vec2, b: &Vec2) -> Self {
        Self(raw::gather(a, b))
    }

    #[inline(always)]
    pub const fn to_array(self) -> [f32; LANES] {
        raw::to_array(self.0)
    }

    #[inline(always)]
    pub const fn to_pair(self) -> [Vec2; 2] {
        let [a, b, c, d] = self.to_array();
        [Vec2::new(a, b), Vec2::new(c, d)]
    }

    /// Two lanes of its own, and then two of `other`, in an [`order`].
    #[inline(always)]
    pub fn joined<const ORDER: i32>(self, other: Self) -> Self {
        Self(raw::shuffle::<ORDER>(self.0, other.0))
    }

    #[inline(always)]
    pub fn shuffled<const ORDER: i32>(self) -> Self {
        self.joined::<ORDER>(self)
    }

    /// Takes `other` where either is NaN, as `lesser` does.
    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(raw::min(self.0, other.0))
    }

    /// Takes `other` where either is NaN, as `greater` does.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self(raw::max(self.0, other.0))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        self & Self::from_bits([u32::MAX >> 1; LANES])
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(raw::sqrt(self.0))
    }

    /// The least lane, in every lane.
    #[inline(always)]
    pub fn least(self) -> Self {
        let halves = self.min(self.shuffled::<{ order(2, 3, 0, 1) }>());
        halves.min(halves.shuffled::<{ order(1, 0, 3, 2) }>())
    }

    /// The greatest lane, in every lane.
    #[inline(always)]
    pub fn greatest(self) -> Self {
        let halves = self.max(self.shuffled::<{ order(2, 3, 0, 1) }>());
        halves.max(halves.shuffled::<{ order(1, 0, 3, 2) }>())
    }

    /// The sum of the lanes, in every lane.
    #[inline(always)]
    pub fn sum(self) -> Self {
        let halves = self + self.shuffled::<{ order(2, 3, 0, 1) }>();
        halves + halves.shuffled::<{ order(1, 0, 3, 2) }>()
    }

    #[inline(always)]
    pub const fn first(self) -> f32 {
        self.to_array()[0]
    }

    #[inline(always)]
    pub fn less(self, other: Self) -> Self {
        Self(raw::less(self.0, other.0))
    }

    #[inline(always)]
    pub fn at_most(self, other: Self) -> Self {
        Self(raw::at_most(self.0, other.0))
    }

    /// A bit for each lane where a comparison holds.
    #[inline(always)]
    pub fn bits(self) -> u32 {
        raw::signs(self.0) as u32
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.bits() != 0
    }

    #[inline(always)]
    pub fn all(self) -> bool {
        self.bits() == 0b1111
    }

    /// `yes` where a comparison holds, and `no` elsewhere.
    #[inline(always)]
    pub fn select(self, yes: Self, no: Self) -> Self {
        no ^ ((yes ^ no) & self)
    }
}

impl From<Rect> for Lanes {
    #[inline(always)]
    fn from(rect: Rect) -> Self {
        Self::read(&rect)
    }
}

impl From<Lanes> for Rect {
    #[inline(always)]
    fn from(lanes: Lanes) -> Self {
        let [min, max] = lanes.to_pair();
        Self { min, max }
    }
}

macro_rules! operators {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(raw::$method(self.0, other.0))
            }
        }
    )*};
}

operators!(Add add, Sub sub, Mul mul, Div div, BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Neg for Lanes {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        self ^ Self::splat(-0.0)
    }
}
