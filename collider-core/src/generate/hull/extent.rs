//! The two ends of each row's solid pixels, which is all that a hull needs.

use core::ops::Range;

/// Pixels that are ruled out in one step.
const BLOCK: usize = 16;

/// From a row's first solid pixel to just past its last. A good `likely_end` only saves time.
#[inline]
pub(super) fn of_alpha(row: &[[u8; 4]], threshold: u8, likely_end: usize) -> Option<Range<usize>> {
    if threshold == 0 {
        return (!row.is_empty()).then_some(0..row.len());
    }
    // Any alpha at or above the threshold has one of these bits set.
    let telling_bits =
        u128::from(u8::MAX << threshold.ilog2()) * 0x01000000_01000000_01000000_01000000;
    let blocks = row.as_flattened().as_chunks().0.as_chunks().0;

    let mut clear_blocks = 0;
    while clear_blocks < blocks.len() && all_bits(&blocks[clear_blocks]) & telling_bits == 0 {
        clear_blocks += 1;
    }
    let mut start = clear_blocks * BLOCK;
    while start < row.len() && row[start][3] < threshold {
        start += 1;
    }
    if start == row.len() {
        return None;
    }

    // The likely margin is read forwards, so that it and the next row's are one run, which the processor prefetches.
    let blocks = row.as_flattened().as_rchunks().1.as_rchunks().1;
    let mut kept_blocks = blocks.len() - (row.len() - likely_end) / BLOCK;
    let mut next = kept_blocks;
    while next < blocks.len() {
        if all_bits(&blocks[next]) & telling_bits != 0 {
            kept_blocks = next + 1;
        }
        next += 1;
    }
    // The solid pixel at `start` stops both of these loops.
    while kept_blocks > 0 && all_bits(&blocks[kept_blocks - 1]) & telling_bits == 0 {
        kept_blocks -= 1;
    }
    let mut end = row.len() - (blocks.len() - kept_blocks) * BLOCK;
    while row[end - 1][3] < threshold {
        end -= 1;
    }
    Some(start..end)
}

#[inline(always)]
fn all_bits([a, b, c, d]: &[[u8; BLOCK]; 4]) -> u128 {
    u128::from_le_bytes(*a)
        | u128::from_le_bytes(*b)
        | u128::from_le_bytes(*c)
        | u128::from_le_bytes(*d)
}
