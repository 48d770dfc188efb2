//! Puts things in reading order with a radix sort, which is linear, and quick in an unoptimised build script too.

use alloc::{vec, vec::Vec};

use crate::generate::concave::Point;

pub(super) trait AtPoint: Copy {
    fn point(&self) -> Point;
}

/// Up to this many items are quicker to sort by insertion.
const FEW: usize = 24;
/// The most bits that one pass sorts by.
const MAX_DIGIT: u32 = 16;

pub(super) fn sort<T: AtPoint>(items: &mut Vec<T>) {
    if items.len() <= FEW {
        return insertion_sort(items);
    }
    let mut spare = items.clone();
    for by_row in [false, true] {
        let (low, high) = range(items, by_row);
        let bits = u32::BITS - high.abs_diff(low).leading_zeros();
        let passes = bits.div_ceil((items.len().ilog2() + 2).min(MAX_DIGIT));
        for pass in 0..passes {
            let width = bits.div_ceil(passes);
            let digit = Digit { by_row, low, shift: pass * width, mask: (1 << width) - 1 };
            counting_sort(items, &mut spare, digit);
            core::mem::swap(items, &mut spare);
        }
    }
}

fn insertion_sort(items: &mut [impl AtPoint]) {
    for sorted in 1..items.len() {
        let (item, mut place) = (items[sorted], sorted);
        while place > 0 && items[place - 1].point() > item.point() {
            items[place] = items[place - 1];
            place -= 1;
        }
        items[place] = item;
    }
}

fn range(items: &[impl AtPoint], by_row: bool) -> (i32, i32) {
    let (mut low, mut high, mut rest) = (i32::MAX, i32::MIN, items);
    while let [item, others @ ..] = rest {
        let value = if by_row { item.point().y } else { item.point().x };
        low = if value < low { value } else { low };
        high = if value > high { value } else { high };
        rest = others;
    }
    (low, high)
}

/// Some bits of one coordinate.
#[derive(Clone, Copy)]
struct Digit {
    by_row: bool,
    low: i32,
    shift: u32,
    mask: usize,
}

impl Digit {
    #[inline(always)]
    fn of(&self, item: &impl AtPoint) -> usize {
        let value = if self.by_row { item.point().y } else { item.point().x };
        (value - self.low) as usize >> self.shift & self.mask
    }
}

fn counting_sort<T: AtPoint>(from: &[T], to: &mut [T], digit: Digit) {
    let places = &mut vec![0u32; digit.mask + 2][..];
    let mut rest = from;
    while let [item, others @ ..] = rest {
        places[digit.of(item) + 1] += 1;
        rest = others;
    }
    let mut index = 1;
    while index < places.len() {
        places[index] += places[index - 1];
        index += 1;
    }
    rest = from;
    while let [item, others @ ..] = rest {
        let place = &mut places[digit.of(item)];
        to[*place as usize] = *item;
        *place += 1;
        rest = others;
    }
}
