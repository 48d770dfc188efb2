//! Bakes one sprite. Every front end comes through here.

use collider_core::__private::{FrameInfo, SpriteBuilder};
use collider_core::generate::{self, Combine, Origin, SpriteBuf};

use super::suggestion::Suggestion;
use crate::decode::notice::Sighting;
use crate::decode::{Problem, Source, SourceFrame};
use crate::options::Settings;

/// A sprite's shapes, and any doubts about them.
#[derive(Debug)]
pub struct Baked {
    /// The shapes.
    pub sprite: SpriteBuf,
    /// They name no path, since results are cached by content.
    pub warnings: Vec<String>,
    pub(super) sighting: Option<Sighting>,
}

impl Baked {
    /// The grid that the art, or the name in its relative path, suggests in place of how it was read.
    pub fn suggestion(&self, path: &str) -> Option<Suggestion> {
        Suggestion::guessed(path, self.sighting.as_ref()?)
    }
}

/// Makes the shapes of a source, given the bytes of its files.
pub fn bake_sprite(
    source: &Source,
    contents: &[Vec<u8>],
    settings: &Settings,
) -> Result<Baked, Problem> {
    let blame =
        |error: generate::Error| Problem { path: source.path.clone(), message: error.to_string() };
    let options = &settings.shapes;
    let mut builder = SpriteBuilder::new(options).map_err(blame)?;
    let mut has_pivot = false;
    let summary = source.read(
        contents,
        &settings.layout(),
        &mut |SourceFrame { image, name, milliseconds, pivot, .. }| {
            has_pivot |= pivot.is_some();
            builder
                .push(image, FrameInfo { name, milliseconds, pivot })
                .map_err(|error| error.to_string())
        },
    )?;
    for tag in &summary.tags {
        builder.tag(&tag.name, tag.direction, &tag.frames).map_err(blame)?;
    }
    let sprite = builder.finish().map_err(blame)?;

    let mut warnings = summary.warnings;
    if options.origin == Origin::Pivot && !has_pivot {
        warnings.push(
            "it has no pivot, so its centre is the origin; give it a pivot, or another `origin`"
                .into(),
        );
    }
    if options.combine == Combine::Intersection && sprite.as_sprite().frame(0).is_empty() {
        warnings.push(
            "no pixel is solid in every frame, so the intersection is empty; try `combine = union`"
                .into(),
        );
    }
    Ok(Baked { sprite, warnings, sighting: summary.sighting })
}
