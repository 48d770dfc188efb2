//! One option with its value, and the list of all options. Both are made from the table's rows.

use std::fmt;
use std::sync::LazyLock;

use collider_core::__private::MAX_SIDE;
use collider_core::__private::options::{Bounded, HULL_CAPACITY, Rgb};
use collider_core::generate::{Combine, Effort, Fit, Lighting, Options, Origin, Shape, Solid};
use serde::{Deserialize, Serialize};

use super::nearest;
use super::table::{Choice, all_options};
use super::tile_shape::TileShape;
use super::value::{Item, Kind, OptionValue};
use crate::decode::{Layout, PerAxis};
use crate::find::pattern::Pattern;

/// One option, as help and the page show it.
pub struct Declaration {
    /// In `snake_case`.
    pub name: &'static str,
    /// How its value is typed.
    pub kind: Kind,
    /// The words that it takes.
    pub words: &'static [&'static str],
    /// What it is until it is set.
    pub default: Setting,
    comment: &'static str,
    placeholder: Option<&'static str>,
    read: fn(&[String]) -> Result<Setting, String>,
}

impl Declaration {
    /// One line.
    pub fn help(&self) -> String {
        let summary = self.comment.split("Default:").next().unwrap_or_default();
        summary.trim().trim_end_matches('.').replace('`', "")
    }

    /// What help shows in place of the value.
    pub fn placeholder(&self) -> String {
        self.placeholder.map_or_else(|| self.words.join("|"), str::to_owned)
    }

    /// The default as it would follow the flag, unless that is nothing.
    pub fn shown_default(&self) -> Option<String> {
        Some(self.default.texts().join(",")).filter(|text| !text.is_empty())
    }
}

/// A struct that has a field for some of the options.
pub trait Settable {
    /// Takes a setting, if it is for one of its fields, and returns whether it was.
    fn set(&mut self, setting: &Setting) -> bool;
}

macro_rules! define_settings {
    ($($struct:ident { $(
        $(#[doc = $doc:literal])*
        $name:ident: $type:ty $(= $default:expr)? $(, in $least:literal..=$most:expr)? $(, as $shown:literal)?;
    )* })*) => {
        /// One option with its value. It passes from a build script to the macro by its name and its items.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(into = "(String, Vec<String>)", try_from = "(String, Vec<String>)")]
        #[allow(non_camel_case_types, reason = "an option has one name everywhere")]
        pub enum Setting {
            $($($(#[doc = $doc])* $name($type),)*)*
        }

        /// Every option, in the order that help lists them.
        pub static OPTIONS: LazyLock<Vec<Declaration>> = LazyLock::new(|| vec![$($(Declaration {
            name: stringify!($name),
            kind: <$type>::KIND,
            words: <$type>::WORDS,
            default: Setting::$name($struct::default().$name),
            comment: concat!($($doc),*),
            placeholder: None$(.or(Some($shown)))?,
            read: |typed| OptionValue::read(typed).map(Setting::$name),
        },)*)*]);

        impl Setting {
            /// The option's name.
            pub fn name(&self) -> &'static str {
                match self { $($(Self::$name(_) => stringify!($name),)*)* }
            }

            /// The value, as one item or any number for a list.
            fn items(&self) -> Vec<Item> {
                match self { $($(Self::$name(value) => value.items(),)*)* }
            }

            /// Refuses a value that is out of its row's range.
            pub(super) fn checked(self) -> Result<Self, Refusal> {
                match &self {
                    $($($(Self::$name(value) => value.check(self.name(), &($least as f64..=$most as f64)),)?)*)*
                    _ => Ok(()),
                }
                .map_err(Refusal::Value)?;
                Ok(self)
            }
        }

        $(impl Settable for $struct {
            fn set(&mut self, setting: &Setting) -> bool {
                match setting {
                    $(Setting::$name(value) => self.$name.clone_from(value),)*
                    _ => return false,
                }
                true
            }
        })*
    };
}
all_options!(define_settings);

impl Setting {
    /// Reads what a user typed. `other_names` are the keys that the front end itself takes in the same place.
    pub fn new(name: &str, typed: Vec<String>, other_names: &[&str]) -> Result<Self, Refusal> {
        let Some(option) = declaration(name) else {
            let known = OPTIONS.iter().map(|option| option.name).chain(other_names.iter().copied());
            let nearest = nearest(name, known);
            return Err(Refusal::Name(format!(
                "unknown option `{name}`; did you mean `{nearest}`?"
            )));
        };
        (option.read)(&typed).map_err(|why| Refusal::Value(format!("{name} {why}")))?.checked()
    }

    /// What a user would type for each item.
    pub fn texts(&self) -> Vec<String> {
        self.items().iter().map(Item::to_string).collect()
    }

    /// The value as `colliders.toml` spells it.
    pub fn to_toml(&self) -> String {
        let spelled = |item: Item| match item {
            Item::Text(text) => toml_string(&text),
            bare => bare.to_string(),
        };
        let is_list = declaration(self.name()).is_some_and(|option| option.kind == Kind::List);
        match &Vec::from_iter(self.items().into_iter().map(spelled))[..] {
            [only] if !is_list => only.clone(),
            items => format!("[{}]", items.join(", ")),
        }
    }
}

fn declaration(name: &str) -> Option<&'static Declaration> {
    OPTIONS.iter().find(|option| option.name == name)
}

/// A TOML basic string.
pub fn toml_string(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => format!("\\u{:04X}", u32::from(c)),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

impl From<Setting> for (String, Vec<String>) {
    fn from(setting: Setting) -> Self {
        (setting.name().to_owned(), setting.texts())
    }
}

impl TryFrom<(String, Vec<String>)> for Setting {
    type Error = Refusal;

    fn try_from((name, typed): (String, Vec<String>)) -> Result<Self, Refusal> {
        Self::new(&name, typed, &[])
    }
}

/// Why a setting was refused. Each holds the cause and the remedy.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// No option has the name.
    Name(String),
    /// The option does not take the value.
    Value(String),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Name(message) | Self::Value(message)) = self;
        f.write_str(message)
    }
}

