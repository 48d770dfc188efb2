//! Four numbers that are worked on together and without branches, which the compiler turns into vector instructions.

use core::ops::{Add, Div, Mul, Sub};

pub(super) const LANES: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Lanes<T>(pub [T; LANES]);

impl<T: Copy> Lanes<T> {
    #[inline(always)]
    pub const fn splat(value: T) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    pub fn from_fn(lane: impl Fn(usize) -> T) -> Self {
        Self([lane(0), lane(1), lane(2), lane(3)])
    }

    #[inline(always)]
    pub fn map<U: Copy>(self, each: impl Fn(T) -> U) -> Lanes<U> {
        Lanes::from_fn(|lane| each(self.0[lane]))
    }

    #[inline(always)]
    pub fn zip<U: Copy>(self, other: Self, each: impl Fn(T, T) -> U) -> Lanes<U> {
        Lanes::from_fn(|lane| each(self.0[lane], other.0[lane]))
    }

    /// A bit for each lane that passes `test`.
    #[inline(always)]
    pub fn bits(self, other: Self, test: impl Fn(T, T) -> bool) -> u32 {
        let [a, b, c, d] = self.zip(other, |a, b| u32::from(test(a, b))).0;
        a | b << 1 | c << 2 | d << 3
    }
}

/// Unlike those of `f32`, these spend no time on NaN.
impl<T: Copy + PartialOrd> Lanes<T> {
    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, lesser)
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, greater)
    }

    #[inline(always)]
    pub fn least(self) -> T {
        let [a, b, c, d] = self.0;
        lesser(lesser(a, c), lesser(b, d))
    }

    #[inline(always)]
    pub fn greatest(self) -> T {
        let [a, b, c, d] = self.0;
        greater(greater(a, c), greater(b, d))
    }
}

/// `b` if either is NaN.
#[inline(always)]
pub(super) fn lesser<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

/// `b` if either is NaN.
#[inline(always)]
pub(super) fn greater<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

macro_rules! lane_by_lane {
    ($($name:ident $method:ident),*) => {$(
        impl<T: Copy + $name<Output = T>> $name for Lanes<T> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, T::$method)
            }
        }

        impl<T: Copy + $name<Output = T>> $name<T> for Lanes<T> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                self.zip(Self::splat(other), T::$method)
            }
        }
    )*};
}

lane_by_lane!(Add add, Sub sub, Mul mul, Div div);
