//! One vocabulary of options for the builder, `colliders.toml`, the macro and the command.
//!
//! Each front end turns what the user typed into [`Setting`]s, which are text, so they all accept and refuse the same.

pub mod config;
pub mod file;
mod level_tables;
pub mod levels;
pub mod rules;
mod vocabulary;

use collider_core::__private::options::{Declared, Kind, Value};
use collider_core::generate::{self, Shape, Solid};
use rules::{Basis, Rule};
use serde::{Deserialize, Serialize};
use vocabulary::Choice;
pub use vocabulary::OPTIONS;

use crate::decode::Layout;
use crate::find::pattern::Pattern;

/// Everything that decides how one sprite is baked.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// How frames become shapes.
    pub shapes: generate::Options,
    layout: Layout,
    rules: Vec<Rule>,
}

impl Settings {
    /// How the file becomes frames.
    pub fn layout(&self) -> Layout {
        let generate::Options { solid, threshold, clear_color, scale, .. } = self.shapes;
        let (ink, light) = (solid == Solid::Ink, solid == Solid::Light);
        let drawing = ink || light || self.shapes.shapes.contains(&Shape::Regions);
        let mut layout =
            Layout { threshold, ink, light, clear_color, scale, drawing, ..self.layout.clone() };
        for rule in self.rules() {
            let (list, name) = match rule.basis {
                Some(Basis::Layer(name)) if !name.is_empty() => (&mut layout.layers, name),
                Some(Basis::Picture(name)) => (&mut layout.painted, name),
                _ => continue,
            };
            if !list.contains(&name) {
                list.push(name);
            }
        }
        layout
    }

    /// What holds for hitboxes and for some frames. The `hitboxes` list comes first, so a table can add to its entries.
    pub(crate) fn rules(&self) -> Vec<Rule> {
        let listed = self.layout.hitboxes.iter().filter(|name| !name.is_empty()).map(|name| Rule {
            hitbox: Some(name.clone()),
            basis: Some(Basis::Layer(name.clone())),
            ..Rule::default()
        });
        listed.chain(self.rules.iter().cloned()).collect()
    }

    /// Applies a table of `colliders.toml`.
    pub(crate) fn with_table(self, table: &file::Table) -> Self {
        let mut settings = self.with(&table.settings);
        settings.rules.extend_from_slice(&table.rules);
        settings
    }

    /// Applies settings in order, so later ones win.
    pub fn with<'a>(mut self, settings: impl IntoIterator<Item = &'a Setting>) -> Self {
        for setting in settings {
            setting
                .apply(&mut self, &mut Choice::default())
                .expect("a setting is checked when it is made");
            // It is for all frames, so it also wins over what earlier tables set for some.
            for rule in self.rules.iter_mut().filter(|rule| rule.hitbox.is_none()) {
                rule.settings.retain(|earlier| earlier.option != setting.option);
                rule.basis
                    .take_if(|basis| matches!(basis, Basis::Layer(_)) && setting.name() == "layer");
            }
        }
        self
    }
}

/// One option with a value that it accepts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    option: usize,
    /// One item, or any number for a list.
    items: Vec<String>,
}

/// Why a setting was refused. Each holds the cause and the remedy.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// No option has the name.
    Name(String),
    /// The option does not take the value.
    Value(String),
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (Self::Name(message) | Self::Value(message)) = self;
        f.write_str(message)
    }
}

impl Setting {
    /// Checks a name and its value. `other_names` are the keys that the front end itself takes in the same place.
    pub fn new(name: &str, items: Vec<String>, other_names: &[&str]) -> Result<Self, Refusal> {
        let Some(option) = OPTIONS.iter().position(|option| option.name == name) else {
            let known = OPTIONS.iter().map(|option| option.name).chain(other_names.iter().copied());
            return Err(Refusal::Name(format!(
                "unknown option `{name}`; did you mean `{}`?",
                nearest(name, known)
            )));
        };
        let (setting, mut trial) = (Self { option, items }, Settings::default());
        setting
            .apply(&mut trial, &mut Choice::default())
            .map_err(|expected| Refusal::Value(format!("{name} {expected}")))?;
        trial.shapes.check_ranges().and(trial.layout.check_ranges()).map_err(Refusal::Value)?;
        Ok(setting)
    }

