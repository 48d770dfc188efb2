//! Collects a file's tags, within the limit on the frames that they play.

use collider_core::Direction;

use super::frame::SourceTag;
use crate::decode::limits;

#[derive(Default)]
pub struct Tags {
    steps: usize,
    list: Vec<SourceTag>,
}

impl Tags {
    /// Adds a tag whose `frames` are in the order of the timeline. There is at least one.
    pub fn add(
        &mut self,
        name: &str,
        mut frames: Vec<u32>,
        direction: Direction,
    ) -> Result<(), String> {
        if matches!(direction, Direction::Reverse | Direction::PingPongReverse) {
            frames.reverse();
        }
        if matches!(direction, Direction::PingPong | Direction::PingPongReverse) {
            for step in (1..frames.len() - 1).rev() {
                frames.push(frames[step]);
            }
        }
        self.steps += frames.len();
        limits::check_tag_steps(self.steps)?;
        self.list.push(SourceTag { name: name.to_owned(), direction, frames });
        Ok(())
    }

    pub fn into_list(self) -> Vec<SourceTag> {
        self.list
    }
}

/// One warning for all the tags of these `names`, if there are any.
pub fn dropped(names: &[impl AsRef<str>], cause: &str, remedy: &str) -> Option<String> {
    const MOST: usize = 8;
    let quoted = names.iter().take(MOST).map(|name| format!("\"{}\"", name.as_ref()));
    let more = (names.len() > MOST).then(|| format!("{} more", names.len() - MOST));
    let list = Vec::from_iter(quoted.chain(more)).join(", ");
    (!names.is_empty()).then(|| format!("some tags are dropped ({list}), as {cause}; {remedy}"))
}
