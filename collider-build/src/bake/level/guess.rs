//! The one warning about all the maps that leave in doubt what is solid.

use serde::{Deserialize, Serialize};

use super::solid::Choice;
use crate::error::Problem;

/// How many guesses the warning spells out, and how many more maps it names for each.
const NAMED: usize = 5;

/// What was taken to be solid in a map that leaves doubt.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Guess {
    /// It continues a sentence that starts with the path.
    text: String,
    path: String,
}

impl Guess {
    pub(super) fn new(path: &str, choice: &Choice) -> Option<Self> {
        let lines = Vec::from_iter(choice.rules.iter().map(|rule| format!("`{}`", rule.to_toml())));
        let outcome = match lines.join(" and ") {
            lines if lines.is_empty() => "nothing is solid".into(),
            lines => format!("the guess is {lines}"),
        };
        let text = format!("{}, so {outcome}", choice.doubt.as_ref()?);
        Some(Self { path: path.to_owned(), text })
    }

    /// Names the maps and their guesses, if there are any.
    pub fn warning(guesses: impl IntoIterator<Item = Self>) -> Option<Problem> {
        let guesses = Vec::from_iter(std::collections::BTreeSet::from_iter(guesses));
        let mut alike = Vec::from_iter(guesses.chunk_by(|a, b| a.text == b.text));
        alike.sort_by_key(|group| &group[0].path);
        let (mut message, mut named) = (String::new(), 0);
        for group in alike.iter().take(NAMED) {
            let (first, others) = (&group[0], &group[1..group.len().min(1 + NAMED)]);
            if named > 0 {
                message += &format!("{}: ", first.path);
            }
            message += &format!("{}. ", first.text);
            if !others.is_empty() {
                let paths = Vec::from_iter(others.iter().map(|other| other.path.as_str()));
                message += &format!("The same goes for {}. ", paths.join(", "));
            }
            named += 1 + others.len();
        }
        if named < guesses.len() {
            message += &format!(
                "Of the other maps, {} in doubt too. ",
                match guesses.len() - named {
                    1 => "1 is".into(),
                    more => format!("{more} are"),
                }
            );
        }
        message += "Run `collider init` on the folder to put the choice in colliders.toml, where you can correct it";
        Some(Problem::new(&alike.first()?[0].path, message))
    }
}
