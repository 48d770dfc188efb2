//! Every processor must give the same answers.

use super::{portable, raw};
use crate::Vec2;

#[test]
fn the_instructions_do_what_the_portable_code_does() {
    const NUMBERS: [f32; 10] =
        [0.0, -0.0, 1.0, -2.5, 0.1, 1e-42, 3e38, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
    let mut random = fastrand::Rng::with_seed(1);
    // Which NaN comes of arithmetic is not defined.
    let bits = |lanes: [f32; 4]| lanes.map(|lane| if lane.is_nan() { !0 } else { lane.to_bits() });
    for _ in 0..500 {
        let [a, b] = [[0; 4]; 2].map(|lanes| lanes.map(|_| NUMBERS[random.usize(..NUMBERS.len())]));
        macro_rules! compare {
            ($($name:ident $(<$order:literal>)? ($($operand:ident),+))*) => {$(
                let ours = raw::to_array(raw::$name$(::<$order>)?($(raw::from_array($operand)),+));
                let expected = portable::to_array(portable::$name$(::<$order>)?($($operand),+));
                assert_eq!(bits(ours), bits(expected), "{} of {a:?} and {b:?}", stringify!($name));
            )*};
        }
        compare!(add(a, b) sub(a, b) mul(a, b) div(a, b) min(a, b) max(a, b) sqrt(a));
        compare!(bitand(a, b) bitor(a, b) bitxor(a, b) less(a, b) at_most(a, b));
        compare!(shuffle<0b00_01_10_11>(a, b) shuffle<0b11_01_10_00>(a, b));
        let [first, last] = [Vec2::new(a[0], a[1]), Vec2::new(b[0], b[1])];
        let gathered = raw::to_array(raw::gather(&first, &last));
        assert_eq!(bits(gathered), bits(portable::gather(&first, &last)));
        assert_eq!(raw::signs(raw::from_array(a)), portable::signs(a));
    }
}
