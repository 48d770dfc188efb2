//! How each type of option is read from what a user typed, and shown again.

use std::fmt;
use std::ops::RangeInclusive;

use collider_core::__private::options::{Bounded, Rgb};
use collider_core::generate::{Combine, Effort, Fit, Lighting, Origin, Shape, Solid};

use super::tile_shape::TileShape;
use crate::decode::PerAxis;
use crate::find::pattern::Pattern;

/// How a value is typed after a flag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The flag alone means true.
    Switch,
    /// One number, word or name, commas and all.
    Single,
    /// One item, or two with a comma between them.
    Pair,
    /// Items with commas between them. The flag may be repeated.
    List,
}

/// A value, or one of a list's, as it is shown.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// True or false.
    Switch(bool),
    /// Whole or not.
    Number(f64),
    /// A word or a name.
    Text(String),
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Switch(switch) => switch.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// A type that an option can have.
pub trait OptionValue: Sized {
    const KIND: Kind = Kind::Single;
    /// The words that it takes.
    const WORDS: &'static [&'static str] = &[];
    /// The word that stands for no value, where the option may have none. Without one, the empty list does.
    const NONE: Option<&'static str> = None;

    /// Reads one item, or any number for a list. An error continues a sentence that starts with the option's name.
    fn read(typed: &[String]) -> Result<Self, String>;

    fn items(&self) -> Vec<Item>;
}

fn must_be(expected: &str, typed: &[String]) -> String {
    format!("must be {expected}, not `{}`", typed.join(", "))
}

fn only(typed: &[String]) -> Option<&str> {
    if let [only] = typed { Some(only.trim()) } else { None }
}

fn is_word(typed: &[String], word: &str) -> bool {
    only(typed).is_some_and(|only| only.replace('-', "_").eq_ignore_ascii_case(word))
}

/// Which of the words was typed.
fn position(typed: &[String], words: &[&str]) -> Result<usize, String> {
    words.iter().position(|word| is_word(typed, word)).ok_or_else(|| {
        let (last, others) = words.split_last().expect("there are words to choose from");
        must_be(&format!("{} or {last}", others.join(", ")), typed)
    })
}

/// A whole number may be typed as `16.0` or `1e3`.
fn whole(typed: &[String]) -> Option<u32> {
    let number = f64::read(typed).ok()?;
    Some(number as u32).filter(|&whole| f64::from(whole) == number)
}

/// The first and last of a range such as `10-19`. One number is both.
pub fn parse_range(text: &str) -> Option<[usize; 2]> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Some([first.trim().parse().ok()?, last.trim().parse().ok()?])
}

macro_rules! numbers {
    ($($type:ty, none: $none:expr, $expected:literal, $read:expr;)*) => {$(
        impl OptionValue for $type {
            const NONE: Option<&'static str> = $none;

            fn read(typed: &[String]) -> Result<Self, String> {
                let read: fn(&[String]) -> Option<Self> = $read;
                read(typed).ok_or_else(|| must_be($expected, typed))
            }

            fn items(&self) -> Vec<Item> {
                vec![Item::Number(*self as f64)]
            }
        }
    )*};
}

numbers! {
    f64, none: None, "a number such as 1.5", |typed| only(typed)?.parse().ok();
    u8, none: None, "a whole number from 0 to 255", |typed| whole(typed)?.try_into().ok();
    usize, none: Some("none"), "a whole number that is not negative", |typed| whole(typed)?.try_into().ok();
    // The measures of a grid, which are guessed where they are not stated.
    u32, none: Some("auto"), "a whole number that is not negative", whole;
}

macro_rules! words {
    ($($type:ident { $($word:literal => $variant:ident),* })*) => {$(
        impl OptionValue for $type {
            const WORDS: &'static [&'static str] = &[$($word),*];

            fn read(typed: &[String]) -> Result<Self, String> {
                Ok([$(Self::$variant),*][position(typed, Self::WORDS)?])
            }

            fn items(&self) -> Vec<Item> {
                let words = [$((Self::$variant, $word)),*].into_iter();
                words.filter(|(value, _)| value == self).map(|(_, word)| Item::Text(word.into())).collect()
            }
        }
    )*};
}

words! {
    Shape {
        "hull" => Hull, "parts" => Parts, "outline" => Outline, "mask" => Mask, "regions" => Regions,
        "circle" => Circle, "capsule" => Capsule, "box" => Box, "slices" => Slices
    }
    Solid { "alpha" => Alpha, "ink" => Ink, "light" => Light }
    Fit { "inner" => Inner, "outer" => Outer }
    Combine { "none" => None, "union" => Union, "intersection" => Intersection, "majority" => Majority }
    Effort { "quick" => Quick, "thorough" => Thorough }
    Lighting { "flat" => Flat, "photo" => Photo }
    TileShape { "drawn" => Drawn, "art" => Art, "drawn_only" => DrawnOnly, "cell" => Cell }
}

