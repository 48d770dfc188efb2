//! Gives a sprite its named hitboxes.

use alloc::{collections::BTreeMap, format};

use super::{Error, SpriteBuf, limits};

impl SpriteBuf {
    /// Makes other sprites into this one's [hitboxes](crate::Sprite::hitbox), in place of any that it had.
    ///
    /// Make each with the same `origin`, `y_up`, `pixels_per_unit` and `scale`, so that they line up.
    ///
    /// # Errors
    /// If one has another number of frames, two share a name, or the whole is past the limit on size.
    pub fn with_hitboxes<'a>(
        self,
        hitboxes: impl IntoIterator<Item = (&'a str, SpriteBuf)>,
    ) -> Result<Self, Error> {
        let (frames, mut bytes, mut sorted) =
            (self.as_sprite().len(), self.bytes(), BTreeMap::new());
        for (name, hitbox) in hitboxes {
            let own = hitbox.as_sprite().len();
            if own != frames {
                return Err(Error::new(format!(
                    "hitbox {name:?} has {own} frames, and its sprite {frames}; give it one for each"
                )));
            }
            bytes += hitbox.bytes();
            limits::check_baked_size(bytes)?;
            if sorted.insert(name, hitbox).is_some() {
                return Err(Error::new(format!("two hitboxes are called {name:?}; rename one")));
            }
        }
        Ok(self.holding(&sorted))
    }
}
