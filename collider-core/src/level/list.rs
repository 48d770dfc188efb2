//! Several levels, by index or by name.

use super::{Level, Object};
use crate::shape::{find, same_text};

/// The levels of an LDtk project or a Tiled world in its order, or all those that the `index` argument of `include_levels!` names.
#[derive(Clone, Copy, Debug)]
pub struct LevelList<'a> {
    levels: &'a [Level<'a>],
}

impl<'a> LevelList<'a> {
    pub(crate) const fn new(levels: &'a [Level<'a>]) -> Self {
        Self { levels }
    }

    /// The level at `index`, or `None` past the last.
    #[must_use]
    pub const fn get(self, index: usize) -> Option<Level<'a>> {
        if index < self.len() { Some(self.levels[index]) } else { None }
    }

    /// The first level that has exactly `name` as its name or its [`id`](Level::id). It searches in order, so keep the
    /// result, or use a `const`.
    #[must_use]
    pub const fn named(self, name: &str) -> Option<Level<'a>> {
        find!(self.levels, |level| {
            same_text(level.name(), name) || !name.is_empty() && same_text(level.id(), name)
        } => *level)
    }

    /// The first [`Level::object`] of that name or id, with its level. A reference in LDtk may lead into another level.
    #[must_use]
    pub fn object(self, name: &str) -> Option<(Level<'a>, Object<'a>)> {
        self.iter().find_map(|level| Some((level, level.object(name)?)))
    }

    /// Each level, in order.
    pub fn iter(self) -> <Self as IntoIterator>::IntoIter {
        self.into_iter()
    }

    /// The number of levels.
    #[must_use]
    pub const fn len(self) -> usize {
        self.levels.len()
    }

    /// Whether it has no level.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.levels.is_empty()
    }
}

impl<'a> IntoIterator for LevelList<'a> {
    type Item = Level<'a>;
    type IntoIter = core::iter::Copied<core::slice::Iter<'a, Self::Item>>;

    fn into_iter(self) -> Self::IntoIter {
        self.levels.iter().copied()
    }
}
