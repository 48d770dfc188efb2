//! Named hitboxes. Each is a whole sprite, whose words and text lie inside its owner's.

use super::record::HitboxRecord;
use super::{Frame, Sprite, find};

impl<'a> Sprite<'a> {
    /// The hitbox called exactly `name`: other shapes for the same frames, origins and tags.
    ///
    /// Unwrap it in a `const`, and a misspelt name fails the build.
    #[must_use]
    pub const fn hitbox(self, name: &str) -> Option<Sprite<'a>> {
        let records = self.header().hitboxes.read(self.words);
        find!(records, |record| record.name.is(name, self.text) => self.inner(record))
    }

    /// Each hitbox and its name, sorted by name.
    pub fn hitboxes(self) -> impl ExactSizeIterator<Item = (&'a str, Sprite<'a>)> + Clone {
        let records = self.header().hitboxes.read(self.words);
        records.iter().map(move |record| (record.name.read(self.text), self.inner(record)))
    }

    const fn inner(self, record: &HitboxRecord) -> Self {
        Self::new(record.words.read(self.words), record.text.read(self.text))
    }
}

impl<'a> Frame<'a> {
    /// This frame of the hitbox called exactly `name`, or `None` if the sprite has no such hitbox. Where the hitbox does
    /// not show, the frame is empty and hits nothing.
    #[must_use]
    pub const fn hitbox(self, name: &str) -> Option<Frame<'a>> {
        match self.sprite.hitbox(name) {
            Some(hitbox) => hitbox.get(self.index),
            None => None,
        }
    }
}
