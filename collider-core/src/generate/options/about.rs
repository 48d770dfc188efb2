//! What a row of options says after its default.

use alloc::{format, string::String};

/// A section of the page's controls, in the page's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Group {
    Parts,
    Hull,
    SolidPixels,
    Drawings,
    Frames,
    Coordinates,
    /// It has no control among the others.
    Elsewhere,
}

impl Group {
    /// The section's heading.
    pub fn title(self) -> Option<&'static str> {
        Some(match self {
            Self::Parts => "Parts and outlines",
            Self::Hull => "Hull",
            Self::SolidPixels => "Solid pixels",
            Self::Drawings => "Drawings",
            Self::Frames => "Frames",
            Self::Coordinates => "Coordinates",
            Self::Elsewhere => return None,
        })
    }

    /// An option of this group, which help shows by its words or its range.
    pub fn plain(self) -> About {
        About {
            group: self,
            placeholder: None,
            range: None,
            hint: None,
            off: None,
            slider: None,
            keeps_shortcut: false,
        }
    }

    /// An option of this group, which help shows by a placeholder such as `PX`.
    pub fn typed(self, placeholder: &'static str) -> About {
        About { placeholder: Some(placeholder), ..self.plain() }
    }
}

/// All of an option but its name, type, default and help. Each method sets one field.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct About {
    pub group: Group,
    pub placeholder: Option<&'static str>,
    pub range: Option<[f64; 2]>,
    pub hint: Option<&'static str>,
    pub off: Option<&'static str>,
    pub slider: Option<[f64; 3]>,
    pub keeps_shortcut: bool,
}

impl About {
    /// Refuses a number below `least` or above `most`.
    pub fn within(self, least: impl Into<f64>, most: impl Into<f64>) -> Self {
        Self { range: Some([least.into(), most.into()]), ..self }
    }

    /// A sentence to follow that refusal.
    pub fn hint(self, sentence: &'static str) -> Self {
        Self { hint: Some(sentence), ..self }
    }

    /// The word that stands for `None`.
    pub fn off(self, word: &'static str) -> Self {
        Self { off: Some(word), ..self }
    }

    /// Gives it a slider over the values that are commonly useful.
    pub fn slider(self, from: impl Into<f64>, to: impl Into<f64>, step: impl Into<f64>) -> Self {
        Self { slider: Some([from.into(), to.into(), step.into()]), ..self }
    }

    /// States that a hull read from each row's ends is right whatever this option's value. Without that, any value but
    /// the default takes the long way through a bitmap, so an option that changes the solid pixels is never passed over.
    pub fn keeps_shortcut(self) -> Self {
        Self { keeps_shortcut: true, ..self }
    }

    /// Refuses the first of an option's numbers that is out of range.
    pub fn check(&self, name: &str, numbers: &[f64]) -> Result<(), String> {
        let Some([least, most]) = self.range else { return Ok(()) };
        let Some(number) = numbers.iter().find(|&number| !(least..=most).contains(number)) else {
            return Ok(());
        };
        let hint = self.hint.map_or(String::new(), |hint| format!(". {hint}"));
        Err(format!("{name} must be from {least} to {most}, not {number}{hint}"))
    }
}
