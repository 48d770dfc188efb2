//! From the indices, ranges, names and tags that `colliders.toml` lists, to frames.

use std::collections::BTreeMap;

use collider_core::Direction;

use crate::decode::{SourceTag, Summary};
use crate::options::rules::{FrameId, FrameList, Line, StatedTag};
use crate::options::{nearest, parse_range};

/// A fault of a list: its line, and what continues a sentence that starts with the sprite.
pub type Fault = (Line, String);

/// What is known of a file's frames once it has been read.
#[derive(Default)]
pub struct FrameNames {
    count: usize,
    /// The frames that each name of a frame or a tag stands for.
    named: BTreeMap<String, Vec<usize>>,
}

impl FrameNames {
    pub fn add_frame(&mut self, name: Option<&str>) {
        if let Some(name) = name {
            self.named.entry(name.to_owned()).or_default().push(self.count);
        }
        self.count += 1;
    }

    /// Learns the file's tags, and adds the stated ones to them. A stated tag replaces any other of its name.
    pub fn add_tags(
        &mut self,
        Summary { tags, .. }: &mut Summary,
        stated: &[StatedTag],
    ) -> Result<(), Fault> {
        for tag in &*tags {
            let frames = tag.frames.iter().map(|&index| index as usize);
            self.named.entry(tag.name.clone()).or_default().extend(frames);
        }
        for StatedTag { name, frames } in stated {
            let indices = self.indices(frames)?;
            let is_backward = indices.len() > 1 && indices.is_sorted_by(|a, b| a > b);
            tags.retain(|tag| tag.name != *name);
            tags.push(SourceTag {
                name: name.clone(),
                direction: if is_backward { Direction::Reverse } else { Direction::Forward },
                frames: indices.iter().map(|&index| index as u32).collect(),
            });
            self.named.insert(name.clone(), indices);
        }
        Ok(())
    }

    /// The frames of a list, in its order. A name such as `1-2` that the file has is no range.
    pub fn indices(&self, list: &FrameList) -> Result<Vec<usize>, Fault> {
        let of_one = |id: &FrameId| match id {
            FrameId::Index(index) => self.range([*index; 2]),
            FrameId::Text(text) => match (self.named.get(text), parse_range(text)) {
                (Some(frames), _) => Ok(frames.clone()),
                (None, Some(ends)) => self.range(ends),
                (None, None) => Err(self.unknown(text)),
            },
        };
        let each: Result<Vec<_>, _> = list.ids.iter().map(of_one).collect();
        each.map(|each| each.concat()).map_err(|why| (list.line, why))
    }

    fn range(&self, [first, last]: [usize; 2]) -> Result<Vec<usize>, String> {
        let greatest = first.max(last);
        if greatest < self.count {
            return Ok(if first <= last {
                (first..=last).collect()
            } else {
                (last..=first).rev().collect()
            });
        }
        let frames = match self.count {
            1 => "its only frame is 0".into(),
            count => format!("its frames are 0 to {}", count - 1),
        };
        Err(format!(
            "has no frame {greatest}, as {frames}; correct the list, or the grid if it is a sheet"
        ))
    }

    fn unknown(&self, name: &str) -> String {
        let remedy = if self.named.is_empty() {
            "its frames have no names or tags, so list their indices, or a range such as \"0-3\""
                .into()
        } else {
            format!("did you mean {:?}?", nearest(name, self.named.keys().map(String::as_str)))
        };
        format!("has no frame or tag called {name:?}; {remedy}")
    }
}
