//! What one gesture on the page asks of `colliders.toml`.

use collider_build::__private::{Piece, Treatment};
use serde::{Deserialize, Serialize};

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Edit {
    /// Of the sprite or map, from the served folder.
    pub name: String,
    #[serde(default)]
    pub is_map: bool,
    #[serde(flatten)]
    pub change: Change,
    /// What the saved file said of the same thing when the edit was made. The first reply tells the page.
    pub seen: Option<String>,
}

#[derive(Clone, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Change {
    /// Sets an option of the sprite or map, or of one hitbox. Its `items` are as they would be typed.
    Set {
        #[serde(default)]
        scope: Scope,
        hitbox: Option<String>,
        option: String,
        items: Vec<String>,
    },
    /// Adds one word to `shapes`, or takes it out.
    Switch {
        #[serde(default)]
        scope: Scope,
        shape: String,
        is_on: bool,
    },
    /// With no hitbox, the shape is the sprite's own. With no shape, the one that is there goes.
    Draw {
        hitbox: Option<String>,
        frames: Frames,
        shape: Option<Shape>,
    },
    /// Renames a hitbox, or with no new name deletes it.
    Rename {
        hitbox: String,
        to: Option<String>,
    },
    /// Moves all that is set for one tag to another.
    Retag {
        tag: String,
        to: String,
    },
    Mark(Mark),
}

/// Makes a piece of a map solid, one-way, a sensor or free. With no piece, it writes down what was only a guess.
#[derive(Clone, Deserialize)]
pub struct Mark {
    #[serde(default)]
    pub scope: Scope,
    pub piece: Option<Piece>,
    pub to: Option<Treatment>,
}

/// Whom an edit is for.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    #[default]
    File,
    Folder,
}

/// `None` is all of them.
pub type Frames = Option<Vec<FrameId>>;

#[derive(Clone, PartialEq, Deserialize, Serialize)]
#[serde(untagged)]
pub enum FrameId {
    Index(u32),
    /// Of a frame, a tag or a range.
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
    /// Typed, it leaves a frame empty.
    pub const NOTHING: Self = Self::Polygons(Vec::new());
}