/// In the order of their words.
const NAMED_ORIGINS: [Origin; 4] = [Origin::Center, Origin::TopLeft, Origin::Pivot, Origin::Feet];

impl OptionValue for Origin {
    const KIND: Kind = Kind::Pair;
    const WORDS: &'static [&'static str] = &["center", "top_left", "pivot", "feet"];

    fn read(typed: &[String]) -> Result<Self, String> {
        if let Ok(&[x, y]) = Vec::read(typed).as_deref() {
            return Ok(Self::Point(x, y));
        }
        position(typed, Self::WORDS).map(|index| NAMED_ORIGINS[index]).map_err(|_| {
            let words = Self::WORDS.join(", ");
            must_be(&format!("{words}, or two fractions of the frame such as 0.5, 1"), typed)
        })
    }

    fn items(&self) -> Vec<Item> {
        if let Self::Point(x, y) = *self {
            return vec![x, y].items();
        }
        let words = NAMED_ORIGINS.iter().zip(Self::WORDS).filter(|(named, _)| *named == self);
        words.map(|(_, &word)| Item::Text(word.into())).collect()
    }
}

impl OptionValue for PerAxis {
    const KIND: Kind = Kind::Pair;

    fn read(typed: &[String]) -> Result<Self, String> {
        match Vec::read(typed)?[..] {
            [both] => Ok(Self([both; 2])),
            [x, y] => Ok(Self([x, y])),
            _ => Err(must_be("one number of pixels, or two for x and y", typed)),
        }
    }

    fn items(&self) -> Vec<Item> {
        let [x, y] = self.0;
        if x == y { x.items() } else { vec![x, y].items() }
    }
}

impl Bounded for PerAxis {
    fn check(&self, name: &str, range: &RangeInclusive<f64>) -> Result<(), String> {
        self.0.iter().try_for_each(|length| length.check(name, range))
    }
}

impl OptionValue for bool {
    const KIND: Kind = Kind::Switch;

    fn read(typed: &[String]) -> Result<Self, String> {
        Ok(position(typed, &["true", "false"])? == 0)
    }

    fn items(&self) -> Vec<Item> {
        vec![Item::Switch(*self)]
    }
}

impl OptionValue for String {
    fn read(typed: &[String]) -> Result<Self, String> {
        if let [name] = typed { Ok(name.clone()) } else { Err(must_be("one name", typed)) }
    }

    fn items(&self) -> Vec<Item> {
        vec![Item::Text(self.clone())]
    }
}

impl OptionValue for Pattern {
    fn read(typed: &[String]) -> Result<Self, String> {
        Self::new(&String::read(typed)?)
    }

    fn items(&self) -> Vec<Item> {
        self.to_string().items()
    }
}

impl OptionValue for Rgb {
    const NONE: Option<&'static str> = Some("none");

    fn read(typed: &[String]) -> Result<Self, String> {
        let digits = only(typed).map(|text| text.strip_prefix('#').unwrap_or(text));
        let digits = digits.filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        match digits.map(|digits| u32::from_str_radix(digits, 16).map(u32::to_be_bytes)) {
            Some(Ok([_, red, green, blue])) => Ok([red, green, blue]),
            _ => Err(must_be("six hex digits in quotes, such as \"#ff00ff\"", typed)),
        }
    }

    fn items(&self) -> Vec<Item> {
        let [red, green, blue] = self;
        format!("#{red:02x}{green:02x}{blue:02x}").items()
    }
}

impl<T: OptionValue> OptionValue for Option<T> {
    const KIND: Kind = T::KIND;
    const WORDS: &'static [&'static str] = T::WORDS;

    fn read(typed: &[String]) -> Result<Self, String> {
        let is_none = T::NONE.map_or(typed.is_empty(), |word| is_word(typed, word));
        if is_none { Ok(None) } else { T::read(typed).map(Some) }
    }

    fn items(&self) -> Vec<Item> {
        let none = || Vec::from_iter(T::NONE.map(|word| Item::Text(word.into())));
        self.as_ref().map_or_else(none, T::items)
    }
}

impl<T: OptionValue> OptionValue for Vec<T> {
    const KIND: Kind = Kind::List;
    const WORDS: &'static [&'static str] = T::WORDS;

    fn read(typed: &[String]) -> Result<Self, String> {
        typed.chunks(1).map(T::read).collect()
    }

    fn items(&self) -> Vec<Item> {
        self.iter().flat_map(T::items).collect()
    }
}
