//! Options that would settle how a picture is cut, as a warning and as lines of `colliders.toml`.

use std::fmt;

use crate::decode::notice::{Cells, Doubt, Sighting};
use crate::error::one_line;
use crate::options::{Setting, toml_string};

/// A grid for one picture that has none stated.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// The picture's relative path.
    pub path: String,
    /// The options to set.
    pub settings: Vec<Setting>,
    /// Why. It continues a sentence that starts with the path.
    pub reason: String,
    /// Where it is a guess, the `frame_width` that keeps the picture's present frames.
    pub kept_width: Option<usize>,
    /// Whether the guess is too weak to act on, so that its table keeps those frames.
    pub is_weak: bool,
}

impl Suggestion {
    /// What a picture's art and name suggest, if that is not how it was read.
    pub(crate) fn guessed(path: &str, sighting: &Sighting) -> Option<Self> {
        let Doubt { rival: grid @ [x, y], overrules, evidence } = sighting.doubt.clone()?;
        let reading = match sighting.read_as[0].count {
            1 => "one picture".into(),
            count => format!("a strip of {count} squares"),
        };
        let mut settings =
            vec![setting("frame_width", [x.size]), setting("frame_height", [y.size])];
        let per_axis = |name, of: fn(Cells) -> usize| match grid.map(of) {
            [0, 0] => None,
            [x, y] if x == y => Some(setting(name, [x])),
            both => Some(setting(name, both)),
        };
        settings.extend(per_axis("margin", |cells| cells.margin));
        settings.extend(per_axis("spacing", |cells| cells.spacing));
        Some(Self {
            path: path.into(),
            settings,
            reason: format!("{evidence}, but is read as {reading}"),
            kept_width: Some(sighting.read_as[0].size),
            is_weak: !overrules,
        })
    }

    /// Each setting as `colliders.toml` spells it.
    pub fn lines(&self) -> Vec<String> {
        let line = |setting: &Setting| format!("{} = {}", setting.name(), setting.to_toml());
        self.settings.iter().map(line).collect()
    }

    /// The lines that its table sets.
    pub fn table_lines(&self) -> Vec<String> {
        match self.kept_width.filter(|_| self.is_weak) {
            Some(width) => vec![format!("frame_width = {width}")],
            None => self.lines(),
        }
    }

    /// A table for the end of `colliders.toml`, under a comment that says where it came from.
    pub fn table(&self) -> String {
        let reason = one_line(&self.reason);
        let comment = match self.kept_width {
            Some(_) if self.is_weak => format!(
                "A guess: it {reason}, and this table keeps that.\n# If that is wrong, set {}.",
                self.lines().join(" and ")
            ),
            Some(width) => format!(
                "A guess: without this table it {reason}.\n# If that was right, keep only `frame_width = {width}`."
            ),
            None => format!("It {reason}."),
        };
        let glob = glob_of(&self.path);
        format!(
            "\n# {comment}\n[[sprites]]\nfiles = {}\n{}\n",
            toml_string(&glob),
            self.table_lines().join("\n")
        )
    }

    /// The warning, without the path.
    pub fn message(&self) -> String {
        let keep = |width| format!(", or frame_width = {width} to keep it as it is");
        let keep = self.kept_width.map(keep).unwrap_or_default();
        format!("{}; set {}{keep}", self.reason, self.lines().join(" and "))
    }
}

/// The glob that fits one relative path. Our globs also read `\` as `/`, and a first folder that ends in `:` as a drive.
pub fn glob_of(path: &str) -> String {
    glob::Pattern::escape(path).replace('\\', "?").replace(':', "[:]")
}

impl fmt::Display for Suggestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.message())
    }
}

pub(crate) fn setting(name: &str, items: impl IntoIterator<Item = impl ToString>) -> Setting {
    let items = items.into_iter().map(|item| item.to_string()).collect();
    Setting::new(name, items, &[]).expect("a grid that fits its picture is within range")
}
