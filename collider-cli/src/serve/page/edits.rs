//! What the page has changed for one sprite.

use std::collections::BTreeMap;

use collider_build::__private::Setting;
use serde::{Deserialize, Serialize};

/// Options as they are typed: each name, with its items.
pub type OptionItems = BTreeMap<String, Vec<String>>;

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Edits {
    pub options: OptionItems,
    pub scope: Scope,
    /// In the order in which they were drawn.
    pub drawn: Vec<Drawn>,
}

/// Whom the options are for. What is drawn is always for the one sprite.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    #[default]
    Sprite,
    Folder,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Drawn {
    /// With none, the shape is the sprite's own.
    pub hitbox: Option<String>,
    pub frames: Frames,
    /// `None` removes the one that is there.
    pub shape: Option<Shape>,
}

/// `None` is all of them.
pub type Frames = Option<Vec<FrameId>>;

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(untagged)]
pub enum FrameId {
    Index(u32),
    /// Of a frame, or of a tag.
    Name(String),
}

/// In the file's pixels, as `colliders.toml` has it.
#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Polygons(Vec<Vec<[f64; 2]>>),
    Circle([f64; 3]),
    Capsule([f64; 5]),
    Box([f64; 4]),
}

impl Shape {
    pub const KEYS: [&str; 4] = ["polygons", "circle", "capsule", "box"];
}

impl Edits {
    /// The options, checked. `exclude` is left out, since it would change which files are served.
    pub fn settings(&self) -> Result<Vec<Setting>, String> {
        let options = self.options.iter().filter(|(name, _)| *name != "exclude");
        let settings = options.map(|(name, items)| Setting::new(name, items.clone(), &[]));
        settings.collect::<Result<_, _>>().map_err(|refusal| refusal.to_string())
    }
}

/// Later settings win.
pub fn items_of<'a>(settings: impl IntoIterator<Item = &'a Setting>) -> OptionItems {
    settings.into_iter().map(|one| (one.name().to_owned(), one.texts())).collect()
}
