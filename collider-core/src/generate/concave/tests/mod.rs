//! The guarantees, on drawn, exhaustive and seeded masks.
//!
//! The ignored tests take every 4×4 mask, thousands more seeds and the largest frames:
//!
//! ```sh
//! cargo test --release -p collider-core --features generate --lib generate -- --ignored
//! ```

pub(crate) mod art;
mod check;
mod checker_bites;
mod drawn;
mod exact;
mod improved;
mod large;
mod mirrored;
mod options;
mod tiles;

use super::Rules;
use super::sprite::Failure;
use crate::model::bitmap::Bitmap;
use check::{DEFAULT, check_seed, checked_outlines, checked_parts};

type Vertices = Vec<[f64; 2]>;

/// Parts as plain rings, which are easy to write down and compare.
#[derive(Debug, PartialEq)]
struct Parts {
    rings: Vec<Vertices>,
    tolerance: f64,
}

fn parts(bitmap: &Bitmap, rules: &Rules) -> Result<Parts, Failure> {
    let super::sprite::Parts { parts, tolerance } = super::parts(bitmap, rules)?;
    Ok(Parts { rings: parts.iter().map(|part| from_the_left(&part.vertices)).collect(), tolerance })
}

/// Starts a ring at its least x, then least y, as packing does.
fn from_the_left(ring: &Vertices) -> Vertices {
    let first = (0..ring.len()).min_by_key(|&at| ring[at].map(|along| along as i64)).unwrap();
    [&ring[first..], &ring[..first]].concat()
}

fn check_4x4_masks(masks: impl Iterator<Item = u16>) {
    for mask in masks {
        let bitmap = art::paint(4, 4, |x, y| mask >> (4 * y + x) & 1 != 0);
        for tolerance in [0.0, 0.5, 1.0, 2.0] {
            checked_outlines(&bitmap, tolerance);
            for max_part_vertices in [3, 8] {
                checked_parts(&bitmap, &Rules { tolerance, max_part_vertices, ..DEFAULT });
            }
        }
    }
}

#[test]
fn guarantees_hold_on_a_sample_of_4x4_masks() {
    check_4x4_masks((0..=u16::MAX).step_by(1543));
}

#[test]
#[ignore = "slow: run it with --release"]
fn guarantees_hold_on_every_4x4_mask() {
    check_4x4_masks(0..=u16::MAX);
}

#[test]
fn guarantees_hold_on_seeded_masks() {
    (0..60).for_each(|seed| check_seed(seed, 14));
}

#[test]
#[ignore = "slow: run it with --release"]
fn guarantees_hold_on_many_larger_seeded_masks() {
    (0..5000).for_each(|seed| check_seed(seed, 14));
    (0..1000).for_each(|seed| check_seed(seed, 48));
}
