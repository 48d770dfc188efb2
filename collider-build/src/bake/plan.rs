//! Works out, from a sprite's rules, how each frame of it or of a hitbox is made.

use std::collections::{BTreeMap, BTreeSet};

use collider_core::__private::{PictureUse, implied_shapes};
use collider_core::generate::{Image, Options};

use super::frame_names::Fault;
use super::reading::Survey;
use crate::decode::{Layout, SourceFrame};
use crate::options::rules::{Basis, Rule};
use crate::options::{Settable, Setting, Settings};

/// How one frame is made.
pub struct Plan {
    pub options: Options,
    pub picture_use: PictureUse,
    picture: PictureIndex,
}

/// One of a frame's pictures, by its place in the layout.
#[derive(Clone, Copy)]
enum PictureIndex {
    Art,
    Layer(usize),
    Painted(usize),
}

impl Plan {
    pub fn image<'a>(&self, frame: &SourceFrame<'a>) -> Image<'a> {
        match self.picture {
            PictureIndex::Art => frame.image,
            PictureIndex::Layer(index) => frame.layers[index],
            PictureIndex::Painted(index) => frame.painted[index],
        }
    }
}

/// The plans for the sprite itself, or for one hitbox.
pub struct Plans {
    /// The first is for every frame that `exceptions` does not have.
    plans: Vec<Plan>,
    exceptions: BTreeMap<usize, usize>,
}

impl Plans {
    /// `rules` are those for this hitbox, or with `None` for the sprite itself.
    pub fn new(
        hitbox: Option<&str>,
        rules: &[&Rule],
        settings: &Settings,
        layout: &Layout,
        survey: &Survey,
    ) -> Result<Self, Fault> {
        let (mut everywhere, mut by_frame) = (Vec::new(), BTreeMap::<usize, Vec<usize>>::new());
        for (index, rule) in rules.iter().enumerate() {
            let lists =
                rule.frames.iter().map(|list| survey.indices(list).map(BTreeSet::from_iter));
            match lists.collect::<Result<Vec<_>, _>>()?.into_iter().reduce(|a, b| &a & &b) {
                Some(frames) => {
                    frames.iter().for_each(|&at| by_frame.entry(at).or_default().push(index))
                }
                None => everywhere.push(index),
            }
        }
        let planner = Planner { is_hitbox: hitbox.is_some(), rules, settings, layout };
        let mut plans = vec![planner.plan(&everywhere)];
        let (mut known, mut exceptions) = (BTreeMap::new(), BTreeMap::new());
        for (frame, own) in by_frame {
            let plan = known.entry(own).or_insert_with_key(|own| {
                let mut all = [&everywhere[..], own].concat();
                all.sort_unstable();
                plans.push(planner.plan(&all));
                plans.len() - 1
            });
            exceptions.insert(frame, *plan);
        }
        if plans[0].picture_use == PictureUse::Blank {
            // Where a hitbox does not show it has the same kinds of shape, empty, so a game need not tell those frames apart.
            let kinds = |Plan { options, .. }: &Plan| {
                [&options.shapes[..], options.typed.as_ref().map_or(&[][..], implied_shapes)]
                    .concat()
            };
            for shape in plans.iter().flat_map(kinds).collect::<Vec<_>>() {
                let shapes = &mut plans[0].options.shapes;
                shapes.extend((!shapes.contains(&shape)).then_some(shape));
            }
        }
        Ok(Self { plans, exceptions })
    }

    pub fn of_frame(&self, index: usize) -> &Plan {
        &self.plans[self.exceptions.get(&index).copied().unwrap_or(0)]
    }
}

struct Planner<'a> {
    is_hitbox: bool,
    rules: &'a [&'a Rule],
    settings: &'a Settings,
    layout: &'a Layout,
}

impl Planner<'_> {
    /// The plan for a frame on which these of the rules hold.
    fn plan(&self, holding: &[usize]) -> Plan {
        let sprite = &self.settings.shapes;
        let basis = holding.iter().rev().find_map(|&index| self.rules[index].basis.as_ref());
        let mut options = if self.is_hitbox { inherited(sprite, basis) } else { sprite.clone() };
        // Frames are combined with the others for which the same table sets `combine`.
        let mut group = 0;
        for &index in holding {
            for setting in &self.rules[index].settings {
                options.set(setting);
                group = if matches!(setting, Setting::combine(_)) { index + 1 } else { group };
            }
        }
        let place = |list: &[String], name: &str| list.iter().position(|own| own == name);
        let layer =
            |name| place(&self.layout.layers, name).map_or(PictureIndex::Art, PictureIndex::Layer);
        let picture = match basis {
            Some(Basis::Layer(name)) => layer(name),
            Some(Basis::Picture(name)) => PictureIndex::Painted(
                place(&self.layout.painted, name).expect("the layout lists it"),
            ),
            Some(Basis::Typed(typed)) => {
                options.typed = Some(typed.clone());
                PictureIndex::Art
            }
            None if self.is_hitbox => layer(""),
            None => PictureIndex::Art,
        };
        let is_blank = self.is_hitbox && holding.is_empty();
        Plan {
            options,
            picture,
            picture_use: if is_blank { PictureUse::Blank } else { PictureUse::Art { group } },
        }
    }
}

/// The options that a hitbox starts with. Its origin is each frame's own.
fn inherited(sprite: &Options, basis: Option<&Basis>) -> Options {
    let mut options = Options::default();
    (options.y_up, options.pixels_per_unit) = (sprite.y_up, sprite.pixels_per_unit);
    (options.origin, options.scale) = (sprite.origin, sprite.scale);
    // A colour key is a fact about the art's file.
    options.clear_color = sprite.clear_color.filter(|_| basis.is_none());
    options
}
