//! A mask with either axis filled out to the frame's box.

use super::block::{Block, Pixel};
use super::strip::Strip;
use crate::Mask;

/// Works in the mask's own columns and rows.
#[derive(Clone, Copy)]
pub(super) struct BoxedMask<'a> {
    pub mask: Mask<'a>,
    /// For x: a row with any solid pixel is solid right across. For y: the same for a column.
    pub boxed: [bool; 2],
}

impl BoxedMask<'_> {
    /// Whether `block` holds a solid pixel or, given a `step`, a clear pixel that is one step from a solid one.
    pub fn meets(&self, block: Block, step: Option<Pixel>) -> bool {
        let [dx, dy] = step.unwrap_or_default();
        let mut block = block.intersection(self.frame().moved([dx, dy]));
        // Along a boxed axis every line is alike, so one stands for all: the last in the direction of the step.
        for (axis, along) in [dx, dy].into_iter().enumerate() {
            if self.boxed[axis] && along > 0 {
                block.min[axis] = block.min[axis].max(block.max[axis] - 1);
            } else if self.boxed[axis] {
                block.max[axis] = block.max[axis].min(block.min[axis] + 1);
            }
        }
        (block.min[0]..block.max[0]).step_by(64).any(|x| {
            (block.min[1]..block.max[1]).any(|y| {
                let own = if step.is_some() { self.word(x, y) } else { 0 };
                self.word(x - dx, y - dy) & !own & block.columns_from(x) != 0
            })
        })
    }

    fn frame(&self) -> Block {
        Block { min: [0, 0], max: [self.mask.width() as i64, self.mask.height() as i64] }
    }

    /// The 64 pixels from column `x` of row `y`.
    fn word(&self, x: i64, y: i64) -> u64 {
        let (mask, frame) = (self.mask, self.frame());
        if !(0..frame.max[1]).contains(&y) {
            return 0;
        }
        let (strip, row, stride) = (Strip::new(mask, x), y as usize, mask.width().div_ceil(64));
        let across_if_any = |words: &[[u32; 2]]| {
            if words.iter().any(|&word| word != [0; 2]) { frame.columns_from(x) } else { 0 }
        };
        match self.boxed {
            [false, false] => strip.row(row),
            [false, true] => (0..mask.height()).fold(0, |word, row| word | strip.row(row)),
            [true, false] => across_if_any(&mask.bits[row * stride..][..stride]),
            [true, true] => across_if_any(mask.bits),
        }
    }
}
