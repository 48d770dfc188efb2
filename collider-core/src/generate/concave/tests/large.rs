//! Frames at and past the limits.

use super::super::{Rules, outlines};
use super::art::{Dice, paint};
use super::check::{DEFAULT, are_valid};
use super::{Failure, parts};
use crate::model::bitmap::Bitmap;
use crate::model::validate::plane::area;

fn checkerboard(side: usize) -> Bitmap {
    let mut bitmap = Bitmap::new(side, side);
    (0..side).for_each(|y| bitmap.row_mut(y).fill(0x5555_5555_5555_5555 << (y % 2)));
    bitmap
}

#[test]
#[ignore = "slow: run it with --release"]
fn frames_past_a_limit_are_refused_with_the_options_that_help() {
    let too_rough = outlines(&checkerboard(4096), 1.0).unwrap_err();
    let too_many = parts(&checkerboard(640), &Rules { tolerance: 0.0, ..DEFAULT }).unwrap_err();
    assert_eq!([&too_rough, &too_many], [&Failure::TooManyCorners, &Failure::TooManyParts]);
    assert!([too_rough, too_many].iter().all(|failure| failure.to_string().contains("`min_area`")));
}

#[test]
#[ignore = "slow: run it with --release"]
fn the_largest_disc_is_a_few_dozen_parts() {
    let (side, radius) = (16_384_usize, 8192_usize);
    let mut disc = Bitmap::new(side, side);
    for y in 0..side {
        let half = (side * side - (2 * y + 1).abs_diff(side).pow(2)).isqrt().div_ceil(2);
        disc.fill(y, radius - half..radius + half);
    }
    let made = parts(&disc, &DEFAULT).unwrap().rings;
    are_valid(&made, &DEFAULT).unwrap();
    let covered: f64 = made.iter().map(|part| area(part)).sum();
    assert!(((covered / std::f64::consts::PI).sqrt() - radius as f64).abs() < 1.0);
    assert!(made.len() <= 80, "{}", made.len());
}

#[test]
#[ignore = "slow: run it with --release"]
fn noise_is_simplified_rather_than_left_as_rectangles() {
    let mut dice = Dice(1);
    let noise = paint(512, 512, |_, _| dice.roll(2) == 0);
    let count = |tolerance| parts(&noise, &Rules { tolerance, ..DEFAULT }).unwrap().rings.len();
    assert!(2 * count(1.0) < count(0.0));
    assert_eq!(parts(&checkerboard(512), &DEFAULT).unwrap().rings.len(), 1);
}
