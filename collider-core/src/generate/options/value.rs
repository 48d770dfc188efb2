//! An option's value to and from text. Each error continues a sentence that starts with the option's name.

use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

use super::about::About;

/// How a value is typed after a flag.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The flag alone means true.
    Switch,
    /// One number or word.
    Single,
    /// One name, commas and all, even if it looks like a number.
    Text,
    /// One item, or two with a comma between them.
    Pair,
    /// Items with commas between them. The flag may be repeated.
    List,
}

/// A type that an option can have.
pub trait OptionValue: Sized {
    /// How it is typed.
    const KIND: Kind = Kind::Single;
    /// The words that it takes.
    const WORDS: &'static [&'static str] = &[];

    /// Reads what was typed.
    fn read(value: Value<'_>, about: &About) -> Result<Self, String>;

    /// What would be typed for it.
    fn items(&self) -> Vec<String>;

    /// The numbers in it that must be within the option's range.
    fn numbers(&self) -> Vec<f64> {
        Vec::new()
    }
}

/// What was typed: one item, or any number for a list.
#[derive(Clone, Copy)]
pub struct Value<'a>(pub &'a [String]);

impl Value<'_> {
    /// The error for a value that is not what was expected.
    pub fn must_be(self, expected: &str) -> String {
        format!("must be {expected}, not `{}`", self.0.join(", "))
    }

    /// The item, if there is just one.
    pub fn only(&self) -> Option<&str> {
        if let [only] = self.0 { Some(only.trim()) } else { None }
    }

    /// Reads each item of a list on its own.
    pub fn each<T: OptionValue>(self, about: &About) -> Result<Vec<T>, String> {
        self.0.chunks(1).map(|item| T::read(Value(item), about)).collect()
    }

    fn is(self, word: &str) -> bool {
        self.only().is_some_and(|only| only.replace('-', "_").eq_ignore_ascii_case(word))
    }

    /// Which of the words it is.
    pub fn position(self, words: &[&str]) -> Result<usize, String> {
        words.iter().position(|word| self.is(word)).ok_or_else(|| {
            let (last, others) = words.split_last().expect("there are words to choose from");
            self.must_be(&format!("{} or {last}", others.join(", ")))
        })
    }

    fn number(self) -> Option<f64> {
        self.only()?.parse().ok()
    }

    fn whole(self, least: u32, most: u32) -> Result<u32, String> {
        let whole = self.number().filter(|&number| f64::from(number as u32) == number);
        let fitting = whole.map(|number| number as u32).filter(|n| (least..=most).contains(n));
        fitting.ok_or_else(|| match (least, most) {
            (0, u32::MAX) => self.must_be("a whole number that is not negative"),
            _ => self.must_be(&format!("a whole number from {least} to {most}")),
        })
    }
}

macro_rules! numbers {
    ($($type:ty: |$value:ident, $about:pat_param| $read:expr;)*) => {$(
        impl OptionValue for $type {
            fn read($value: Value<'_>, $about: &About) -> Result<Self, String> {
                $read
            }

            fn items(&self) -> Vec<String> {
                vec![self.to_string()]
            }

            fn numbers(&self) -> Vec<f64> {
                vec![*self as f64]
            }
        }
    )*};
}

numbers! {
    f64: |value, _| value.number().ok_or_else(|| value.must_be("a number such as 1.5"));
    u8: |value, _| value.whole(0, 255).map(|number| number as u8);
    usize: |value, _| value.whole(0, u32::MAX).map(|number| number as usize);
    u32: |value, about| {
        let [least, most] = about.range.map_or([0, u32::MAX], |range| range.map(|end| end as u32));
        value.whole(least, most)
    };
}

impl OptionValue for bool {
    const KIND: Kind = Kind::Switch;

    fn read(value: Value<'_>, _: &About) -> Result<Self, String> {
        Ok(value.position(&["true", "false"])? == 0)
    }

    fn items(&self) -> Vec<String> {
        vec![self.to_string()]
    }
}

impl OptionValue for String {
    const KIND: Kind = Kind::Text;

    fn read(value: Value<'_>, _: &About) -> Result<Self, String> {
        if let [name] = value.0 { Ok(name.clone()) } else { Err(value.must_be("one name")) }
    }

    fn items(&self) -> Vec<String> {
        vec![self.clone()]
    }
}

/// Red, green and blue.
pub(super) type Rgb = [u8; 3];

impl OptionValue for Rgb {
    const KIND: Kind = Kind::Text;

    fn read(value: Value<'_>, _: &About) -> Result<Self, String> {
        let digits = value.only().map(|text| text.strip_prefix('#').unwrap_or(text));
        let digits = digits.filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        match digits.map(|digits| u32::from_str_radix(digits, 16).map(u32::to_be_bytes)) {
            Some(Ok([_, red, green, blue])) => Ok([red, green, blue]),
            _ => Err(value.must_be("six hex digits in quotes, such as \"#ff00ff\"")),
        }
    }

    fn items(&self) -> Vec<String> {
        vec![format!("#{:02x}{:02x}{:02x}", self[0], self[1], self[2])]
    }
}

/// `None` is the row's [word for it](About::off), or else the empty list.
impl<T: OptionValue> OptionValue for Option<T> {
    const KIND: Kind = T::KIND;
    const WORDS: &'static [&'static str] = T::WORDS;

    fn read(value: Value<'_>, about: &About) -> Result<Self, String> {
        let is_off = about.off.map_or(value.0.is_empty(), |word| value.is(word));
        if is_off { Ok(None) } else { T::read(value, about).map(Some) }
    }

    fn items(&self) -> Vec<String> {
        self.iter().flat_map(T::items).collect()
    }

    fn numbers(&self) -> Vec<f64> {
        self.iter().flat_map(T::numbers).collect()
    }
}

impl<T: OptionValue> OptionValue for Vec<T> {
    const KIND: Kind = Kind::List;
    const WORDS: &'static [&'static str] = T::WORDS;

    fn read(value: Value<'_>, about: &About) -> Result<Self, String> {
        value.each(about)
    }

    fn items(&self) -> Vec<String> {
        self.iter().flat_map(T::items).collect()
    }

    fn numbers(&self) -> Vec<f64> {
        self.iter().flat_map(T::numbers).collect()
    }
}
