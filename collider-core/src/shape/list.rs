//! Every sprite of a bake.

use super::Sprite;

/// Sprites by path: the generated `ALL`, or what the macro's `index` argument names.
///
/// A path is relative to the baked folder, has `/` between its parts, and keeps its extension. An atlas goes by the
/// path of its image.
#[derive(Clone, Copy, Debug)]
pub struct SpriteList<'a> {
    sprites: &'a [(&'a str, Sprite<'a>)],
}

impl<'a> SpriteList<'a> {
    pub(crate) const fn new(sprites: &'a [(&'a str, Sprite<'a>)]) -> Self {
        Self { sprites }
    }

    /// The sprite at exactly this path.
    #[must_use]
    pub fn get(self, path: &str) -> Option<Sprite<'a>> {
        self.sprites
            .binary_search_by_key(&path, |&(own, _)| own)
            .ok()
            .map(|index| self.sprites[index].1)
    }

    /// Each path and its sprite, sorted by path.
    pub fn iter(self) -> <Self as IntoIterator>::IntoIter {
        self.into_iter()
    }

    /// The number of sprites.
    #[must_use]
    pub const fn len(self) -> usize {
        self.sprites.len()
    }

    /// Whether the bake found no art.
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.sprites.is_empty()
    }
}

impl<'a> IntoIterator for SpriteList<'a> {
    type Item = (&'a str, Sprite<'a>);
    type IntoIter = core::iter::Copied<core::slice::Iter<'a, Self::Item>>;

    fn into_iter(self) -> Self::IntoIter {
        self.sprites.iter().copied()
    }
}
