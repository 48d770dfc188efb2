//! Bakes one sprite. Every front end comes through here.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use collider_core::__private::{FrameInfo, SliceBuf, SpriteBuilder};
use collider_core::generate::{Origin, Shape, SpriteBuf};
use collider_core::{Slice, Sprite};

use super::pivot::Pivots;
use super::plan::Plans;
use super::reading::Reading;
use super::suggestion::Suggestion;
use crate::decode::notice::Sighting;
use crate::decode::{Problem, Source, SourceFrame, SourceSlice, SourceTag};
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
    let reading = Reading::new(source, contents, settings);
    let (Reading { rules, layout, .. }, survey) = (&reading, reading.survey()?);
    let mut by_hitbox = BTreeMap::from([(None, Vec::new())]);
    rules.iter().for_each(|rule| by_hitbox.entry(rule.hitbox.as_deref()).or_default().push(rule));
    let mut tracks = Vec::new();
    for (hitbox, rules) in by_hitbox {
        let plans = Plans::new(hitbox, &rules, settings, layout, &survey)
            .map_err(|fault| reading.blame_list(fault))?;
        let builder = SpriteBuilder::new(&settings.shapes).map_err(|why| reading.blame(why))?;
        tracks.push(Track { hitbox, plans, builder });
    }

    let (mut pivots, mut count) = (Pivots::new(layout.pivot_slice.as_deref()), 0);
    let mut each = |frame: SourceFrame<'_>| {
        let origin = tracks[0].plans.of_frame(count).options.origin;
        let pivot = if origin == Origin::Pivot { pivots.of(&frame) } else { None };
        let slices = Vec::from_iter(frame.slices.iter().map(slice));
        let info = FrameInfo {
            name: frame.name,
            corner: frame.corner,
            milliseconds: frame.milliseconds,
            pivot,
            feet: survey.feet,
            slices: &slices,
        };
        count += 1;
        tracks.iter_mut().try_for_each(|track| track.push(count - 1, &frame, info, origin))
    };
    let (summary, names) = reading.frames(&mut each)?;
    for list in reading.lists() {
        names.indices(list).map_err(|fault| reading.blame_list(fault))?;
    }

    let pivot_warning = pivots.verdict(&summary).map_err(|why| reading.blame(why))?;
    let mut warnings = Vec::from_iter(summary.warnings.into_iter().chain(pivot_warning));
    let mut sprites = Vec::new();
    for track in tracks {
        let name = track.hitbox.unwrap_or_default();
        sprites.push((
            name,
            track.finish(&summary.tags, &mut warnings).map_err(|why| reading.blame(why))?,
        ));
    }
    let (_, mut sprite) = sprites.remove(0);
    if !sprites.is_empty() {
        sprite = sprite.with_hitboxes(sprites).map_err(|why| reading.blame(why))?;
    }
    if settings.shapes.shapes.contains(&Shape::Slices) {
        warnings.extend(twice_named_slice(sprite.as_sprite()));
    }
    Ok(Baked { sprite, warnings, sighting: summary.sighting })
}

/// The sprite itself or one of its hitboxes, while it is being made.
struct Track<'a> {
    hitbox: Option<&'a str>,
    plans: Plans,
    builder: SpriteBuilder,
}

impl Track<'_> {
    fn push(
        &mut self,
        index: usize,
        frame: &SourceFrame<'_>,
        info: FrameInfo<'_>,
        origin: Origin,
    ) -> Result<(), String> {
        let plan = self.plans.of_frame(index);
        let mut options = Cow::Borrowed(&plan.options);
        if options.origin != origin {
            options.to_mut().origin = origin;
        }
        let pushed = self.builder.push(plan.image(frame), info, &options, plan.picture_use);
        pushed.map_err(|error| of_hitbox(self.hitbox, error))
    }

    fn finish(self, tags: &[SourceTag], warnings: &mut Vec<String>) -> Result<SpriteBuf, String> {
        let Self { hitbox, mut builder, .. } = self;
        for tag in tags {
            builder.tag(&tag.name, tag.direction, &tag.frames).map_err(|why| why.to_string())?;
        }
        let (sprite, doubts) = builder.finish().map_err(|error| of_hitbox(hitbox, error))?;
        warnings.extend(doubts.iter().map(|doubt| of_hitbox(hitbox, doubt)));
        Ok(sprite)
    }
}

fn of_hitbox(hitbox: Option<&str>, message: impl Display) -> String {
    hitbox.map_or_else(|| message.to_string(), |name| format!("hitbox `{name}`: {message}"))
}

fn slice<'a>(&SourceSlice { name, corner, size, pivot }: &SourceSlice<'a>) -> SliceBuf<'a> {
    SliceBuf { name, corners: [corner, [corner[0] + size[0], corner[1] + size[1]]], pivot }
}

fn twice_named_slice(sprite: Sprite<'_>) -> Option<String> {
    let name = sprite.frames().find_map(|frame| {
        let mut seen = BTreeSet::new();
        frame.slices()?.map(Slice::name).find(|&name| !seen.insert(name))
    })?;
    Some(format!("two slices are called {name:?}, and that name finds only the first; rename one"))
}
