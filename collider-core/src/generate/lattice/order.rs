//! Puts the ends of edges in reading order with a radix sort, which is linear, and quick in an unoptimised build script too.

use alloc::{vec, vec::Vec};

use super::Point;

/// One end of an edge.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub point: Point,
    pub edge: u32,
}

/// The most bits that one pass sorts by, so that its counts stay in the cache.
const MAX_DIGIT: u32 = 16;

/// Sorts by x and then, keeping that order within a row, by y. Each takes one pass for each digit, lowest first.
pub(super) fn sort(ends: &mut Vec<End>) {
    let Some(&End { point: first, .. }) = ends.first() else { return };
    let (mut low, mut high) = (first, first);
    for &End { point: Point { x, y }, .. } in ends.iter() {
        (low.x, high.x) = (if x < low.x { x } else { low.x }, if x > high.x { x } else { high.x });
        (low.y, high.y) = (if y < low.y { y } else { low.y }, if y > high.y { y } else { high.y });
    }
    let mut spare = ends.clone();
    // A pass then spends about as long on its counts as on the ends.
    let widest = (ends.len().ilog2() + 2).min(MAX_DIGIT);
    for (is_y, least, most) in [(false, low.x, high.x), (true, low.y, high.y)] {
        let bits = u32::BITS - most.abs_diff(least).leading_zeros();
        let passes = bits.div_ceil(widest);
        for pass in 0..passes {
            let width = bits.div_ceil(passes);
            counting_sort(ends, &mut spare, 1 << width, |Point { x, y }| {
                (if is_y { y } else { x } - least) as usize >> (pass * width) & ((1 << width) - 1)
            });
            core::mem::swap(ends, &mut spare);
        }
    }
}

fn counting_sort(from: &[End], to: &mut [End], digits: usize, digit: impl Fn(Point) -> usize) {
    let places = &mut vec![0u32; digits + 1][..];
    for end in from {
        places[digit(end.point) + 1] += 1;
    }
    let mut total = 0;
    for place in &mut *places {
        total += *place;
        *place = total;
    }
    for end in from {
        let place = &mut places[digit(end.point)];
        to[*place as usize] = *end;
        *place += 1;
    }
}
