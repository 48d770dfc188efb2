//! JSON that is split one level at a time, as it is asked for.
//!
//! So a million cells are never a million values of a tree, and each value knows where it is written. Unlike in
//! `serde_json::Value`, an object keeps the order of its keys, and repeated ones, as an atlas's frames need.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Error;
use serde_json::value::RawValue;

const NULL: &str = "null";

/// One value. Asking it for what it does not have gives null, or nothing.
#[derive(Clone)]
pub struct Json<'a> {
    written: &'a str,
    /// If it is an object: each key, and its value as it is written.
    fields: Vec<(Cow<'a, str>, &'a str)>,
}

impl<'a> Json<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Error> {
        let (root, error) = Self::parse_partly(text);
        error.map_or(Ok(root), Err)
    }

    /// As [`parse`](Self::parse), but a damaged object keeps the fields before the fault. One that holds it is null.
    pub fn parse_partly(text: &'a str) -> (Self, Option<Error>) {
        let mut root = Self { written: text.trim_ascii(), fields: Vec::new() };
        let mut reader = serde_json::Deserializer::from_str(text);
        let outcome = match root.is_object() {
            true => reader.deserialize_map(&mut root).and_then(|()| reader.end()),
            false => serde_json::from_str::<&RawValue>(text).map(drop),
        };
        (root, outcome.err())
    }

    /// A value inside one that has been parsed, and so is valid.
    fn inner(written: &'a str) -> Self {
        match written.starts_with('{') {
            true => Self::parse_partly(written).0,
            false => Self { written, fields: Vec::new() },
        }
    }

    /// The slice of the parsed text that holds it.
    pub fn written(&self) -> &'a str {
        self.written
    }

    pub fn get(&self, key: &str) -> Self {
        Self::inner(self.fields.iter().find(|field| field.0 == key).map_or(NULL, |field| field.1))
    }

    pub fn keys(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.fields.iter().map(|(key, _)| &**key)
    }

    pub fn fields(&self) -> impl ExactSizeIterator<Item = (Cow<'a, str>, Self)> + use<'a> {
        self.fields.clone().into_iter().map(|(key, written)| (key, Self::inner(written)))
    }

    pub fn items(&self) -> impl ExactSizeIterator<Item = Self> + use<'a> {
        let items = self.is_array().then(|| serde_json::from_str::<Vec<&RawValue>>(self.written));
        items.and_then(Result::ok).unwrap_or_default().into_iter().map(|raw| Self::inner(raw.get()))
    }

    pub fn text(&self) -> Option<Cow<'a, str>> {
        self.written.starts_with('"').then(|| unquoted(self.written))
    }

    /// Some tools put their numbers in quotes.
    pub fn number(&self) -> Option<f64> {
        self.written.trim_matches('"').trim().parse().ok().filter(|number: &f64| number.is_finite())
    }

    pub fn flag(&self) -> Option<bool> {
        self.written.parse().ok()
    }

    pub fn is_null(&self) -> bool {
        self.written == NULL
    }

    pub fn is_array(&self) -> bool {
        self.written.starts_with('[')
    }

    pub fn is_object(&self) -> bool {
        self.written.starts_with('{')
    }
}

/// The text of a string. Half of a surrogate pair is no character, so a string with one stays as it is written.
fn unquoted(string: &str) -> Cow<'_, str> {
    let unescaped = string.contains('\\').then(|| serde_json::from_str(string).ok()).flatten();
    unescaped.map_or(Cow::Borrowed(string.get(1..string.len() - 1).unwrap_or("")), Cow::Owned)
}

impl<'a> Visitor<'a> for &mut Json<'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<(), A::Error> {
        while let Some(key) = object.next_key::<&RawValue>()? {
            let value = object.next_value::<&RawValue>();
            self.fields.push((unquoted(key.get()), value.as_ref().map_or(NULL, |raw| raw.get())));
            value?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_object_keeps_its_order_and_its_repeated_keys() {
        let root = Json::parse(r#" {"z": 1, "\u0061": "2", "z": [true], "\ud800": {}} "#).unwrap();
        assert_eq!(Vec::from_iter(root.keys()), ["z", "a", "z", r"\ud800"]);
        assert_eq!([root.get("z").number(), root.get("a").number()], [Some(1.0), Some(2.0)]);
        let (_, list) = root.fields().nth(2).unwrap();
        assert_eq!(Vec::from_iter(list.items().map(|item| item.flag())), [Some(true)]);
        assert!(root.get("absent").get("deeper").is_null());
    }

    #[test]
    fn a_damaged_object_keeps_what_came_before_the_fault() {
        let (root, error) = Json::parse_partly(r#"{"a": "b\n", "c": [1, "#);
        assert_eq!(Vec::from_iter(root.keys()), ["a", "c"]);
        assert_eq!(root.get("a").text().unwrap(), "b\n");
        assert!(root.get("c").is_null() && error.unwrap().is_eof());
        assert!(Json::parse("{} 1").is_err() && Json::parse("[1,]").is_err());
    }
}
