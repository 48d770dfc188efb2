//! Tags as Aseprite keeps them, in its own files and in the JSON that it exports.

use collider_core::Direction;

use super::frame::SourceTag;
use super::limits;

/// The tags of one file, each checked against its frames.
pub struct Tags {
    frames: usize,
    steps: usize,
    list: Vec<SourceTag>,
}

impl Tags {
    pub fn new(frames: usize) -> Self {
        Self { frames, steps: 0, list: Vec::new() }
    }

    /// Adds a tag over the frames `from..=to`.
    pub fn add_range(
        &mut self,
        name: &str,
        [from, to]: [usize; 2],
        direction: Direction,
    ) -> Result<(), String> {
        if from > to || to >= self.frames {
            return Err(format!(
                "tag {name:?} runs from frame {from} to {to}, but the frames run from 0 to {}; \
                 correct the tag, or export all the frames",
                self.frames - 1
            ));
        }
        let mut frames = Vec::from_iter(from as u32..=to as u32);
        if matches!(direction, Direction::Reverse | Direction::PingPongReverse) {
            frames.reverse();
        }
        if matches!(direction, Direction::PingPong | Direction::PingPongReverse) {
            for step in (1..to - from).rev() {
                frames.push(frames[step]);
            }
        }
        self.add(SourceTag { name: name.to_owned(), direction, frames })
    }

    pub fn add(&mut self, tag: SourceTag) -> Result<(), String> {
        self.steps += tag.frames.len();
        if self.steps > limits::MAX_TAG_STEPS {
            return Err(format!(
                "its tags play over {} frames in all, which is the limit; split the file",
                limits::MAX_TAG_STEPS
            ));
        }
        self.list.push(tag);
        Ok(())
    }

    pub fn into_list(self) -> Vec<SourceTag> {
        self.list
    }
}
