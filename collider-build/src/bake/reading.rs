//! Reads a sprite's frames as its settings say, with the tags that they state and the lines of their faults.

use collider_core::__private::FeetFinder;
use collider_core::generate::Origin;

use super::frame_names::{Fault, FrameNames};
use crate::decode::format::Format;
use crate::decode::{Layout, Problem, Source, SourceFrame, Summary};
use crate::options::file::FILE_NAME;
use crate::options::rules::{Basis, FrameId, FrameList, Line, Rule};
use crate::options::{Setting, Settings};

/// A sprite's files and options, ready to be read.
pub struct Reading<'a> {
    source: &'a Source,
    contents: &'a [Vec<u8>],
    settings: &'a Settings,
    pub rules: Vec<Rule>,
    pub layout: Layout,
}

/// What must be known of all frames before the first is baked.
#[derive(Default)]
pub struct Survey {
    /// Only where frames are listed by more than their indices.
    names: Option<FrameNames>,
    /// As `FrameInfo` takes it.
    pub feet: [f64; 2],
}

impl Survey {
    /// Bare indices are not checked here, since the frames may not have been counted yet.
    pub fn indices(&self, list: &FrameList) -> Result<Vec<usize>, Fault> {
        let bare = || list.ids.iter().filter_map(FrameId::index).collect();
        self.names.as_ref().map_or_else(|| Ok(bare()), |names| names.indices(list))
    }
}

impl<'a> Reading<'a> {
    pub fn new(source: &'a Source, contents: &'a [Vec<u8>], settings: &'a Settings) -> Self {
        let (rules, mut layout) = (settings.rules(), settings.layout());
        let needs_art = |rule: &Rule| match &rule.basis {
            Some(basis) => matches!(basis, Basis::Layer(name) if name.is_empty()),
            None => rule.hitbox.is_some(),
        };
        // A hitbox does not inherit `layer`, so where the sprite has one, the visible layers are another picture.
        if layout.chosen_layer().is_some()
            && Format::of_path(source.makeup.first()) == Some(Format::Aseprite)
            && rules.iter().any(needs_art)
        {
            layout.layers.push(String::new());
        }
        Self { source, contents, settings, rules, layout }
    }

    /// Hands each frame to `each`, in order.
    pub fn frames(
        &self,
        each: &mut dyn FnMut(SourceFrame<'_>) -> Result<(), String>,
    ) -> Result<(Summary, FrameNames), Problem> {
        self.frames_with(&self.layout, each)
    }

    /// Tags and feet are known only once a file is read to its end, so asking for them costs a reading of its own.
    pub fn survey(&self) -> Result<Survey, Problem> {
        let wants_feet = self.settings.shapes.origin == Origin::Feet
            || self.rules.iter().any(|rule| rule.settings.contains(&Setting::origin(Origin::Feet)));
        if !wants_feet && self.lists().flat_map(|list| &list.ids).all(|id| id.index().is_some()) {
            return Ok(Survey::default());
        }
        let finder = wants_feet.then(|| FeetFinder::new(&self.settings.shapes));
        let mut finder = finder.transpose().map_err(|why| self.blame(why))?;
        let art_alone = Layout { layers: Vec::new(), painted: Vec::new(), ..self.layout.clone() };
        let (_, names) = self.frames_with(&art_alone, &mut |frame| {
            finder
                .iter_mut()
                .try_for_each(|finder| finder.push(frame.image))
                .map_err(|why| why.to_string())
        })?;
        let feet = finder.map(FeetFinder::finish).transpose().map_err(|why| self.blame(why))?;
        Ok(Survey { names: Some(names), feet: feet.unwrap_or_default() })
    }

    /// The value of each `frames` key.
    pub fn lists(&self) -> impl Iterator<Item = &FrameList> {
        self.rules.iter().flat_map(|rule| &rule.frames)
    }

    /// A fault of the sprite.
    pub fn blame(&self, why: impl ToString) -> Problem {
        Problem::new(&self.source.path, why.to_string())
    }

    /// A fault of a list of frames.
    pub fn blame_list(&self, (line, why): Fault) -> Problem {
        on_line(line, &self.source.path, &why)
    }

    fn frames_with(
        &self,
        layout: &Layout,
        each: &mut dyn FnMut(SourceFrame<'_>) -> Result<(), String>,
    ) -> Result<(Summary, FrameNames), Problem> {
        let mut names = FrameNames::default();
        let read = self.source.read(self.contents, layout, &mut |frame| {
            names.add_frame(frame.name);
            each(frame)
        });
        let mut summary = read.map_err(|problem| self.with_line(problem))?;
        names
            .add_tags(&mut summary, &self.settings.tags)
            .map_err(|fault| self.blame_list(fault))?;
        Ok((summary, names))
    }

    /// Moves a fault of a painted picture to the line that names that picture.
    fn with_line(&self, problem: Problem) -> Problem {
        let picture = self.source.painted_index(&problem.path);
        let basis = picture.map(|at| Basis::Picture(self.layout.painted[at].clone()));
        match self.rules.iter().find(|rule| basis.is_some() && rule.basis == basis) {
            Some(rule) => on_line(rule.line, &problem.path, &problem.message),
            None => problem,
        }
    }
}

/// A fault of a line in `colliders.toml`. `why` continues a sentence that starts with the file at `path`.
fn on_line(Line(line): Line, path: &str, why: &str) -> Problem {
    Problem::new(FILE_NAME, format!("line {line}: {path} {why}"))
}
