//! Inputs and plain twins that the tests of the pixel operations share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::model::bitmap::Bitmap;

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Noise from nearly empty to nearly full, with widths on both sides of a word.
pub(crate) fn bitmaps() -> impl Strategy<Value = Bitmap> {
    let widths = prop_oneof![4 => 1..12_usize, 1 => 63..66_usize];
    (widths, 1..10_usize, 0.02..0.98).prop_flat_map(|(width, height, density)| {
        prop::collection::vec(prop::bool::weighted(density), width * height)
            .prop_map(move |bits| Bitmap::from_fn(width, height, |x, y| bits[y * width + x]))
    })
}

/// The pixels of each connected group of one class other than 0, in reading order.
pub(crate) fn flood(
    width: usize,
    height: usize,
    corners: bool,
    class: impl Fn(usize, usize) -> u8,
) -> Vec<Vec<(usize, usize)>> {
    let steps = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    let steps = &steps[..if corners { 8 } else { 4 }];
    let mut seen = vec![false; width * height];
    let mut groups = Vec::new();
    for first in 0..width * height {
        let mut pending = vec![(first % width, first / width)];
        let wanted = class(first % width, first / width);
        let mut group = Vec::new();
        while let Some((x, y)) = pending.pop() {
            if x < width && y < height && !seen[y * width + x] && class(x, y) == wanted {
                seen[y * width + x] = true;
                group.push((x, y));
                let step = |&(dx, dy)| (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
                pending.extend(steps.iter().map(step));
            }
        }
        if wanted != 0 && !group.is_empty() {
            groups.push(group);
        }
    }
    groups
}
