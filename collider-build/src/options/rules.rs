//! What `colliders.toml` says of some sprites: their options, hitboxes and typed shapes, on some frames or on all.

use std::fmt;

use collider_core::generate::Typed;

use super::setting::Setting;
use crate::find::pattern::Pattern;

/// Settings, and the files that they are for: all of them, where there are no globs.
#[derive(Debug, Default)]
pub struct Table {
    pub files: Vec<Pattern>,
    pub settings: Vec<Setting>,
    pub rules: Vec<Rule>,
    pub tags: Vec<StatedTag>,
}

/// Options and a shape for the sprite itself or for one hitbox, on some frames or on all. Later rules win.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rule {
    /// `None` is the sprite itself.
    pub hitbox: Option<String>,
    /// It holds on the frames that are in each of these: its table's list, and its own.
    pub frames: Vec<FrameList>,
    pub settings: Vec<Setting>,
    pub basis: Option<Basis>,
    pub line: Line,
}

/// What shapes are made from, in place of the art.
#[derive(Clone, Debug, PartialEq)]
pub enum Basis {
    /// An Aseprite layer. The empty name stands for the visible ones.
    Layer(String),
    /// A picture that is painted beside the art.
    Picture(String),
    Typed(Typed),
}

/// An entry of a `tags` table.
#[derive(Clone, Debug, PartialEq)]
pub struct StatedTag {
    pub name: String,
    /// In playing order.
    pub frames: FrameList,
}

/// The value of a `frames` key, or of a tag.
#[derive(Clone, Debug, PartialEq)]
pub struct FrameList {
    pub ids: Vec<FrameId>,
    pub line: Line,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FrameId {
    Index(usize),
    /// The name of a frame or a tag, or a range.
    Text(String),
}

impl FrameId {
    pub fn index(&self) -> Option<usize> {
        if let Self::Index(index) = *self { Some(index) } else { None }
    }
}

/// A line of `colliders.toml`, for errors.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Line(pub usize);

/// The cache knows settings by their `Debug` form, and moving a table down the file changes no shape.
impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Line")
    }
}
