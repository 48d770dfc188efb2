//! The operations on four numbers, for any processor.

use crate::Vec2;
use crate::query::minmax::{greater, lesser};

pub type Raw = [f32; 4];

#[inline(always)]
pub const fn from_array(lanes: [f32; 4]) -> Raw {
    lanes
}

pub use from_array as to_array;

#[inline(always)]
pub const fn gather(a: &Vec2, b: &Vec2) -> Raw {
    [a.x, a.y, b.x, b.y]
}

macro_rules! lane_by_lane {
    ($($name:ident = |$a:ident, $b:ident| $each:expr;)*) => {$(
        #[inline(always)]
        pub fn $name(a: Raw, b: Raw) -> Raw {
            let each = |$a: f32, $b: f32| $each;
            [each(a[0], b[0]), each(a[1], b[1]), each(a[2], b[2]), each(a[3], b[3])]
        }
    )*};
}

lane_by_lane! {
    add = |a, b| a + b;
    sub = |a, b| a - b;
    mul = |a, b| a * b;
    div = |a, b| a / b;
    min = |a, b| lesser(a, b);
    max = |a, b| greater(a, b);
    bitand = |a, b| f32::from_bits(a.to_bits() & b.to_bits());
    bitor = |a, b| f32::from_bits(a.to_bits() | b.to_bits());
    bitxor = |a, b| f32::from_bits(a.to_bits() ^ b.to_bits());
    less = |a, b| all_bits_if(a < b);
    at_most = |a, b| all_bits_if(a <= b);
}

#[inline(always)]
fn all_bits_if(is_true: bool) -> f32 {
    f32::from_bits(u32::from(is_true).wrapping_neg())
}

#[inline(always)]
pub fn sqrt(a: Raw) -> Raw {
    a.map(libm::sqrtf)
}

/// Each lane's sign bit, with the first lane's lowest.
#[inline(always)]
pub fn signs(lanes: Raw) -> i32 {
    let [a, b, c, d] = lanes.map(|lane| i32::from(lane.is_sign_negative()));
    a | b << 1 | c << 2 | d << 3
}

/// Two lanes of `a` and then two of `b`. Each is chosen by two bits of `ORDER`, from the lowest.
#[inline(always)]
pub fn shuffle<const ORDER: i32>(a: Raw, b: Raw) -> Raw {
    let lane = |place: i32| (ORDER >> (2 * place) & 3) as usize;
    [a[lane(0)], a[lane(1)], b[lane(2)], b[lane(3)]]
}
