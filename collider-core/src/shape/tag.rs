//! Named animations.

use super::record::TagRecord;
use super::{Frame, Sprite};

/// What a frame without a duration counts as. It is Aseprite's default, and what browsers give such a GIF frame.
const DEFAULT_MILLISECONDS: u32 = 100;

/// The order in which a [`Tag`] plays its frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Direction {
    /// First to last.
    Forward,
    /// Last to first.
    Reverse,
    /// First to last and back, showing each end once.
    PingPong,
    /// Last to first and back, showing each end once.
    PingPongReverse,
}

impl Direction {
    /// By discriminant.
    const ALL: [Self; 4] = [Self::Forward, Self::Reverse, Self::PingPong, Self::PingPongReverse];
}

/// A named animation of a [`Sprite`], with at least one frame.
#[derive(Clone, Copy)]
pub struct Tag<'a> {
    pub(crate) sprite: Sprite<'a>,
    pub(crate) record: &'a TagRecord,
}

impl<'a> Tag<'a> {
    /// The name that its file gives it.
    #[must_use]
    pub const fn name(self) -> &'a str {
        self.record.name.read(self.sprite.text)
    }

    /// The direction, which the other methods already follow.
    #[must_use]
    pub const fn direction(self) -> Direction {
        Direction::ALL[self.record.direction as usize]
    }

    const fn indices(self) -> &'a [u32] {
        self.record.frames.read(self.sprite.words)
    }

    /// One cycle, in playing order. A ping-pong over frames 0 to 2 gives 0, 1, 2, 1.
    pub fn frames(self) -> impl ExactSizeIterator<Item = Frame<'a>> + DoubleEndedIterator + Clone {
        self.indices().iter().map(move |&index| self.sprite.frame(index as usize))
    }

    /// The frame at `step` of the cycle, starting over after the last.
    #[must_use]
    pub const fn looped(self, step: usize) -> Frame<'a> {
        self.sprite.frame(self.indices()[step % self.indices().len()] as usize)
    }

    /// How long one cycle lasts, timed as by [`frame_at`](Self::frame_at).
    #[must_use]
    pub fn milliseconds(self) -> u64 {
        self.frames().map(shown_for).sum()
    }

    /// The frame that shows `milliseconds` after the start, looping. A frame with no duration, or 0, lasts 100 ms.
    #[must_use]
    pub fn frame_at(self, milliseconds: u64) -> Frame<'a> {
        showing_at(self.frames(), milliseconds)
    }

    /// The frame that shows `milliseconds` after the start when it plays once, as an attack does. The last one stays.
    #[must_use]
    pub fn once_at(self, milliseconds: u64) -> Frame<'a> {
        self.frame_at(milliseconds.min(self.milliseconds() - 1))
    }

    /// Whether one cycle is over `milliseconds` after the start, its last frame having had all its time.
    #[must_use]
    pub fn has_ended(self, milliseconds: u64) -> bool {
        milliseconds >= self.milliseconds()
    }
}

fn shown_for(frame: Frame<'_>) -> u64 {
    frame.milliseconds().filter(|&given| given > 0).unwrap_or(DEFAULT_MILLISECONDS).into()
}

pub(super) fn showing_at<'a>(
    mut cycle: impl Iterator<Item = Frame<'a>> + Clone,
    milliseconds: u64,
) -> Frame<'a> {
    let time = milliseconds % cycle.clone().map(shown_for).sum::<u64>();
    let mut end = 0;
    let showing = cycle.find(|&frame| {
        end += shown_for(frame);
        time < end
    });
    showing.expect("the time is within the cycle")
}

impl core::fmt::Debug for Tag<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Tag").field("name", &self.name()).field("frames", &self.indices()).finish()
    }
}