    /// The option's name.
    pub fn name(&self) -> &'static str {
        OPTIONS[self.option].name
    }

    /// The value as it was typed: one item, or any number for a list.
    pub fn items(&self) -> &[String] {
        &self.items
    }

    /// How its value is typed.
    pub fn kind(&self) -> Kind {
        OPTIONS[self.option].kind
    }

    fn apply(&self, settings: &mut Settings, choice: &mut Choice) -> Result<(), String> {
        let (name, value) = (self.name(), Value(&self.items));
        (settings.shapes.set(name, value))
            .or_else(|| settings.layout.set(name, value))
            .or_else(|| choice.set(name, value))
            .expect("OPTIONS lists these three")
    }

    /// Whether it is an option of shapes, rather than of a file's layout or of which files are baked.
    fn bears_on_shapes(&self) -> bool {
        generate::Options::default().set(self.name(), Value(&self.items)).is_some()
    }

    /// Applies it, if it is an option of shapes.
    pub(crate) fn apply_to_shapes(&self, options: &mut generate::Options) {
        let applied = options.set(self.name(), Value(&self.items));
        applied.transpose().expect("a setting is checked when it is made");
    }

    /// The globs, if this is `exclude`.
    pub(crate) fn exclusions(&self) -> Option<Vec<Pattern>> {
        let mut choice = Choice::default();
        self.apply(&mut Settings::default(), &mut choice).ok()?;
        (self.name() == "exclude").then_some(choice.exclude)
    }
}

/// The candidate that a mistyped word is most like.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> &'a str {
    let word = word.to_lowercase();
    let likeness = |candidate: &str| strsim::jaro_winkler(&word, candidate);
    candidates.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use collider_core::generate::Origin;

    use super::*;

    fn setting(name: &str, items: &[&str]) -> Result<Setting, Refusal> {
        Setting::new(name, items.iter().map(ToString::to_string).collect(), &["root"])
    }

    fn refusal(name: &str, items: &[&str]) -> String {
        setting(name, items).unwrap_err().to_string()
    }

    #[test]
    fn each_stated_default_is_the_real_one() {
        for option in OPTIONS.iter() {
            let default =
                setting(option.name, Vec::from_iter(option.default.as_deref()).as_slice()).unwrap();
            assert_eq!(
                Settings::default().with([&default]),
                Settings::default(),
                "{}",
                option.name
            );
        }
    }

    #[test]
    fn words_may_be_spelled_as_flags_are() {
        for spelling in ["top_left", "top-left", "Top-Left"] {
            let settings = Settings::default().with([&setting("origin", &[spelling]).unwrap()]);
            assert_eq!(settings.shapes.origin, Origin::TopLeft);
        }
    }

    #[test]
    fn a_mistyped_name_gets_the_nearest() {
        assert_eq!(
            refusal("treshold", &["1"]),
            "unknown option `treshold`; did you mean `threshold`?"
        );
        assert_eq!(
            refusal("frame-width", &["1"]),
            "unknown option `frame-width`; did you mean `frame_width`?"
        );
        assert_eq!(refusal("roots", &["1"]), "unknown option `roots`; did you mean `root`?");
    }

    #[test]
    fn a_bad_value_is_told_what_fits() {
        assert_eq!(
            refusal("threshold", &["256"]),
            "threshold must be a whole number from 0 to 255, not `256`"
        );
        assert_eq!(refusal("max_vertices", &["2"]), "max_vertices must be from 3 to 16, not 2");
        assert_eq!(refusal("tolerance", &["NaN"]), "tolerance must be from 0 to 1024, not NaN");
        assert_eq!(refusal("fit", &["tight"]), "fit must be inner or outer, not `tight`");
        assert_eq!(refusal("scale", &["1", "5"]), "scale must be a number such as 1.5, not `1, 5`");
        assert_eq!(
            refusal("frame_width", &["0"]),
            "frame_width must be a whole number from 1 to 16384, not `0`"
        );
    }
}
