//! Seeded choices, which are the same on every machine.

/// SplitMix64.
#[derive(Default)]
pub(super) struct Dice(u64);

impl Dice {
    /// A number from 0 up to `count`.
    pub(super) fn roll(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed >> 32) % count as u64) as usize
    }

    /// A number from `-reach` to `reach`.
    pub(super) fn around(&mut self, reach: i32) -> i32 {
        self.roll(2 * reach as usize + 1) as i32 - reach
    }
}
