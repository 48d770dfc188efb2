//! What the file says of one sprite.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::table::{Key, SpritesTable};
use super::{Aliases, Draft, values};
use crate::serve::page::edits::{Edits, Frames, Shape};

/// A typed shape, as the file has it.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Typed {
    hitbox: Option<String>,
    frames: Frames,
    shape: serde_json::Value,
    /// Whether its table is for this sprite alone, so that it can be removed.
    is_own: bool,
}

/// For each option, hitbox and typed shape that is set for a sprite, a hash of all that is said of it.
#[derive(Default, Deserialize, Serialize)]
pub struct Seen(BTreeMap<String, String>);

const OWN_SHAPE: &str = "the typed shape";

fn label(hitbox: Option<&str>) -> String {
    hitbox.map_or(OWN_SHAPE.to_owned(), |name| format!("hitboxes.{name}"))
}

impl Draft {
    /// In the file's order, so that the last one for a frame is in force.
    pub fn typed(&self, sprite: Aliases<'_>) -> Vec<Typed> {
        let mut all = Vec::new();
        for table in self.tables().filter(|table| table.is_for(sprite)) {
            for hitbox in [None].into_iter().chain(table.hitboxes().map(|(name, _)| Some(name))) {
                let key = hitbox.map_or(Key::OwnShape, Key::Hitbox);
                all.extend(table.shape(key).map(|(kind, numbers)| Typed {
                    hitbox: hitbox.map(str::to_owned),
                    frames: table.frames(key),
                    shape: json!({ kind: values::json(numbers) }),
                    is_own: table.is_own(sprite),
                }));
            }
        }
        all
    }

    pub fn seen(&self, sprite: Aliases<'_>) -> Seen {
        let mut hashers = BTreeMap::<String, DefaultHasher>::new();
        let top = SpritesTable(self.document.as_table());
        for table in [top].into_iter().chain(self.tables().filter(|table| table.is_for(sprite))) {
            let keys = table.0.iter().filter(|(name, _)| table.states(Key::Option(name)));
            let keys = keys.map(|(name, item)| {
                (if Shape::KEYS.contains(&name) { label(None) } else { name.to_owned() }, item)
            });
            for (label, item) in
                keys.chain(table.hitboxes().map(|(name, item)| (label(Some(name)), item)))
            {
                let said = json!([table.frames(Key::OwnShape), values::json(item)]);
                said.to_string().hash(hashers.entry(label).or_default());
            }
        }
        Seen(
            hashers
                .into_iter()
                .map(|(label, hasher)| (label, hasher.finish().to_string()))
                .collect(),
        )
    }
}

impl Seen {
    /// The first thing that is edited, and of which the file now says something else.
    pub fn clash(&self, now: &Self, edits: &Edits) -> Option<String> {
        let drawn = edits.drawn.iter().map(|drawn| label(drawn.hitbox.as_deref()));
        edits
            .options
            .keys()
            .cloned()
            .chain(drawn)
            .find(|label| self.0.get(label) != now.0.get(label))
    }
}