#[cfg(test)]
mod tests {
    use collider_core::generate::{Image, sprite};

    use super::*;

    fn setting(name: &str, items: &[&str]) -> Result<Setting, Refusal> {
        Setting::new(name, items.iter().map(ToString::to_string).collect(), &["root"])
    }

    fn refusal(name: &str, items: &[&str]) -> String {
        setting(name, items).unwrap_err().to_string()
    }

    /// Its default, and each of its words and of some other values that it takes.
    fn samples(option: &Declaration) -> Vec<Setting> {
        let texts = option.words.iter().chain(&["true", "3", "10", "0.1", "#5a1414"]);
        let taken = Vec::from_iter(texts.filter_map(|text| setting(option.name, &[text]).ok()));
        assert!(!taken.is_empty(), "add a value that {} takes", option.name);
        [vec![option.default.clone()], taken].concat()
    }

    #[test]
    fn each_comment_states_the_real_default() {
        for option in OPTIONS.iter() {
            let stated = option
                .comment
                .split_once("Default: `")
                .and_then(|(_, rest)| rest.split('`').next());
            assert_eq!(stated, option.shown_default().as_deref(), "{}", option.name);
        }
    }

    #[test]
    fn what_is_shown_is_read_as_the_same_value() {
        for sample in OPTIONS.iter().flat_map(samples) {
            assert_eq!(Setting::new(sample.name(), sample.texts(), &[]), Ok(sample));
        }
    }

    #[test]
    fn toml_quotes_names_and_words_alone() {
        let toml = |name, items| setting(name, items).unwrap().to_toml();
        assert_eq!(
            [toml("layer", &["1"]), toml("rows", &["auto"]), toml("rows", &["1.0"])],
            ["\"1\"", "\"auto\"", "1"]
        );
        assert_eq!(
            [toml("shapes", &["Box"]), toml("origin", &["0.5", "1"])],
            ["[\"box\"]", "[0.5, 1]"]
        );
    }

    #[test]
    fn no_option_gives_a_lone_hull_another_shape_than_one_beside_a_mask() {
        // Two islands and a faint pixel, one island with a hole.
        let art = ["###....", "#.#..o.", "###....", ".......", "......#"].concat();
        let alpha = |pixel| [(b'#', 255), (b'o', 60)].into_iter().find(|pair| pair.0 == pixel);
        let pixel = |pixel| [90, 20, 20, alpha(pixel).map_or(0, |pair| pair.1)];
        let rgba: Vec<u8> = art.bytes().flat_map(pixel).collect();
        let hull = |options: &Options| {
            let frames = [Image::new(&rgba, 7, 5), Image::new(&rgba[..7 * 3 * 4], 7, 3)];
            let sprite = sprite(frames.into_iter().flatten(), options).ok()?;
            Some(sprite.as_sprite().frame(0).hull().to_vec())
        };
        for sample in OPTIONS.iter().filter(|option| option.name != "shapes").flat_map(samples) {
            let mut options = Options::default();
            options.set(&sample);
            let alone = hull(&options);
            options.shapes = vec![Shape::Mask];
            assert_eq!(alone, hull(&options), "{sample:?}");
        }
    }

    #[test]
    fn words_may_be_spelled_as_flags_are() {
        for spelling in ["top_left", "top-left", "Top-Left"] {
            assert_eq!(setting("origin", &[spelling]), Ok(Setting::origin(Origin::TopLeft)));
        }
    }

    #[test]
    fn a_mistyped_name_gets_the_nearest() {
        for (typed, meant) in
            [("treshold", "threshold"), ("frame-width", "frame_width"), ("roots", "root")]
        {
            assert_eq!(
                refusal(typed, &["1"]),
                format!("unknown option `{typed}`; did you mean `{meant}`?")
            );
        }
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
        assert_eq!(refusal("frame_width", &["0"]), "frame_width must be from 1 to 16384, not 0");
    }
}
