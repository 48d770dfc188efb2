//! Reads an option's value from text. Each error continues a sentence that starts with the option's name.

use std::ops::RangeInclusive;

use crate::find::pattern::Pattern;

/// What was typed: one item, or any number for a list.
#[derive(Clone, Copy)]
pub struct Value<'a>(pub &'a [String]);

impl Value<'_> {
    pub fn must_be(self, expected: &str) -> String {
        format!("must be {expected}, not `{}`", self.0.join(", "))
    }

    fn only(&self) -> Option<&str> {
        if let [only] = self.0 { Some(only.trim()) } else { None }
    }

    pub fn is(self, word: &str) -> bool {
        self.only().is_some_and(|only| only.replace('-', "_").eq_ignore_ascii_case(word))
    }

    pub fn number(self) -> Result<f64, String> {
        self.only()
            .and_then(|only| only.parse().ok())
            .ok_or_else(|| self.must_be("a number such as 1.5"))
    }

    pub fn whole(self, range: RangeInclusive<u32>) -> Result<u32, String> {
        let fits = |number: &f64| {
            number.fract() == 0.0
                && (f64::from(*range.start())..=f64::from(*range.end())).contains(number)
        };
        self.number().ok().filter(fits).map(|number| number as u32).ok_or_else(|| {
            match *range.end() {
                u32::MAX => self.must_be("a whole number that is not negative"),
                end => self.must_be(&format!("a whole number from {} to {end}", range.start())),
            }
        })
    }

    pub fn count(self) -> Result<usize, String> {
        self.whole(0..=u32::MAX).map(|count| count as usize)
    }

    pub fn switch(self) -> Result<bool, String> {
        self.word(&[("true", true), ("false", false)])
    }

    pub fn word<T: Copy>(self, words: &[(&str, T)]) -> Result<T, String> {
        words.iter().find(|(word, _)| self.is(word)).map(|&(_, meaning)| meaning).ok_or_else(|| {
            let words: Vec<_> = words.iter().map(|&(word, _)| word).collect();
            let (last, others) = words.split_last().expect("there are words to choose from");
            self.must_be(&format!("{} or {last}", others.join(", ")))
        })
    }

    /// Reads each item of a list on its own.
    pub fn each<T>(self, read: impl Fn(Value<'_>) -> Result<T, String>) -> Result<Vec<T>, String> {
        self.0.chunks(1).map(|item| read(Value(item))).collect()
    }

    /// `None` for the word that switches the option off again.
    pub fn unless<T>(
        self,
        off: &str,
        read: impl Fn(Self) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        if self.is(off) { Ok(None) } else { read(self).map(Some) }
    }

    pub fn patterns(self) -> Result<Vec<Pattern>, String> {
        self.0.iter().map(|glob| Pattern::new(glob)).collect()
    }
}
