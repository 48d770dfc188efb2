//! A JSON value that keeps what `serde_json::Value` would lose: the order of an object's keys,
//! repeated keys, and all that was read before an error.
//!
//! The values lie in one list, each before those inside it. With no allocation of its own for any
//! of them, a file takes at most nine times its length.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

#[derive(Clone, Copy)]
enum Node {
    Null,
    Bool(bool),
    Number(f64),
    /// Where it starts and ends in the tree's `strings`.
    Text(u32, u32),
    /// How many nodes are inside.
    Array(u32),
    /// Likewise. Each value follows its key.
    Object(u32),
}

/// A whole file.
#[derive(Default)]
pub struct Tree {
    nodes: Vec<Node>,
    strings: String,
}

impl Tree {
    /// As much of `text` as makes sense, and why the rest does not.
    pub fn read(text: &str) -> (Self, Option<serde_json::Error>) {
        let mut tree = Self::default();
        let mut reader = serde_json::Deserializer::from_str(text);
        let error = tree.deserialize(&mut reader).and_then(|()| reader.end()).err();
        (tree, error)
    }

    pub fn root(&self) -> Json<'_> {
        Json { nodes: &self.nodes, strings: &self.strings }
    }

    /// Leaves a null in the place of a value that failed before it began.
    fn or_null<T, E>(&mut self, read: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        let start = self.nodes.len();
        let outcome = read(self);
        if outcome.is_err() && self.nodes.len() == start {
            self.nodes.push(Node::Null);
        }
        outcome
    }

    /// Reads an array or an object, and closes it even after an error.
    fn nest<E>(
        &mut self,
        kind: fn(u32) -> Node,
        mut next: impl FnMut(&mut Self) -> Result<Option<()>, E>,
    ) -> Result<(), E> {
        let start = self.nodes.len();
        self.nodes.push(Node::Null);
        let mut outcome = next(self);
        while let Ok(Some(())) = outcome {
            outcome = next(self);
        }
        self.nodes[start] = kind((self.nodes.len() - start - 1) as u32);
        outcome.map(drop)
    }
}

/// One value. A key that is absent gives null.
#[derive(Clone, Copy)]
pub struct Json<'a> {
    /// Its own, and then those inside it.
    nodes: &'a [Node],
    strings: &'a str,
}

impl<'a> Json<'a> {
    pub fn get(self, key: &str) -> Self {
        let found = self.fields().find(|&(name, _)| name == key);
        found.map_or(Self { nodes: &[], ..self }, |(_, value)| value)
    }

    pub fn fields(self) -> impl Iterator<Item = (&'a str, Self)> {
        let mut inside = self.inside(self.is_object());
        std::iter::from_fn(move || Some((inside.next()?.text()?, inside.next()?)))
    }

    pub fn items(self) -> impl Iterator<Item = Self> {
        self.inside(self.is_array())
    }

    fn inside(self, is_wanted: bool) -> impl Iterator<Item = Self> {
        let mut rest = if is_wanted { &self.nodes[1..] } else { &[] };
        std::iter::from_fn(move || {
            let length = match *rest.first()? {
                Node::Array(inside) | Node::Object(inside) => 1 + inside as usize,
                _ => 1,
            };
            Some(Self { nodes: rest.split_off(..length)?, ..self })
        })
    }

    fn node(self) -> Node {
        if let [first, ..] = *self.nodes { first } else { Node::Null }
    }

    pub fn text(self) -> Option<&'a str> {
        let Node::Text(start, end) = self.node() else { return None };
        Some(&self.strings[start as usize..end as usize])
    }

    /// Some packers put their numbers in quotes.
    pub fn number(self) -> Option<f64> {
        match self.node() {
            Node::Number(number) => Some(number),
            _ => self.text()?.trim().parse().ok().filter(|number: &f64| number.is_finite()),
        }
    }

    pub fn flag(self) -> Option<bool> {
        if let Node::Bool(value) = self.node() { Some(value) } else { None }
    }

    pub fn is_null(self) -> bool {
        matches!(self.node(), Node::Null)
    }

    pub fn is_array(self) -> bool {
        matches!(self.node(), Node::Array(_))
    }

    pub fn is_object(self) -> bool {
        matches!(self.node(), Node::Object(_))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Tree {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<(), D::Error> {
        reader.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Tree {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.nodes.push(Node::Null);
        Ok(())
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.nodes.push(Node::Bool(value));
        Ok(())
    }

    fn visit_i64<E: serde::de::Error>(self, value: i64) -> Result<(), E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: serde::de::Error>(self, value: u64) -> Result<(), E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E>(self, value: f64) -> Result<(), E> {
        self.nodes.push(Node::Number(value));
        Ok(())
    }

    fn visit_str<E>(self, value: &str) -> Result<(), E> {
        let start = self.strings.len() as u32;
        self.strings.push_str(value);
        self.nodes.push(Node::Text(start, self.strings.len() as u32));
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<(), A::Error> {
        self.nest(Node::Array, |tree| tree.or_null(|tree| array.next_element_seed(tree)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        self.nest(Node::Object, |tree| match object.next_key_seed(&mut *tree)? {
            Some(()) => tree.or_null(|tree| object.next_value_seed(tree)).map(Some),
            None => Ok(None),
        })
    }
}
