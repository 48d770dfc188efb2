//! Bakes one sprite. Every front end comes through here.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use collider_core::__private::{FrameInfo, SliceBuf, SpriteBuilder};
use collider_core::generate::{Origin, Shape, SpriteBuf};
use collider_core::{Slice, Sprite};

use super::pivot::Pivots;
use super::plan::{FrameNames, Plans};
use super::suggestion::Suggestion;
use crate::decode::format::Format;
use crate::decode::notice::Sighting;
use crate::decode::{Layout, Problem, Source, SourceFrame, SourceSlice, SourceTag};
use crate::options::Settings;
use crate::options::file::FILE_NAME;
use crate::options::rules::{Basis, Line, Rule};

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
    let blame = |why: String| Problem::new(&source.path, why);
    let (rules, layout) = (settings.rules(), layout(source, settings));
    let with_line = |problem: Problem| {
        let picture = source.painted_index(&problem.path).map(|at| layout.painted[at].clone());
        match picture.map(Basis::Picture).and_then(|basis| rule_with(&rules, &basis)) {
            Some(rule) => on_line(rule.line, &problem.path, &problem.message),
            None => problem,
        }
    };
    let lists = || rules.iter().flat_map(|rule| &rule.frames);
    let names = if lists().any(|list| !list.names.is_empty()) {
        frame_names(source, contents, &layout).map_err(with_line)?
    } else {
        FrameNames::default()
    };

    let mut by_hitbox = BTreeMap::from([(None, Vec::new())]);
    rules.iter().for_each(|rule| by_hitbox.entry(rule.hitbox.as_deref()).or_default().push(rule));
    let mut tracks = Vec::new();
    for (hitbox, rules) in by_hitbox {
        let plans = Plans::new(hitbox, &rules, settings, &layout, &names)
            .map_err(|(line, why)| on_line(line, &source.path, &why))?;
        let builder = SpriteBuilder::new(&settings.shapes).map_err(|why| blame(why.to_string()))?;
        tracks.push(Track { hitbox, plans, builder });
    }

    let (mut pivots, mut count) = (Pivots::new(layout.pivot_slice.as_deref()), 0);
    let mut each = |frame: SourceFrame<'_>| {
        let origin = tracks[0].plans.of_frame(count).options.origin;
        let pivot = if origin == Origin::Pivot { pivots.of(&frame) } else { None };
        let slices = Vec::from_iter(frame.slices.iter().map(slice));
        let info = FrameInfo {
            name: frame.name,
            milliseconds: frame.milliseconds,
            pivot,
            slices: &slices,
        };
        count += 1;
        tracks.iter_mut().try_for_each(|track| track.push(count - 1, &frame, info, origin))
    };
    let summary = source.read(contents, &layout, &mut each).map_err(with_line)?;
    for list in lists() {
        if let Some(index) = list.indices.iter().find(|&&index| index >= count) {
            return Err(on_line(list.line, &source.path, &past_the_end(*index, count)));
        }
    }

    let pivot_warning = pivots.verdict(&summary).map_err(blame)?;
    let mut warnings = Vec::from_iter(summary.warnings.into_iter().chain(pivot_warning));
    let mut sprites = Vec::new();
    for track in tracks {
        let name = track.hitbox.unwrap_or_default();
        sprites.push((name, track.finish(&summary.tags, &mut warnings).map_err(blame)?));
    }
    let (_, mut sprite) = sprites.remove(0);
    if !sprites.is_empty() {
        sprite = sprite.with_hitboxes(sprites).map_err(|why| blame(why.to_string()))?;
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

/// A hitbox does not inherit `layer`, so where the sprite has one, the visible layers are another picture.
fn layout(source: &Source, settings: &Settings) -> Layout {
    let mut layout = settings.layout();
    let needs_art = |rule: &Rule| match &rule.basis {
        Some(basis) => matches!(basis, Basis::Layer(name) if name.is_empty()),
        None => rule.hitbox.is_some(),
    };
    if layout.chosen_layer().is_some()
        && Format::of_path(source.makeup.first()) == Some(Format::Aseprite)
        && settings.rules().iter().any(needs_art)
    {
        layout.layers.push(String::new());
    }
    layout
}

/// Tags are known only once a file is read to its end, so naming frames costs a second reading.
fn frame_names(
    source: &Source,
    contents: &[Vec<u8>],
    layout: &Layout,
) -> Result<FrameNames, Problem> {
    let (mut names, mut count) = (FrameNames::default(), 0);
    let art_alone = Layout { layers: Vec::new(), painted: Vec::new(), ..layout.clone() };
    let summary = source.read(contents, &art_alone, &mut |frame| {
        frame.name.into_iter().for_each(|name| names.add_frame(name, count));
        count += 1;
        Ok(())
    })?;
    summary.tags.iter().for_each(|tag| names.add_tag(tag));
    Ok(names)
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

fn rule_with<'a>(rules: &'a [Rule], basis: &Basis) -> Option<&'a Rule> {
    rules.iter().find(|rule| rule.basis.as_ref() == Some(basis))
}

fn past_the_end(index: usize, count: usize) -> String {
    let frames = match count {
        1 => "its only frame is 0".into(),
        _ => format!("its frames are 0 to {}", count - 1),
    };
    format!("has no frame {index}, as {frames}; correct `frames`, or the grid if it is a sheet")
}

/// A fault of a line in `colliders.toml`. `why` continues a sentence that starts with the file at `path`.
fn on_line(Line(line): Line, path: &str, why: &str) -> Problem {
    Problem::new(FILE_NAME, format!("line {line}: {path} {why}"))
}
